//! Runs one program on one input, within limits.
//!
//! Limits are watched rather than set, because a cap on address space breaks the JVM and the
//! sanitizers, and a cap on CPU time misses a program that sleeps.

use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use crate::clock::Clock;
use crate::{Capture, Cell, interrupt, os};

/// What one run may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time and sleep, but not waits for a core.
    pub time: Duration,
    /// For all its processes together.
    pub memory_bytes: u64,
    /// For stdout.
    pub output_bytes: usize,
}

/// A file that a program may write its answers to, which the limit on output covers too.
#[derive(Clone, Copy)]
pub struct AnswerFile<'a> {
    pub path: &'a Path,
    /// A driver writes it. Stdout is dropped, and the time limit starts again at each answer.
    pub is_driven: bool,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// By itself.
    Exited(ExitStatus),
    /// Past [`Limits::time`].
    OutOfTime,
    /// Past [`Limits::memory_bytes`].
    OutOfMemory,
    /// Past [`Limits::output_bytes`].
    TooMuchOutput,
    /// Past [`Quota::file_bytes`](crate::Quota::file_bytes).
    TooMuchOnDisk,
    /// Past [`Quota::tasks`](crate::Quota::tasks).
    TooManyTasks,
}

/// What a program did.
pub struct Run {
    pub ending: Ending,
    /// What it printed.
    pub output: Capture,
    /// All of it, even where the limit started again at each answer.
    pub time: Duration,
    /// The most memory that it held.
    pub peak_bytes: u64,
}

/// A process tree at one moment.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Sample {
    pub cpu: Duration,
    pub memory_bytes: u64,
    /// Processes and threads, where the system counts them.
    pub tasks: usize,
    /// Some thread is running, or waiting for a core or a disk.
    pub busy: bool,
}

/// What the system says about a process that has ended.
pub(crate) struct Usage {
    pub status: ExitStatus,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

/// While this exists, Ctrl-C stops runs cleanly. Dropping it ends any process that got away.
pub struct Supervisor {
    stack_bytes: u64,
}

impl Supervisor {
    /// Asks the system to give every program a stack of this size.
    pub fn start(stack_bytes: u64) -> Supervisor {
        interrupt::catch();
        Supervisor { stack_bytes: os::prepare(stack_bytes) }
    }

    /// The stack that programs get, which may be less than was asked for.
    pub fn stack_bytes(&self) -> u64 {
        self.stack_bytes
    }

    /// With no cell, the program has the user's own rights.
    pub fn run(
        &self,
        command: &mut Command,
        cell: Option<&Cell>,
        input: &[u8],
        limits: Limits,
        answer_file: Option<AnswerFile<'_>>,
    ) -> io::Result<Run> {
        interrupt::check()?;
        // A file, as on an online judge: fast input asks for its size, or maps it.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let is_driven = answer_file.is_some_and(|file| file.is_driven);
        let most_tasks = cell.map_or(usize::MAX, |cell| cell.quota.tasks);
        let files = cell.map(Cell::watch_files);
        let has_filled_disk = || files.as_ref().is_some_and(|are_too_many| are_too_many());
        let mut clock = Clock::start();
        let mut child = os::Child::spawn(command, cell, stdin.into(), !is_driven)?;
        let (mut output, mut peak_bytes) = (Capture::new(limits.output_bytes), 0);

        let mut answer_bytes = 0;
        let stopped = loop {
            let bytes_before = output.total_bytes();
            if child.pump(&mut output, Instant::now() + os::TICK)? || output.overflowed() {
                break None;
            }
            interrupt::check()?;
            let mut sample = child.sample(most_tasks);
            // A program that fills its pipe is waiting for us, not sleeping.
            sample.busy |= output.total_bytes() - bytes_before >= 1 << 16;
            clock.tick(&sample, os::TICK);
            peak_bytes = peak_bytes.max(sample.memory_bytes);
            let written =
                answer_file.and_then(|file| file.path.metadata().ok()).map_or(0, |file| file.len());
            if std::mem::replace(&mut answer_bytes, written) < written && is_driven {
                clock.restart();
            }
            if answer_bytes > limits.output_bytes as u64 {
                break Some(Ending::TooMuchOutput);
            } else if sample.tasks > most_tasks {
                break Some(Ending::TooManyTasks);
            } else if has_filled_disk() {
                break Some(Ending::TooMuchOnDisk);
            } else if peak_bytes > limits.memory_bytes {
                break Some(Ending::OutOfMemory);
            } else if clock.is_past(limits.time) {
                break Some(Ending::OutOfTime);
            }
        };

        let usage = child.finish(&mut output)?;
        interrupt::check()?;
        clock.stop(usage.cpu);
        // Linux counts snl's own peak memory toward a new child's. So the figure that the system
        // gives is used only if it is above snl's, or the run was too short to sample.
        let is_its_own = || usage.peak_bytes > os::inherited_peak_bytes();
        if (peak_bytes == 0 && usage.peak_bytes <= limits.memory_bytes) || is_its_own() {
            peak_bytes = peak_bytes.max(usage.peak_bytes);
        }
        let ending = match stopped {
            Some(ending) => ending,
            None if output.overflowed() => Ending::TooMuchOutput,
            None if has_filled_disk() => Ending::TooMuchOnDisk,
            None if peak_bytes > limits.memory_bytes => Ending::OutOfMemory,
            None if clock.charged() > limits.time => Ending::OutOfTime,
            None => Ending::Exited(usage.status),
        };
        Ok(Run { ending, output, time: clock.total(), peak_bytes })
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        os::end_strays();
    }
}
