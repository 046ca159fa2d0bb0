//! `snl hunt`.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use hunt::{Fix, HuntOptions, HuntResult, Hunted};
use judge::build::Project;
use judge::command::{Exit, allow_closed_pipe};
use judge::system::read_file;
use judge::text::visible_path;
use snl_core::best_route;

use crate::diagnostic::note;
use crate::draw::route::{self, Sixes};
use crate::draw::{Distances, Grid, counts, headline, terminal};
use crate::given::Given;
use crate::running::{RunArgs, check_confinement, note_problem, parse_seconds, random_seed};
use crate::save::{ensure_free, save};
use crate::shell::quote;
use crate::{progress, report};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A source file or an executable
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    solution: Option<PathBuf>,
    /// Try this board first; `-` reads stdin. LeetCode's result panel works as pasted
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The same seed gives the same boards [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Give up after this many boards [default: 1000]
    #[arg(long, value_name = "N")]
    max_boards: Option<NonZeroUsize>,
    /// Try no fresh boards after this long; the suite always runs whole [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    max_time: Option<Duration>,
    /// Look for edits that mend the source, and print them as a diff
    #[arg(long)]
    fix: bool,
    /// Write the fix into the file, and keep the original beside it
    #[arg(long, requires = "fix", conflicts_with = "command")]
    apply: bool,
    /// Give up on a fix after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, default_value = "30", requires = "fix")]
    fix_time: Duration,
    /// Do not run changed copies to find the line at fault
    #[arg(long)]
    no_lines: bool,
    /// Draw the board and its best route, with the true count of each square
    #[arg(long)]
    grid: bool,
    /// Write the board and its answer to PREFIX.in and PREFIX.out
    #[arg(long, value_name = "PREFIX")]
    save: Option<PathBuf>,
    /// Replace the saved files if they exist
    #[arg(long, requires = "save")]
    force: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    run: RunArgs,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let saved =
        args.save.as_ref().map(|prefix| ["in", "out"].map(|end| prefix.with_added_extension(end)));
    saved.iter().flatten().try_for_each(|path| ensure_free(path, args.force))?;

    let usual = HuntOptions::default();
    let given = args.input.as_deref().map(Given::read).transpose()?;
    let mut options = HuntOptions {
        // Short enough to type, and exact in every JSON reader.
        seed: args.seed.unwrap_or_else(|| random_seed(1_000_000)),
        boards: args.max_boards.map_or(usual.boards, NonZeroUsize::get),
        time: args.max_time.unwrap_or(usual.time),
        lines: !args.no_lines,
        fix: args.fix.then_some(args.fix_time),
        ..usual
    };
    let solution = &args.run.solutions(args.solution.as_slice())[0];
    args.run.note_if_not_sanitized(std::slice::from_ref(solution));
    let runner = args.run.runner(Vec::new())?;
    check_confinement(&runner, std::slice::from_ref(solution), false)?;
    let bar = progress::of_hunt(options.boards);
    let preparation =
        runner.prepare(solution, &Project::default(), None, runner.toolchain.style())?;
    let given = given.map(|it| it.for_problem(preparation.site.problem())).transpose()?;
    options.given = given.unwrap_or_default();
    let mut announced = Ok(());
    let announce = |hunted: &Hunted| {
        if !args.json {
            announced = bar.suspend(|| report::write_hunt(&mut anstream::stdout(), hunted));
        }
    };
    let hunted = hunt::hunt(
        &runner,
        solution.name(),
        &preparation,
        &options,
        |phase| progress::enter(&bar, phase),
        announce,
    )?;
    drop((bar, preparation, runner));
    allow_closed_pipe(announced)?;
    note_problem(&hunted.solution, hunted.problem, hunted.certainty);
    hunted.notes.iter().for_each(note);
    if !options.given.is_empty() && hunted.tried.last().is_some_and(|family| *family != "given") {
        note("it passes the input that you gave, so the hunt went on");
    }
    if args.fix && matches!(hunted.result, HuntResult::Broken(_)) && hunted.fix.is_none() {
        note("`--fix` does nothing here: it needs a source file");
    }

    allow_closed_pipe(match args.json {
        true => report::write_hunt_json(&mut io::stdout(), &hunted),
        false => write_text(&mut anstream::stdout(), args, &hunted),
    })?;
    if let (Some([input, output]), HuntResult::Broken(found)) = (&saved, &hunted.result) {
        save(&[(input, found.input.as_bytes()), (output, &found.expected)], args.force)?;
        note(format_args!("saved {} and {}", visible_path(input), visible_path(output)));
    }
    let fix = hunted.fix.as_ref().and_then(|search| search.found.as_ref());
    if let Some((path, fix)) = args.solution.as_ref().zip(fix).filter(|_| args.apply) {
        let original = apply(path, fix)?;
        note(format_args!(
            "wrote the fix into {}; the original is {}",
            visible_path(path),
            visible_path(&original)
        ));
    }
    Ok(Exit::fault_if(hunted.failed()))
}

/// Gives the path at which the original is kept.
fn apply(path: &Path, fix: &Fix) -> Result<PathBuf> {
    let [before, after] = &fix.files;
    ensure!(
        read_file(path)? == *before,
        "{} changed during the hunt, so the fix was not written",
        path.display()
    );
    let (mut original, mut number) = (path.with_added_extension("orig"), 1);
    while original.symlink_metadata().is_ok() {
        number += 1;
        original = path.with_added_extension(format!("orig{number}"));
    }
    save(&[(&original, before)], false)?;
    fs::set_permissions(&original, path.metadata()?.permissions())?;
    save(&[(path, after)], true).map(|()| original)
}

/// All that follows the verdict and the board. What matters comes last, where a small terminal still shows it.
fn write_text(out: &mut impl Write, args: &Args, hunted: &Hunted) -> io::Result<()> {
    if let HuntResult::Broken(found) = &hunted.result {
        let (board, route) = (&found.board, best_route(&found.board));
        let has_line = hunted.findings.iter().any(|finding| finding.place.is_some());
        if args.grid {
            writeln!(out)?;
            let grid = Grid::new(board, None).map_err(io::Error::other)?;
            terminal::write_board(out, &grid, Some(&route), Some(&Distances::of(board, None)))?;
        }
        if args.grid || !(has_line || found.fails_on_any_board || !found.earlier.is_empty()) {
            writeln!(out, "\n{}", headline(&route))?;
            route::write_steps(out, &route, Sixes::Folded)?;
        }
        hunted.counts.iter().try_for_each(|own| counts::write(out, board, own))?;
    }
    report::write_hunt_advice(out, hunted)?;
    match &hunted.fix {
        Some(fix) if io::stdout().is_terminal() => report::write_fix(out, fix, true)?,
        Some(fix) => report::write_fix(&mut io::stdout(), fix, false)?,
        None => {}
    }
    writeln!(out)?;
    if hunted.is_explained && !args.fix {
        writeln!(out, "Add `--fix` to look for an edit that mends it.")?;
    }
    if !args.apply && hunted.fix.as_ref().is_some_and(|search| search.found.is_some()) {
        writeln!(out, "Add `--apply` to write it into your file.")?;
    }
    writeln!(out, "To repeat this hunt: {}", command_line(args, hunted.seed))
}

/// The command with every flag that affects the result.
fn command_line(args: &Args, seed: u64) -> String {
    let seconds = |time: Duration| time.as_secs_f64().to_string();
    let flags = [
        ("--seed", Some(seed.to_string())),
        ("--input", args.input.as_ref().map(|path| quote(path.as_os_str()))),
        ("--problem", args.run.problem.map(|problem| problem.name().to_owned())),
        ("--max-boards", args.max_boards.map(|boards| boards.to_string())),
        ("--max-time", args.max_time.map(seconds)),
        ("--time-limit", args.run.time_limit.map(seconds)),
        ("--memory-limit", args.run.memory_limit.map(|mib| mib.to_string())),
    ];
    let mut words = vec!["snl hunt".to_owned()];
    words.extend(args.solution.iter().map(|path| quote(path.as_os_str())));
    words.extend(flags.into_iter().filter_map(|(flag, value)| Some(format!("{flag} {}", value?))));
    let switches = [
        ("--sanitize", args.run.sanitize),
        ("--fresh", args.run.fresh),
        ("--unconfined", args.run.unconfined),
        ("--no-lines", args.no_lines),
        ("--grid", args.grid),
        ("--fix", args.fix),
    ];
    words.extend(switches.into_iter().filter(|(_, is_on)| *is_on).map(|(flag, _)| flag.to_owned()));
    words.extend(args.solution.is_none().then(|| "--".to_owned()));
    words.extend(args.run.command.iter().map(|word| quote(word)));
    words.join(" ")
}
