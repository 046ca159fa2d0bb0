//! Keeps the user's settings from deciding a verdict.
//!
//! Only the variables that are known to change a runtime are removed. The rest stay, since version
//! managers and toolchains need theirs to start at all.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

const REMOVED_PREFIXES: &str = "\
    LANG LC_ FORCE_COLOR CLICOLOR NO_COLOR GCC_COLORS MALLOC_ OUTPUT_PATH \
    JAVA_TOOL_OPTIONS JAVA_OPTS _JAVA_ JDK_JAVA CLASSPATH NODE_ PYTHON \
    RUST_BACKTRACE RUST_MIN_STACK ASAN_OPTIONS UBSAN_OPTIONS LSAN_OPTIONS \
    KOTLIN_OPTS GOFLAGS GOOS GOARCH GOWORK GODEBUG GOGC GOMEMLIMIT GOTRACEBACK";

/// A command may need these to find its own code.
const SEARCH_PATHS: [&str; 4] = ["CLASSPATH", "NODE_PATH", "PYTHONPATH", "PYTHONHOME"];

static REMOVED: LazyLock<Vec<OsString>> = LazyLock::new(|| {
    let is_removed = |name: &OsString| {
        REMOVED_PREFIXES
            .split(' ')
            .any(|prefix| name.as_encoded_bytes().starts_with(prefix.as_bytes()))
    };
    env::vars_os().map(|(name, _)| name).filter(is_removed).collect()
});

/// For a command or a script, which runs in the user's folder.
pub(super) fn for_command(command: &mut Command) {
    for name in REMOVED.iter().filter(|name| SEARCH_PATHS.iter().all(|kept| name != kept)) {
        command.env_remove(name);
    }
    let locale = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
    command.envs([("LC_ALL", locale), ("PYTHONUTF8", "1"), ("PYTHONHASHSEED", "0")]);
}

/// For a compiler or a built program, which has a folder of its own.
pub(super) fn for_source(command: &mut Command, folder: &Path) {
    for_command(command);
    for name in SEARCH_PATHS {
        command.env_remove(name);
    }
    command.current_dir(folder).env("TMPDIR", folder);
}
