//! The system calls that a confined program may make.
//!
//! Landlock says nothing of `chmod`, UDP, keyrings, shared memory or, before Linux 6.12, signals.
//! So only listed calls pass. The rest seem not to exist, which makes a C library try an older one.

use std::collections::BTreeMap;
use std::io;
use std::sync::LazyLock;

use libc::*;
use seccompiler::SeccompCmpOp::{self, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// Stands in the filter for the child's id, which only the child knows.
pub(super) const OWN_ID: u32 = 0x7eed_face;

#[rustfmt::skip]
const KNOWN: &[c_long] = &[
    // Memory
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier,
    // Open files
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_fcntl, SYS_ioctl, SYS_flock,
    SYS_fsync, SYS_fdatasync, SYS_ftruncate, SYS_fstat, SYS_fstatfs, SYS_getdents64, SYS_fchdir,
    SYS_pipe2, SYS_eventfd2, SYS_socketpair, SYS_recvfrom, SYS_sendto, SYS_getsockname,
    SYS_getsockopt, SYS_shutdown, SYS_copy_file_range, SYS_splice, SYS_fallocate,
    // Paths, which Landlock checks
    SYS_openat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat, SYS_getcwd, SYS_chdir,
    SYS_umask,
    // Waiting and time
    SYS_futex, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday,
    SYS_times, SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_delete,
    SYS_sched_yield, SYS_restart_syscall,
    // Processes and signals
    SYS_clone, SYS_clone3, SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_prctl,
    SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_prlimit64, SYS_kill, SYS_tgkill,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_rt_sigpending, SYS_sigaltstack, SYS_seccomp,
    // Facts about itself
    SYS_getpid, SYS_gettid, SYS_getppid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getgroups, SYS_getresuid, SYS_getresgid, SYS_getrusage, SYS_getpriority,
    SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_min,
    SYS_sched_get_priority_max, SYS_getcpu, SYS_uname, SYS_sysinfo, SYS_getrandom, SYS_capget,
    // Without rights to lose, these change nothing. GNU make's and Java's spawning call them.
    SYS_setresuid, SYS_setresgid,
];

#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir,
    SYS_unlink, SYS_rename, SYS_renameat, SYS_link, SYS_symlink, SYS_getdents, SYS_pipe, SYS_dup2,
    SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_pause, SYS_alarm, SYS_time, SYS_fork,
    SYS_vfork, SYS_arch_prctl, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit, SYS_sendfile,
];
/// `renameat`, `sendfile`, `getrlimit` and `setrlimit`, which libc does not name on every target.
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[38, 71, 163, 164];

#[cfg(target_arch = "x86_64")]
const REFUSED_OLDER: &[c_long] = &[SYS_chmod, SYS_chown];
#[cfg(not(target_arch = "x86_64"))]
const REFUSED_OLDER: &[c_long] = &[];

/// These say "permission denied", so that the report can tell why a program failed. A process that
/// cannot leave its group cannot outlive it.
#[rustfmt::skip]
const REFUSED: &[c_long] = &[
    SYS_socket, SYS_setsid, SYS_setpgid, SYS_truncate, SYS_fchmod, SYS_fchmodat, SYS_fchown,
    SYS_fchownat, SYS_utimensat, SYS_mknodat, SYS_ptrace,
];

/// `fcntl`'s way to name a thread that gets signals.
const F_SETOWN_EX: c_int = 15;

/// The two filters. Where both refuse a call, the second's error is given.
pub(super) fn filters() -> io::Result<[BpfProgram; 2]> {
    static FILTERS: LazyLock<Result<[BpfProgram; 2], BackendError>> = LazyLock::new(|| {
        let known = KNOWN.iter().chain(OLDER).map(|&call| (call, Vec::new())).collect();
        let (allow, arch) = (SeccompAction::Allow, std::env::consts::ARCH.try_into()?);
        let error = |number| SeccompAction::Errno(number as u32);
        Ok([
            SeccompFilter::new(known, error(ENOSYS), allow.clone(), arch)?.try_into()?,
            SeccompFilter::new(refusals()?, allow, error(EACCES), arch)?.try_into()?,
        ])
    });
    FILTERS.as_ref().cloned().map_err(|error| io::Error::other(format!("seccomp: {error}")))
}

/// A call is refused if all the conditions of one of its rules hold, or if it has no rule.
fn refusals() -> Result<BTreeMap<c_long, Vec<SeccompRule>>, BackendError> {
    let rule = |argument: u8, test: SeccompCmpOp, values: &[u64]| {
        let condition = |&value: &u64| {
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test.clone(), value)
        };
        SeccompRule::new(values.iter().map(condition).collect::<Result<_, _>>()?)
    };
    // Before Linux 6.2, opening a file without asking to write to it could still empty it.
    let empties = |flags: u8| {
        let mask = MaskedEq((O_TRUNC | O_ACCMODE) as u64);
        [O_RDONLY, O_ACCMODE].map(|mode| rule(flags, mask.clone(), &[(O_TRUNC | mode) as u64]))
    };
    let names_owner = [F_SETOWN, F_SETOWN_EX].map(|it| rule(1, SeccompCmpOp::Eq, &[it as u64]));
    let harmless = [FIONREAD, FIONBIO, FIOCLEX, FIONCLEX, TCGETS, TIOCGWINSZ].map(|it| it as u32);
    let address = SeccompCondition::new(4, SeccompCmpArgLen::Qword, Ne, 0)?;
    let conditional = [
        (SYS_kill, vec![rule(0, Ne, &[0, OWN_ID.into()])]),
        (SYS_tgkill, vec![rule(0, Ne, &[OWN_ID.into()])]),
        (SYS_prlimit64, vec![rule(0, Ne, &[0, OWN_ID.into()])]),
        // Its other modes take space past the limit on a file's size.
        (SYS_fallocate, vec![rule(1, Ne, &[0])]),
        (SYS_fcntl, names_owner.into()),
        (SYS_ioctl, vec![rule(1, Ne, &harmless.map(u64::from))]),
        (SYS_sendto, vec![SeccompRule::new(vec![address])]),
        (SYS_openat, empties(2).into()),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, empties(1).into()),
    ];
    let always = REFUSED.iter().chain(REFUSED_OLDER).map(|&call| (call, Vec::new()));
    let checked =
        |(call, rules): (_, Vec<_>)| Ok((call, rules.into_iter().collect::<Result<_, _>>()?));
    always.chain(conditional).map(checked).collect()
}
