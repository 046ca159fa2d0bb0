//! Process trees on macOS and other Unix systems, through `ps`.
//!
//! Only the process group is measured and killed: there is no portable way to adopt a descendant
//! that leaves it.

use std::io;
use std::os::fd::OwnedFd;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use parking_lot::Mutex;
use rustix::process::Pid;

#[cfg(not(target_os = "linux"))]
pub(crate) use super::seatbelt::system_paths;
use super::{seatbelt, spawn_plainly};
use crate::Cell;
use crate::supervisor::Sample;

/// Each sample starts a process, so they are few, and quick programs get none.
pub(crate) const TICK: Duration = Duration::from_millis(100);

/// macOS marks a new pipe close-on-exec in a second step. A program started in between would hold
/// another's output open.
static STARTING: Mutex<()> = Mutex::new(());

pub(super) fn prepare() {}

pub(super) fn spawn(
    command: &mut Command,
    cell: Option<&Cell>,
    streams: impl FnOnce() -> io::Result<[OwnedFd; 3]>,
) -> io::Result<Pid> {
    let _alone = STARTING.lock();
    let mut wrapper = cell.map(|cell| seatbelt::confined(command, cell));
    spawn_plainly(wrapper.as_mut().unwrap_or(command), streams()?)
}

/// Nothing here ends a program if snl is killed outright.
pub(super) enum Tether {}

impl Tether {
    pub(super) fn to(_: Pid) -> io::Result<Tether> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

pub(super) fn exit_notice(_: Pid) -> Option<OwnedFd> {
    None
}

pub(super) fn forget(_: Pid) {}

pub(crate) fn end_strays() {}

pub(crate) fn inherited_peak_bytes() -> u64 {
    0
}

pub(super) fn sample(leader: Pid, _: usize) -> Sample {
    let mut ps = Command::new("ps");
    ps.args(["-A", "-o", "pgid=", "-o", "rss=", "-o", "time=", "-o", "state="]).env("LC_ALL", "C");
    let alone = STARTING.lock();
    let ps = ps.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    drop(alone);
    let output = ps.and_then(Child::wait_with_output);
    let table = output.map(|output| output.stdout).unwrap_or_default();
    add_up(&String::from_utf8_lossy(&table), &leader.as_raw_pid().to_string())
}

fn add_up(table: &str, group: &str) -> Sample {
    let mut sample = Sample::default();
    for line in table.lines() {
        if let [pgid, kib, time, state] = Vec::from_iter(line.split_whitespace())[..]
            && pgid == group
        {
            let parts = time.split(':').map(|part| part.parse().unwrap_or(0.0));
            let seconds = parts.fold(0.0, |sum, part: f64| sum * 60.0 + part);
            sample.cpu += Duration::try_from_secs_f64(seconds).unwrap_or_default();
            sample.memory_bytes += kib.parse().unwrap_or(0) << 10;
            sample.tasks += 1;
            sample.busy |= state.starts_with(['R', 'D', 'U']);
        }
    }
    sample
}

#[test]
fn a_groups_rows_are_added_up() {
    let table = "  41  1000   1:01.50 S+\n  41    24  00:00:02 R\n 410  9999   9:00.00 R\n";
    let cpu = Duration::from_millis(63_500);
    assert_eq!(add_up(table, "41"), Sample { cpu, memory_bytes: 1 << 20, tasks: 2, busy: true });
}
