//! The words that people write beside a board's numbers, in English and Korean.

use super::lexer::ascii;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// Names one of a jump's two squares.
    Key(Key),
    Ladder,
    Snake,
    /// Names jumps of both kinds.
    Jumps,
    /// The key whose value is `ladder` or `snake`.
    Type,
    /// Adds nothing to the words around it.
    Filler,
    /// Introduces the whole input.
    Input,
    /// The name of a count in a problem's statement.
    Count,
    /// Names a rule of the game.
    Setting,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    From,
    To,
    Bottom,
    Top,
}

impl Key {
    /// The key of the same jump's other square.
    pub(super) fn other(self) -> Key {
        match self {
            Key::From => Key::To,
            Key::To => Key::From,
            Key::Bottom => Key::Top,
            Key::Top => Key::Bottom,
        }
    }
}

impl Word {
    pub(super) fn of(word: &str) -> Word {
        let word: String = word.chars().take(16).map(|c| ascii(c).to_ascii_lowercase()).collect();
        match word.as_str() {
            "from" | "start" | "begin" | "source" | "src" | "origin" | "head" | "mouth"
            | "시작" | "출발" | "머리" => Word::Key(Key::From),
            "to" | "end" | "finish" | "destination" | "dest" | "dst" | "target" | "tail" | "끝"
            | "도착" | "꼬리" => Word::Key(Key::To),
            "bottom" | "foot" | "base" => Word::Key(Key::Bottom),
            "top" => Word::Key(Key::Top),
            "ladder" | "ladders" | "사다리" => Word::Ladder,
            "snake" | "snakes" | "chute" | "chutes" | "뱀" => Word::Snake,
            "jump" | "jumps" | "move" | "moves" | "pairs" => Word::Jumps,
            "type" | "kind" | "종류" => Word::Type,
            "board" | "square" | "position" | "and" | "const" | "let" | "var" | "dict" | "칸" => {
                Word::Filler
            }
            "input" | "stdin" | "입력" => Word::Input,
            "n" | "m" => Word::Count,
            "size" | "squares" | "width" | "height" | "die" | "dice" | "sides" | "goal"
            | "크기" | "주사위" => Word::Setting,
            _ => Word::Unknown,
        }
    }

    pub(super) fn is_kind(self) -> bool {
        matches!(self, Word::Ladder | Word::Snake)
    }
}
