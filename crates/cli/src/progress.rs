//! A progress line on stderr, if that is a terminal.

use std::time::Duration;

use hunt::Phase;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const COUNTING: &str = "[{bar:24}] {pos}/{len} {wide_msg}";
const WAITING: &str = "{spinner} {wide_msg}";

/// A line that counts cases, and wipes itself when dropped.
pub(crate) fn of_cases(total: usize) -> ProgressBar {
    let bar = ProgressBar::new(total as u64).with_finish(ProgressFinish::AndClear);
    show(&bar, COUNTING, "judging");
    bar
}

/// The same for a hunt, which names its phase.
pub(crate) fn of_hunt(boards: usize) -> ProgressBar {
    let bar = of_cases(boards);
    show(&bar, WAITING, "building");
    bar.enable_steady_tick(Duration::from_millis(120));
    bar
}

pub(crate) fn enter(bar: &ProgressBar, phase: Phase) {
    match phase {
        Phase::Searching => {
            show(bar, COUNTING, "trying boards");
            bar.inc(1);
        }
        Phase::Shrinking => show(bar, WAITING, "shrinking the board that failed"),
        Phase::Explaining => show(bar, WAITING, "looking for the line"),
        Phase::Fixing => show(bar, WAITING, "looking for a fix"),
    }
}

fn show(bar: &ProgressBar, template: &str, words: &'static str) {
    if bar.message() != words {
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        bar.set_style(style.progress_chars("= ").tick_chars(r"|/-\ "));
        bar.set_message(words);
    }
}
