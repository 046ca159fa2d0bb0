//! A process that stays up, and answers each line that it is sent with one byte.

use std::io::{self, PipeWriter, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use crate::{Capture, Cell, folder, interrupt, os};

const START_UP: Duration = Duration::from_secs(30);

/// Dropping it ends the process and all that it started.
pub struct Host {
    child: os::Child,
    requests: PipeWriter,
    cell: Option<Cell>,
    most_bytes: u64,
    /// The most memory that it was seen to hold, when idle or during the last request.
    pub peak_bytes: u64,
    idle_bytes: u64,
}

impl Host {
    /// `None` if it does not say that it is ready. It may hold at most `most_bytes` of memory.
    pub fn start(
        command: &mut Command,
        cell: Option<Cell>,
        most_bytes: u64,
    ) -> io::Result<Option<Host>> {
        let (stdin, requests) = io::pipe()?;
        let child = os::Child::spawn(command, cell.as_ref(), stdin.into(), true)?;
        let mut host = Host { child, requests, cell, most_bytes, peak_bytes: 0, idle_bytes: 0 };
        let is_ready = host.wait(START_UP, || true)? == Some(true);
        host.idle_bytes = host.child.sample(usize::MAX).memory_bytes;
        Ok(is_ready.then_some(host))
    }

    /// Whether the request ended well. After `None` the host is of no more use: it died, took too
    /// much time or memory, or `is_within_limits` stopped holding.
    pub fn ask(
        &mut self,
        request: &str,
        time: Duration,
        is_within_limits: impl Fn() -> bool,
    ) -> io::Result<Option<bool>> {
        self.peak_bytes = self.idle_bytes;
        match self.requests.write_all(format!("{request}\n").as_bytes()) {
            Ok(()) => self.wait(time, is_within_limits),
            Err(_) => Ok(None),
        }
    }

    fn wait(
        &mut self,
        time: Duration,
        is_within_limits: impl Fn() -> bool,
    ) -> io::Result<Option<bool>> {
        // With no room for output, `pump` returns at the first byte.
        let (started, mut reply) = (Instant::now(), Capture::new(0));
        let most_tasks = self.cell.as_ref().map_or(usize::MAX, |cell| cell.quota.tasks);
        let has_filled_disk = || {
            self.cell.as_ref().is_some_and(|it| folder::holds_over(&it.folder, it.quota.file_bytes))
        };
        loop {
            let has_exited = self.child.pump(&mut reply, Instant::now() + os::TICK)?;
            interrupt::check()?;
            match reply.stdout[..] {
                [b'Y'] if !has_exited => return Ok(Some(!has_filled_disk())),
                [b'N'] if !has_exited => return Ok(Some(false)),
                [] if !has_exited && started.elapsed() < time && is_within_limits() => {}
                _ => return Ok(None),
            }
            let sample = self.child.sample(most_tasks);
            self.peak_bytes = self.peak_bytes.max(sample.memory_bytes);
            if self.peak_bytes > self.most_bytes || sample.tasks > most_tasks || has_filled_disk() {
                return Ok(None);
            }
        }
    }
}
