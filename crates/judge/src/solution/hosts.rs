//! Runtimes that are started once, and then run one program after another.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::{environment, folder};
use crate::files::read_file;
use crate::parallel::lock;
use crate::process::{Ending, Host, Limits, Supervisor};

const JVM_FLAGS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -XX:StackReservedPages=0 \
    -DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8";
const NO_ROOM: &str = "cannot write to the temporary folder";
const JAVAC: Limits =
    Limits { time: Duration::from_secs(60), memory_bytes: 2 << 30, output_bytes: 1 << 20 };
/// A host that keeps its own time gets this much longer before it is killed.
const GRACE: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Runtime {
    /// With the path of its interpreter.
    Python(String),
    Java,
    JavaCompiler,
}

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
pub(crate) struct Hosts {
    idle: Mutex<Vec<Idle>>,
    java_classes: OnceLock<Option<TempDir>>,
}

impl Hosts {
    /// `None` unless the program ended well, within the limits, and left nothing behind.
    pub(super) fn run(
        &self,
        supervisor: &Supervisor,
        request: &Request<'_>,
    ) -> Result<Option<WarmRun>> {
        let Request { runtime, folder, main, input, limits, has_output_path } = *request;
        let Some(mut idle) =
            self.take(supervisor, runtime, has_output_path, limits.memory_bytes)?
        else {
            return Ok(None);
        };
        let [stdin, stdout, answers, work] =
            ["stdin", "stdout", "answers", "work"].map(|name| idle.files.path().join(name));
        // New files, since emptying an old one makes some file systems write it to disk first.
        [&stdin, &stdout, &answers].iter().for_each(|file| _ = fs::remove_file(file));
        fs::write(&stdin, input).context(NO_ROOM)?;

        let fits = |file: &PathBuf| {
            file.metadata().map_or(0, |about| about.len()) <= limits.output_bytes as u64
        };
        let line = format!("{}\t{main}\t{}", folder.display(), limits.time.as_secs_f64());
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
        lock(&self.idle).extend(is_clean.then_some(idle));
        Ok(run)
    }

    /// Whether javac accepts these arguments, or `None` if no host could be had.
    pub(super) fn javac(&self, supervisor: &Supervisor, args: &[String]) -> Result<Option<bool>> {
        let Some(mut idle) =
            self.take(supervisor, &Runtime::JavaCompiler, false, JAVAC.memory_bytes)?
        else {
            return Ok(None);
        };
        let reply = idle.host.ask(&format!("javac\t{}", args.join("\t")), JAVAC.time, || true)?;
        lock(&self.idle).extend(reply.map(|_| idle));
        Ok(reply)
    }

    /// The folder of the Java host's class, which the first call compiles.
    pub(super) fn java_classes(&self, supervisor: &Supervisor) -> Option<&Path> {
        let compile = || {
            let folder = folder::temporary().ok()?;
            fs::write(
                folder.path().join("SnlHost.java"),
                include_str!("../../support/SnlHost.java"),
            )
            .ok()?;
            let mut javac = Command::new("javac");
            environment::for_source(&mut javac, folder.path());
            javac.args([
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:+UseSerialGC",
                "-J-XX:-UsePerfData",
                "SnlHost.java",
            ]);
            let ending = supervisor.run(&mut javac, b"", JAVAC, None).ok()?.ending;
            matches!(ending, Ending::Exited(status) if status.success()).then_some(folder)
        };
        self.java_classes.get_or_init(compile).as_ref().map(TempDir::path)
    }

    fn take(
        &self,
        supervisor: &Supervisor,
        runtime: &Runtime,
        has_output_path: bool,
        memory_bytes: u64,
    ) -> Result<Option<Idle>> {
        let fits =
            |idle: &mut Idle| idle.runtime == *runtime && idle.has_output_path == has_output_path;
        if let Some(idle) = lock(&self.idle).extract_if(.., fits).next() {
            return Ok(Some(idle));
        }
        let files = folder::temporary()?;
        let mut command;
        if let Runtime::Python(interpreter) = runtime {
            fs::write(files.path().join("host.py"), include_str!("../../support/host.py"))
                .context(NO_ROOM)?;
            command = Command::new(interpreter);
            command.arg(files.path().join("host.py"));
        } else {
            let Some(classes) = self.java_classes(supervisor) else { return Ok(None) };
            command = Command::new("java");
            command.args(JVM_FLAGS.split_whitespace()).arg(format!("-Xmx{}k", memory_bytes >> 11));
            command.arg("-cp").arg(classes).arg("SnlHost");
        }
        let work = files.path().join("work");
        fs::create_dir(&work).context(NO_ROOM)?;
        environment::for_source(command.arg(files.path()), &work);
        command.envs(has_output_path.then(|| ("OUTPUT_PATH", files.path().join("answers"))));
        // A runtime that will not start is reported by the fresh run that follows.
        let host = Host::start(&mut command, memory_bytes).ok().flatten();
        Ok(host.map(|host| Idle { runtime: runtime.clone(), has_output_path, host, files }))
    }
}
