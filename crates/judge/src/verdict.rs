//! From one run of a program to its verdict.

use std::fmt;
use std::time::Duration;

use crate::compare::same_tokens;
use crate::process::{Ending, Limits, Run, describe_exit};
use crate::text::mebibytes;

/// What a judge says about a run. It is displayed as `AC`, `WA` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    /// Whether it is anything but `Accepted`.
    pub fn is_failure(self) -> bool {
        self != Verdict::Accepted
    }

    /// Out of time or memory. A queue that explodes may reach either limit first.
    pub(crate) fn is_exhaustion(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
        })
    }
}

/// How runtimes say that they were refused memory.
const OUT_OF_MEMORY: [&str; 5] = [
    "std::bad_alloc",
    "MemoryError",
    "heap out of memory",
    "memory allocation of",
    "out-of-memory",
];

/// One judged run, in bounded memory.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// How the run ended.
    pub verdict: Verdict,
    /// The verdict in words, such as `exit code 3`.
    pub reason: String,
    /// Cut a little past the length of the expected output.
    pub stdout: Vec<u8>,
    /// The end of it, and only for a failure.
    pub stderr: Vec<u8>,
    /// The time that it was charged for.
    pub time: Duration,
    /// The most memory that it held.
    pub peak_bytes: u64,
}

impl Outcome {
    pub(crate) fn of(run: Run, expected: &[u8], limits: Limits) -> Outcome {
        let (stdout, stderr) = (&run.output.stdout, run.output.stderr_tail);
        let over = |what: &str, limit: String| format!("over the {what} limit of {limit}");
        let seconds = limits.time.as_secs_f64();
        let (verdict, reason) = match run.ending {
            Ending::OutOfTime => (Verdict::TimeLimit, over("time", format!("{seconds} s"))),
            Ending::OutOfMemory => {
                (Verdict::MemoryLimit, over("memory", mebibytes(limits.memory_bytes)))
            }
            Ending::TooMuchOutput => {
                (Verdict::OutputLimit, over("output", mebibytes(limits.output_bytes as u64)))
            }
            Ending::Exited(status) if !status.success() => {
                let said = String::from_utf8_lossy(&stderr);
                if OUT_OF_MEMORY.iter().any(|words| said.contains(words)) {
                    (Verdict::MemoryLimit, "out of memory".to_owned())
                } else {
                    (Verdict::RuntimeError, describe_exit(status))
                }
            }
            Ending::Exited(_) if same_tokens(expected, stdout) => {
                (Verdict::Accepted, String::new())
            }
            Ending::Exited(_) => (Verdict::WrongAnswer, "wrong answer".to_owned()),
        };
        let stdout = stdout.trim_ascii_start();
        Outcome {
            verdict,
            reason,
            stdout: stdout[..stdout.len().min(2 * expected.len() + 1024)].to_vec(),
            stderr: if verdict.is_failure() { stderr } else { Vec::new() },
            time: run.time,
            peak_bytes: run.peak_bytes,
        }
    }
}
