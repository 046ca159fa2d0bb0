//! What a program writes, in bounded memory.

/// Kept of the start of stderr, for all of a compiler's errors.
const STDERR_START: usize = 256 << 10;
/// Kept of its end, for a crash's last words.
const STDERR_END: usize = 16 << 10;

#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Out,
    Err,
}

/// What a program printed.
#[derive(Default)]
pub struct Capture {
    /// At most one byte more than the limit.
    pub stdout: Vec<u8>,
    /// The start of stderr.
    pub stderr_head: Vec<u8>,
    /// The last 16 to 32 KiB of stderr.
    pub stderr_tail: Vec<u8>,
    limit: usize,
    total: u64,
}

impl Capture {
    pub(crate) fn new(limit: usize) -> Capture {
        Capture { limit, ..Capture::default() }
    }

    pub(crate) fn push(&mut self, stream: Stream, bytes: &[u8]) {
        let fill = |kept: &mut Vec<u8>, most: usize| {
            kept.extend_from_slice(&bytes[..bytes.len().min(most - kept.len())]);
        };
        self.total += bytes.len() as u64;
        match stream {
            Stream::Out => fill(&mut self.stdout, self.limit + 1),
            Stream::Err => {
                fill(&mut self.stderr_head, STDERR_START);
                self.stderr_tail
                    .extend_from_slice(&bytes[bytes.len().saturating_sub(STDERR_END)..]);
                if self.stderr_tail.len() > 2 * STDERR_END {
                    self.stderr_tail.drain(..self.stderr_tail.len() - STDERR_END);
                }
            }
        }
    }

    pub(crate) fn overflowed(&self) -> bool {
        self.stdout.len() > self.limit
    }

    pub(crate) fn total_bytes(&self) -> u64 {
        self.total
    }
}
