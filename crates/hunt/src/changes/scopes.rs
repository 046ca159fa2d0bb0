//! Edits for a new variable that was meant to be an outer one of the same name.

use syntax::{Node, Role};

use super::change::{Change, Context};
use super::names::Variable;
use super::step::{Code, Step};
use crate::findings::Kind;
use crate::flaw::Flaw;
use crate::trace::code;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let variables = &context.anatomy.variables;
    let mended = |inner: &Variable<'a>| {
        let is_around = |it: &&Variable<'_>| it.scope != inner.scope && it.scope.holds(inner.scope);
        let outer =
            variables.iter().filter(is_around).rfind(|it| it.name.text() == inner.name.text())?;
        let statement = inner.name.statement().filter(|it| it.function().is_some())?;
        let step = match statement.role() {
            _ if !is_lost(inner, outer) => return None,
            Role::Declaration => undeclared(statement)?,
            Role::Statement => shared(inner, outer)?,
            _ => return None,
        };
        let flaw = Flaw::Hides(code(inner.name), outer.name.line());
        Some(Change::new(Kind::Slip, statement.line(), 18, vec![step]).undoing(flaw))
    };
    let mut changes = Vec::from_iter(variables.iter().filter_map(mended));
    changes.dedup_by_key(|change| change.steps[0].span());
    changes
}

/// Whether nothing reads the inner one, or some code reads the outer one and none changes it.
fn is_lost(inner: &Variable<'_>, outer: &Variable<'_>) -> bool {
    let uses = outer.scope.find(Role::Name).filter(|it| it.text() == inner.name.text());
    let uses = uses.filter(|it| !it.is_member() && *it != inner.name && *it != outer.name);
    let (own, others): (Vec<_>, Vec<_>) = uses.partition(|it| inner.scope.holds(*it));
    own.is_empty() || !others.is_empty() && !others.iter().any(|it| it.is_bound_here())
}

/// A declaration loses its type, or goes if it sets nothing.
fn undeclared(declaration: Node<'_>) -> Option<Step<'_>> {
    let name = declaration.find(Role::Name).find(|it| it.is_bound_here())?;
    Some(match declaration.all().any(|it| it.definition().is_some()) {
        true => Step::Replace(declaration.span().start..name.span().start, String::new()),
        false => Step::Delete(declaration),
    })
}

/// In Python, to assign to a name makes it the function's own, unless that says otherwise.
fn shared<'a>(inner: &Variable<'a>, outer: &Variable<'_>) -> Option<Step<'a>> {
    let word = if outer.scope.is(Role::Function) { "nonlocal" } else { "global" };
    let (name, statements) = (inner.name.text(), inner.scope.body()?.statements());
    let says_so = |it: &Node<'_>| it.text().starts_with(word) && it.mentions(name);
    let line = Code::declaration(format!("{word} {name}"));
    (!statements.iter().any(says_so)).then_some(Step::Before(*statements.first()?, line))
}
