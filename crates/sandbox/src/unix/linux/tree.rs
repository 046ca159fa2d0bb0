//! Process trees on Linux, through `/proc`.
//!
//! An unconfined descendant can leave its process group, out of reach of a group kill. So we ask to adopt
//! orphans. An adopted process that is in no running program's group is a stray, and is killed.

use std::collections::BTreeSet;
use std::os::fd::{AsRawFd, OwnedFd};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, io};

use parking_lot::{Mutex, RwLock};
use procfs::process::{Process, Stat};
use procfs::{page_size, ticks_per_second};
use rustix::process::{
    Pid, PidfdFlags, Signal, WaitOptions, getpid, kill_process, pidfd_open, set_child_subreaper,
    waitpid,
};

use super::spawn::{checked, confined};
use crate::Cell;
use crate::os::spawn_plainly;
use crate::supervisor::Sample;

pub(crate) const TICK: Duration = Duration::from_millis(10);
/// Looking for strays costs as much as a quick run, so it is not done after each.
const SWEEP_INTERVAL: Duration = Duration::from_millis(100);
/// Up to this much may be counted twice. To read the shares of a compiler and its small driver at
/// each tick would add a fifth to the work of a build.
const LITTLE_MEMORY: u64 = 16 << 20;

/// Processes older than any run. They are never read, and above all never killed.
static BYSTANDERS: Mutex<BTreeSet<i32>> = Mutex::new(BTreeSet::new());
/// The groups of the programs now running.
static RUNNING: Mutex<BTreeSet<i32>> = Mutex::new(BTreeSet::new());
/// Shared while a program starts, and exclusive in a sweep, which would take it for a stray.
static STARTING: RwLock<()> = RwLock::new(());
static LAST_SWEEP: Mutex<Option<Instant>> = Mutex::new(None);

pub(crate) fn prepare() {
    let _ = set_child_subreaper(Some(getpid()));
    *BYSTANDERS.lock() = process_ids();
}

pub(crate) fn spawn(
    command: &mut Command,
    cell: Option<&Cell>,
    streams: impl FnOnce() -> io::Result<[OwnedFd; 3]>,
) -> io::Result<Pid> {
    let _starting = STARTING.read();
    let pid = match cell {
        Some(cell) => confined(command, cell, &streams()?),
        None => spawn_plainly(command, streams()?),
    }?;
    RUNNING.lock().insert(pid.as_raw_pid());
    Ok(pid)
}

/// A pipe whose closing makes the kernel kill a process group, even if snl is killed outright.
/// Either end may close first, so each is set to signal when the other does.
pub(crate) struct Tether {
    _ends: [OwnedFd; 2],
}

impl Tether {
    #[allow(unsafe_code)]
    pub(crate) fn to(group: Pid) -> io::Result<Tether> {
        const F_SETSIG: i32 = 10;
        let (reader, writer) = io::pipe()?;
        let ends = [OwnedFd::from(reader), writer.into()];
        let owner = (libc::F_SETOWN, -group.as_raw_pid());
        for (setting, value) in [owner, (F_SETSIG, libc::SIGKILL), (libc::F_SETFL, libc::O_ASYNC)] {
            for end in &ends {
                // SAFETY: the descriptor is open, and each of these settings takes a number.
                checked(unsafe { libc::fcntl(end.as_raw_fd(), setting, value) })?;
            }
        }
        Ok(Tether { _ends: ends })
    }
}

pub(crate) fn exit_notice(pid: Pid) -> Option<OwnedFd> {
    pidfd_open(pid, PidfdFlags::empty()).ok()
}

pub(crate) fn forget(leader: Pid) {
    RUNNING.lock().remove(&leader.as_raw_pid());
    let mut last = LAST_SWEEP.lock();
    if last.is_none_or(|last| last.elapsed() > SWEEP_INTERVAL) {
        *last = Some(Instant::now());
        drop(last);
        end_strays();
    }
}

pub(crate) fn end_strays() {
    let _no_starts = STARTING.write();
    let Ok(us) = Process::myself().and_then(|us| us.stat()) else { return };
    // Killing a stray makes orphans of its own children, so go round until none is left.
    loop {
        let running = RUNNING.lock().clone();
        let is_stray = |p: &Stat| {
            p.ppid == us.pid
                && p.pgrp != us.pgrp
                && !running.contains(&p.pgrp)
                && !running.contains(&p.pid)
        };
        let strays =
            stats(&newcomers()).into_iter().filter(is_stray).filter_map(|p| Pid::from_raw(p.pid));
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

/// Measures a group and all its descendants. Past `most_tasks` it only counts them, since a program
/// that forks without end leaves little time for more.
pub(crate) fn sample(leader: Pid, most_tasks: usize) -> Sample {
    let ids = newcomers();
    let tasks = ids.iter().filter(|&&id| group_of(id) == leader.as_raw_pid()).count();
    if tasks > most_tasks {
        return Sample { tasks, ..Sample::default() };
    }
    let leader = leader.as_raw_pid();
    let (mut tree, mut others): (Vec<_>, Vec<_>) =
        stats(&ids).into_iter().partition(|p| p.pgrp == leader || p.pid == leader);
    let mut next = 0;
    while let Some(parent) = tree.get(next).map(|process| process.pid) {
        tree.extend(others.extract_if(.., |process| process.ppid == parent));
        next += 1;
    }

    // The last two are the times of children that have ended.
    let ticks = |p: &Stat| p.utime + p.stime + (p.cutime + p.cstime) as u64;
    let tasks = tree.iter().map(|process| process.num_threads as usize).sum();
    let mut sample = Sample { tasks, ..Sample::default() };
    let mut holders = Vec::new();
    for process in tree.iter().filter(|_| tasks <= most_tasks) {
        let tasks = Process::new(process.pid).and_then(|process| process.tasks());
        let threads =
            Vec::from_iter(tasks.into_iter().flatten().filter_map(|task| task.ok()?.stat().ok()));
        sample.cpu += Duration::from_millis(ticks(process) * 1000 / ticks_per_second());
        sample.busy |= threads.iter().any(|thread| matches!(thread.state, 'R' | 'D'));
        // A main thread that has ended shows no memory, but any living thread shows it all.
        holders.extend(threads.into_iter().find(|thread| thread.rss > 0));
    }
    Sample { memory_bytes: memory_of(&holders), ..sample }
}

/// Of these processes together, counting once the pages that forks share.
fn memory_of(holders: &[Stat]) -> u64 {
    let resident = |holder: &Stat| holder.rss * page_size();
    let all: u64 = holders.iter().map(resident).sum();
    let largest = holders.iter().map(resident).max().unwrap_or(0);
    if all - largest < LITTLE_MEMORY {
        return all;
    }
    holders.iter().map(|it| share_of_memory(it.pid).unwrap_or(resident(it))).sum()
}

/// rustix would panic at a kernel thread, whose group is 0.
#[allow(unsafe_code)]
fn group_of(process: i32) -> i32 {
    // SAFETY: it takes no pointer.
    unsafe { libc::getpgid(process) }
}

/// With each shared page divided among the processes that share it. This is slow to read.
fn share_of_memory(thread: i32) -> Option<u64> {
    let totals = Process::new(thread).ok()?.smaps_rollup().ok()?.memory_map_rollup;
    totals.0.first()?.extension.map.get("Pss").copied()
}

pub(crate) fn inherited_peak_bytes() -> u64 {
    Process::myself().and_then(|us| us.status()).ok().and_then(|us| us.vmhwm).unwrap_or(0) << 10
}

/// Lists ids without opening each process, as procfs would.
fn process_ids() -> BTreeSet<i32> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

/// The processes that have started since [`prepare`].
fn newcomers() -> BTreeSet<i32> {
    let mut now = process_ids();
    // A bystander that has gone frees its id for one of ours.
    BYSTANDERS.lock().retain(|pid| now.remove(pid));
    now
}

fn stats(ids: &BTreeSet<i32>) -> Vec<Stat> {
    ids.iter().filter_map(|&pid| Process::new(pid).ok()?.stat().ok()).collect()
}
