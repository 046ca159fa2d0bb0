//! The Landlock rules of a cell.

use std::os::fd::{BorrowedFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::{fs, io};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use crate::Cell;

/// The newest version whose rights these rules were written for. Older kernels lack some of them,
/// and `calls` covers what those would.
const NEWEST: ABI = ABI::V6;

const PREFIXES: [&str; 4] = ["/", "/usr", "/usr/local", "/home/linuxbrew/.linuxbrew"];
const PARTS: &str = "bin sbin lib lib32 lib64 libexec include share Cellar";
const OTHERS: &str = "/nix/store /gnu/store /dev/zero /dev/random /dev/urandom /proc/cpuinfo \
    /proc/meminfo /sys/devices/system/cpu";
/// How the names in `/etc` start that the loader and the runtimes read.
const SETTINGS: &str = "ld.so. ld-musl localtime java python pypy clang crypto-policies";

pub(crate) fn system_paths() -> io::Result<Vec<PathBuf>> {
    let parts = |prefix| PARTS.split(' ').map(move |part| Path::new(prefix).join(part));
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(|entry| {
        SETTINGS.split(' ').any(|start| entry.file_name().to_string_lossy().starts_with(start))
    });
    let all =
        PREFIXES.into_iter().flat_map(parts).chain(OTHERS.split_whitespace().map(PathBuf::from));
    Ok(all.chain(settings.map(|entry| entry.path())).collect())
}

/// A ruleset for the child to enter. `stdin` is a file that it may open again, as `/dev/stdin`.
pub(super) fn ruleset(cell: &Cell, stdin: Option<BorrowedFd<'_>>) -> io::Result<OwnedFd> {
    let build = || -> Result<Option<OwnedFd>, RulesetError> {
        use AccessFs::*;
        // snl reads the folder afterwards, and must meet no link or pipe there.
        let own =
            AccessFs::from_all(NEWEST) & !(MakeSym | MakeFifo | MakeSock | MakeChar | MakeBlock);
        let writable =
            [&*cell.folder, Path::new("/dev/null")].into_iter().chain(cell.cache.as_deref());
        let rules = Ruleset::default()
            .handle_access(AccessFs::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()?
            .set_compatibility(CompatLevel::BestEffort)
            .add_rules(path_beneath_rules(&cell.readable, AccessFs::from_read(NEWEST)))?
            .add_rules(path_beneath_rules(writable, own))?
            .add_rules(stdin.map(|file| Ok::<_, RulesetError>(PathBeneath::new(file, ReadFile))))?;
        Ok(rules.into())
    };
    let lack =
        "Landlock is not available: it needs Linux 5.13 or later, and a container may forbid it";
    build().map_err(io::Error::other)?.ok_or_else(|| io::Error::other(lack))
}
