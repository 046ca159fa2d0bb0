//! Gets boards from a file or stdin, with the flags that say how to read them.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use annotate_snippets::Level;
use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use judge::build::Source;
use judge::language::Language;
use judge::text::visible_path;
use snl_core::{
    Board, Format, JumpRule, Options, ParseError, Parsed, Rules, decode, fewest_rolls, printed,
    read,
};

use crate::diagnostic::{note, render, to_stderr};
use crate::shell::quote;

const MOST_WARNINGS: usize = 10;

// Shared by `solve` and `show`. A doc comment here would open their help.
#[derive(clap::Args)]
pub(crate) struct BoardArgs {
    /// The input; `-` or nothing reads stdin
    pub file: Option<PathBuf>,
    /// The input's format [default: detected]
    #[arg(long, value_parser = format_parser())]
    format: Option<Format>,
    /// When a jump ends where another starts: take one jump per roll, or all [default: once]
    #[arg(long, value_name = "RULE", value_parser = jumps_parser())]
    jumps: Option<JumpRule>,
    /// Squares on the board, 2 to 10,000,000 [default: the file's, or 100]
    #[arg(long, value_name = "N", value_parser = parse_squares)]
    squares: Option<u64>,
    /// Sides of the die, 1 to 100 [default: the file's, or 6]
    #[arg(long, value_name = "N", value_parser = parse_die)]
    die: Option<u64>,
    /// Where the piece starts; 0 is off the board, as in boxed games [default: 1]
    #[arg(long, value_name = "SQUARE")]
    start: Option<u64>,
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name())).try_map(|name| {
        Format::ALL.iter().copied().find(|format| format.name() == name).ok_or("unknown format")
    })
}

fn jumps_parser() -> impl TypedValueParser<Value = JumpRule> {
    PossibleValuesParser::new(["once", "chain"])
        .map(|name| if name == "chain" { JumpRule::Chain } else { JumpRule::Once })
}

// These two let the rules refuse a flag before anyone waits for input.
fn parse_squares(text: &str) -> Result<u64> {
    Ok(Rules::new(text.parse()?, 1, 0, JumpRule::Once)?.squares().into())
}

fn parse_die(text: &str) -> Result<u64> {
    Ok(Rules::new(2, text.parse()?, 0, JumpRule::Once)?.die().into())
}

/// The bytes of an input, and the name that messages give it.
pub(crate) struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub(crate) fn open(file: Option<&Path>) -> Result<Input> {
        if let Some(path) = file.filter(|&path| path != "-") {
            return Ok(Input { name: visible_path(path), bytes: judge::system::read_file(path)? });
        }
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format_args!("reading stdin: paste a board, then press {end} on a new line"));
        }
        let bytes = judge::system::read_stream(io::stdin().lock()).context("cannot read stdin")?;
        Ok(Input { name: "<stdin>".to_owned(), bytes })
    }
}

pub(crate) fn how_to_hunt(program: &Path) -> String {
    format!("To find what is wrong with a program, run:\n  snl hunt {}", quote(program.as_os_str()))
}

impl BoardArgs {
    /// A source file may hold only a board, as in `snakes = {27: 5}`. Any other is a program.
    pub(crate) fn open(&self) -> Result<Input> {
        let input = Input::open(self.file.as_deref())?;
        if let Some((path, language)) =
            self.file.as_deref().and_then(|it| Some((it, Language::of(it)?)))
        {
            let source = Source::of(path, input.bytes.clone(), None)?;
            let has_board =
                read(&source.text, self.options()).is_ok_and(|mut all| all.all(|it| it.is_ok()));
            let is_program = source.reads_input() || (language.has_leetcode_function)(&source);
            ensure!(
                has_board && !is_program,
                "{} is a program, not a board. {}",
                input.name,
                how_to_hunt(path)
            );
        }
        Ok(input)
    }

    pub(crate) fn options(&self) -> Options {
        let (format, jumps) = (self.format, self.jumps.unwrap_or_default());
        Options { format, jumps, squares: self.squares, die: self.die, start: self.start }
    }

    /// Hands over each board, and prints warnings and notes. An error can follow any board, so
    /// print nothing about them until this returns.
    pub(crate) fn read_all(&self, input: &Input, mut each: impl FnMut(Parsed)) -> Result<()> {
        let text = decode(&input.bytes);
        let explain = |error: ParseError| render(Level::ERROR, &input.name, &text, &error);
        let boards = read(&text, self.options()).map_err(explain)?;
        let rule_is_unsaid =
            matches!(boards.format(), Format::Boj | Format::Pairs) && self.jumps.is_none();

        let (mut warnings, mut chain_note) = (Vec::new(), None);
        for parsed in boards {
            let parsed = parsed.map_err(explain)?;
            warnings
                .extend(parsed.warnings.iter().take(MOST_WARNINGS + 1 - warnings.len()).cloned());
            if rule_is_unsaid {
                chain_note = chained_answer(&parsed.board);
            }
            each(parsed);
        }

        for warning in warnings.iter().take(MOST_WARNINGS) {
            to_stderr(render(Level::WARNING, &input.name, &text, warning));
        }
        if warnings.len() > MOST_WARNINGS {
            note(format_args!("only the first {MOST_WARNINGS} warnings are shown"));
        }
        if let Some(answer) = chain_note {
            note(format_args!(
                "a jump ends where another starts, and it matters: this is the answer for one jump \
                 per roll (`--jumps once`); with `--jumps chain` it is {answer}"
            ));
        }
        Ok(())
    }
}

/// The answer with chained jumps, if there is one and it differs.
fn chained_answer(board: &Board) -> Option<i64> {
    board.jumps().iter().find_map(|jump| board.jump_from(jump.to))?;
    let once = fewest_rolls(board);
    let chained = Board::new(board.rules().with_jumps(JumpRule::Chain), board.jumps()).ok()?;
    Some(fewest_rolls(&chained)).filter(|&rolls| rolls != once).map(printed)
}
