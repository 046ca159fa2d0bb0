//! A renderer outside `judge` needs only its public model. This is a program of its own, because a
//! `Runner` ends the other children of its process.

use judge::{Cases, HuntOptions, HuntResult, RunOptions, Runner, Solution, Verdict};

#[test]
fn verdicts_and_a_counterexample_are_printed_through_the_model_alone() -> anyhow::Result<()> {
    let args = ["solve", "--die", "100"].map(Into::into).to_vec();
    let solution = Solution::Command(env!("CARGO_BIN_EXE_snl").into(), args);
    let (runner, cases) = (Runner::new(RunOptions::default())?, Cases::built_in()?);
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();

    let tested = runner.test(&solution, &cases, false, || {})?;
    let lines = Vec::from_iter(tested.runs().map(|(case, outcome)| {
        format!(
            "{} {}: {} for {}",
            outcome.verdict,
            case.name,
            text(&outcome.stdout),
            text(&case.expected)
        )
    }));
    println!("{}", lines.join("\n"));
    assert_eq!((lines.len(), tested.verdict()), (100, Verdict::WrongAnswer));
    assert!(lines.iter().all(|line| line.starts_with("WA ") && line.contains(": 1 for ")));

    let hunted = runner.hunt(&solution, &HuntOptions::default(), || {})?;
    let HuntResult::Broken(found) = &hunted.result else { panic!("{hunted:?}") };
    let shown = format!(
        "{}{} for {}",
        found.board.to_boj(),
        text(&found.outcome.stdout),
        text(&found.expected)
    );
    println!("{shown}");
    assert!(shown.starts_with("1 1\n") && shown.ends_with("\n1 for 2"), "{shown}");
    Ok(())
}
