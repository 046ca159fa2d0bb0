//! Runtimes that are started once, and then run one program after another.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::{environment, folder};
use crate::process::{Host, Limits};
use crate::system::{lock, read_file};

const NO_ROOM: &str = "cannot write to the temporary folder";
/// A host that keeps its own time gets this much longer before it is killed.
const GRACE: Duration = Duration::from_millis(100);

/// The command line of a host. It is given one more argument: the folder of each run's files.
#[derive(Clone, PartialEq)]
pub(crate) struct Runtime(pub Vec<OsString>);

/// What a program did in a host, if it ended well.
pub(crate) struct WarmRun {
    pub stdout: Vec<u8>,
    /// What it wrote to `OUTPUT_PATH`.
    pub answers: Vec<u8>,
    pub time: Duration,
    pub peak_bytes: u64,
}

/// One program to run in a host.
pub(super) struct Request<'a> {
    pub runtime: &'a Runtime,
    pub folder: &'a Path,
    /// The script, or the main class.
    pub main: &'a str,
    pub input: &'a [u8],
    pub limits: Limits,
    pub has_output_path: bool,
    pub lab: &'a str,
}

struct Idle {
    runtime: Runtime,
    has_output_path: bool,
    host: Host,
    /// Holds the run's input and output, and the host's working folder.
    files: TempDir,
}

/// The hosts of one `Runner`. There are as many of each kind as were ever needed at once.
#[derive(Default)]
pub(crate) struct Hosts(Mutex<Vec<Idle>>);

impl Hosts {
    /// `None` unless the program ended well, within the limits, and left nothing behind.
    pub(super) fn run(&self, request: Request<'_>) -> Result<Option<WarmRun>> {
        let Request { runtime, folder, main, input, limits, has_output_path, lab } = request;
        let Some(mut idle) = self.take(runtime, has_output_path, limits)? else { return Ok(None) };
        let [stdin, stdout, answers, work] =
            ["stdin", "stdout", "answers", "work"].map(|name| idle.files.path().join(name));
        // New files, since emptying an old one makes some file systems write it to disk first.
        [&stdin, &stdout, &answers].iter().for_each(|file| _ = fs::remove_file(file));
        fs::write(&stdin, input).context(NO_ROOM)?;

        let fits = |file: &PathBuf| {
            file.metadata().map_or(0, |about| about.len()) <= limits.output_bytes as u64
        };
        let line = format!("{}\t{main}\t{}\t{lab}", folder.display(), limits.time.as_secs_f64());
        let (started, is_within_limits) = (Instant::now(), || fits(&stdout) && fits(&answers));
        let reply = idle.host.ask(&line, limits.time + GRACE, is_within_limits)?;
        let (time, peak_bytes) = (started.elapsed(), idle.host.peak_bytes);
        let is_clean = reply.is_some() && fs::read_dir(work)?.next().is_none();
        let run = (is_clean && reply == Some(true) && time <= limits.time && is_within_limits())
            .then(|| {
                let [stdout, answers] =
                    [&stdout, &answers].map(|file| read_file(file).unwrap_or_default());
                WarmRun { stdout, answers, time, peak_bytes }
            });
        lock(&self.0).extend(is_clean.then_some(idle));
        Ok(run)
    }

    pub(super) fn compile(
        &self,
        host: &Runtime,
        line: &str,
        limits: Limits,
    ) -> Result<Option<bool>> {
        let Some(mut idle) = self.take(host, false, limits)? else { return Ok(None) };
        let reply = idle.host.ask(line, limits.time, || true)?;
        lock(&self.0).extend(reply.map(|_| idle));
        Ok(reply)
    }

    fn take(
        &self,
        runtime: &Runtime,
        has_output_path: bool,
        limits: Limits,
    ) -> Result<Option<Idle>> {
        let fits =
            |idle: &mut Idle| idle.runtime == *runtime && idle.has_output_path == has_output_path;
        if let Some(idle) = lock(&self.0).extract_if(.., fits).next() {
            return Ok(Some(idle));
        }
        let (files, mut command) = (folder::temporary()?, Command::new(&runtime.0[0]));
        let work = files.path().join("work");
        fs::create_dir(&work).context(NO_ROOM)?;
        environment::for_source(command.args(&runtime.0[1..]).arg(files.path()), &work);
        command.envs(has_output_path.then(|| ("OUTPUT_PATH", files.path().join("answers"))));
        // A runtime that will not start is reported by the fresh run that follows.
        let host = Host::start(&mut command, limits.memory_bytes).ok().flatten();
        Ok(host.map(|host| Idle { runtime: runtime.clone(), has_output_path, host, files }))
    }
}
