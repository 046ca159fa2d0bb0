//! `--lenient`: the answer alone, among prompts and labels.

use crate::support::*;
use crate::zips::*;

/// How many cases of the suite pass, with `last` in place of the line that prints `rolls`.
fn passed(last: &str, flags: &str) -> Option<String> {
    let source = String::from_utf8_lossy(RIGHT).replace("print(rolls)", last);
    let dir = have("python3").then(|| Sandbox::with(&[("a.py", &source)]))?;
    dir.snl("gen --seed 1 --count 12 --out cases").says(0, &[]);
    columns(&dir.snl(&format!("test a.py --cases cases --csv {flags}")).out, "passed").pop()
}

#[test]
fn the_answer_is_found_beside_other_numbers() {
    for last in [
        "print(f'It takes {rolls} rolls to get from 1 to 100.')",
        "print(*(f'Ladder {it}?' for it in range(n[0]))); print('Rolls:', rolls)",
        "print('Board 1:', rolls); print('It had', len(jumps), 'jumps')",
    ] {
        assert!(passed(last, "--lenient --fail-fast").is_none_or(|it| it == "12"), "{last}");
    }
}

#[test]
fn many_numbers_a_wrong_answer_or_a_crash_gain_nothing() {
    for last in ["print(*range(-1, 40))", "print('Rolls:', rolls + 1)", "print(rolls); [][0]"] {
        assert!(passed(last, "--lenient").is_none_or(|it| it == "0"), "{last}");
    }
}

#[test]
fn each_of_hackerranks_answers_is_found_on_its_line() {
    if have("python3") {
        let input = "2\n1\n19 76\n1\n82 43\n1\n2 99\n1\n50 3\n";
        let program = "print('Welcome to game 2000\\nCase #1: 8 rolls\\nCase #2: 2 rolls')";
        let dir =
            Sandbox::with(&[("cases/a.in", input), ("cases/a.out", "8\n2\n"), ("a.py", program)]);
        dir.snl("test a.py --cases cases").says(1, &["with `--lenient` it passes 1 of 1"]);
        dir.snl("test a.py --cases cases --lenient").says(0, &["1 AC"]);
    }
}
