//! Breaks a paragraph into lines.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// Each line is indented. Quoted code stays in one piece, since a space in it may be the point.
pub(crate) fn paragraph(text: &str) -> String {
    let options = Options::new(79).initial_indent("  ").subsequent_indent("  ").break_words(false);
    let options = options.word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options.word_separator(WordSeparator::Custom(words)))
}

fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    // A program's output may hold a backtick of its own.
    let (is_paired, mut is_code) = (line.matches('`').count().is_multiple_of(2), false);
    let ends_word = move |letter| {
        is_code ^= is_paired && letter == '`';
        letter == ' ' && !is_code
    };
    Box::new(line.split_inclusive(ends_word).map(Word::from))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_code_is_not_broken() {
        let opening = "a".repeat(66);
        assert_eq!(
            paragraph(&format!("{opening} `split(\" \")`, and so on")),
            format!("  {opening}\n  `split(\" \")`, and so on")
        );
        assert_eq!(
            paragraph(&format!("{opening} `one two three")),
            format!("  {opening} `one two\n  three")
        );
    }
}
