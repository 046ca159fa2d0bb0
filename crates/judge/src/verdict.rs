//! From one run of a program to its verdict.

use std::fmt;
use std::time::Duration;

use crate::compare::same_tokens;
use crate::process::{Ending, Limits, Run, describe_exit, is_memory_fault};
use crate::text::{mebibytes, pattern};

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

const WRONG_ANSWER: &str = "wrong answer";

/// One judged run, in bounded memory.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// How the run ended.
    pub verdict: Verdict,
    /// The verdict in words, such as `exit code 3`.
    pub reason: String,
    /// If it is far longer than the expected output, its middle is replaced by a line that says so.
    pub stdout: Vec<u8>,
    /// The end of it, and only for a failure.
    pub stderr: Vec<u8>,
    /// The time that it was charged for.
    pub time: Duration,
    /// The most memory that it held.
    pub peak_bytes: u64,
}

impl Outcome {
    pub(crate) fn of(run: Run, expected: &[u8], limits: Limits, stack_bytes: u64) -> Outcome {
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
        Outcome {
            verdict,
            reason,
            stdout: shortened(stdout, expected),
            stderr: if verdict.is_failure() { stderr } else { Vec::new() },
            time: run.time,
            peak_bytes: run.peak_bytes,
        }
    }

    pub(crate) fn passed(
        stdout: &[u8],
        expected: &[u8],
        time: Duration,
        peak_bytes: u64,
    ) -> Outcome {
        let (reason, stdout, stderr) = (String::new(), shortened(stdout, expected), Vec::new());
        Outcome { verdict: Verdict::Accepted, reason, stdout, stderr, time, peak_bytes }
    }

    /// The outcome of one answer among the several of this run.
    pub(crate) fn answered(&self, stdout: Vec<u8>, is_right: bool) -> Outcome {
        let (verdict, reason) =
            if is_right { (Verdict::Accepted, "") } else { (Verdict::WrongAnswer, WRONG_ANSWER) };
        Outcome { verdict, reason: reason.to_owned(), stdout, stderr: Vec::new(), ..*self }
    }
}

/// Each is a runtime's own line, so that a traceback that quotes such words does not count.
fn says_out_of_memory(stderr: &str) -> bool {
    let report = pattern!(
        r#"(?mx) ^ (?: [\w.]*MemoryError (?::.*)? \s* \z
        | Exception\ in\ thread\ ".*"\ java\.lang\.OutOfMemoryError
        | Exception:\ java\.lang\.OutOfMemoryError
        | (?:terminate\ called|libc\+\+abi:) .* std::bad_alloc
        | FATAL\ ERROR: .* out\ of\ memory
        | fatal\ error: .* out\ of\ memory
        | memory\ allocation\ of\ \d+\ bytes\ failed
        | SUMMARY:\ AddressSanitizer:\ out-of-memory )"#
    );
    report.is_match(stderr)
}

fn says_stack_overflow(stderr: &str) -> bool {
    let report = pattern!(
        r#"(?mx) ^ (?: RecursionError: .* \s* \z
        | Exception\ in\ thread\ ".*"\ java\.lang\.StackOverflowError
        | RangeError:\ Maximum\ call\ stack
        | fatal\ (?:runtime\ )?error:\ stack\ overflow
        | SUMMARY:\ AddressSanitizer:\ stack-overflow )"#
    );
    report.is_match(stderr)
}

/// Keeps both ends of a long output, where an answer is likeliest to be.
fn shortened(output: &[u8], expected: &[u8]) -> Vec<u8> {
    const END: usize = 256;
    let (output, most) = (output.trim_ascii_start(), 2 * expected.len() + 1024);
    if output.len() <= most {
        return output.to_vec();
    }
    let (start, end) = (&output[..most - END], &output[output.len() - END..]);
    [start.trim_ascii_end(), b"\n... (output cut) ...\n", end.trim_ascii_start()].concat()
}
