//! Judges many solutions, one for each job at once, so that a slow one keeps no other waiting.

use std::collections::{HashMap, VecDeque};
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use hunt::Hunted;
use judge::build::{Project, Style};
use judge::cases::{Cases, Manner, Tested};
use judge::run::{Runner, Solution};
use parking_lot::Mutex;

use crate::fresh::explain;
use crate::{Class, FreshBoards, Submission};

/// With this many builds of a kind to come, it pays to prepare for them.
const MANY_BUILDS: usize = 4;
/// A program is put off until the rest are done, once it has run out of time or memory this often.
const PUT_OFF_AFTER: usize = 2;
/// As much as a main thread has, since a hunt walks a program's syntax by recursion.
const STACK_BYTES: usize = 8 << 20;

/// What is done with each program of a class.
pub struct Judging<'a> {
    pub runner: &'a Runner,
    pub cases: &'a Cases,
    pub fresh: Option<&'a FreshBoards>,
    pub fail_fast: bool,
    pub is_lenient: bool,
    /// Hunt each program that fails, for its student's page.
    pub explains: bool,
    /// How long such a hunt may look for a fix.
    pub fix: Option<Duration>,
}

/// What became of a submission.
pub enum Progress<'a> {
    /// It is slow, and its result will come after those of later students.
    PutOff,
    /// One with no program gives its note as an error.
    Done(Box<Result<Tested<'a>>>, Box<Result<Option<Hunted>>>),
}

/// What builds can share.
type BuildKind = (&'static str, Option<String>);

impl<'a> Judging<'a> {
    /// Hands over each of [`Class::submissions`] with its place among them, until `take` breaks off.
    pub fn run(
        &self,
        class: &Class,
        on_case: impl Fn() + Sync,
        mut take: impl FnMut(usize, Progress<'a>) -> Result<ControlFlow<()>>,
    ) -> Result<ControlFlow<()>> {
        let all = Vec::from_iter(class.submissions().map(|(_, submission)| submission));
        let kinds = Vec::from_iter(all.iter().map(|it| self.kind_of_build(it.solution.as_ref()?)));
        let mut alike = HashMap::<_, usize>::new();
        kinds.iter().flatten().for_each(|kind| *alike.entry(kind).or_default() += 1);
        // Anything but a source file may run in the user's folder, which it must not share.
        let takes_turns = self.runner.toolchain.options.fresh
            || all.iter().flat_map(|it| &it.solution).any(Solution::is_users_choice);
        let workers = if takes_turns { 1 } else { self.runner.pool.current_num_threads() };

        let waiting = Mutex::new(VecDeque::from_iter((0..all.len()).map(|place| (place, None))));
        let next = || {
            let mut waiting = waiting.lock();
            Some((waiting.pop_front()?, workers > 1 && waiting.len() >= workers))
        };
        let work = |results: mpsc::SyncSender<_>| {
            while let Some(((place, started), is_one_of_many)) = next() {
                let manner = Manner {
                    fail_fast: self.fail_fast,
                    is_lenient: self.is_lenient,
                    is_one_of_many,
                    pause_after: (started.is_none() && place + 1 < all.len())
                        .then_some(PUT_OFF_AFTER),
                };
                let is_common = kinds[place].as_ref().is_some_and(|it| alike[it] >= MANY_BUILDS);
                let judge = |mut tested| {
                    let is_done = self.runner.judge_on(&mut tested, manner, &on_case)?;
                    Ok((is_done, tested))
                };
                let tested = started.map_or_else(|| self.start(all[place], is_common), Ok);
                let (progress, slow) = match tested.and_then(judge) {
                    Ok((false, tested)) => (Progress::PutOff, Some(tested)),
                    judged => (self.finish(judged.map(|(_, tested)| tested), manner), None),
                };
                if results.send((place, progress)).is_err() {
                    return;
                }
                waiting.lock().extend(slow.map(|tested| (place, Some(tested))));
            }
        };
        thread::scope(|scope| {
            let (sender, results) = mpsc::sync_channel(0);
            for sender in std::iter::repeat_n(sender, workers.min(all.len())) {
                let worker = thread::Builder::new().stack_size(STACK_BYTES);
                worker.spawn_scoped(scope, || work(sender)).context("cannot start threads")?;
            }
            for (place, progress) in results {
                if take(place, progress)?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            Ok(ControlFlow::Continue(()))
        })
    }

    fn start(&self, submission: &Submission, is_one_of_many: bool) -> Result<Tested<'a>> {
        let lack = || submission.note.clone().unwrap_or_default();
        let solution = submission.solution.as_ref().with_context(lack)?;
        let style = Style { is_one_of_many, ..self.runner.toolchain.style() };
        let prepared =
            self.runner.prepare(solution, &submission.project, self.cases.problem(), style);
        Tested::start(solution, prepared?, self.cases)
    }

    fn finish(&self, tested: Result<Tested<'a>>, manner: Manner) -> Progress<'a> {
        let tested = tested.and_then(|mut tested| {
            self.fresh.map(|it| it.try_on(self.runner, &mut tested, manner)).transpose()?;
            Ok(tested)
        });
        let hunted = match &tested {
            Ok(tested) if self.explains => contained(|| {
                explain(self.runner, tested, self.cases.is_built_in, self.fresh, self.fix, manner)
            }),
            _ => Ok(None),
        };
        Progress::Done(tested.into(), hunted.into())
    }

    fn kind_of_build(&self, solution: &Solution) -> Option<BuildKind> {
        let source = solution.source(&Project::default()).ok()?;
        let source = source.filter(|_| !self.runner.toolchain.options.fresh)?;
        let language = source.language();
        let is_driven = (language.has_leetcode_function)(&source);
        Some((language.name, (!is_driven).then(|| (language.preamble)(&source))))
    }
}

/// A panic over one student's program must not cost the class its grades.
fn contained<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| bail!("snl met a fault of its own"))
}

#[test]
fn a_panic_in_any_thread_of_a_hunt_is_one_students_error() {
    let pool = judge::system::Pool::new(None).unwrap();
    let failed = contained(|| Ok(pool.join(|| 1, || -> u8 { panic!("out of bounds") })));
    assert_eq!(failed.unwrap_err().to_string(), "snl met a fault of its own");
    assert_eq!(contained(|| Ok(pool.join(|| 1, || 2))).unwrap(), (1, 2));
}
