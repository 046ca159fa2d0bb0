//! Names every item of the released API with its type, so that a breaking change does not compile.
//! Add to this file at each release, and never edit what is here.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use judge::report::{self, Row};
use judge::text::{Position, counted, visible, visible_path};
use judge::{Cases, Exit, HuntOptions, Hunted, OwnResults, RunOptions, Runner, Solution, Tested};
use snl_core::stress::{Family, Mistake, SuiteCase, diagnose, shrink, suite};
use snl_core::*;

fn value<T: Clone + Debug + Eq + Send + Sync>() {}
fn copy<T: Copy + Debug + Eq + Send + Sync>() {}
fn error<T: std::error::Error + Clone + Eq + Send + Sync>() {}
fn settings<T: Clone + Debug + Default + Send + Sync>() {}
fn shared<T: Debug + Send + Sync>() {}
fn key<T: Ord + Hash + Display>() {}

#[test]
fn boards_and_solvers() -> Result<()> {
    let _ =
        [copy::<Jump>, key::<Jump>, copy::<JumpRule>, copy::<Rules>, copy::<Step>, copy::<Format>];
    let _ = [value::<Board>, value::<DeadEnd>, error::<BoardError>, error::<RulesError>];
    let rules: Rules = Rules::new(100u64, 6u64, 1u64, JumpRule::default())?;
    let (JumpRule::Once | JumpRule::Chain) = Rules::BOJ.with_jumps(JumpRule::Chain).jumps();
    assert_eq!([rules.squares(), rules.die(), rules.start()], [100u32, 6, 1]);

    let jump = Jump { from: 2u32, to: 99u32 };
    let board: Board = Board::new(rules, &[jump])?;
    let lists: [&[Jump]; 3] = [board.jumps(), board.ladders(), board.snakes()];
    assert_eq!(lists, [&[jump][..], &[jump], &[]]);
    assert!(jump.is_ladder() && board.jump_from(2) == Some(jump) && !board.is_legal());
    assert_eq!((board.rules(), board.to_boj()), (rules, "1 0\n2 99\n".to_owned()));

    let route: Route<'_> =
        best_route(&board).map_err(|end| (end.farthest, end.blockers)).unwrap().clone();
    let step = Step { from: 1, roll: 1, landed: 2, to: 99 };
    assert_eq!((route.steps().next(), route.jumps(step).next()), (Some(step), Some(jump)));
    assert_eq!([fewest_rolls(&board), reference_rolls(&board)], [Some(route.rolls()); 2]);
    assert_eq!(printed(None), -1i64);
    Ok(())
}

#[test]
fn reading_and_checking() -> Result<()> {
    let _ = [settings::<Options>, error::<ParseError>, error::<Warning>, error::<Finding>];
    let mut options = Options::default();
    (options.squares, options.die, options.start) = (Some(100u64), Some(6u64), Some(1u64));
    (options.format, options.jumps) = (Some(Format::Boj), JumpRule::Once);
    let formats = [Format::Boj, Format::HackerRank, Format::LeetCode, Format::CodinGame];
    assert!(Format::ALL.starts_with(&formats) && Format::Boj.name() == Format::Boj.to_string());

    let text: std::borrow::Cow<'_, str> = decode(b"1 0 9 3");
    let mut boards: Boards<'_> = read(&text, options)?;
    assert_eq!((boards.format(), solve_plain_batch(b"", options)), (Format::Boj, None::<String>));
    let Parsed { board: _, columns, mut warnings, .. } = boards.next().unwrap()?.clone();
    let Located { kind, span, board, related, help, .. } = warnings.remove(0);
    let _: (Option<u32>, Option<u64>, Option<String>) = (columns, board, help);
    let _: Vec<(Span, &'static str)> = related;
    assert_eq!((kind, span), (WarningKind::LadderGoesDown(Jump { from: 9, to: 3 }), 4..7));
    assert!(!check(b"x")[0].kind.is_warning());
    Ok(())
}

#[test]
fn every_error_can_be_built_and_shown() {
    let (text, jump) = (String::new, Jump { from: 2, to: 3 });
    let rules =
        [RulesError::Squares(0), RulesError::Die(0), RulesError::Start { start: 0, squares: 0 }];
    let boards = [
        BoardError::OffBoard { index: 0, square: 0, squares: 0 },
        BoardError::FromStart { index: 0, square: 0 },
        BoardError::FromGoal { index: 0, square: 0 },
        BoardError::TwoEnds { index: 0, earlier: 0, from: 0, ends: [0; 2] },
        BoardError::Cycle { index: 0, squares: vec![0] },
    ];
    use ParseErrorKind::*;
    let mut kinds = vec![Empty, NoBoards, LeftOver, PastedAnswer, Missing("")];
    kinds.extend([NotANumber, Decimal, Negative, TooLarge].map(|kind| kind(text())));
    kinds.extend([
        TooFew { what: "", promised: 0, found: 0 },
        Unexpected { expected: "", found: text() },
        NotSquare { rows: 0, row: 0, cells: 0 },
        Ambiguous(Format::Boj, Format::Boj),
        Contradiction { flag: text(), file: text() },
    ]);
    kinds.extend(rules.map(Rules).into_iter().chain(boards.map(Board)));
    let mut violations = Vec::from_iter(kinds.into_iter().map(Violation::Unreadable));
    use Violation::*;
    violations.extend([OffBoard, FirstOrLast, InTwoJumps, SharedEnd].map(|kind| kind(0u32)));
    violations.extend([
        Count { what: "", count: 0 },
        LadderNotUp { from: 0, to: 0 },
        SnakeNotDown { from: 0, to: 0 },
        Unreachable { farthest: 0 },
        Layout { name: "a", more_lines: 0, harmless: true },
        TooMany,
    ]);
    assert!(violations.iter().all(|violation| !violation.to_string().is_empty()));
    let warnings = [WarningKind::SnakeGoesUp(jump), WarningKind::SplitPair(jump)];
    assert!(warnings.iter().all(|warning| !warning.to_string().is_empty()));
}

#[test]
fn families_and_mistakes() {
    let _ = [shared::<Family>, shared::<Mistake>];
    let SuiteCase { name, family, board, .. } = suite().remove(0).clone();
    assert!(
        name.starts_with(family.name()) && family.includes(&board) && !family.about().is_empty()
    );
    assert_eq!((Family::legal().len(), Family::all().count()), (16, 17));
    assert_eq!(Family::mixed(0, 0).board(7, 3), Family::named("uniform").unwrap().board(7, 3));
    assert_eq!(shrink(&board, |_: &Board| false), board);

    let mistake: &'static Mistake = Mistake::all().find(|m| m.name() == "one-too-many").unwrap();
    assert!(!mistake.is_slow() && mistake.is_exposed_by(&board) && !mistake.advice().is_empty());
    let named: Vec<&Mistake> = diagnose(&board, |board| mistake.answer(board).map(i64::from));
    assert_eq!(named[0].name(), "one-too-many");
}

type Writer<T> = fn(&mut Vec<u8>, &T) -> io::Result<()>;

#[test]
fn judging() -> Result<()> {
    let _ = [settings::<RunOptions>, settings::<HuntOptions>, copy::<Exit>, value::<Position>];
    let _ = [shared::<Cases>, shared::<Hunted>, shared::<Tested<'_>>, shared::<Row>];
    let _: fn(&Path) -> Result<Cases> = Cases::in_folder;
    let _: fn(&Path) -> Result<Vec<u8>> = judge::read_file;
    let _: fn(&Path, &str, Option<NonZeroUsize>) -> Result<OwnResults> = judge::judge_own_solver;
    let _: fn(&OwnResults) -> bool = OwnResults::any_failed;
    let _: fn(&mut Vec<u8>, &OwnResults, bool) -> io::Result<()> = report::write_own;
    let _: (fn(&anyhow::Error) -> Exit, [Exit; 2]) =
        (Exit::unable, [Exit::Unable, Exit::Interrupted]);
    let _: ExitCode = judge::exit_code(Ok(Exit::fault_if(true).max(Exit::Fine).min(Exit::Fault)));
    judge::allow_closed_pipe(io::sink().flush())?;
    assert_eq!(judge::read_stream(&b"7"[..])?, b"7");
    let Position { line, column, line_start, .. } = Position::of("a\nb", 2);
    assert_eq!([line, column, line_start], [2usize, 1, 2]);
    assert_eq!(
        [visible("\n"), visible_path(Path::new("a")), counted(2, "a")],
        ["\\n", "a", "2 as"]
    );

    let mut run = RunOptions::default();
    (run.time_limit, run.memory_mib) = (Duration::from_secs(20), 512u32);
    (run.jobs, run.sanitize) = (NonZeroUsize::new(1), false);
    let mut hunt = HuntOptions::default();
    (hunt.seed, hunt.boards, hunt.time) = (0u64, 1usize, Duration::from_secs(20));
    // It prints its version, which is a wrong answer.
    let solution = Solution::Command(env!("CARGO_BIN_EXE_judge").into(), vec!["--version".into()]);
    let (Solution::File(_) | Solution::Command(..)) = Solution::File(PathBuf::new()).clone();
    assert!(solution.name().ends_with("--version") && !solution.can_be_sanitized());

    let (runner, cases) = (Runner::new(run)?, Cases::built_in()?);
    let tested: Tested<'_> = runner.test(&solution, &cases, true, || {})?;
    let hunted: Hunted = runner.hunt(&solution, &hunt, || {})?;
    let found: Option<(&Board, &[u8])> = hunted.counterexample();
    assert!(tested.failed() && hunted.failed() && found.is_some() && cases.count() == 100);

    let (mut out, rows) = (Vec::new(), [Row::of(&tested), Row::not_judged(&solution, &cases)]);
    let of_hunt: [Writer<Hunted>; 3] =
        [report::write_hunt, report::write_hunt_advice, report::write_hunt_json];
    let of_rows: [Writer<[Row]>; 2] = [report::write_csv, report::write_table];
    of_hunt.iter().try_for_each(|write| write(&mut out, &hunted))?;
    of_rows.iter().try_for_each(|write| write(&mut out, &rows))?;
    report::write_test(&mut out, &tested)?;
    report::write_test_json(&mut out, &tested)?;
    assert!(String::from_utf8(out)?.contains("not run"));
    Ok(())
}
