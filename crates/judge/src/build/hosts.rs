//! Runtimes that are started once, and then run one program after another.
//!
//! A host that runs programs serves one source file and its edits, so nothing passes from one
//! student to the next. One that compiles serves all: it runs nobody's code, and its folder is
//! emptied before each request.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use parking_lot::Mutex;
use sandbox::{Folder, Host, Limits};

use super::folder::{self, Copies, Listing};
use super::launcher::{ANSWERS, Answers, Job, RUN_QUOTA, take_log};
use super::tool::Tool;
use super::toolchain::Toolchain;
use super::workshop::{BUILD_QUOTA, LIMITS};
use crate::system::read_file;

const NO_ROOM: &str = "cannot write to the temporary folder";
/// A host that keeps its own time gets this much longer before it is killed.
const GRACE: Duration = Duration::from_millis(100);
/// Of a crash, in bytes.
const MOST_WORDS: usize = 4 << 10;

/// How a host is started.
#[derive(Clone)]
pub struct Runtime {
    pub tool: Arc<Tool>,
    pub args: Vec<OsString>,
    /// The folder of the host's own code.
    pub code: PathBuf,
}

/// What a program did in a host, if it ended well or by an exception.
pub(crate) struct WarmRun {
    /// What it wrote to `OUTPUT_PATH`, or else its stdout.
    pub stdout: Vec<u8>,
    /// The host's words for the exception.
    pub crash: Option<Vec<u8>>,
    pub time: Duration,
    pub peak_bytes: u64,
}

/// What a host may be asked to do.
#[derive(PartialEq)]
struct Post {
    args: Vec<OsString>,
    /// The source file that it runs, or `None` for a compiler.
    owner: Option<PathBuf>,
    has_output_path: bool,
}

struct Idle {
    post: Post,
    host: Host,
    /// Its working folder, and all that it may write to.
    folder: Folder,
    /// The build whose untouched files are there.
    holds: Option<(PathBuf, Listing)>,
    is_used: bool,
}

/// The idle hosts of one `Runner`, the least recently used first.
pub(crate) struct Hosts {
    idle: Mutex<Vec<Idle>>,
    most: usize,
}

impl Hosts {
    pub(super) fn new(jobs: usize) -> Hosts {
        Hosts { idle: Mutex::default(), most: 2 * jobs }
    }

    fn keep(&self, host: Idle) {
        let mut idle = self.idle.lock();
        idle.push(Idle { is_used: true, ..host });
        let runs_programs = |host: &mut Idle| host.post.owner.is_some();
        let extra =
            idle.iter().filter(|it| it.post.owner.is_some()).count().saturating_sub(self.most);
        let retired = Vec::from_iter(idle.extract_if(.., runs_programs).take(extra));
        drop(idle);
        drop(retired);
    }
}

impl Toolchain {
    /// Runs the script or class `main`, built from the file `owner`. `None` unless it ended
    /// well or by an exception, within the limits.
    pub(super) fn run_in_host(
        &self,
        host @ (runtime, main): &(Runtime, String),
        owner: &Path,
        built: &Copies,
        job: Job<'_>,
    ) -> Result<Option<WarmRun>> {
        let (limits, has_output_path) = (job.limits, !matches!(job.answers, Answers::Stdout));
        let post = Post { args: runtime.args.clone(), owner: Some(owner.into()), has_output_path };
        let Some(mut idle) = self.host(runtime, post, limits)? else { return Ok(None) };
        let here = idle.folder.path();
        let listing = match idle.holds.take().filter(|(build, _)| build == built.original()) {
            Some((_, listing)) => listing,
            None => built.copy_into(here).context(NO_ROOM)?,
        };
        let files = ["snl-stdin", "snl-stdout", ANSWERS, "snl-crash"].map(|name| here.join(name));
        let [stdin, stdout, answers, crash] = &files;
        fs::write(stdin, job.input).context(NO_ROOM)?;

        let fits =
            |file: &Path| file.metadata().map_or(0, |it| it.len()) <= limits.output_bytes as u64;
        let line = format!("{main}\t{}\t{}", limits.time.as_secs_f64(), job.lab);
        let (started, is_within_limits) = (Instant::now(), || fits(stdout) && fits(answers));
        let reply = idle.host.ask(&line, limits.time + GRACE, is_within_limits)?;
        let (time, peak_bytes) = (started.elapsed(), idle.host.peak_bytes);
        // Earlier runs may have left that memory behind, so only a new host can tell.
        if reply.is_none() && peak_bytes > limits.memory_bytes && idle.is_used {
            drop(idle);
            return self.run_in_host(host, owner, built, job);
        }
        let crash = (reply == Some(false)).then(|| read_file(crash).ok()).flatten();
        let has_ended =
            reply == Some(true) || crash.as_ref().is_some_and(|it| it.len() < MOST_WORDS);
        let run = (has_ended && time <= limits.time && is_within_limits()).then(|| {
            let [stdout, answers] =
                [stdout, answers].map(|file| read_file(file).unwrap_or_default());
            let is_answered = matches!(job.answers, Answers::Driver) || !answers.is_empty();
            WarmRun { stdout: if is_answered { answers } else { stdout }, crash, time, peak_bytes }
        });
        take_log(job, here);
        files.iter().for_each(|file| _ = fs::remove_file(file));
        let is_untouched = folder::listing_of(here) == listing;
        if reply.is_some() && (is_untouched || folder::empty(here).is_ok()) {
            idle.holds = is_untouched.then(|| (built.original().to_owned(), listing));
            self.hosts.keep(idle);
        }
        Ok(run)
    }

    /// Whether a compiler that stays up accepts this request about the files in `build`, to which
    /// its output is added. `None` if it gave no answer.
    pub(super) fn compile_in_host(
        &self,
        runtime: &Runtime,
        build: &Path,
        line: &str,
        time: Duration,
    ) -> Result<Option<bool>> {
        let post = Post { args: runtime.args.clone(), owner: None, has_output_path: false };
        let Some(mut idle) = self.host(runtime, post, LIMITS)? else { return Ok(None) };
        folder::move_all(build, idle.folder.path()).context(NO_ROOM)?;
        let reply = idle.host.ask(line, time, || true)?;
        folder::move_all(idle.folder.path(), build).context(NO_ROOM)?;
        reply.inspect(|_| self.hosts.keep(idle));
        Ok(reply)
    }

    fn host(&self, runtime: &Runtime, post: Post, limits: Limits) -> Result<Option<Idle>> {
        let mut idle = self.hosts.idle.lock();
        if let Some(place) = idle.iter().rposition(|it| it.post == post) {
            return Ok(Some(idle.remove(place)));
        }
        drop(idle);
        let (folder, tool) = (Folder::new()?, &runtime.tool);
        let quota = if post.owner.is_some() { RUN_QUOTA } else { BUILD_QUOTA };
        let (mut command, mut cell) = self.command(&tool.program, tool, folder.path(), quota);
        cell.iter_mut().for_each(|cell| cell.readable.push(runtime.code.clone()));
        command.args(&runtime.args);
        command.envs(post.has_output_path.then(|| ("OUTPUT_PATH", folder.path().join(ANSWERS))));
        // A runtime that will not start is reported by the fresh run that follows.
        let host = Host::start(&mut command, cell, limits.memory_bytes).ok().flatten();
        Ok(host.map(|host| Idle { post, host, folder, holds: None, is_used: false }))
    }
}
