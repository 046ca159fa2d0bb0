//! `snl solve`.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use snapbox::cmd::cargo_bin;
use snl_core::{Options, printed, read, reference_rolls};

use crate::support::*;

#[test]
fn it_prints_the_number_and_nothing_else() {
    let dir = Sandbox::with(&[("입력 (1).txt", BOARD)]);
    for ran in [
        piped("solve", BOARD),
        piped("solve -", BOARD),
        run(dir.command("solve").arg("입력 (1).txt")),
    ] {
        assert_eq!((ran.code, &*ran.out, &*ran.err), (0, "8\n", ""));
    }
}

#[test]
fn help_opens_with_what_the_command_does() {
    for (command, opening) in [("solve", "Print the fewest rolls"), ("show", "Draw a board")] {
        let help = piped(&format!("{command} --help"), "");
        assert!(help.out.starts_with(opening) && help.out.contains("--squares"), "{help:?}");
    }
}

#[test]
fn completions_know_the_flags_of_each_command() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        piped(&format!("completions {shell}"), "").says(0, &["hunt", "no-route", "sanitize"]);
    }
}

#[test]
fn the_reference_solver_confirms_every_committed_answer() {
    let mut folders = vec![root().join("testdata")];
    let mut confirmed = 0;
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() && !path.ends_with("fuzz") {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "in") {
                let [input, answer] =
                    ["in", "out"].map(|e| std::fs::read_to_string(path.with_extension(e)).unwrap());
                let boards = read(&input, Options::default()).unwrap();
                let answers = boards.map(|parsed| {
                    format!("{}\n", printed(reference_rolls(&parsed.unwrap().board)))
                });
                assert_eq!(String::from_iter(answers), answer, "{}", path.display());
                confirmed += 1;
            }
        }
    }
    assert!(confirmed >= 14);
}

#[test]
fn a_powershell_file_with_a_korean_title_is_read() {
    let text = format!("\u{FEFF}예제 입력 1 복사\r\n{}", BOARD.replace('\n', "\r\n"));
    let ran = piped("solve", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    assert_eq!((ran.code, &*ran.out, &*ran.err), (0, "8\n", ""));
}

#[test]
fn an_error_reads_like_a_compilers() {
    let ran = Sandbox::with(&[("in.txt", "1 1\r\n30 50\r30 4\r\n")]).snl("solve in.txt");
    let message = "\
error: square 30 starts two jumps, one to 50 and one to 4
 --> in.txt:3:1
  |
2 | 30 50
  | ----- the other jump from this square
  |
3 | 30 4
  | ^^^^
";
    assert_eq!((ran.code, &*ran.out, &*ran.err), (2, "", message));
}

#[test]
fn bad_input_is_refused_with_its_place() {
    piped("solve", "").refuses(&["empty", "<stdin>:1:1"]);
    piped("solve", "1 1\n１９\u{3000}x\n").refuses(&["<stdin>:2:4", "not a number"]);
    piped("solve", format!("{BOARD}8\n")).refuses(&["<stdin>:4:1", "pasted answer"]);
    piped("solve", "1 1\n1 38\n16 6\n").refuses(&["--start 0"]);
    piped("solve", "1000000000000 1\n2 3\n").refuses(&["expected 1000000000000"]);
    piped("solve", b"1\0 \x001\0\n\0").refuses(&["save the file as UTF-8"]);
    let dir = Sandbox::with(&[("folder/a", "")]);
    dir.snl("solve nowhere.txt").refuses(&["cannot read nowhere.txt"]);
    dir.snl("solve folder").refuses(&["it is a folder"]);
}

#[test]
fn quoted_input_is_clipped_and_cannot_drive_the_terminal() {
    let ran = piped("solve", format!("9000 1 {}\x1b[2J{}", "2 3 ".repeat(5000), "뱀".repeat(5000)));
    ran.refuses(&["<stdin>:1:20008", r"\x1b"]);
    assert!(ran.err.len() < 600 && !ran.err.contains('\x1b'), "{ran:?}");
}

fn spawn_solve(args: &[&str]) -> Child {
    let mut command = Command::new(cargo_bin!("snl"));
    command
        .arg("solve")
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn endless_input_is_refused() {
    let mut child = spawn_solve(&[]);
    let (mut stdin, ones) = (child.stdin.take().unwrap(), b"1\n".repeat(1 << 19));
    let mebibytes = (0..300).take_while(|_| stdin.write_all(&ones).is_ok()).count();
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    assert_eq!((mebibytes, output.status.code()), (256, Some(2)));
    assert!(String::from_utf8_lossy(&output.stderr).contains("256 MiB"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = spawn_solve(&["--route", "--squares", "500000"]);
    child.stdin.take().unwrap().write_all(b"0 0").unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_note_says_when_the_jump_rule_matters_and_no_flag_chose_it() {
    let board = "2 1\n2 50\n50 99\n30 20\n";
    let ran = piped("solve", board);
    assert!(ran.out == "10\n" && ran.err.contains("`--jumps chain` it is 2"), "{ran:?}");
    for (args, board, out) in [
        ("solve --jumps once", board, "10\n"),
        ("solve --jumps chain", board, "2\n"),
        ("solve", "1 1\n2 50\n50 2\n", "10\n"),
        ("solve", "1 2\n2 99\n30 20\n20 10\n", "2\n"),
    ] {
        let ran = piped(args, board);
        assert_eq!((&*ran.out, &*ran.err), (out, ""));
    }
    piped("solve --jumps chain", "1 1\n2 50\n50 2\n").refuses(&["2 -> 50 -> 2"]);
}

#[test]
fn a_jump_in_the_wrong_list_is_taken_with_a_warning() {
    let ran = piped("solve", "1 1\n50 3\n4 88\n");
    assert!(
        ran.out == "3\n" && ran.err.contains("<stdin>:2:1") && ran.err.contains("snake goes up")
    );
}

#[test]
fn a_batch_gets_one_answer_a_line_or_none() {
    assert_eq!(piped("solve", "2\n1\n19 76\n1\n82 43\n0\n0\n").out, "8\n17\n");
    for args in ["solve", "solve --route", "solve --json"] {
        piped(args, "2\n0\n0\n1\n19 760\n0\n").refuses(&["board 2", "<stdin>:5:4"]);
    }
}

#[test]
fn several_matrices_get_one_answer_a_line_or_none() {
    assert_eq!(piped("solve", "[[-1,-1],[-1,3]]\n[[-1,-1,-1],[-1,9,8],[-1,8,9]]").out, "1\n1\n");
    piped("solve", "[[-1,-1],[-1,3]]\n[[-1,-1],[-1,5]]").refuses(&["board 2", "<stdin>:2:14"]);
}

#[test]
fn jumps_with_no_counts_are_read_by_their_labels_or_with_the_flag() {
    let ran = piped("solve", "snakes = {27: 5, 64: 31, 97: 58}\nladders = {3: 41, 44: 90}\n");
    assert_eq!((ran.code, &*ran.out, &*ran.err), (0, "4\n", ""));
    piped("solve", "19,76\n82,43\n").refuses(&["pass `--format pairs`"]);
    assert_eq!(piped("solve --format pairs", "19,76\n82,43\n").out, "8\n");
    assert!(piped("solve", "2 -> 50\n50 -> 99").err.contains("`--jumps chain` it is 2"));
}

#[test]
fn header_lines_out_of_order_are_refused() {
    for args in ["solve", "solve --format codingame"] {
        piped(args, "6\n10 10\n1 1\n50 3\n40 2\n").refuses(&["<stdin>:1:1", "the width"]);
    }
}

#[test]
fn other_sizes_dice_and_starts_work_up_to_their_limits() {
    assert_eq!(piped("solve --squares 10000000", "0 0").out, "1666667\n");
    assert_eq!(piped("solve --squares 2 --die 1 --start 0", "0 0").out, "2\n");
    assert_eq!(piped("solve --die 100", "0 0").out, "1\n");
    piped("solve --squares 10000001", "").refuses(&["2 to 10,000,000"]);
    piped("solve --die 0", "").refuses(&["1 to 100"]);
    piped("solve --start 100", "0 0").refuses(&["before the last square"]);
    piped("solve --squares 9", "[[-1,-1],[-1,3]]").refuses(&["`--squares 9` contradicts"]);
    piped("solve", "1 5 2 4 2 4 2 4 2 4 2 4 2 3 2 3 2")
        .refuses(&["ambiguous", "--format codingame"]);
}

#[test]
fn the_route_lists_each_roll_and_jump() {
    let route = "2\n  roll 1: from  1, die 1, lands on 2, ladder up to 99, snake down to 95\n  \
                 roll 2: from 95, die 5, lands on 100\n";
    assert_eq!(piped("solve --route --jumps chain", "1 1\n2 99\n99 95").out, route);
    let json = r#"{"rolls":2,"route":[{"from":1,"roll":1,"landed":2,"to":99},{"from":99,"roll":1,"landed":100,"to":100}]}"#;
    assert_eq!(piped("solve --json", "1 0\n2 99").out.trim_end(), json);
}

#[test]
fn an_unreachable_goal_is_explained_and_is_no_failure() {
    let wall = "0 2\n11 3\n12 4";
    piped("solve --die 2 --route", wall).says(0, &["-1\n", "square 10", "11 -> 3", "12 -> 4"]);
    let json =
        serde_json::json!({"rolls": null, "route": null, "farthest": 10, "blocked_by": [11, 12]});
    assert_eq!(piped("solve --die 2 --json", wall).json(), [json]);
}
