//! A child on Windows: a job object around it, and a thread for each pipe.
//!
//! The job measures and ends the whole tree, even if we are killed. The child joins it just after
//! it starts, so a process that it starts in that instant is outside.

#![allow(unsafe_code)]

use std::fs::Metadata;
use std::io::{self, Read};
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use std::{ptr, thread};

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION as Accounting,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION as ExtendedLimits, JOBOBJECTINFOCLASS,
    JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};

use crate::Cell;
use crate::capture::{Capture, Stream};
use crate::supervisor::{Sample, Usage};

pub(super) const TICK: Duration = Duration::from_millis(20);
/// A job does not say whether it waits for a core, so only this long without CPU counts as sleep.
const IDLE: Duration = Duration::from_millis(250);

/// A program's stack is fixed when it is linked. This is the least that any gets.
pub(super) fn prepare(_: u64) -> u64 {
    1 << 20
}

/// No [`Cell`] can be made without them.
pub(super) fn system_paths() -> io::Result<Vec<PathBuf>> {
    Err(io::Error::other("snl has no way to confine a program on Windows"))
}

pub(super) fn end_strays() {}

pub(super) fn inherited_peak_bytes() -> u64 {
    0
}

pub(super) struct Child {
    process: process::Child,
    job: Job,
    chunks: Receiver<(Stream, Vec<u8>)>,
    readers: Vec<JoinHandle<()>>,
    /// The CPU time at the last change, and when that was.
    progress: (Duration, Instant),
}

impl Child {
    pub(super) fn spawn(
        command: &mut Command,
        _: Option<&Cell>,
        stdin: OwnedHandle,
        keeps_stdout: bool,
    ) -> io::Result<Child> {
        let stdout = if keeps_stdout { Stdio::piped() } else { Stdio::null() };
        command.stdin(stdin).stdout(stdout).stderr(Stdio::piped());
        let job = Job::new()?;
        let spawned = command.spawn();
        // Our copy would keep the pipe open after the program has gone.
        command.stdin(Stdio::null());
        let mut process = spawned?;
        // A quick program may be gone already, and then cannot join.
        if let Err(error) = job.assign(&process)
            && process.try_wait()?.is_none()
        {
            let _ = process.kill();
            return Err(error);
        }

        let (sender, chunks) = sync_channel(4);
        let out = process.stdout.take().map(|pipe| forward(Stream::Out, pipe, sender.clone()));
        let err = process.stderr.take().map(|pipe| forward(Stream::Err, pipe, sender));
        let readers = out.into_iter().chain(err).collect::<io::Result<_>>()?;
        Ok(Child { process, job, chunks, readers, progress: (Duration::ZERO, Instant::now()) })
    }

    /// Moves bytes until the deadline or too much output. True if the process has exited.
    pub(super) fn pump(&mut self, capture: &mut Capture, deadline: Instant) -> io::Result<bool> {
        const PAUSE: Duration = Duration::from_millis(1);
        while Instant::now() < deadline && !capture.overflowed() {
            match self.chunks.recv_timeout(PAUSE) {
                Ok((stream, bytes)) => capture.push(stream, &bytes),
                _ if self.process.try_wait()?.is_some() => return Ok(true),
                Err(RecvTimeoutError::Disconnected) => thread::sleep(PAUSE),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Ok(self.process.try_wait()?.is_some())
    }

    pub(super) fn sample(&mut self, _: usize) -> Sample {
        let (cpu, memory_bytes) = self.job.usage();
        if cpu > self.progress.0 {
            self.progress = (cpu, Instant::now());
        }
        Sample { cpu, memory_bytes, tasks: 0, busy: self.progress.1.elapsed() < IDLE }
    }

    /// Ends the whole job and collects what is left in the pipes.
    pub(super) fn finish(mut self, capture: &mut Capture) -> io::Result<Usage> {
        self.job.terminate();
        let status = self.process.wait()?;
        // The deadline is for a process outside the job, which may hold a pipe open.
        let deadline = Instant::now() + Duration::from_secs(2);
        while let Some(wait) = deadline.checked_duration_since(Instant::now()) {
            match self.chunks.recv_timeout(wait) {
                Ok((stream, bytes)) => capture.push(stream, &bytes),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => {
                    // Under Wine, a thread that is still ending can spoil our own exit.
                    self.readers.drain(..).for_each(|reader| _ = reader.join());
                    break;
                }
            }
        }
        let (cpu, peak_bytes) = self.job.usage();
        Ok(Usage { status, cpu, peak_bytes })
    }
}

impl Drop for Child {
    /// Waits, because a running program's folder cannot be removed.
    fn drop(&mut self) {
        self.job.terminate();
        let _ = self.process.wait();
    }
}

fn forward(
    stream: Stream,
    mut pipe: impl Read + Send + 'static,
    sender: SyncSender<(Stream, Vec<u8>)>,
) -> io::Result<JoinHandle<()>> {
    let copy = move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && sender.send((stream, buffer[..count].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(copy)
}

struct Job(OwnedHandle);

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

impl Job {
    fn new() -> io::Result<Job> {
        // SAFETY: both arguments may be null, and the result is null or a handle that we own.
        let handle =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = Job(handle.try_into().map_err(|_| io::Error::last_os_error())?);
        let mut limits = ExtendedLimits::default();
        // The second flag keeps a crash from waiting on a dialog box.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the handle is open, and the pointer and size are of the class's structure.
        succeeded(unsafe {
            SetInformationJobObject(job.0.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;
        Ok(job)
    }

    fn assign(&self, process: &process::Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        succeeded(unsafe {
            AssignProcessToJobObject(self.0.as_raw_handle(), process.as_raw_handle())
        })
    }

    fn terminate(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// CPU time, and the peak of committed memory.
    fn usage(&self) -> (Duration, u64) {
        // SAFETY: each class is paired with its structure.
        let (times, limits): (Accounting, ExtendedLimits) = unsafe {
            (
                self.query(JobObjectBasicAccountingInformation),
                self.query(JobObjectExtendedLimitInformation),
            )
        };
        let cpu = Duration::from_micros((times.TotalUserTime + times.TotalKernelTime) as u64 / 10);
        (cpu, limits.PeakJobMemoryUsed as u64)
    }

    /// All zeros if the query fails. `T` must be the structure that Windows documents for `class`.
    unsafe fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let (mut info, job, size) = (T::default(), self.0.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and Windows writes at most `size` bytes of a valid `T`.
        unsafe {
            QueryInformationJobObject(job, class, (&raw mut info).cast(), size, ptr::null_mut())
        };
        info
    }
}

/// Windows goes by the extension.
pub fn is_executable(path: &Path, _: &Metadata) -> bool {
    path.extension().is_none_or(|found| {
        ["exe", "com", "bat", "cmd"].iter().any(|known| found.eq_ignore_ascii_case(known))
    })
}

/// Whether it died of a bad address.
pub fn is_memory_fault(status: ExitStatus) -> bool {
    status.code() == Some(0xC000_0005u32 as i32)
}

/// How it ended, in words.
pub fn describe_exit(status: ExitStatus) -> String {
    match status.code().unwrap_or(1) as u32 {
        0xC000_0005 => "access violation (0xC0000005), often an index out of bounds".to_owned(),
        0xC000_0094 => "division by zero (0xC0000094)".to_owned(),
        0xC000_00FD => "stack overflow (0xC00000FD), often endless recursion".to_owned(),
        code @ 0x8000_0000.. => format!("exit code {code:#X}"),
        code => format!("exit code {code}"),
    }
}
