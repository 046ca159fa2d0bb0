//! People's names, as sites and teachers spell them.

use unicode_normalization::UnicodeNormalization;

/// A name's words in lower case, with the given names first if a comma tells them apart. Sites strip
/// apostrophes and dots.
#[derive(Clone, Default)]
pub(super) struct Name(Vec<String>);

impl Name {
    pub(super) fn of(text: &str) -> Name {
        let text = text.to_lowercase().replace(['\'', '’', '`', 'ʼ'], "");
        let (last, first) = text.split_once(',').unwrap_or((&text, ""));
        let words = [first, last]
            .into_iter()
            .flat_map(|it| it.split(|c: char| c.is_ascii() && !c.is_alphanumeric()));
        Name(words.filter(|word| !word.is_empty()).map(String::from).collect())
    }

    pub(super) fn key(&self) -> String {
        self.0.concat()
    }

    /// Its key, and then those of the other ways to start it, such as `Last First`.
    pub(super) fn keys(&self) -> impl Iterator<Item = String> {
        (0..self.0.len()).map(|start| [&self.0[start..], &self.0[..start]].concat().concat())
    }

    /// Whether another spelling may be the same person's: they share a word. Some sites drop accents,
    /// and some the whole letter.
    pub(super) fn resembles(&self, other: &Name) -> bool {
        let spellings: [fn(&str) -> String; 3] = [
            str::to_owned,
            |text| text.nfd().filter(char::is_ascii).collect(),
            |text| text.chars().filter(char::is_ascii).collect(),
        ];
        let holds_a_word = |whole: &Name, of: &Name| {
            spellings.iter().any(|spell| {
                let (whole, mut words) = (spell(&whole.key()), of.0.iter().map(|word| spell(word)));
                words.any(|word| word.len() > 1 && whole.contains(&word))
            })
        };
        self.0.is_empty()
            || other.0.is_empty()
            || holds_a_word(self, other)
            || holds_a_word(other, self)
    }
}
