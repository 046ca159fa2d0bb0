//! The board of `snl hunt --input`, as a learner pastes it from a site.

use std::path::Path;

use annotate_snippets::Level;
use anyhow::{Result, bail, ensure};
use judge::text::{pattern, visible};
use snl_core::{Board, Options, ParseError, ParseErrorKind, Problem, decode, read};

use crate::diagnostic::render;
use crate::input::Input;

/// No site has more in one input.
const MOST_BOARDS: usize = 25;

pub(crate) struct Given {
    name: String,
    boards: Vec<Board>,
}

impl Given {
    /// What a site prints around the input is passed over, such as the answers.
    pub(crate) fn read(path: &Path) -> Result<Given> {
        let Input { name, bytes } = Input::open(Some(path))?;
        let text = decode(&bytes);
        let boards_in = |text: &str| -> Result<Vec<Board>, ParseError> {
            read(text, Options::default())?
                .map(|parsed| Ok(parsed?.board))
                .take(MOST_BOARDS + 1)
                .collect()
        };
        let boards = boards_in(&text).or_else(|error| {
            let panel =
                pattern!(r"(?is)(\[\s*\[.*?\]\s*\]).*(?:output|expected|输出)").captures(&text);
            let before_answer = matches!(error.kind, ParseErrorKind::PastedAnswer)
                .then(|| &text[..error.span.start]);
            let part = panel.and_then(|it| it.get(1)).map(|it| it.as_str()).or(before_answer);
            part.and_then(|it| boards_in(it).ok())
                .ok_or_else(|| render(Level::ERROR, &name, &text, &error))
        })?;
        ensure!(
            boards.len() <= MOST_BOARDS,
            "{name} holds more than the limit of {MOST_BOARDS} boards"
        );
        Ok(Given { name, boards })
    }

    /// A failure on a board that the site would never set shows nothing.
    pub(crate) fn for_problem(self, problem: Problem) -> Result<Vec<Board>> {
        for board in &self.boards {
            let refusal = format!(
                "the program is for {problem}, which would not set the board in {}",
                self.name
            );
            let (rules, usual) = (board.rules(), problem.suite()[0].board.rules());
            let is_sized = rules.squares() == usual.squares()
                || problem == Problem::LeetCode
                    && rules.squares().isqrt().pow(2) == rules.squares();
            ensure!(is_sized, "{refusal}: it has {} squares", rules.squares());
            ensure!(
                (rules.die(), rules.start()) == (usual.die(), usual.start()),
                "{refusal}: it has other rules"
            );
            let findings = problem.check(problem.input(std::slice::from_ref(board)).as_bytes());
            if let Some(finding) = findings.iter().find(|it| !it.kind.is_warning()) {
                bail!("{refusal}: {}", visible(finding.to_string()));
            }
        }
        Ok(self.boards)
    }
}
