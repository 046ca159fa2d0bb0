//! One change to a solution.

use std::collections::BTreeSet;
use std::ops::Range;

use judge::build::Source;
use snl_core::Problem;
use syntax::{Node, Role, Spelling};

use super::anatomy::{Anatomy, Push, Store};
use super::step::{Layout, Step};
use crate::findings::{Finding, Kind, Remedy};
use crate::flaw::Flaw;
use crate::trace::Watch;

/// Changes that cost less than this are tried before all others, even if they mend only some boards.
pub(crate) const FIRST_RANK: i32 = 10;
/// A slip that costs no more than this is one that people often make.
pub(crate) const LIKELY_SLIP: i32 = 30;
const LONGEST_QUOTE: usize = 40;

pub(crate) struct Change<'a> {
    /// What is wrong with its line, if it helps.
    pub kind: Kind,
    pub line: usize,
    /// The lower, the likelier it is to be what a person would do. From 1 to about 70.
    pub cost: i32,
    pub steps: Vec<Step<'a>>,
    pub idea: Idea<'a>,
    /// The code that it takes out, if that is all it does.
    pub removed: Option<Range<usize>>,
    /// What is wrong with the code if it helps, where values would say that less plainly.
    pub flaw: Option<Flaw>,
    pub remedy: Remedy,
}

/// How a change works. All but the first two call on the lab, and so can never be a fix.
pub(crate) enum Idea<'a> {
    /// A plain edit, which shows a fault at its line if it helps.
    Edit,
    /// What a person would write for a known kind of fault.
    Mend,
    /// These pushes are dropped if their square came through before.
    Repeats(Vec<Push<'a>>),
    /// These stores are ignored where they would raise a count.
    Raises(Vec<Store<'a>>),
    /// A loop is run again until nothing changes.
    Sweeps,
}

impl<'a> Change<'a> {
    pub(super) fn new(kind: Kind, line: usize, cost: i32, steps: Vec<Step<'a>>) -> Change<'a> {
        let (idea, remedy) = (Idea::Edit, Remedy::OfKind);
        Change { kind, line, cost, steps, idea, removed: None, flaw: None, remedy }
    }

    pub(super) fn slip(node: Node<'a>, cost: i32, text: impl Into<String>) -> Change<'a> {
        Change::new(Kind::Slip, node.line(), cost, vec![Step::Replace(node.span(), text.into())])
    }

    pub(super) fn removing(self, code: Range<usize>) -> Change<'a> {
        Change { removed: Some(code), ..self }
    }

    pub(super) fn undoing(self, flaw: Flaw) -> Change<'a> {
        Change { flaw: Some(flaw), ..self }
    }

    pub(super) fn by(self, idea: Idea<'a>) -> Change<'a> {
        Change { idea, ..self }
    }

    /// A mend names no line where an experiment of its kind does.
    pub(crate) fn names_line(&self) -> bool {
        !matches!(self.idea, Idea::Mend) || matches!(self.kind, Kind::RestsOnJump | Kind::WrongTest)
    }

    pub(crate) fn touches(&self, node: Node<'_>) -> bool {
        self.steps.iter().any(|step| node.span().contains(&step.span().start))
    }

    /// Whether it rewrites a statement, or may keep it from running.
    pub(crate) fn alters(&self, statement: Node<'_>) -> bool {
        let is_inside = |step: &Step<'_>| statement.span().contains(&step.span().start);
        self.steps.iter().any(|step| {
            matches!(step, Step::Replace(..) | Step::Delete(_) | Step::Guard(..)) && is_inside(step)
        })
    }

    /// Whether a watch may then log what its statement no longer does. That of a store looks at the
    /// place afterwards, whatever value goes there.
    pub(crate) fn misleads(&self, watch: &Watch<'_>) -> bool {
        let value = watch.node.parts().first().and_then(|it| it.sides("=")).map(|it| it[1].span());
        let value = value.filter(|_| watch.is_after).unwrap_or_default();
        let is_in_value = |step: &Step<'_>| match step {
            Step::Replace(span, _) => value.start <= span.start && span.end <= value.end,
            _ => false,
        };
        self.alters(watch.node) && !self.steps.iter().all(is_in_value)
    }

    /// The one expression that it changes, if that is only a part of its line.
    pub(crate) fn expression(&self, root: Node<'a>) -> Option<Node<'a>> {
        let [Step::Replace(span, _)] = &self.steps[..] else { return None };
        let covers = |it: &Node<'_>| it.span().start <= span.start && span.end <= it.span().end;
        // A bare number or sign could stand anywhere in the line.
        let is_telling = |it: &Node<'_>| it.has(Role::Name) && it.parts().len() > 1;
        let mut around = root.all().filter(covers).rev().take_while(|it| !it.is_statement());
        let own = around
            .find(|it| is_telling(it) && !it.is(Role::Arguments) && !it.is_field("function"))?;
        let rest = own.statement()?.text().replacen(own.text(), "", 1);
        let is_short = own.text().len() <= LONGEST_QUOTE && !own.text().contains('\n');
        (is_short && own.line() == self.line && rest.len() > 1).then_some(own)
    }

    /// The lines other than its own in which a slip replaces code.
    pub(crate) fn other_lines(&self, text: &str) -> Vec<usize> {
        let line = |step: &Step<'_>| matches!(step, Step::Replace(..)).then(|| step.line(text));
        let lines = self.steps.iter().map(line).collect::<Option<BTreeSet<_>>>();
        let lines = lines.filter(|it| self.kind == Kind::Slip && it.contains(&self.line));
        lines.into_iter().flatten().filter(|it| *it != self.line).collect()
    }

    pub(crate) fn is_plain(&self) -> bool {
        matches!(self.idea, Idea::Edit | Idea::Mend)
    }
}

/// What changes are made from.
pub(super) struct Context<'c, 'a> {
    pub source: &'a Source,
    pub anatomy: &'c Anatomy<'a>,
    pub layout: &'c Layout<'a>,
    pub problem: Problem,
    pub findings: &'c [Finding],
}

impl<'a> Context<'_, 'a> {
    pub(super) fn nodes(&self, role: Role) -> impl Iterator<Item = Node<'a>> + Clone + use<'a> {
        self.anatomy.root.find(role)
    }

    pub(super) fn has_found(&self, kind: Kind) -> bool {
        self.findings.iter().any(|finding| finding.kind == kind)
    }

    /// A name like this one that the solution does not have.
    pub(super) fn unused(&self, name: &str) -> String {
        let names =
            [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name}{number}")));
        names.into_iter().find(|name| !self.anatomy.root.mentions(name)).unwrap_or_default()
    }

    /// The declaration of a variable for a whole number.
    pub(super) fn new_number(&self, name: &str, value: &str) -> String {
        let kind = match self.layout.spelling {
            Spelling { is_indented: true, .. } => "",
            Spelling { is_compiled: true, .. } => "int ",
            _ => "const ",
        };
        format!("{kind}{name} = {value}")
    }

    /// Enough for every square of the largest board.
    pub(super) fn table_size(&self) -> &'static str {
        if self.problem == Problem::LeetCode { "401" } else { "101" }
    }

    /// LeetCode's matrix, and its side as the solution writes it.
    pub(super) fn matrix(&self) -> Option<(&'a str, String)> {
        let mut functions = self.nodes(Role::Function);
        let function = functions.find(|it| it.function_name() == Some("snakesAndLadders"))?;
        let mut header = function
            .find(Role::Name)
            .filter(|it| function.body().is_some_and(|body| !body.holds(*it)));
        let matrix = header.rfind(|name| name.is_bound_here())?.text();
        let length = Spelling::fill(self.layout.spelling.length, &[matrix]);
        let mut definitions = function.all().filter_map(Node::definition);
        let side = definitions.find(|[_, value]| value.text() == length);
        Some((matrix, side.map_or(length, |[name, _]| name.text().to_owned())))
    }
}

/// A sum that is to stand where `node` does, in parentheses if that place needs them.
pub(super) fn fitted(node: Node<'_>, sum: String) -> String {
    let binds_tighter = node.parent().is_some_and(|parent| {
        parent.sides("* / // % & ** >>").is_some()
            || parent.sides("-").is_some_and(|[_, right]| right == node)
            || matches!(parent.role(), Role::Unary | Role::Member)
    });
    if binds_tighter { format!("({sum})") } else { sum }
}
