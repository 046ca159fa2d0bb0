//! A child on Unix: its own process group, and one thread that polls its pipes.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(test, not(target_os = "linux")))]
#[cfg_attr(target_os = "linux", allow(dead_code))]
mod portable;
#[cfg(any(test, not(target_os = "linux")))]
#[cfg_attr(target_os = "linux", allow(dead_code))]
mod seatbelt;

use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
use linux as system;
#[cfg(not(target_os = "linux"))]
use portable as system;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, kill_process,
    kill_process_group, setrlimit, waitid,
};
pub(super) use system::{TICK, end_strays, inherited_peak_bytes, system_paths};

use crate::Cell;
use crate::capture::{Capture, Stream};
use crate::supervisor::{Sample, Usage};

/// Sets the limits that children inherit, and gives the size of their stack.
pub(super) fn prepare(stack_bytes: u64) -> u64 {
    // A crash leaves no core file behind.
    let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    let Rlimit { current, maximum } = getrlimit(Resource::Stack);
    system::prepare();
    // Only a privileged user may raise the hard limit.
    let raised = maximum.map(|maximum| maximum.max(stack_bytes));
    let tries = [(stack_bytes, raised), (maximum.unwrap_or(stack_bytes), maximum)];
    let set = |&(size, maximum): &(u64, _)| {
        setrlimit(Resource::Stack, Rlimit { current: Some(size), maximum }).is_ok()
    };
    tries.into_iter().find(set).map_or(current.unwrap_or(stack_bytes), |(size, _)| size)
}

pub(super) struct Child {
    pid: Pid,
    is_reaped: bool,
    _tether: Option<system::Tether>,
    /// Becomes readable when the process exits, where the system has such a thing.
    exit: Option<OwnedFd>,
    outputs: [(Stream, Option<File>); 2],
}

impl Child {
    pub(super) fn spawn(
        command: &mut Command,
        cell: Option<&Cell>,
        stdin: OwnedFd,
        keeps_stdout: bool,
    ) -> io::Result<Child> {
        let mut outputs = [(Stream::Out, None), (Stream::Err, None)];
        let mut streams = || {
            let mut pipe = |index: usize| {
                let (ours, theirs) = io::pipe()?;
                outputs[index].1 = Some(File::from(OwnedFd::from(ours)));
                io::Result::Ok(OwnedFd::from(theirs))
            };
            let nowhere = || File::options().write(true).open("/dev/null").map(OwnedFd::from);
            Ok([stdin.try_clone()?, if keeps_stdout { pipe(0) } else { nowhere() }?, pipe(1)?])
        };
        // A child that another thread is starting may briefly hold a new executable open.
        let is_busy = |error: &io::Error| error.kind() == io::ErrorKind::ExecutableFileBusy;
        let mut spawned = system::spawn(command, cell, &mut streams);
        for _ in 0..1000 {
            if !spawned.as_ref().is_err_and(is_busy) {
                break;
            }
            std::thread::sleep(Duration::from_millis(1));
            spawned = system::spawn(command, cell, &mut streams);
        }
        let pid = spawned?;
        let (_tether, exit) = (system::Tether::to(pid).ok(), system::exit_notice(pid));
        Ok(Child { pid, is_reaped: false, _tether, exit, outputs })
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
        let [(_, out), (_, err)] = &self.outputs;
        let watched = [
            out.as_ref().map(AsFd::as_fd),
            err.as_ref().map(AsFd::as_fd),
            self.exit.as_ref().map(AsFd::as_fd),
        ];
        let open = watched.iter().flatten().map(|&fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
        let mut polled: Vec<PollFd<'_>> = open.collect();
        match poll(&mut polled, Timespec::try_from(wait).ok().as_ref()) {
            Ok(_) | Err(rustix::io::Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let mut events = polled.iter().map(|fd| !fd.revents().is_empty());
        let [out, err, exited] = watched.map(|fd| fd.is_some() && events.next() == Some(true));

        for ((stream, slot), ready) in self.outputs.iter_mut().zip([out, err]) {
            let Some(pipe) = slot.as_mut().filter(|_| ready) else { continue };
            let mut buffer = [0; 1 << 14];
            match pipe.read(&mut buffer)? {
                0 => *slot = None,
                count => capture.push(*stream, &buffer[..count]),
            }
        }
        Ok((exited, out || err))
    }

    pub(super) fn sample(&mut self, most_tasks: usize) -> Sample {
        system::sample(self.pid, most_tasks)
    }

    /// Ends the whole group and collects what is left in the pipes.
    pub(super) fn finish(mut self, capture: &mut Capture) -> io::Result<Usage> {
        let usage = self.end()?;
        self.exit = None;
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
        if std::mem::replace(&mut self.is_reaped, true) {
            return Err(io::ErrorKind::NotFound.into());
        }
        let _ = kill_process_group(self.pid, Signal::KILL);
        let _ = kill_process(self.pid, Signal::KILL);
        let usage = reap(self.pid);
        system::forget(self.pid);
        usage
    }
}

/// Starts a program with the standard library, in a group of its own.
fn spawn_plainly(command: &mut Command, [stdin, stdout, stderr]: [OwnedFd; 3]) -> io::Result<Pid> {
    let child = command.process_group(0).stdin(stdin).stdout(stdout).stderr(stderr).spawn();
    // Our copies would keep the pipes open after the program has gone.
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    Ok(Pid::from_child(&child?))
}

#[allow(unsafe_code)]
fn reap(pid: Pid) -> io::Result<Usage> {
    let (mut status, mut used) = (0, MaybeUninit::<libc::rusage>::zeroed());
    // SAFETY: both pointers are to memory of the right type.
    while unsafe { libc::wait4(pid.as_raw_pid(), &raw mut status, 0, used.as_mut_ptr()) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    // SAFETY: it holds only numbers, and started as zeros.
    let used = unsafe { used.assume_init() };
    let time = |it: libc::timeval| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let (cpu, peak_bytes) =
        (time(used.ru_utime) + time(used.ru_stime), used.ru_maxrss as u64 * unit);
    Ok(Usage { status: ExitStatus::from_raw(status), cpu, peak_bytes })
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// Whether the system would run this file.
pub fn is_executable(_: &Path, file: &Metadata) -> bool {
    file.permissions().mode() & 0o111 != 0
}

/// Whether it died of a bad address.
pub fn is_memory_fault(status: ExitStatus) -> bool {
    status.signal() == Some(Signal::SEGV.as_raw())
}

/// How it ended, in words.
pub fn describe_exit(status: ExitStatus) -> String {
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
