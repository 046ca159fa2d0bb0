//! From one run of a program to its verdict.

use std::fmt;
use std::time::Duration;

use crate::compare::same_tokens;
use crate::process::{Ending, Limits, Run, describe_exit};
use crate::text::mebibytes;

/// What a judge says about a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub(crate) fn is_failure(self) -> bool {
        self != Verdict::Accepted
    }

    /// A queue that explodes may reach either limit first.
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
pub(crate) struct Outcome {
    pub verdict: Verdict,
    /// The verdict in words, such as `exit code 3`.
    pub reason: String,
    /// Cut a little past the length of the expected output.
    pub stdout: Vec<u8>,
    /// The end of it, and only for a failure.
    pub stderr: Vec<u8>,
    pub time: Duration,
    pub peak_bytes: u64,
}

impl Outcome {
    pub(crate) fn of(run: Run, expected: &[u8], limits: Limits) -> Outcome {
        let (stdout, stderr) = (&run.output.stdout, run.output.stderr_tail);
        let (verdict, reason) = match run.ending {
            Ending::OutOfTime => (
                Verdict::TimeLimit,
                format!("over the time limit of {} s", limits.time.as_secs_f64()),
            ),
            Ending::OutOfMemory => (
                Verdict::MemoryLimit,
                format!("over the memory limit of {}", mebibytes(limits.memory_bytes)),
            ),
            Ending::TooMuchOutput => (
                Verdict::OutputLimit,
                format!("over the output limit of {}", mebibytes(limits.output_bytes as u64)),
            ),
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
