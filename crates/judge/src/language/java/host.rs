//! JVMs that stay up, to run or to compile one program after another.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{COMPILER, JAVAC_FLAGS, compilers_runtime};
use crate::build::{Build, Runtime};

const FILE: &str = "SnlHost.java";
const FLAGS: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 \
    -XX:-DontCompileHugeMethods -XX:StackReservedPages=0 -DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -Duser.language=en";
const REQUEST: &str = "--javac\t-encoding\tUTF-8\t-nowarn\t-proc:none";
const COMPILER_HEAP_MIB: u32 = 1024;
/// The first Java that runs a source file.
const RUNS_SOURCE: u32 = 11;

/// Whether a compiler that stays up takes these files of the build. `None` if none could be had.
pub(super) fn compile(build: &Build<'_>, files: &[&str]) -> Result<Option<bool>> {
    let Some(compiler) = from_source(build).or_else(|| runner(build, COMPILER_HEAP_MIB)) else {
        return Ok(None);
    };
    let request = format!("{REQUEST}\t-d\tclasses\t-cp\tclasses\t{}", files.join("\t"));
    build.ask(&compiler, &request, build.folder.path())
}

/// A host that starts quickly. The first call compiles its class.
pub(super) fn runner(build: &Build<'_>, heap_mib: u32) -> Option<Runtime> {
    let classes = build.toolchain.shared("SnlHost.class", |folder| {
        let ask = |it| build.ask(&it, &format!("{REQUEST}\t{FILE}"), folder).ok().flatten();
        let args = Vec::from_iter(JAVAC_FLAGS.split_whitespace().chain([FILE]));
        write_source(build, folder)
            && (from_source(build).and_then(ask) == Some(true)
                || build.run_apart(&COMPILER, &args, folder))
    })?;
    runtime(build, heap_mib, &["-cp".into(), (&classes).into(), "SnlHost".into()], classes)
}

/// A host that compiles itself. A JVM's first build takes several times as long as any later one, and
/// this way only one JVM makes a first build.
fn from_source(build: &Build<'_>) -> Option<Runtime> {
    build.toolchain.tool(&COMPILER).ok()?.version.first().filter(|&&major| major >= RUNS_SOURCE)?;
    let folder = build.toolchain.shared(FILE, |folder| write_source(build, folder))?;
    runtime(build, COMPILER_HEAP_MIB, &[folder.join(FILE).into()], folder)
}

fn write_source(build: &Build<'_>, folder: &Path) -> bool {
    !build.toolchain.options.fresh
        && fs::write(folder.join(FILE), include_str!("SnlHost.java")).is_ok()
}

fn runtime(build: &Build<'_>, heap_mib: u32, main: &[OsString], code: PathBuf) -> Option<Runtime> {
    let flags = format!("{FLAGS} -Xmx{heap_mib}m");
    let args = flags.split_whitespace().map(OsString::from).chain(main.iter().cloned()).collect();
    Some(Runtime { tool: compilers_runtime(build).ok()?, args, code })
}
