//! Process trees on Linux, through `/proc`.
//!
//! A descendant can leave its process group, out of reach of a group kill. So we ask to adopt
//! orphans. An adopted process that is in no running program's group is a stray, and is killed.

use std::collections::BTreeSet;
use std::os::fd::OwnedFd;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::time::{Duration, Instant};
use std::{fs, io};

use rustix::process::{Pid, PidfdFlags, Signal, WaitOptions};
use rustix::process::{getpid, kill_process, pidfd_open, set_child_subreaper, waitpid};

use crate::process::Sample;

pub(crate) const TICK: Duration = Duration::from_millis(10);
/// Looking for strays costs as much as a quick run, so it is not done after each.
const SWEEP_INTERVAL: Duration = Duration::from_millis(100);

/// Processes older than any run. They are never read, and above all never killed.
static BYSTANDERS: Mutex<BTreeSet<i32>> = Mutex::new(BTreeSet::new());
/// The groups of the programs now running.
static RUNNING: Mutex<BTreeSet<i32>> = Mutex::new(BTreeSet::new());
/// Shared while a program starts, and exclusive in a sweep, which would take it for a stray.
static STARTING: RwLock<()> = RwLock::new(());
static LAST_SWEEP: Mutex<Option<Instant>> = Mutex::new(None);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn prepare() {
    let _ = set_child_subreaper(Some(getpid()));
    *lock(&BYSTANDERS) = numbered("/proc").collect();
}

pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
    let _starting = STARTING.read();
    let child = command.spawn()?;
    lock(&RUNNING).insert(child.id() as i32);
    Ok(child)
}

pub(super) fn exit_notice(pid: Pid) -> Option<OwnedFd> {
    pidfd_open(pid, PidfdFlags::empty()).ok()
}

pub(super) fn forget(leader: Pid) {
    lock(&RUNNING).remove(&leader.as_raw_pid());
    let mut last = lock(&LAST_SWEEP);
    if last.is_none_or(|last| last.elapsed() > SWEEP_INTERVAL) {
        *last = Some(Instant::now());
        drop(last);
        end_strays();
    }
}

pub(crate) fn end_strays() {
    let _no_starts = STARTING.write();
    let Some(us) = Stat::read(getpid().as_raw_pid(), "/proc/self/stat") else { return };
    // Killing a stray makes orphans of its own children, so go round until none is left.
    loop {
        let running = lock(&RUNNING).clone();
        let is_stray = |p: &Stat| {
            p.parent == us.pid
                && p.group != us.group
                && !running.contains(&p.group)
                && !running.contains(&p.pid)
        };
        let strays = newcomers().into_iter().filter(is_stray).filter_map(|p| Pid::from_raw(p.pid));
        let killed: Vec<Pid> =
            strays.filter(|&pid| kill_process(pid, Signal::KILL).is_ok()).collect();
        if killed.is_empty() {
            return;
        }
        for pid in killed {
            let _ = waitpid(Some(pid), WaitOptions::empty());
        }
    }
}

/// Measures a group and all its descendants.
pub(super) fn sample(leader: Pid) -> Sample {
    let leader = leader.as_raw_pid();
    let (mut tree, mut others): (Vec<_>, Vec<_>) =
        newcomers().into_iter().partition(|p| p.group == leader || p.pid == leader);
    let mut next = 0;
    while let Some(parent) = tree.get(next).map(|process| process.pid) {
        tree.extend(others.extract_if(.., |process| process.parent == parent));
        next += 1;
    }

    let has_busy_thread = |process: &Stat| {
        let tasks = format!("/proc/{}/task", process.pid);
        let busy = |tid| Stat::read(tid, &format!("{tasks}/{tid}/stat")).is_some_and(|t| t.busy);
        process.busy || numbered(&tasks).any(busy)
    };
    let sum = |part: fn(&Stat) -> u64| tree.iter().map(part).sum::<u64>();
    Sample {
        cpu: Duration::from_millis(
            sum(|p| p.ticks) * 1000 / rustix::param::clock_ticks_per_second(),
        ),
        memory_bytes: sum(|p| p.pages) * rustix::param::page_size() as u64,
        busy: tree.iter().any(has_busy_thread),
    }
}

pub(crate) fn inherited_peak_bytes() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    line.and_then(|line| line.split_whitespace().next()?.parse::<u64>().ok()).unwrap_or(0) << 10
}

fn numbered(folder: &str) -> impl Iterator<Item = i32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn newcomers() -> Vec<Stat> {
    let mut now: BTreeSet<i32> = numbered("/proc").collect();
    // A bystander that has gone frees its id for one of ours.
    lock(&BYSTANDERS).retain(|pid| now.remove(pid));
    now.into_iter().filter_map(|pid| Stat::read(pid, &format!("/proc/{pid}/stat"))).collect()
}

struct Stat {
    pid: i32,
    parent: i32,
    group: i32,
    busy: bool,
    /// CPU time, with that of reaped children.
    ticks: u64,
    pages: u64,
}

impl Stat {
    fn read(pid: i32, path: &str) -> Option<Stat> {
        // The name, in brackets, may hold any bytes. After it comes field 3 of proc_pid_stat(5).
        let bytes = fs::read(path).ok()?;
        let after_name = bytes.rsplit(|&byte| byte == b')').next()?;
        let fields: Vec<&str> = str::from_utf8(after_name).ok()?.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Stat {
            pid,
            busy: matches!(*fields.first()?, "R" | "D"),
            parent: field(4)? as i32,
            group: field(5)? as i32,
            ticks: (14..=17).map(field).sum::<Option<u64>>()?,
            pages: field(24)?,
        })
    }
}
