//! Runs a set of changes on an input, within a count of steps.

use std::collections::HashMap;
use std::fmt::{self, Write};
use std::path::Path;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::Result;
use judge::build::{Job, LOG, Mode, Source};
use judge::run::Case;
use judge::system::{in_order, read_file};
use judge::text::same_tokens;
use parking_lot::Mutex;
use sandbox::interrupt;
use snl_core::stress::Pace;
use snl_core::{Board, Problem, decode};

use super::builds::Builds;
use super::copy::WATCHING;
use crate::changes::{Changes, Idea};
use crate::findings::Kind;
use crate::flaw::Flaw;
use crate::probe::Probe;
use crate::trace::Trace;

/// Steps for a first try on 100 squares. A sound search takes about a thousand.
const FEWEST_STEPS: u64 = 8_000;
const MOST_STEPS: u64 = 8_000_000;
/// A change that has passed one board gets this many times more on the others.
const GENEROSITY: u64 = 40;
/// A loop that is run until nothing changes gets this many times more.
const SWEEPS: u64 = 4;
/// A higher limit gets this many times more. In a recursion, so does a likely change or one that prunes less.
const DESCENTS: u64 = 8;
const LIKELY_MEND: i32 = 27;
/// A run is allowed about this many times the steps that it takes.
const SPARE_STEPS: u64 = 4;
const SMALL_SQUARES: u32 = 144;

/// The error by which any work in the lab ends when its time or its runs are used up.
#[derive(Debug)]
pub(crate) struct TimeUp;

impl fmt::Display for TimeUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the time is up")
    }
}

impl std::error::Error for TimeUp {}

impl TimeUp {
    /// `None` if the time was up.
    pub(crate) fn caught<T>(result: Result<T>) -> Result<Option<T>> {
        result.map(Some).or_else(|error| if error.is::<TimeUp>() { Ok(None) } else { Err(error) })
    }
}

/// The boards that one process is given.
#[derive(Clone)]
pub(crate) struct Input {
    pub boards: Vec<Board>,
    pub case: Case,
    /// The solution ran out of time or memory on it, so more steps would be spent in vain.
    pub is_exhausting: bool,
}

impl Input {
    pub(crate) fn of(problem: Problem, boards: &[Board]) -> Result<Input> {
        let case = Case::of("", problem, boards)?;
        Ok(Input { case, boards: boards.to_vec(), is_exhausting: false })
    }

    /// One for each board.
    pub(crate) fn each_of(problem: Problem, boards: &[Board]) -> Result<Vec<Input>> {
        boards.chunks(1).map(|board| Input::of(problem, board)).collect()
    }

    /// A larger board seldom shows more, and may take far longer.
    pub(crate) fn is_small(&self) -> bool {
        self.boards.iter().all(|it| it.rules().squares() <= SMALL_SQUARES)
    }
}

/// How a run ended, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Score {
    /// It crashed, ran out of steps, or could not be built.
    Failed,
    Wrong,
    Right,
}

/// The changes, the steps allowed and the input of one run.
type Setting = (Vec<usize>, u64, Vec<u8>);

pub(crate) struct Lab<'a> {
    pub probe: Probe<'a>,
    pub changes: &'a Changes<'a>,
    builds: Builds<'a>,
    steps: u64,
    deadline: Mutex<Instant>,
    runs_left: AtomicI64,
    /// What each unwatched run printed.
    outputs: Mutex<HashMap<Setting, Option<Vec<u8>>>>,
}

impl<'a> Lab<'a> {
    /// `None` if the copy does not build. Only the changes that are `wanted` can be run.
    pub(crate) fn open(
        probe: Probe<'a>,
        changes: &'a Changes<'a>,
        mode: Mode,
        is_wanted: impl Fn(usize) -> bool,
        deadline: Instant,
    ) -> Result<Option<Lab<'a>>> {
        let builds = Builds::new(probe, changes, mode, is_wanted);
        interrupt::check()?;
        Ok(builds.map(|builds| Lab {
            probe,
            changes,
            builds,
            steps: FEWEST_STEPS,
            deadline: deadline.into(),
            runs_left: i64::MAX.into(),
            outputs: Mutex::default(),
        }))
    }

    /// Some sound methods take many steps on any board, and their changes need as many. A program
    /// that runs out of time on the input that is `shown` is not sound, and its mends take fewer.
    pub(crate) fn measure_steps(&mut self, shown: &Input, ends_well: bool) -> Result<()> {
        let short = Input::of(self.probe.problem(), &Pace::ShortRoute.boards()[..1])?;
        let most = if shown.is_exhausting { MOST_STEPS / 16 } else { MOST_STEPS };
        if self.changes.anatomy.is_some() {
            let mut steps = FEWEST_STEPS;
            while steps < most && self.run(&[], &short, steps, None)?.is_none() {
                steps *= 4;
            }
            self.steps = if steps < most { 2 * steps } else { FEWEST_STEPS };
        }
        if ends_well && self.steps == 2 * FEWEST_STEPS && self.output(&[], shown, false)?.is_none()
        {
            self.steps *= 4;
        }
        Ok(())
    }

    /// Whether even a short route takes it dozens of times the steps of a plain search.
    pub(crate) fn is_laborious(&self) -> bool {
        self.steps > 8 * FEWEST_STEPS
    }

    /// Whether its runs take so many steps that an optimizing build pays for itself.
    pub(crate) fn is_heavy(&self) -> bool {
        self.steps > MOST_STEPS / 4
    }

    pub(crate) fn work_until(&self, deadline: Instant) {
        *self.deadline.lock() = deadline;
    }

    /// Ends the work after this many more runs. One of many steps counts for several.
    pub(crate) fn allow(&self, runs: i64) {
        self.runs_left.store(runs, Relaxed);
    }

    fn spend_a_run(&self, input: &Input) -> Result<()> {
        interrupt::check()?;
        let squares: u64 = input.boards.iter().map(|it| u64::from(it.rules().squares())).sum();
        let steps = self.steps * squares / 100 / SPARE_STEPS;
        let cost = 1 + (steps / self.changes.layout.spelling.steps_in_a_start) as i64;
        if self.runs_left.fetch_sub(cost, Relaxed) > 0 && Instant::now() < *self.deadline.lock() {
            Ok(())
        } else {
            Err(TimeUp.into())
        }
    }

    /// Whether trying it costs a run of a compiler that does not stay up.
    pub(crate) fn is_costly(&self, change: usize) -> bool {
        let is_slow = |it: &Source| it.language().builds_slowly || it.root().is_none();
        self.builds.needs_own_build(change) && self.probe.source().is_some_and(is_slow)
    }

    /// Whether its copy is one of its own, which may lack some watches.
    pub(crate) fn is_built_apart(&self, change: usize) -> bool {
        self.builds.needs_own_build(change)
    }

    pub(crate) fn is_refused(&self, change: usize) -> bool {
        self.builds.is_refused(change)
    }

    fn steps(&self, chosen: &[usize], input: &Input, is_generous: bool) -> u64 {
        // Some changes go over squares several times by design, as any sound recursion does.
        let recurses = self.changes.anatomy.as_ref().is_some_and(|it| it.recurses);
        let rounds =
            chosen.iter().map(|&index| &self.changes.list[index]).map(|it| match &it.idea {
                Idea::Repeats(pushes) if pushes[0].is_recursion => GENEROSITY,
                _ if it.kind == Kind::StopsEarly => SWEEPS,
                _ if matches!(it.flaw, Some(Flaw::TooSmall(_))) => DESCENTS,
                _ if recurses && (it.cost <= LIKELY_MEND || it.removed.is_some()) => DESCENTS,
                _ => 1,
            });
        let sizes = input
            .boards
            .iter()
            .map(|board| u64::from(board.rules().squares()).div_ceil(100).pow(2));
        let is_generous = is_generous && !input.is_exhausting;
        // A sound recursion that a limit no longer prunes may take far more steps than it did.
        let is_unpruned =
            |&it: &usize| matches!(self.changes.list[it].flaw, Some(Flaw::TooSmall(_)));
        let generosity = match is_generous {
            true if recurses && chosen.iter().any(is_unpruned) => GENEROSITY * DESCENTS,
            true => GENEROSITY,
            false => rounds.max().unwrap_or(1),
        };
        self.steps * sizes.sum::<u64>() * generosity
    }

    /// What the copy printed, if it ended well.
    pub(crate) fn output(
        &self,
        chosen: &[usize],
        input: &Input,
        is_generous: bool,
    ) -> Result<Option<Vec<u8>>> {
        let steps = self.steps(chosen, input, is_generous);
        let setting = (chosen.to_vec(), steps, input.case.input.clone());
        if let Some(known) = self.outputs.lock().get(&setting) {
            return Ok(known.clone());
        }
        let output = self.run(chosen, input, steps, None)?;
        self.outputs.lock().insert(setting, output.clone());
        Ok(output)
    }

    /// What the unchanged copy prints with no limit but the clock.
    pub(crate) fn output_at_last(&self, input: &Input) -> Result<Option<Vec<u8>>> {
        self.run(&[], input, i32::MAX as u64, None)
    }

    pub(crate) fn score(
        &self,
        chosen: &[usize],
        input: &Input,
        is_generous: bool,
    ) -> Result<Score> {
        Ok(match self.output(chosen, input, is_generous)? {
            Some(output) if same_tokens(&input.case.expected, &output) => Score::Right,
            Some(_) => Score::Wrong,
            None => Score::Failed,
        })
    }

    /// By how many rolls its one answer is too high. A -1 for no route is the highest.
    pub(crate) fn error(&self, chosen: &[usize], input: &Input) -> Result<Option<i64>> {
        let rolls = |text: &[u8]| Some(decode(text).trim().parse::<i64>().ok()? & i64::MAX);
        let own = self.output(chosen, input, false)?.and_then(|it| rolls(&it));
        Ok(own.zip(rolls(&input.case.expected)).map(|(own, right)| own - right))
    }

    pub(crate) fn scores(&self, chosen: &[usize], inputs: &[&Input]) -> Result<Vec<Score>> {
        let work =
            |index: usize| inputs.get(index).map(|it| self.score(chosen, it, false)).transpose();
        in_order(self.probe.pool, work, |_| false)
    }

    /// The first of the inputs that these changes fail.
    pub(crate) fn first_failure<'i>(
        &self,
        chosen: &[usize],
        inputs: impl IntoIterator<Item = &'i Input>,
    ) -> Result<Option<&'i Input>> {
        // An experiment's memory would last from one board to the next.
        let is_plain = self.changes.are_plain(chosen);
        let inputs =
            Vec::from_iter(inputs.into_iter().filter(|it| is_plain || it.boards.len() == 1));
        let work =
            |index: usize| inputs.get(index).map(|it| self.score(chosen, it, true)).transpose();
        // Most fail the first, and another thread's run could take long to end.
        if work(0)? != Some(Score::Right) {
            return Ok(inputs.first().copied());
        }
        let scores = in_order(self.probe.pool, work, |score| *score != Score::Right)?;
        Ok(scores.iter().position(|score| *score != Score::Right).map(|index| inputs[index]))
    }

    /// A run with the watches on. `None` for several boards, or if watching changes what it prints.
    pub(crate) fn trace(&self, chosen: &[usize], input: &Input) -> Result<Option<Trace<'a, 'a>>> {
        self.long_trace(chosen, input, 0)
    }

    /// The same, with at least this many steps.
    pub(crate) fn long_trace(
        &self,
        chosen: &[usize],
        input: &Input,
        fewest_steps: u64,
    ) -> Result<Option<Trace<'a, 'a>>> {
        let [board] = &input.boards[..] else { return Ok(None) };
        let (folder, unwatched) = (sandbox::Folder::new()?, self.output(chosen, input, true)?);
        let steps = self.steps(chosen, input, unwatched.is_some()).max(fewest_steps);
        let log = folder.path().join("log");
        let output = self.run(chosen, input, steps, Some(&log))?;
        let log = read_file(&log).unwrap_or_default();
        let is_alike = output == unwatched;
        Ok(is_alike.then(|| {
            Trace::read(&String::from_utf8_lossy(&log), &self.changes.watches, board, output)
        }))
    }

    fn run(
        &self,
        chosen: &[usize],
        input: &Input,
        steps: u64,
        log: Option<&Path>,
    ) -> Result<Option<Vec<u8>>> {
        self.spend_a_run(input)?;
        let Some((copy, mut picks)) = self.builds.get(chosen) else { return Ok(None) };
        let sweeps =
            chosen.iter().any(|&index| matches!(self.changes.list[index].idea, Idea::Sweeps));
        let watching = if log.is_some() { 2 } else { usize::from(sweeps) };
        picks.extend(WATCHING[..watching].iter().map(|&pick| (pick, 1)));
        let mut setting = steps.to_string();
        picks.iter().try_for_each(|(index, value)| write!(setting, " {index} {value}"))?;
        // A copy that counts its steps needs the clock only for what it does not count.
        let millis =
            self.changes.anatomy.as_ref().map_or(500, |_| 3000 + steps.min(MOST_STEPS) / 1000);
        let time = Duration::from_millis(millis);
        let (lab, job) =
            (&format!("{setting};{}", log.map_or("", |_| LOG)), self.probe.job(&input.case));
        let time = if log.is_some() { 3 * time } else { time };
        let job = Job { lab, log, limits: sandbox::Limits { time, ..job.limits }, ..job };
        self.probe.runner.toolchain.try_draft(&copy, job)
    }
}
