//! Prepares solutions: gathers what [`identify`] asks for, and builds each for its site.

use std::cell::OnceCell;
use std::time::Duration;

use anyhow::{Result, ensure};
use snl_core::{Board, Jump, Problem, Rules, decode};
use syntax::{Node, Role};

use super::case::Case;
use super::identify::{Certainty, QUESTIONS, Reach, Response, Signs, identify, no_question};
use super::prepared::Prepared;
use super::refusal;
use super::site::Site;
use super::solution::Solution;
use super::verdict::{Outcome, Verdict};
use crate::build::{BuildError, Project, Source, Style, Toolchain};
use crate::language::stderr::{Crash, says_stack_overflow};
use crate::options::RunOptions;
use crate::system::Pool;
use crate::text::pattern;

/// The questions have short routes, so a program that takes longer has lost its way.
const QUESTION_TIME: Duration = Duration::from_secs(1);

/// Of a compiler's refusal, in bytes. Its first words are the ones that matter.
const MOST_WORDS: usize = 16 << 10;

/// Builds and runs other people's programs, confined where the system allows.
///
/// It is meant for a command's `main`, one at a time. It takes over Ctrl-C, and on Linux it kills
/// any newer child of this process that is in neither our process group nor a running program's.
pub struct Runner {
    pub pool: Pool,
    pub toolchain: Toolchain,
}

/// What was made of a solution. It is made once, and serves a test and a hunt alike.
pub struct Preparation {
    pub site: Site,
    pub certainty: Certainty,
    /// Or else the words of the compiler that refused it.
    pub prepared: Result<Prepared, Vec<u8>>,
    /// What the user should know about the build, safe to print.
    pub notes: Vec<String>,
    /// Why its site would reject it, though snl does not. Safe to print.
    pub site_notes: Vec<String>,
}

impl Runner {
    /// Starts its threads.
    pub fn new(options: RunOptions) -> Result<Runner> {
        let pool = Pool::new(options.jobs)?;
        Ok(Runner { toolchain: Toolchain::new(options, pool.current_num_threads()), pool })
    }

    /// Why source files would run with the user's own rights, though nobody asked for that.
    pub fn lack_of_confinement(&self) -> Option<&std::io::Error> {
        self.toolchain.confinement()?.as_ref().err()
    }

    /// `of_cases` is the problem in whose format the user's own cases are, if there are any.
    pub fn prepare(
        &self,
        solution: &Solution,
        project: &Project,
        of_cases: Option<Problem>,
        style: Style,
    ) -> Result<Preparation> {
        let source = solution.source(project)?;
        let source = source.map(|it| it.with_neighbours(&self.toolchain.options.private));
        let signs = source.as_ref().map(signs).unwrap_or_default();
        // A source that has taken its compiler past a limit is not built for another site.
        let exhaustion = OnceCell::new();
        let attempt = |site| match exhaustion.get() {
            Some(words) => Err(BuildError::Exhausted(Vec::clone(words))),
            None => Prepared::new(solution, &source, site, &self.toolchain, style),
        };
        let build = |site| match attempt(site) {
            Err(BuildError::Exhausted(words)) => Ok(Err(exhaustion.get_or_init(|| words).clone())),
            Ok(prepared) => Ok(Ok(prepared)),
            Err(BuildError::Rejected(words)) => {
                Ok(Err(words[..words.len().min(MOST_WORDS)].to_vec()))
            }
            Err(BuildError::Unable(error)) => Err(error),
        };
        // Every site that takes a whole program is served by one build, and a source has one function.
        let mut builds = [None, None];
        let signs = Signs { given: self.toolchain.options.problem, of_cases, ..signs };
        let (site, certainty) = identify(signs, |site, questions| {
            let slot = &mut builds[usize::from(site.is_driven())];
            let built = slot.take().map_or_else(|| build(site), Ok)?;
            let prepared = slot.insert(built.map(|built| Prepared { site, ..built }));
            prepared.as_ref().ok().map(|prepared| self.ask(prepared, questions)).transpose()
        })?;
        let built = builds[usize::from(site.is_driven())].take().map_or_else(|| build(site), Ok)?;
        let mut prepared = built.map(|built| Prepared { site, ..built });
        if let Some(refusal) = source.as_ref().and_then(refusal::of_program)
            && let Ok(prepared) = &mut prepared
            && signs.given.is_none()
            && !site.is_driven()
        {
            prepared.site = Site::BOJ;
            ensure!(self.ask(prepared, &[0])?.is_right, refusal);
            prepared.site = site;
        }
        if let Some(source) = source.as_ref().filter(|_| site == Site::LeetCodeFunction) {
            prepared = self
                .in_older_dialect(solution, source, prepared.as_ref().ok(), style)?
                .map_or(prepared, Ok);
        }
        let site_notes = prepared.iter().filter_map(Prepared::objection).collect();
        let notes = prepared.iter().filter_map(Prepared::note).collect();
        Ok(Preparation { site, certainty, prepared, notes, site_notes })
    }

    /// LeetCode's function in an older dialect of its language, if it fares better there than as `newer`.
    fn in_older_dialect(
        &self,
        solution: &Solution,
        source: &Source,
        newer: Option<&Prepared>,
        style: Style,
    ) -> Result<Option<Prepared>> {
        let standard @ Some(_) = (source.language().older_dialect)(source) else { return Ok(None) };
        let (source, style) = (Some(source.clone()), Style { standard, ..style });
        let Ok(older) =
            Prepared::new(solution, &source, Site::LeetCodeFunction, &self.toolchain, style)
        else {
            return Ok(None);
        };
        let merit = |it: &Prepared| {
            self.ask(it, &[0, 1]).map(|it| (it.is_right, it.reach == Reach::NoCrash))
        };
        Ok((Some(merit(&older)?) > newer.map(merit).transpose()?).then_some(older))
    }

    fn ask(&self, prepared: &Prepared, questions: &[usize]) -> Result<Response> {
        let board = |&index: &usize| {
            Board::new(Rules::BOJ, &QUESTIONS[index].0.map(|(from, to)| Jump { from, to }))
        };
        let boards = questions.iter().map(board).collect::<Result<Vec<_>, _>>()?;
        let case = match questions {
            [] => Case { input: no_question(prepared.site).into(), ..Case::default() },
            _ => Case::of("", prepared.site.problem(), &boards)?,
        };
        let job = self.toolchain.job(prepared, &case, QUESTION_TIME);
        let outcome = self.toolchain.judge_fresh(prepared, job, &case.expected)?;
        let text = decode(if outcome.verdict.ended_well() { &outcome.stdout } else { b"" });
        let last = pattern!(r"-?\d+").find_iter(&text).last();
        Ok(Response {
            is_right: outcome.verdict == Verdict::Accepted,
            ends_well: outcome.verdict.ended_well(),
            lines: text.lines().filter(|line| !line.trim().is_empty()).count(),
            last_number: last.and_then(|number| number.as_str().parse().ok()),
            reach: reach(&outcome, prepared.source.as_ref()),
        })
    }
}

fn reach(outcome: &Outcome, source: Option<&Source>) -> Reach {
    let said = String::from_utf8_lossy(&outcome.stderr);
    // The stack is a limit too, and its trace lacks the outermost calls.
    if outcome.verdict != Verdict::RuntimeError || says_stack_overflow(&said) {
        return Reach::NoCrash;
    }
    let lines = Crash::of(&said).zip(source).map(|(crash, source)| crash.lines_in(source));
    let lines = Vec::from_iter(lines.into_iter().flatten().rev());
    let gave_up = outcome.reason.starts_with("exit code") && outcome.stdout.is_empty();
    if gave_up && lines.is_empty() { Reach::Unknown } else { Reach::Crash(lines) }
}

fn signs(source: &Source) -> Signs {
    let names_output_path = |text: &str| text.trim_matches(['"', '\'', '`']) == "OUTPUT_PATH";
    let (language, reads_input) = (source.language(), source.reads_input());
    let has_function = (language.has_leetcode_function)(source);
    let mentions = source.tokens().iter().filter(|token| token.text == "quickestWayUp").count();
    let is_outermost = |function: Node<'_>| {
        function.field("name").is_some_and(|name| name.text() == "quickestWayUp")
            && source.text[..function.span().start].chars().next_back().is_none_or(|it| it == '\n')
    };
    Signs {
        has_function,
        has_hackerranks_function: language.hackerrank.is_some()
            && !has_function
            && source.nodes(Role::Function).any(is_outermost)
            && (!reads_input || mentions == 1),
        reads_input,
        has_hackerranks_names: mentions > 0
            || source.tokens().iter().any(|token| names_output_path(token.text)),
        ..Signs::default()
    }
}
