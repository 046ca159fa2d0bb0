//! Starts a program in a cell.
//!
//! The standard library runs code in a child only after a `fork`, which costs many times what a
//! quick program does. So the child shares our memory until it starts the program, as with `vfork`,
//! and must neither allocate nor take a lock.

#![allow(unsafe_code)]

use std::convert::Infallible;
use std::ffi::{CString, OsStr, c_char, c_int, c_long, c_void};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::process::Command;
use std::{fs, io, ptr};

use landlock::AccessFs;
use rustix::fs::{FileType, Mode, OFlags, fstat, open};
use rustix::process::{
    Pid, Resource, Rlimit, WaitOptions, chdir, getpid, getrlimit, setpgid, setrlimit, waitpid,
};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};
use seccompiler::BpfProgram;

use super::{calls, files};
use crate::Cell;

const STACK_BYTES: usize = 256 << 10;
/// Room for what the user's other programs start meanwhile.
const SPARE_TASKS: u64 = 2048;

/// All that the child needs, made beforehand.
struct Plan<'a> {
    words: &'a [*const c_char],
    environment: &'a [*const c_char],
    folder: CString,
    streams: &'a [OwnedFd; 3],
    limits: [(Resource, u64); 2],
    ruleset: OwnedFd,
    filters: [BpfProgram; 2],
    /// Set by the child if it cannot start the program.
    failure: Option<io::Error>,
}

/// The command's program must be a path.
pub(super) fn confined(command: &Command, cell: &Cell, streams: &[OwnedFd; 3]) -> io::Result<Pid> {
    let text = |text: &OsStr| CString::new(text.as_bytes());
    let words = [command.get_program()].into_iter().chain(command.get_args()).map(text);
    let words = words.collect::<Result<Vec<_>, _>>()?;
    let settings =
        command.get_envs().filter_map(|(name, value)| Some([name, value?].join("=".as_ref())));
    let settings = settings.map(|setting| text(&setting)).collect::<Result<Vec<_>, _>>()?;
    let pointers = |texts: &[CString]| {
        Vec::from_iter(texts.iter().map(|text| text.as_ptr()).chain([ptr::null()]))
    };
    let is_file = FileType::from_raw_mode(fstat(&streams[0])?.st_mode).is_file();
    let mut plan = Plan {
        words: &pointers(&words),
        environment: &pointers(&settings),
        folder: text(command.get_current_dir().unwrap_or(&cell.folder).as_os_str())?,
        streams,
        // These only back up the supervisor's watch, which a quick program could outrun.
        limits: [
            (Resource::Fsize, cell.quota.file_bytes + 1),
            (
                Resource::Nproc,
                tasks_on_machine().saturating_add(cell.quota.tasks as u64 + SPARE_TASKS),
            ),
        ],
        ruleset: files::ruleset(cell, is_file.then(|| streams[0].as_fd()))?,
        filters: calls::filters()?,
        failure: None,
    };

    let mut stack = Vec::<u128>::with_capacity(STACK_BYTES / size_of::<u128>());
    let top = stack.spare_capacity_mut().as_mut_ptr_range().end.cast();
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: this thread sleeps until the child has started the program or ended, so the child has
    // the plan and the stack to itself.
    let id = unsafe { libc::clone(child, top, flags, (&raw mut plan).cast()) };
    let id = Pid::from_raw(checked(id)?).ok_or(io::ErrorKind::Other)?;
    let Some(failure) = plan.failure else { return Ok(id) };
    let _ = waitpid(Some(id), WaitOptions::empty());
    Err(failure)
}

/// The kernel counts all of a user's tasks against a process's limit.
fn tasks_on_machine() -> u64 {
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let count = load.split(['/', ' ']).nth(4).and_then(|count| count.parse().ok());
    count.unwrap_or(u64::MAX)
}

extern "C" fn child(plan: *mut c_void) -> c_int {
    // SAFETY: `confined` passes its plan, and does not touch it until we are done.
    let plan = unsafe { &mut *plan.cast::<Plan<'_>>() };
    let Err(failure) = plan.enter_and_start();
    plan.failure = Some(failure);
    127
}

impl Plan<'_> {
    fn enter_and_start(&mut self) -> io::Result<Infallible> {
        setpgid(None, None)?;
        chdir(&*self.folder)?;
        for (resource, most) in self.limits {
            let most = Some(getrlimit(resource).current.unwrap_or(u64::MAX).min(most));
            setrlimit(resource, Rlimit { current: most, maximum: most })?;
        }
        // Root keeps only what it needs to reach a tool in another user's home.
        let kept = capabilities(None)?.effective & CapabilitySet::DAC_READ_SEARCH;
        let inheritable = CapabilitySet::empty();
        set_capabilities(None, CapabilitySets { effective: kept, permitted: kept, inheritable })?;
        // SAFETY: these change only the child's own descriptors and signals.
        unsafe {
            for (number, stream) in (0..).zip(self.streams) {
                checked(libc::dup2(stream.as_raw_fd(), number))?;
            }
            checked(libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC))?;
            libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        }
        rustix::thread::set_no_new_privs(true)?;
        self.enter_ruleset()?;
        for filter in &mut self.filters {
            let placeholders = filter.iter_mut().filter(|step| step.k == calls::OWN_ID);
            placeholders.for_each(|step| step.k = getpid().as_raw_pid() as u32);
            seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
        }
        // SAFETY: both lists end in null, and their texts outlive the call.
        unsafe { libc::execve(self.words[0], self.words.as_ptr(), self.environment.as_ptr()) };
        Err(io::Error::last_os_error())
    }

    /// Runtimes and sanitizers read `/proc/self`. The rest of `/proc` shows the user's commands.
    fn enter_ruleset(&self) -> io::Result<()> {
        /// The kernel's `landlock_path_beneath_attr`.
        #[repr(C, packed)]
        struct PathBeneath(u64, c_int);
        const PATH_BENEATH: c_int = 1;

        let ruleset = self.ruleset.as_raw_fd();
        if let Ok(own) = open(c"/proc/self", OFlags::PATH, Mode::empty()) {
            let rule =
                PathBeneath((AccessFs::ReadFile | AccessFs::ReadDir).bits(), own.as_raw_fd());
            // SAFETY: the rule has the layout that its type's number stands for.
            checked(unsafe {
                libc::syscall(
                    libc::SYS_landlock_add_rule,
                    ruleset,
                    PATH_BENEATH,
                    &raw const rule,
                    0,
                )
            })?;
            // The kernel may make the folder anew, without its rule, unless it stays open.
            std::mem::forget(own);
        }
        // SAFETY: it takes no pointer.
        checked(unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset, 0) }).map(drop)
    }
}

pub(super) fn checked<T: Copy + Into<c_long>>(result: T) -> io::Result<T> {
    if result.into() < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}
