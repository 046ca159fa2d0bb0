//! A progress bar on stderr, if that is a terminal.
//!
//! It is not indicatif's, whose rate estimate links the system's maths library: loading that adds
//! a tenth to the time of every `snl solve`.

use std::io::{self, IsTerminal};
use std::sync::Mutex;

use judge::Solution;

const BAR: usize = 24;
/// Short enough that the line cannot wrap in 80 columns, even in Korean.
const NAME_CHARS: usize = 18;

/// Wipes its line when dropped.
pub(crate) struct Progress {
    name: String,
    total: usize,
    /// `None` if nothing is drawn.
    done: Option<Mutex<usize>>,
}

impl Progress {
    pub(crate) fn start(solution: &Solution, total: usize) -> Progress {
        let name = Vec::from_iter(solution.name().chars());
        let cut = name.len().saturating_sub(NAME_CHARS);
        let name = if cut > 0 { "..." } else { "" }.to_owned() + &String::from_iter(&name[cut..]);
        let progress =
            Progress { name, total, done: io::stderr().is_terminal().then(|| Mutex::new(0)) };
        progress.add(0);
        progress
    }

    pub(crate) fn advance(&self) {
        self.add(1);
    }

    fn add(&self, count: usize) {
        if let Some(Ok(mut done)) = self.done.as_ref().map(Mutex::lock) {
            *done += count;
            let filled = "=".repeat(BAR * *done / self.total);
            anstream::eprint!("\r[{filled:BAR$}] {done}/{} {}", self.total, self.name);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.done.is_some() {
            // Spaces, since old Windows consoles do not know the escape that clears a line.
            anstream::eprint!("\r{:79}\r", "");
        }
    }
}
