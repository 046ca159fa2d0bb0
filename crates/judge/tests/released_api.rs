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

/// What the second release added. A function that is never called pins the fields that it reads.
mod sites_findings_and_classes {
    use std::ops::Range;

    use judge::findings::{Finding, Kind};
    use judge::*;
    use snl_core::stress::{self, BrokenRule, Pace, Reply, Rule};

    use super::{Board, Duration, Family, Format, Jump, Mistake, Path, PathBuf, Problem};
    use super::{Remedy, Result, Row, SuiteCase, copy};

    #[test]
    fn problems_and_rules() {
        let _ = [copy::<Problem>, copy::<Rule>, copy::<Pace>, copy::<Reply>];
        let _: fn(Problem, &Board) -> bool = Problem::allows;
        let _: fn(Problem, usize, usize) -> Option<Range<usize>> = Problem::batch;
        let _: fn(Problem, &[u8]) -> Vec<snl_core::Finding> = Problem::check;
        let _: fn(Problem, &Mistake, &Board) -> bool = Problem::exposes;
        let _: fn(Problem) -> Vec<&'static Family> = Problem::families;
        let _: fn(Problem, &[Board]) -> String = Problem::input;
        let _: fn(Problem) -> Vec<&'static Mistake> = Problem::mistakes;
        let _: fn(Problem, u64, u64) -> &'static Family = Problem::mixed_family;
        let _: fn(Problem) -> Vec<SuiteCase> = Problem::suite;
        let _: fn(&Board) -> Vec<Option<u32>> = snl_core::distances;
        let _: fn(&Board) -> Vec<Jump> = stress::needed_jumps;
        let _: fn(Problem) -> Vec<Board> = stress::control_boards;
        let _: fn(&Board) -> Option<Pace> = Pace::of;
        let _: fn(Pace) -> Vec<Board> = Pace::boards;
        let _: fn(&Board) -> Option<Rule> = Rule::special_to;
        let _: fn(Rule, Problem) -> Vec<Board> = Rule::boards;
        let _ = |it: BrokenRule| -> (Rule, usize, usize) { (it.rule, it.wrong, it.tried) };
        let _ = |it: snl_core::Warning| -> Option<Remedy> { it.remedy };
        let _ = || -> Vec<&Mistake> {
            stress::diagnose_from(Problem::Boj, &[], |_: &Board| Reply::Failure)
        };
        let _ = || -> Result<Vec<BrokenRule>> {
            stress::broken_rules(Problem::Boj, &mut Vec::new(), |_: &[Board]| Ok(Vec::new()))
        };
        let _ = [Pace::ShortRoute, Pace::LongRoute, Pace::SnakeLoop];
        let _ = [Reply::Failure, Reply::NoNumber, Reply::Number(0i64)];
        let _ = [Rule::GoalMayBeUnreachable, Rule::LaddersAreCompulsory, Rule::OneJumpPerRoll];
        let _ = [Rule::OneSnakeMayHelp, Rule::SnakesAreCompulsory, Rule::TwoSnakesMayHelp];
        let _ = [Remedy::MoreSquares, Remedy::OneJumpPerRoll, Remedy::StartOffBoard];
        let _ = [Remedy::NoCounts, Remedy::OtherFormat].map(|remedy| remedy(Format::Pairs));
        let _ = Remedy::EitherFormat(Format::Boj, Format::Pairs);
        assert!(Problem::ALL.starts_with(&[Problem::Boj, Problem::LeetCode, Problem::HackerRank]));
        assert_eq!((Problem::Boj.name(), Problem::Boj.format()), ("boj", Format::Boj));
    }

    #[test]
    fn hunts() {
        let _ = |it: Hunted| -> (String, Problem, Certainty, u64, Vec<&'static str>) {
            let _: (Verdict, &Vec<Finding>, &Option<FixSearch>) =
                (it.verdict(), &it.findings, &it.fix);
            (it.solution, it.problem, it.certainty, it.seed, it.tried)
        };
        let _ = |it: Hunted| match it.result {
            HuntResult::Survived { out_of_time } => out_of_time,
            HuntResult::CompileError(words) => words == b"",
            HuntResult::Broken(found) => found.minimal && found.fails_on_any_board,
            _ => false,
        };
        let _ = |it: Counterexample| -> (Board, Vec<Board>, String, Vec<u8>) {
            let _: ([Option<Outcome>; 2], Vec<&Mistake>) =
                ([Some(it.outcome), it.other_run], it.mistakes);
            (it.board, it.earlier, it.input, it.expected)
        };
        let _ = |it: Outcome| -> (Verdict, String, [Vec<u8>; 2], Duration, u64) {
            (it.verdict, it.reason, [it.stdout, it.stderr], it.time, it.peak_bytes)
        };
        let _ = |it: Finding| -> (Kind, Option<usize>, String, Option<String>) {
            (it.kind, it.line, it.text, it.source_line)
        };
        let _ = |it: FixSearch| -> (Option<Fix>, usize, usize) { (it.found, it.tried, it.untried) };
        let _ = |it: Fix| -> (usize, [String; 3]) { (it.line, [it.before, it.after, it.source]) };
        let _ = |it: HuntOptions| -> Option<Duration> { it.fix };
        let _ = |it: RunOptions| -> (Option<Problem>, bool) { (it.problem, it.fresh) };
        let _ = [Certainty::Assumed, Certainty::Detected, Certainty::Given];
        use Verdict::*;
        let failures =
            [WrongAnswer, TimeLimit, MemoryLimit, OutputLimit, RuntimeError, CompileError];
        assert!(failures.into_iter().all(Verdict::is_failure) && !Accepted.is_failure());
        assert!(Kind::TooLow.name() == "too-low" && !Kind::Crash.title().is_empty());
    }

    #[test]
    fn classes_and_cases() {
        let _: fn(&[Solution], Option<&Path>) -> Result<Class> = Class::of;
        let _: fn(&Class) -> &[String] = Class::notes;
        let _: fn(&Cases) -> &[String] = Cases::notes;
        let _: fn(&Cases) -> Vec<String> = Cases::warnings;
        let _: fn(&Student, &Submission, Option<&Tested<'_>>, &Cases) -> Row = Row::of_submission;
        let _: fn(&Path, Option<Problem>) -> Result<Audit> = Audit::of_folder;
        let _: fn(&Path) -> Option<String> = Audit::answer_beside;
        let _: fn(&Board) -> Result<String> = confirmed_answer;
        let _: fn(&Generator, &Path) -> Result<()> = Generator::run;
        let _ = || -> Result<()> { save_files(&[(Path::new(""), b"")], false) };
        let _ = (problem_parser(), |it: Class| -> Vec<Student> { it.students });
        let _ = |it: Student| -> (String, Vec<Submission>, bool) {
            (it.name, it.submissions, it.is_from_folder)
        };
        let _ = |it: Submission| -> ([String; 2], Option<Solution>, Option<String>) {
            ([it.name, it.file], it.solution, it.note)
        };
        let _ = |it: Row| -> (String, Option<Verdict>, [usize; 2], bool) {
            (it.score(), it.verdict, [it.passed, it.cases], it.stopped)
        };
        let _ = |it: Tested<'_>| -> (Verdict, Problem, Certainty, String) {
            let _: (Option<&[u8]>, Vec<(&Case, &Outcome)>) =
                (it.compile_error(), it.runs().collect());
            (it.verdict(), it.problem, it.certainty, it.solution)
        };
        let _ = |it: Runner, all: &[Solution], cases: &Cases, student: &Student| {
            let mut out = Vec::new();
            it.test_each(
                all,
                cases,
                true,
                || {},
                |each| {
                    let (first, tested) = (&student.submissions[0], each.next()?);
                    report::write_submission_json(&mut out, student, first, tested.as_ref()).ok()
                },
            )
        };
        let _ = |it: Case| -> (String, [Vec<u8>; 2]) { (it.name, [it.input, it.expected]) };
        let _ = |it: Audit| -> (Problem, Vec<AuditedCase>, Vec<Survivor>) {
            (it.problem, it.cases, it.survivors)
        };
        let _ = |it: AuditedCase| -> (Option<PathBuf>, Option<String>) { (it.input, it.fault) };
        let _ = |it: Survivor| -> (&Mistake, &Family, u64) { (it.mistake, it.family, it.count) };
        assert_eq!((Class::REPORT_MARK, Survivor::SEED), (".snl-report", 1u64));
    }
}
