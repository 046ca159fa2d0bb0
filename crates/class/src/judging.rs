//! Judges many solutions, several at once, so that a slow one keeps no other waiting.
//!
//! All the work is done on the runner's threads and only while a result is asked for. So no more
//! programs run at once than there are jobs, and a hunt between two results has them all.

use std::collections::{HashMap, VecDeque};
use std::num::NonZeroUsize;

use anyhow::{Result, anyhow};
use judge::build::{Project, Style};
use judge::cases::{Cases, Tested};
use judge::run::{Runner, Solution};
use judge::system::pool;
use rayon::prelude::*;

use crate::{Class, FreshBoards};

/// With this many builds of a kind to come, it pays to prepare for them.
const MANY_BUILDS: usize = 4;
/// The solutions of one round, for each job. Only their builds are on disk at once.
const ROUND: usize = 4;
/// A program is set aside once it has run out of time or memory on this many cases.
const PATIENCE: usize = 2;
/// It is taken up again after this many others at the most, since their results wait for its own.
const MOST_OVERTAKERS: usize = 256;
/// A run that grows by less than this is asleep, or going round in a small loop.
const HANG_GROWTH_BYTES: u64 = 4 << 20;

impl Class {
    /// The result of each of [`Class::submissions`], with its place among them. A slow program's
    /// comes after those of later students. One with no program gives its note as an error.
    pub fn judge<'a>(
        &self,
        runner: &Runner,
        cases: &'a Cases,
        fresh: Option<&FreshBoards>,
        fail_fast: bool,
        progress: impl Fn() + Sync,
    ) -> impl Iterator<Item = (usize, Result<Tested<'a>>)> {
        let (mut lacking, mut places, mut all) = (Vec::new(), Vec::new(), Vec::new());
        for (place, (_, it)) in self.submissions().enumerate() {
            match &it.solution {
                None => lacking.push((place, Err(anyhow!(it.note.clone().unwrap_or_default())))),
                Some(solution) => {
                    places.push(place);
                    all.push((solution, &it.project));
                }
            }
        }
        let patience = if all.len() > 1 { PATIENCE } else { usize::MAX };
        let kinds = Vec::from_iter(all.iter().map(|(solution, _)| kind_of_build(runner, solution)));
        let mut alike = HashMap::<_, usize>::new();
        kinds.iter().flatten().for_each(|kind| *alike.entry(kind.clone()).or_default() += 1);
        let (mut next, mut slow) = (0, VecDeque::<(usize, Tested<'a>)>::new());
        let round = move || {
            let is_due =
                |(index, _): &mut (usize, _)| next >= all.len().min(*index + MOST_OVERTAKERS);
            if let Some((index, tested)) = slow.pop_front_if(is_due) {
                return Some(vec![(index, finish_slow(runner, tested, fail_fast, &progress))]);
            }
            let most = ROUND * runner.pool.current_num_threads();
            let together = kinds.get(next..)?.iter().take(most).map_while(Option::as_ref).count();
            let indices = next..all.len().min(next + together.max(1));
            next += together.max(1);
            let judge = |index: usize| -> Result<_> {
                let (solution, project) = all[index];
                let is_one_of_many =
                    kinds[index].as_ref().is_some_and(|it| alike[it] >= MANY_BUILDS);
                let style = Style { is_one_of_many, ..runner.toolchain.style() };
                let preparation = runner.prepare(solution, project, cases.problem(), style)?;
                let mut tested = Tested::start(solution, preparation, cases)?;
                let is_done =
                    runner.judge_on(&runner.pool, &mut tested, fail_fast, patience, &progress)?;
                fresh.map(|fresh| fresh.try_on(runner, &mut tested)).transpose()?;
                Ok((is_done, tested))
            };
            let each = indices.into_par_iter().with_max_len(1).map(|index| (index, judge(index)));
            let mut done = Vec::new();
            for (index, judged) in runner.pool.install(|| each.collect::<Vec<_>>()) {
                match judged {
                    Ok((false, tested)) => slow.push_back((index, tested)),
                    judged => done.push((index, judged.map(|(_, tested)| tested))),
                }
            }
            Some(done)
        };
        let judged = std::iter::from_fn(round).flatten();
        lacking.into_iter().chain(judged.map(move |(index, tested)| (places[index], tested)))
    }
}

/// What builds can share. `None` for one that is judged alone: anything but a source file may
/// run in the user's folder, which it must not share.
fn kind_of_build(runner: &Runner, solution: &Solution) -> Option<(&'static str, Option<String>)> {
    let source =
        solution.source(&Project::default()).ok()?.filter(|_| !runner.toolchain.options.fresh)?;
    let language = source.language();
    let is_driven = (language.has_leetcode_function)(&source);
    Some((language.name, (!is_driven).then(|| (language.preamble)(&source))))
}

/// Every case still gets the whole limit, since nothing less can show that it would not pass.
fn finish_slow<'a>(
    runner: &Runner,
    mut tested: Tested<'a>,
    fail_fast: bool,
    progress: impl Fn() + Sync,
) -> Result<Tested<'a>> {
    let options = &runner.toolchain.options;
    let little = (u64::from(options.memory_mib) << 20) / Runner::HANGS_AT_ONCE as u64;
    let at_rest = tested.runs().next().map_or(0, |(_, first)| first.peak_bytes);
    let most = little.min(at_rest + HANG_GROWTH_BYTES);
    let only_hangs =
        tested.runs().all(|(_, it)| !it.verdict.is_exhaustion() || it.peak_bytes < most);
    // On Unix a run is not charged for waiting for a core. But one that fills memory would be
    // slowed by a crowd, and could lose a case that it just passes.
    let is_crowded = cfg!(unix) && only_hangs && options.jobs.is_none();
    let is_crowded = is_crowded && runner.pool.current_num_threads() < Runner::HANGS_AT_ONCE;
    let crowd = is_crowded.then(|| pool(NonZeroUsize::new(Runner::HANGS_AT_ONCE))).transpose()?;
    let pool = crowd.as_ref().unwrap_or(&runner.pool);
    runner.judge_on(pool, &mut tested, fail_fast, usize::MAX, progress).map(|_| tested)
}
