//! A process that stays up, and answers each line that it is sent with one byte.

use std::io::{self, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::{interrupt, os};

const START_UP: Duration = Duration::from_secs(30);

/// Dropping it ends the process and all that it started.
pub(crate) struct Host {
    child: os::Child,
    requests: ChildStdin,
    most_bytes: u64,
    /// The most memory that it was seen to hold, when idle or during the last request.
    pub peak_bytes: u64,
    idle_bytes: u64,
}

impl Host {
    /// `None` if it does not say that it is ready. It may hold at most `most_bytes` of memory.
    pub(crate) fn start(command: &mut Command, most_bytes: u64) -> io::Result<Option<Host>> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = os::Child::spawn(command)?;
        let requests = child.take_stdin().ok_or(io::ErrorKind::BrokenPipe)?;
        let mut host = Host { child, requests, most_bytes, peak_bytes: 0, idle_bytes: 0 };
        let is_ready = host.wait(START_UP, || true)? == Some(true);
        host.idle_bytes = host.child.sample().memory_bytes;
        Ok(is_ready.then_some(host))
    }

    /// Whether the request ended well. After `None` the host is of no more use: it died, took too
    /// much time or memory, or `is_within_limits` stopped holding.
    pub(crate) fn ask(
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
        loop {
            let has_exited = self.child.pump(&mut reply, Instant::now() + os::TICK)?;
            interrupt::check()?;
            match reply.stdout[..] {
                [b'Y'] if !has_exited => return Ok(Some(true)),
                [b'N'] if !has_exited => return Ok(Some(false)),
                [] if !has_exited && started.elapsed() < time && is_within_limits() => {}
                _ => return Ok(None),
            }
            self.peak_bytes = self.peak_bytes.max(self.child.sample().memory_bytes);
            if self.peak_bytes > self.most_bytes {
                return Ok(None);
            }
        }
    }
}
