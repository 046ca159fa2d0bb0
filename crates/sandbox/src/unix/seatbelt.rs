//! A cell on macOS: a profile for `sandbox-exec`, which the program's children inherit.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Cell;

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";

const PREFIXES: [&str; 5] = ["/", "/usr", "/usr/local", "/opt/homebrew", "/opt/local"];
const PARTS: &str = "bin sbin lib libexec include share Cellar";
const OTHERS: &str = "/System/Library /System/Cryptexes /System/Volumes/Preboot/Cryptexes \
    /Library/Apple /Library/Developer /Library/Frameworks /Library/Java /Applications/Xcode.app \
    /nix/store /private/var/db/dyld /private/var/db/timezone /dev/zero /dev/random /dev/urandom";

/// Paths come in as parameters, so that none can be taken for a part of the profile.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.")
  (sysctl-name-prefix "kern.os") (sysctl-name-prefix "kern.max") (sysctl-name-prefix "vm.")
  (sysctl-name "kern.argmax" "kern.hostname" "kern.version" "kern.usrstack64" "sysctl.proc_translated"))
(allow file-read* (literal "/"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
"#;

pub(crate) fn system_paths() -> io::Result<Vec<PathBuf>> {
    if !Path::new(SANDBOX_EXEC).exists() {
        return Err(io::Error::other("this system has neither Landlock nor `sandbox-exec`"));
    }
    let parts = |prefix| PARTS.split(' ').map(move |part| Path::new(prefix).join(part));
    Ok(PREFIXES
        .into_iter()
        .flat_map(parts)
        .chain(OTHERS.split_whitespace().map(PathBuf::from))
        .collect())
}

pub(super) fn confined(command: &Command, cell: &Cell) -> Command {
    let readable = cell.readable.iter().map(|path| (path, ""));
    let writable = cell.cache.iter().chain([&cell.folder]).map(|path| (path, " file-write*"));
    let (mut wrapper, mut profile) = (Command::new(SANDBOX_EXEC), PROFILE.to_owned());
    for (number, (path, more)) in readable.chain(writable).enumerate() {
        wrapper.arg(OsString::from_iter([format!("-DP{number}=").as_ref(), path.as_os_str()]));
        profile += &format!(
            "(allow file-read* file-map-executable{more} (subpath (param \"P{number}\")))\n"
        );
    }
    // snl reads the folder afterwards, and must meet no link or pipe there.
    profile += "(deny file-write-create (vnode-type SYMLINK FIFO SOCKET))\n";
    wrapper.args(["-p", &profile, "--"]).arg(command.get_program()).args(command.get_args());
    wrapper.env_clear().envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    wrapper.current_dir(command.get_current_dir().unwrap_or(&cell.folder));
    wrapper
}

#[test]
fn a_path_never_becomes_a_part_of_the_profile() {
    let (folder, quota) =
        ("/tmp/\") (allow default".into(), crate::Quota { file_bytes: 1, tasks: 1 });
    let cell = Cell { folder, readable: vec!["/usr/lib".into()], cache: None, quota };
    let wrapper = confined(Command::new("/bin/a").arg("b"), &cell);
    let words = Vec::from_iter(wrapper.get_args().map(|word| word.to_str().unwrap()));
    let [library, own, "-p", profile, "--", "/bin/a", "b"] = words[..] else { panic!("{words:?}") };
    assert_eq!([library, own], ["-DP0=/usr/lib", "-DP1=/tmp/\") (allow default"]);
    assert!(!profile.contains("allow default") && profile.matches("file-write*").count() == 1);
}
