//! A progress bar on stderr, if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge::run::Solution;

/// A bar that wipes its line when dropped.
pub(crate) fn bar(solution: &Solution, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:24}] {pos}/{len} {wide_msg}");
    ProgressBar::new(total as u64)
        .with_style(style.expect("the template is valid").progress_chars("= "))
        .with_message(solution.name())
        .with_finish(ProgressFinish::AndClear)
}
