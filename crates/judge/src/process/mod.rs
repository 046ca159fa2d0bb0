//! Runs one program on one input, within limits, and leaves nothing running.
//!
//! This is the only module that knows about operating systems. Each gives a `Child` that can move
//! bytes, measure its process tree and end it; the limits are applied here, the same for all.
//!
//! Limits are watched rather than set, because a cap on address space breaks the JVM and the
//! sanitizers, and a cap on CPU time misses a program that sleeps.

mod capture;
mod clock;
mod gate;
mod host;
pub(crate) mod interrupt;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

pub(crate) use capture::Capture;
use clock::Clock;
pub(crate) use gate::Gate;
pub(crate) use host::Host;
pub(crate) use os::{describe_exit, is_executable, is_memory_fault};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: usize,
}

/// A file that a program may write its answers to, which the limit on output covers too.
#[derive(Clone, Copy)]
pub(crate) struct AnswerFile<'a> {
    pub path: &'a Path,
    /// A driver writes it. Stdout is dropped, and the time limit starts again at each answer.
    pub is_driven: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

pub(crate) struct Run {
    pub ending: Ending,
    pub output: Capture,
    /// All of it, even where the limit started again at each answer.
    pub time: Duration,
    pub peak_bytes: u64,
}

/// A process tree at one moment.
#[derive(Debug, Default, PartialEq)]
struct Sample {
    cpu: Duration,
    memory_bytes: u64,
    /// Some thread is running, or waiting for a core or a disk.
    busy: bool,
}

/// What the system says about a process that has ended.
struct Usage {
    status: ExitStatus,
    cpu: Duration,
    peak_bytes: u64,
}

/// While this exists, Ctrl-C stops runs cleanly. Dropping it ends any process that got away.
pub(crate) struct Supervisor {
    stack_bytes: u64,
}

impl Supervisor {
    /// Asks the system to give every program a stack of this size.
    pub(crate) fn start(stack_bytes: u64) -> Supervisor {
        interrupt::catch();
        Supervisor { stack_bytes: os::prepare(stack_bytes) }
    }

    /// The stack that programs get, which may be less than was asked for.
    pub(crate) fn stack_bytes(&self) -> u64 {
        self.stack_bytes
    }

    pub(crate) fn run(
        &self,
        command: &mut Command,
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
        command
            .stdin(stdin)
            .stdout(if is_driven { Stdio::null() } else { Stdio::piped() })
            .stderr(Stdio::piped());
        let mut clock = Clock::start();
        let mut child = os::Child::spawn(command)?;
        let (mut output, mut peak_bytes) = (Capture::new(limits.output_bytes), 0);

        let mut answer_bytes = 0;
        let stopped = loop {
            let bytes_before = output.total_bytes();
            if child.pump(&mut output, Instant::now() + os::TICK)? || output.overflowed() {
                break None;
            }
            interrupt::check()?;
            let mut sample = child.sample();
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
