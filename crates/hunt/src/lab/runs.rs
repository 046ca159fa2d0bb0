//! Runs a set of changes on an input, within a count of steps.

use std::fmt::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use judge::build::{Job, LOG, Mode, Source};
use judge::run::Case;
use judge::system::{in_order, read_file};
use judge::text::same_tokens;
use parking_lot::Mutex;
use sandbox::interrupt;
use snl_core::stress::Pace;
use snl_core::{Board, Problem};

use super::builds::Builds;
use super::copy::WATCHING;
use crate::changes::{Changes, Idea};
use crate::findings::Kind;
use crate::probe::Probe;

/// Steps for a first try on 100 squares. A sound search takes about a thousand.
const FEWEST_STEPS: u64 = 8_000;
const MOST_STEPS: u64 = 8_000_000;
/// A change that has passed one board gets this many times more on the others.
const GENEROSITY: u64 = 40;
/// The labs stop logging after this many sights.
const MOST_SIGHTS: usize = 20_000;

/// The error by which any work in the lab ends when its time is up.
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
}

impl Input {
    pub(crate) fn of(problem: Problem, boards: &[Board]) -> Result<Input> {
        Ok(Input { case: Case::of("", problem, boards)?, boards: boards.to_vec() })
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

/// One push, store or move that a watch saw. A `site` of 0 marks the start of another sweep.
#[derive(Clone, Copy)]
pub(crate) struct Sight {
    /// The id of the statement or the test.
    pub site: usize,
    pub values: [i64; 3],
}

pub(crate) struct Lab<'a> {
    pub probe: Probe<'a>,
    pub changes: &'a Changes<'a>,
    builds: Builds<'a>,
    steps: u64,
    deadline: Mutex<Instant>,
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
        let Some(builds) = builds else { return Ok(None) };
        let mut lab =
            Lab { probe, changes, builds, steps: FEWEST_STEPS, deadline: deadline.into() };
        // Some sound methods take many steps on any board, and their changes need as many.
        let short = Input::of(probe.problem(), &Pace::ShortRoute.boards()[..1])?;
        if changes.anatomy.is_some() {
            let mut steps = FEWEST_STEPS;
            while steps < MOST_STEPS && lab.run(&[], &short, steps, None)?.is_none() {
                steps *= 4;
            }
            lab.steps = if steps < MOST_STEPS { 2 * steps } else { FEWEST_STEPS };
        }
        Ok(Some(lab))
    }

    pub(crate) fn work_until(&self, deadline: Instant) {
        *self.deadline.lock() = deadline;
    }

    pub(crate) fn check_time(&self) -> Result<()> {
        interrupt::check()?;
        if Instant::now() < *self.deadline.lock() { Ok(()) } else { Err(TimeUp.into()) }
    }

    /// Whether trying it costs a run of a compiler that does not stay up.
    pub(crate) fn is_costly(&self, change: usize) -> bool {
        let is_slow = |it: &Source| it.language().builds_slowly || it.root().is_none();
        self.builds.needs_own_build(change) && self.probe.source().is_some_and(is_slow)
    }

    pub(crate) fn is_refused(&self, change: usize) -> bool {
        self.builds.is_refused(change)
    }

    fn steps(&self, chosen: &[usize], input: &Input, is_generous: bool) -> u64 {
        // These go over squares several times by design.
        let is_thorough = |&index: &usize| {
            let change = &self.changes.list[index];
            matches!(&change.idea, Idea::Repeats(pushes, _) if pushes[0].is_recursion)
                || matches!(change.idea, Idea::Retests(_, Some(_)))
                || change.kind == Kind::StopsEarly
        };
        let sizes = input
            .boards
            .iter()
            .map(|board| u64::from(board.rules().squares()).div_ceil(100).pow(2));
        let generosity = if is_generous || chosen.iter().any(is_thorough) { GENEROSITY } else { 1 };
        self.steps * sizes.sum::<u64>() * generosity
    }

    /// What the copy printed, if it ended well.
    pub(crate) fn output(
        &self,
        chosen: &[usize],
        input: &Input,
        is_generous: bool,
    ) -> Result<Option<Vec<u8>>> {
        self.run(chosen, input, self.steps(chosen, input, is_generous), None)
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

    pub(crate) fn scores(&self, chosen: &[usize], inputs: &[&Input]) -> Result<Vec<Score>> {
        let work =
            |index: usize| inputs.get(index).map(|it| self.score(chosen, it, false)).transpose();
        in_order(&self.probe.runner.pool, work, |_| false)
    }

    /// The first of the inputs that these changes fail.
    pub(crate) fn first_failure<'i>(
        &self,
        chosen: &[usize],
        inputs: impl IntoIterator<Item = &'i Input>,
    ) -> Result<Option<&'i Input>> {
        // An experiment's memory would last from one board to the next.
        let is_plain = chosen.iter().all(|&index| self.changes.list[index].is_plain());
        let inputs =
            Vec::from_iter(inputs.into_iter().filter(|it| is_plain || it.boards.len() == 1));
        let work =
            |index: usize| inputs.get(index).map(|it| self.score(chosen, it, true)).transpose();
        let scores = in_order(&self.probe.runner.pool, work, |score| *score != Score::Right)?;
        Ok(scores.iter().position(|score| *score != Score::Right).map(|index| inputs[index]))
    }

    /// What the watches see, and whether that is all of the run.
    pub(crate) fn watch(&self, chosen: &[usize], input: &Input) -> Result<(Vec<Sight>, bool)> {
        let folder = sandbox::Folder::new()?;
        let (log, steps) = (folder.path().join("log"), self.steps(chosen, input, true));
        let ended_well =
            self.run(chosen, input, steps.min(5 * MOST_SIGHTS as u64), Some(&log))?.is_some();
        let sight = |line: &str| {
            let numbers =
                line.split(' ').map(|word| word.parse().ok()).collect::<Option<Vec<i64>>>()?;
            Some(Sight { site: *numbers.first()? as usize, values: numbers[1..].try_into().ok()? })
        };
        let log = String::from_utf8(read_file(&log).unwrap_or_default()).unwrap_or_default();
        let sights = Vec::from_iter(log.lines().take(MOST_SIGHTS).map_while(sight));
        let is_whole = ended_well && sights.len() < MOST_SIGHTS;
        Ok((sights, is_whole))
    }

    fn run(
        &self,
        chosen: &[usize],
        input: &Input,
        steps: u64,
        log: Option<&Path>,
    ) -> Result<Option<Vec<u8>>> {
        self.check_time()?;
        let Some((copy, mut picks)) = self.builds.get(chosen) else { return Ok(None) };
        for idea in chosen.iter().map(|&index| &self.changes.list[index].idea) {
            match idea {
                Idea::Sweeps => picks.push((WATCHING, 1)),
                Idea::Rests { .. } => picks.extend(
                    input.boards[0].jumps().iter().map(|it| (it.from as usize, it.to as usize)),
                ),
                _ => {}
            }
        }
        picks.extend(log.map(|_| (WATCHING, 1)));
        let mut setting = steps.to_string();
        picks.iter().try_for_each(|(index, value)| write!(setting, " {index} {value}"))?;
        // A copy that counts its steps needs the clock only for what it does not count.
        let time = Duration::from_millis(if self.changes.anatomy.is_some() { 2000 } else { 500 });
        let job = Job {
            lab: &format!("{setting};{}", log.map_or("", |_| LOG)),
            log,
            ..self.probe.within(time).job(&input.case)
        };
        self.probe.runner.toolchain.try_draft(&copy, job)
    }
}
