//! From one run of a program to its verdict.

use std::fmt;
use std::time::Duration;

use sandbox::{Ending, Limits, Run, describe_exit, is_memory_fault};

use crate::build::RUN_QUOTA;
use crate::language::stderr::{says_out_of_memory, says_stack_overflow, without_memory_map};
use crate::text::{mebibytes, same_tokens};

/// What a judge says about a run. It is displayed as `AC`, `WA` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    /// It ran to its end, and so gave an answer.
    pub fn ended_well(self) -> bool {
        matches!(self, Verdict::Accepted | Verdict::WrongAnswer)
    }

    /// Out of time or memory. A queue that explodes may reach either limit first.
    pub fn is_exhaustion(self) -> bool {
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

const WRONG_ANSWER: &str = "wrong answer";

/// One judged run, in bounded memory.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    /// The verdict in words, such as `exit code 3`.
    pub reason: String,
    /// What the confinement refused a run that failed, in words.
    pub refusal: Option<String>,
    /// If it is far longer than the expected output, its middle is replaced by a line that says so.
    pub stdout: Vec<u8>,
    /// The end of it, and only for a failure.
    pub stderr: Vec<u8>,
    /// The time that it was charged for. For a case that shared a process, that of its own call.
    pub time: Duration,
    /// The most memory that it held.
    pub peak_bytes: u64,
    /// The time of each call that a driver finished.
    pub(super) laps: Vec<Duration>,
}

impl Outcome {
    pub fn of(run: Run, expected: &[u8], limits: Limits, stack_bytes: u64) -> Outcome {
        let (stdout, said) = (&run.output.stdout, String::from_utf8_lossy(&run.output.stderr_tail));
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
            Ending::TooMuchOnDisk => {
                (Verdict::OutputLimit, over("disk", mebibytes(RUN_QUOTA.file_bytes)))
            }
            Ending::TooManyTasks => {
                let most = RUN_QUOTA.tasks;
                (Verdict::RuntimeError, format!("over the limit of {most} processes and threads"))
            }
            Ending::Exited(status) if !status.success() => {
                let filled_stack = run.peak_bytes.abs_diff(stack_bytes) < stack_bytes / 16;
                if says_out_of_memory(&said) {
                    (Verdict::MemoryLimit, "out of memory".to_owned())
                } else if says_stack_overflow(&said) || (is_memory_fault(status) && filled_stack) {
                    (Verdict::RuntimeError, "stack overflow, often endless recursion".to_owned())
                } else {
                    (Verdict::RuntimeError, describe_exit(status))
                }
            }
            Ending::Exited(_) if same_tokens(expected, stdout) => {
                (Verdict::Accepted, String::new())
            }
            Ending::Exited(_) => (Verdict::WrongAnswer, WRONG_ANSWER.to_owned()),
        };
        let stderr = if verdict.is_failure() { without_memory_map(&said) } else { "" }.into();
        Outcome {
            verdict,
            reason,
            stderr,
            ..Outcome::passed(stdout, expected, run.time, run.peak_bytes)
        }
    }

    pub fn passed(stdout: &[u8], expected: &[u8], time: Duration, peak_bytes: u64) -> Outcome {
        let (verdict, stdout) = (Verdict::Accepted, shortened(stdout, expected));
        let (reason, refusal, stderr, laps) = Default::default();
        Outcome { verdict, reason, refusal, stdout, stderr, time, peak_bytes, laps }
    }

    /// The reason, and what the confinement had to do with it.
    pub fn detail(&self) -> String {
        Vec::from_iter([&*self.reason].into_iter().chain(self.refusal.as_deref())).join("; ")
    }

    /// Sleep is only sampled, so a run can be charged a little less than one of its calls took.
    pub(super) fn with_laps(self, laps: Vec<Duration>) -> Outcome {
        Outcome { time: laps.iter().copied().fold(self.time, Duration::max), laps, ..self }
    }

    /// The outcome of one answer among the several of this run.
    pub(crate) fn answered(&self, stdout: Vec<u8>, is_right: bool, time: Duration) -> Outcome {
        let (verdict, reason) =
            if is_right { (Verdict::Accepted, "") } else { (Verdict::WrongAnswer, WRONG_ANSWER) };
        let (reason, stderr, laps) = (reason.to_owned(), Vec::new(), Vec::new());
        Outcome { verdict, reason, refusal: None, stdout, stderr, time, laps, ..*self }
    }
}

/// Keeps both ends of a long output, where an answer is likeliest to be.
fn shortened(output: &[u8], expected: &[u8]) -> Vec<u8> {
    const END: usize = 256;
    let (output, most) = (output.trim_ascii_start(), 2 * expected.len() + 1024);
    if output.len() <= most {
        return output.to_vec();
    }
    // A cut inside a character would make the rest look like another encoding.
    let boundary = |at: usize| (at - 3..=at).rfind(|&it| output[it] & 0xC0 != 0x80).unwrap_or(at);
    let (start, end) = (&output[..boundary(most - END)], &output[boundary(output.len() - END)..]);
    [start.trim_ascii_end(), b"\n... (output cut) ...\n", end.trim_ascii_start()].concat()
}
