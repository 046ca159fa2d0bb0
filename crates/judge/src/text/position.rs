//! Lines and columns.

/// Where a byte offset falls in a text. LF, CRLF and CR all end a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// The offset at which the line starts.
    pub line_start: usize,
}

impl Position {
    /// Takes time linear in the offset, which must be on a character boundary.
    pub fn of(text: &str, offset: usize) -> Position {
        let before = &text[..offset];
        let start = before.bytes().rposition(is_line_end).map_or(0, |end| end + 1);
        let ends = before.bytes().filter(|&byte| is_line_end(byte)).count();
        let line = 1 + ends - before.matches("\r\n").count();
        Position { line, column: 1 + before[start..].chars().count(), line_start: start }
    }
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
