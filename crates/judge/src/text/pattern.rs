//! Regular expressions that are fixed in the source.

/// A `&'static Regex`, compiled at its first use.
#[macro_export]
#[doc(hidden)]
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new($text).expect("the pattern is valid")
        });
        &*PATTERN
    }};
}

pub use crate::pattern;
