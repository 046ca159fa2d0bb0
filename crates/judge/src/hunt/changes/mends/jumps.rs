//! Mends that keep the piece from resting on a jump's start.

use crate::hunt::changes::anatomy::{Lookup, is_negation, reads_input};
use crate::hunt::changes::change::{Change, Context, Idea};
use crate::hunt::changes::experiments::departures;
use crate::hunt::changes::step::{Code, Step, apply};
use crate::hunt::findings::Kind;
use crate::syntax::{Node, Role};

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let tests = jump_tests(context);
    let mut changes = Vec::new();
    for (statement, _, square) in departures(context) {
        let mut add = |cost, steps| {
            changes
                .push(Change::new(Kind::RestsOnJump, statement.line(), cost, steps).by(Idea::Mend));
        };
        // A table in which a plain square leads to itself has no test.
        for table in jump_tables(context).into_iter().filter(|_| tests.is_empty()) {
            let end = format!("{table}[{}]", square.text());
            add(22, vec![Step::Replace(square.span(), end.clone())]);
            add(23, vec![Step::Guard(statement, format!("{end} == {}", square.text()), None)]);
        }
        let with = |test: &Lookup<'_>| {
            apply(
                context.layout.text,
                test.test.span(),
                &[(test.key.span(), square.text().to_owned())],
            )
        };
        let starts = Vec::from_iter(tests.iter().filter_map(with));
        if starts.is_empty() {
            continue;
        }
        let [and, or] =
            &[context.layout.spelling.and, context.layout.spelling.or].map(|it| format!(" {it} "));
        let is_plain = Vec::from_iter(starts.iter().map(|test| negated(context, test))).join(and);
        let guard = statement.ancestors().take(2).find(|it| it.is(Role::If));
        if let Some(condition) =
            guard.and_then(Node::condition).filter(|it| it.sides("|| or").is_none())
        {
            add(
                23,
                vec![Step::Replace(condition.span(), [&*is_plain, and, condition.text()].concat())],
            );
        }
        // A sweep skips the square as soon as it comes to it.
        let each = statement.loops().find(|it| {
            it.find(Role::Name).any(|it| it.is_bound_here() && it.text() == square.text())
        });
        let first = each.and_then(Node::body).and_then(|body| body.statements().first().copied());
        add(24, Vec::from_iter(first.map(|it| Step::Before(it, Code::skip_if(starts.join(or))))));
        add(25, vec![Step::Guard(statement, is_plain, None)]);
    }
    changes
}

/// The tables that the input is read into, and that hold no counts.
fn jump_tables<'a>(context: &Context<'_, 'a>) -> Vec<&'a str> {
    let stores =
        context.nodes(Role::Statement).filter(|it| it.loops().next().is_some_and(reads_input));
    let places = stores.flat_map(|it| it.all()).filter_map(|it| {
        it.indexing().map(|it| it.0).or(it.call().filter(|it| it.is_named("put set"))?.receiver)
    });
    let mut tables = Vec::from_iter(places.map(Node::text));
    tables.dedup();
    tables
}

/// The solution's own test for a jump, for each table of jumps.
fn jump_tests<'a>(context: &Context<'_, 'a>) -> Vec<Lookup<'a>> {
    let anatomy = context.anatomy;
    let is_fixed = |lookup: &&Lookup<'_>| {
        let is_searching = |it: Node<'_>| it.loops().next().is_some_and(|it| it.holds(lookup.test));
        !anatomy.stores.iter().any(|it| it.table == lookup.table && is_searching(it.statement))
            && !anatomy.pushes.iter().any(|it| it.target == lookup.table)
            && !lookup.test.parent().is_some_and(is_negation)
            && lookup.test.sides("not_in").is_none()
    };
    let mut tests: Vec<Lookup<'_>> = Vec::new();
    for lookup in anatomy.lookups.iter().filter(is_fixed) {
        if tests.iter().all(|known| known.table != lookup.table) {
            tests.push(*lookup);
        }
    }
    tests
}

/// The opposite of a simple test, as a person would write it.
fn negated(context: &Context<'_, '_>, test: &str) -> String {
    let opposites =
        [(" in ", " not in "), ("!==", "==="), ("!=", "=="), ("> 0", "== 0"), (">0", "==0")];
    match opposites.iter().find(|(sign, _)| test.contains(sign)) {
        Some((sign, opposite)) => test.replacen(sign, opposite, 1),
        None if test.contains(['=', '<', '>']) => {
            format!("{}({test})", context.layout.spelling.not)
        }
        None => [context.layout.spelling.not, test].concat(),
    }
}
