//! A program that takes its board from a file.
//!
//! A file's name in the source proves nothing: the line may be dead, or guarded. So the program is
//! given that file, and is blamed only if it ignores stdin but follows the file.

use std::path::{Component, Path};
use std::time::Duration;

use anyhow::Result;
use judge::build::Source;
use judge::text::{pattern, visible};
use snl_core::stress::{Pace, Reply, control_boards};
use snl_core::{Problem, fewest_rolls};
use syntax::{Token, TokenKind};

use super::crash;
use super::findings::{Fact, Finding, Kind};
use super::probe::{Probe, Trial};

/// A string in the source that may name a file.
struct FileName {
    name: String,
    line: usize,
    is_written: bool,
}

pub(super) fn reads_file(probe: Probe<'_>, first: &Trial) -> Result<Option<Finding>> {
    let Some(source) = probe.source().filter(|_| !probe.prepared.site.is_driven()) else {
        return Ok(None);
    };
    let (outputs, inputs): (Vec<_>, Vec<_>) =
        file_names(source).into_iter().partition(|file| file.is_written);
    if inputs.is_empty() {
        return Ok(None);
    }
    let probe = probe.within(Duration::from_secs(1));
    let mut boards = Pace::ShortRoute.boards();
    boards.extend(control_boards(Problem::Boj).into_iter().take(2));
    boards.sort_by_key(fewest_rolls);
    boards.dedup_by_key(|board| fewest_rolls(board));
    let answer_file = outputs.iter().find_map(|file| in_run_folder(&file.name));
    let run = |input_file| {
        boards
            .iter()
            .map(|board| probe.run_with_files(board, input_file, answer_file))
            .collect::<Result<Vec<_>>>()
    };

    let without = run(None)?;
    let is_right = |trial: &&Trial| !trial.failed();
    if without.iter().filter(is_right).count() > 1 {
        return Ok(None);
    }
    let varies = |trials: &[Trial]| {
        trials.iter().any(|trial| trial.outcome.stdout != trials[0].outcome.stdout)
    };
    for file in inputs.iter().take(4) {
        let follows_file = match in_run_folder(&file.name) {
            Some(path) => {
                let with = run(Some(path))?;
                let answers = with.iter().all(|trial| trial.reply != Reply::Failure);
                with.iter().all(|trial| is_right(&trial))
                    || (answers && varies(&with) && !varies(&without))
            }
            None => false,
        };
        // A path outside the run's folder cannot be supplied, so other evidence must do.
        let said = String::from_utf8_lossy(&first.outcome.stderr);
        let is_missed = (pattern!("FileNotFound|NoSuchFile|ENOENT|NotFound").is_match(&said)
            || first.outcome.refusal.is_some())
            && said.contains(&file.name);
        let is_live = !varies(&without)
            && Path::new(&file.name).is_absolute()
            && probe.prepared.launcher.holds(&file.name);
        if follows_file || is_missed || is_live {
            let line = crash::of(Some(source), &first.outcome)
                .filter(|_| is_missed)
                .and_then(|crash| crash.line());
            let fact = Fact::ReadsFile(visible(&file.name));
            return Ok(Some(
                Finding::new(Kind::ReadsFile, fact).at(source, line.unwrap_or(file.line)),
            ));
        }
    }
    Ok(None)
}

fn file_names(source: &Source) -> Vec<FileName> {
    let opens = pattern!(r"open|[Ss]tream|File|Path|read_to_string");
    let writes =
        pattern!(r#"["']w[bt+]?["']|stdout|ofstream|Writer|Output|PrintStream|writeFile|^create$"#);
    let is_no_file =
        pattern!(r"(?i)^(?:[rwa][bt+]{0,2}|utf-?8|ascii|fs|path|linux|\W*|.*dev/stdin|.*[%{}].*)$");
    let tokens = source.tokens();
    let statements = tokens.chunk_by(|a, b| a.line == b.line && a.text != ";");
    let in_statement = |statement: &[Token<'_>]| {
        let is_call =
            |token: &Token<'_>| token.kind == TokenKind::Name && opens.is_match(token.text);
        let is_written = statement.iter().any(|token| writes.is_match(token.text));
        let strings = statement.iter().filter(|token| token.kind == TokenKind::Text);
        Vec::from_iter(strings.filter_map(|&Token { text, line, .. }| {
            let name =
                text.trim_start_matches('r').trim_matches(['"', '\'', '`']).replace(r"\\", r"\");
            let is_likely =
                statement.iter().any(is_call) || pattern!(r"\.(?:txt|in|inp|dat)$").is_match(&name);
            (is_likely && name.len() < 200 && !is_no_file.is_match(&name)).then_some(FileName {
                name,
                line,
                is_written,
            })
        }))
    };
    statements.flat_map(in_statement).collect()
}

/// Where the file would be in a run's folder. A leading slash is dropped, as the name is often
/// added to the program's own folder.
fn in_run_folder(name: &str) -> Option<&Path> {
    let path = Path::new(name.trim_start_matches('/'));
    let stays_inside =
        path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    let is_ours = ["main", "classes", "package.json"].iter().any(|ours| path.starts_with(ours));
    (stays_inside && !is_ours && path.file_name().is_some() && !name.ends_with('/')).then_some(path)
}
