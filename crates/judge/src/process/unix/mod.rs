//! A child on Unix: its own process group, and one thread that polls its pipes.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(test, not(target_os = "linux")))]
#[cfg_attr(target_os = "linux", allow(dead_code))]
mod portable;

use std::fs::{File, Metadata};
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{self, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use rustix::process::{kill_process, kill_process_group, setrlimit, waitid};
use wait4::Wait4;

use super::capture::{Capture, Stream};
use super::{Sample, Usage};
#[cfg(target_os = "linux")]
use linux as tree;
#[cfg(not(target_os = "linux"))]
use portable as tree;
pub(super) use tree::{TICK, end_strays, inherited_peak_bytes};

/// POSIX promises that an empty pipe takes this much without blocking.
const FITS_ANY_PIPE: usize = 512;

pub(super) fn prepare() {
    // Children inherit this, so a crash leaves no core file behind.
    let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    tree::prepare();
}

pub(super) struct Child<'a> {
    /// `None` once reaped.
    process: Option<process::Child>,
    pid: Pid,
    /// Becomes readable when the process exits, where the system has such a thing.
    exit: Option<OwnedFd>,
    stdin: Option<File>,
    unsent: &'a [u8],
    outputs: [(Stream, Option<File>); 2],
}

impl<'a> Child<'a> {
    pub(super) fn spawn(command: &mut Command, input: &'a [u8]) -> io::Result<Child<'a>> {
        fn file(pipe: Option<impl Into<OwnedFd>>) -> Option<File> {
            pipe.map(|pipe| File::from(pipe.into()))
        }
        let mut process = tree::spawn(command.process_group(0))?;
        let pid = Pid::from_child(&process);
        let mut child = Child {
            stdin: file(process.stdin.take()),
            outputs: [
                (Stream::Out, file(process.stdout.take())),
                (Stream::Err, file(process.stderr.take())),
            ],
            process: Some(process),
            pid,
            exit: tree::exit_notice(pid),
            unsent: input,
        };
        if let Some(stdin) = child.stdin.as_ref().filter(|_| input.len() > FITS_ANY_PIPE) {
            rustix::io::ioctl_fionbio(stdin, true)?;
        }
        child.send();
        Ok(child)
    }

    /// Moves bytes until the deadline or too much output. True if the process has exited.
    pub(super) fn pump(&mut self, capture: &mut Capture, deadline: Instant) -> io::Result<bool> {
        while let Some(mut wait) = deadline.checked_duration_since(Instant::now()) {
            if self.exit.is_none() {
                // Do not reap yet: until then no other process can take the group's id.
                let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
                if waitid(WaitId::Pid(self.pid), options)?.is_some() {
                    return Ok(true);
                }
                wait = wait.min(Duration::from_millis(1));
            }
            let (exited, _) = self.exchange(capture, wait)?;
            if exited || capture.overflowed() {
                return Ok(exited);
            }
        }
        Ok(false)
    }

    /// Waits for any pipe and serves those that are ready. Says whether the process has exited,
    /// and whether there was output.
    fn exchange(&mut self, capture: &mut Capture, wait: Duration) -> io::Result<(bool, bool)> {
        let watched = [
            (self.outputs[0].1.as_ref().map(AsFd::as_fd), PollFlags::IN),
            (self.outputs[1].1.as_ref().map(AsFd::as_fd), PollFlags::IN),
            (self.stdin.as_ref().map(AsFd::as_fd), PollFlags::OUT),
            (self.exit.as_ref().map(AsFd::as_fd), PollFlags::IN),
        ];
        let open =
            watched.iter().filter_map(|&(fd, flags)| Some(PollFd::from_borrowed_fd(fd?, flags)));
        let mut polled: Vec<PollFd<'_>> = open.collect();
        match poll(&mut polled, Timespec::try_from(wait).ok().as_ref()) {
            Ok(_) | Err(rustix::io::Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let mut events = polled.iter().map(|fd| !fd.revents().is_empty());
        let [out, err, can_send, exited] =
            watched.map(|(fd, _)| fd.is_some() && events.next() == Some(true));

        for ((stream, slot), ready) in self.outputs.iter_mut().zip([out, err]) {
            let Some(pipe) = slot.as_mut().filter(|_| ready) else { continue };
            let mut buffer = [0; 1 << 14];
            match pipe.read(&mut buffer)? {
                0 => *slot = None,
                count => capture.push(*stream, &buffer[..count]),
            }
        }
        if can_send {
            self.send();
        }
        Ok((exited, out || err))
    }

    /// Closes stdin once all is sent. A program may also close it unread, which is no error.
    fn send(&mut self) {
        match self.stdin.as_mut().map(|stdin| stdin.write(self.unsent)) {
            Some(Ok(count)) if count < self.unsent.len() => self.unsent = &self.unsent[count..],
            Some(Err(error)) if error.kind() == io::ErrorKind::WouldBlock => {}
            _ => self.stdin = None,
        }
    }

    pub(super) fn sample(&mut self) -> Sample {
        tree::sample(self.pid)
    }

    /// Ends the whole group and collects what is left in the pipes.
    pub(super) fn finish(mut self, capture: &mut Capture) -> io::Result<Usage> {
        let usage = self.end()?;
        (self.stdin, self.exit) = (None, None);
        // Never wait for the end of a pipe: a process that left the group may hold it, or fill it.
        for _ in 0..256 {
            let open = self.outputs.iter().any(|output| output.1.is_some());
            if !open || !self.exchange(capture, Duration::ZERO)?.1 {
                break;
            }
        }
        Ok(usage)
    }

    fn end(&mut self) -> io::Result<Usage> {
        let process = self.process.take().ok_or(io::ErrorKind::NotFound)?;
        let _ = kill_process_group(self.pid, Signal::KILL);
        let _ = kill_process(self.pid, Signal::KILL);
        let ended = process.wait4();
        tree::forget(self.pid);
        let wait4::ResUse { status, rusage } = ended?;
        Ok(Usage { status, cpu: rusage.utime + rusage.stime, peak_bytes: rusage.maxrss })
    }
}

impl Drop for Child<'_> {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

pub(crate) fn is_executable(file: &Metadata) -> bool {
    file.permissions().mode() & 0o111 != 0
}

pub(crate) fn describe_exit(status: ExitStatus) -> String {
    let usual_cause = match status.signal().and_then(Signal::from_named_raw) {
        Some(Signal::SEGV) => ", often an index out of bounds or endless recursion",
        Some(Signal::FPE) => ", often a division by zero",
        _ => "",
    };
    match status.code() {
        Some(code) => format!("exit code {code}"),
        // This reads `signal: 11 (SIGSEGV)`.
        None => format!("killed by {}{usual_cause}", status.to_string().replace(':', "")),
    }
}
