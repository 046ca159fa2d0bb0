//! Keeps the user's settings from deciding a verdict, and their secrets from a confined program.
//!
//! A confined program gets only what is set here. Any other loses the variables that are known to
//! change a runtime, and keeps the rest, since version managers need theirs to start at all.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::tool::Tool;

const REMOVED_PREFIXES: &str = "\
    LANG LC_ FORCE_COLOR CLICOLOR NO_COLOR GCC_COLORS MALLOC_ OUTPUT_PATH \
    JAVA_TOOL_OPTIONS JAVA_OPTS _JAVA_ JDK_JAVA CLASSPATH NODE_ PYTHON \
    RUST_BACKTRACE RUST_MIN_STACK ASAN_OPTIONS UBSAN_OPTIONS LSAN_OPTIONS \
    KOTLIN_OPTS GOFLAGS GOOS GOARCH GOWORK GODEBUG GOGC GOMEMLIMIT GOTRACEBACK";

/// A command may need these to find its own code.
const SEARCH_PATHS: [&str; 4] = ["CLASSPATH", "NODE_PATH", "PYTHONPATH", "PYTHONHOME"];

/// These say where a toolchain's own headers and libraries are.
const TOOLCHAIN_PATHS: &str =
    "LD_LIBRARY_PATH LIBRARY_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH SDKROOT DEVELOPER_DIR";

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

/// For a tool or a built program.
pub(super) fn in_own_folder(command: &mut Command, folder: &Path) {
    for_command(command);
    for name in SEARCH_PATHS {
        command.env_remove(name);
    }
    command.current_dir(folder).env("TMPDIR", folder).env("PYTHONDONTWRITEBYTECODE", "1");
}

/// What a confined program needs besides.
pub(super) fn in_cell(command: &mut Command, folder: &Path, tool: &Tool) {
    let search = tool.search.iter().cloned().chain(["/usr/bin", "/bin"].map(PathBuf::from));
    command.env("HOME", folder).env("PATH", env::join_paths(search).unwrap_or_default());
    command.envs(TOOLCHAIN_PATHS.split(' ').filter_map(|name| Some((name, env::var_os(name)?))));
    command.envs(tool.env.iter().cloned());
}

/// The folders that the user has told their toolchain of.
pub(super) fn toolchain_folders() -> Vec<PathBuf> {
    let lists = Vec::from_iter(TOOLCHAIN_PATHS.split(' ').filter_map(env::var_os));
    lists.iter().flat_map(env::split_paths).filter(|folder| folder.is_absolute()).collect()
}
