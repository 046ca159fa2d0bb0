//! Lets a search come back to a square only in fewer rolls than before.

use syntax::{Node, Role, Spelling};

use crate::changes::anatomy::{Lookup, Push, is_negation};
use crate::changes::calls::{is_pure, is_recursive, recurses};
use crate::changes::change::{Change, Context, Idea};
use crate::changes::step::{Code, Step};
use crate::findings::Kind;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    if let Some(call) = context.anatomy.pushes.iter().find(|it| it.is_recursion) {
        changes.extend(with_own_table(context, call));
        changes.extend(with_new_table(context, call).unwrap_or_default());
    }
    let lookups = context.anatomy.lookups.iter().map(|it| (it, counts_near(context, *it)));
    for (lookup, counts) in lookups.filter(|it| !it.1.is_empty()).take(4) {
        changes.extend(counts.into_iter().filter_map(|it| with_counts(context, lookup, it)));
    }
    changes.into_iter().map(|change| change.by(Idea::Mend)).collect()
}

/// The condition that a square was reached before, in no more rolls. 0 stands for never.
fn is_no_better(context: &Context<'_, '_>, place: &str, count: &str) -> String {
    let spelling = context.layout.spelling;
    format!("{place} > 0 {} {place} <= {count}", spelling.and)
}

/// The ways in which the function gives up above a statement. One that returns a count already
/// has a way to say that a route leads nowhere.
fn exits_above(statement: Node<'_>) -> Vec<&str> {
    let exits = statement.earlier().into_iter().flat_map(|it| it.find(Role::Return));
    let mut exits = Vec::from_iter(exits.map(Node::text).filter(|it| !it.contains('\n')));
    exits.dedup();
    exits.truncate(2);
    exits
}

/// Reads the table in which each call already notes its count.
fn with_own_table<'a>(context: &Context<'_, 'a>, call: &Push<'a>) -> Vec<Change<'a>> {
    let (spelling, mut changes) = (context.layout.spelling, Vec::new());
    let body = call.statement.function().and_then(Node::body);
    let stores = context.anatomy.stores.iter().filter(|it| it.statement.parent() == body);
    for store in stores.filter(|it| it.value.is(Role::Name) && it.indices.len() == 1) {
        let (key, count) = (store.indices[0].text(), store.value.text());
        let place = format!("{}[{key}]", store.table);
        let mut tests = vec![format!("{place} <= {count}"), is_no_better(context, &place, count)];
        if spelling.is_indented {
            tests.push(format!("{key} in {} and {place} <= {count}", store.table));
        }
        for exit in exits_above(store.statement) {
            changes.extend(tests.iter().map(|test| {
                let code = Code { condition: Some(test.clone()), ..Code::line(exit) };
                let steps = vec![Step::Before(store.statement, code)];
                Change::new(Kind::QueuesAgain, call.statement.line(), 23, steps)
            }));
        }
    }
    changes
}

/// Keeps each square's fewest rolls in a table above the function.
fn with_new_table<'a>(context: &Context<'_, 'a>, call: &Push<'a>) -> Option<Vec<Change<'a>>> {
    let (spelling, function) = (context.layout.spelling, call.statement.function()?);
    let body = function.body()?;
    let first = body.statements().into_iter().find(|it| it.holds(call.statement))?;
    let header = function.find(Role::Name).filter(|it| !body.holds(*it) && it.is_bound_here());
    let is_number = |name: &&str| {
        *name != call.target && *name != "self" && context.anatomy.uses_of(name) == [false; 2]
    };
    let parameters = Vec::from_iter(header.map(Node::text).filter(is_number));

    let (table, size) = (context.unused("fewest"), context.table_size());
    let is_static = function.text().split('(').next()?.contains("static ");
    let declaration = Spelling::fill(spelling.new_counts, &[&table, size]);
    let declaration = [if is_static { "static " } else { "" }, &declaration].concat();
    let class =
        function.ancestors().nth(1).filter(|it| it.is(Role::Class) && !spelling.is_compiled);
    let named = function.field("name declarator").map(|_| function);
    // A script's method cannot reach a field by its bare name.
    let owner = class.or(named).or(function.statement())?;

    let mut changes = Vec::new();
    for (square, count) in [(0, 1), (1, 0)] {
        let (square, count) = (parameters.get(square)?, parameters.get(count)?);
        let place = format!("{table}[{square}]");
        for exit in exits_above(first) {
            let condition = Some(is_no_better(context, &place, count));
            let steps = vec![
                context.layout.above(owner, &declaration),
                Step::Before(first, Code { condition, ..Code::line(exit) }),
                Step::Before(first, Code::line(format!("{place} = {count}"))),
            ];
            changes.push(Change::new(Kind::QueuesAgain, call.statement.line(), 24, steps));
        }
    }
    Some(changes)
}

/// Makes a table of visited flags hold counts.
fn with_counts<'a>(
    context: &Context<'_, 'a>,
    lookup: &Lookup<'a>,
    (count, is_left): (Node<'a>, bool),
) -> Option<Change<'a>> {
    let (anatomy, spelling) = (context.anatomy, context.layout.spelling);
    let mut steps = Vec::new();
    for store in anatomy.stores.iter().filter(|it| it.table == lookup.table) {
        let is_repeated = store.statement.loops().any(|it| it.holds(lookup.test))
            || store.statement.function().is_some_and(recurses);
        let is_in_search = is_repeated && store.statement.function() == lookup.test.function();
        let value = match store.value.text() {
            // A call that marks its own square has the count from before the next roll.
            "true" | "True" | "1" if is_in_search => {
                let is_own = store.statement.loops().next().is_none();
                count.sides("+ -").filter(|_| is_own).map_or(count, |[before, _]| before).text()
            }
            "true" | "True" | "1" => "1",
            "false" | "False" | "0" if !is_in_search => "0",
            _ => return None,
        };
        steps.push(Step::Replace(store.value.span(), value.to_owned()));
    }
    if steps.is_empty() {
        return None;
    }
    for Lookup { test, key, .. } in anatomy.lookups.iter().filter(|it| it.table == lookup.table) {
        let negation = test.parent().filter(|it| is_negation(*it));
        let is_for_new = match (test.sides("== ==="), test.sides("!= !==")) {
            (Some([_, value]), _) => matches!(value.text(), "false" | "False" | "0"),
            (_, Some([_, value])) => !matches!(value.text(), "false" | "False" | "0"),
            _ => negation.is_some(),
        };
        let (place, whole) =
            (format!("{}[{}]", lookup.table, key.text()), negation.unwrap_or(*test));
        let new = match is_for_new {
            true if is_left => format!("{place} < {}", count.text()),
            false if is_left => format!("{place} >= {}", count.text()),
            true => format!("{place} == 0 {} {place} > {}", spelling.or, count.text()),
            false => is_no_better(context, &place, count.text()),
        };
        let is_joined = whole.parent().is_some_and(|it| it.is(Role::Binary));
        steps.push(Step::Replace(whole.span(), if is_joined { format!("({new})") } else { new }));
    }
    let names = context.nodes(Role::Name).filter(|it| it.text() == lookup.table);
    let is_declaration = |it: &Node<'_>| it.is(Role::Declaration) || it.is_statement();
    let declarations =
        names.filter(|it| it.is_bound_here()).filter_map(|it| it.ancestors().find(is_declaration));
    for leaf in declarations.flat_map(Node::all).filter(|it| it.all().nth(1).is_none()) {
        match leaf.text() {
            "bool" | "boolean" => steps.push(Step::Replace(leaf.span(), "int".to_owned())),
            "false" | "False" => steps.push(Step::Replace(leaf.span(), "0".to_owned())),
            _ => {}
        }
    }
    Some(Change::new(Kind::WrongTest, lookup.test.line(), 24, steps))
}

/// Values that may be the count of rolls where a square is tested, and whether those are the rolls
/// that a call has left.
fn counts_near<'a>(context: &Context<'_, 'a>, lookup: Lookup<'a>) -> Vec<(Node<'a>, bool)> {
    let is_near = |statement: Node<'_>| statement.function() == lookup.test.function();
    let pushes = context.anatomy.pushes.iter().filter(|it| is_near(it.statement));
    let calls = context.nodes(Role::Call).filter(|it| is_near(*it)).filter_map(Node::call);
    let pushed = pushes
        .flat_map(|it| it.parts.clone())
        .chain(calls.filter(is_recursive).flat_map(|it| it.arguments));
    let stores = context.anatomy.stores.iter().filter(|it| is_near(it.statement));
    let stored = stores.clone().map(|it| it.value);
    let sums = pushed.chain(stored).filter(|&value| is_pure(value)).filter_map(|value| {
        let [before, step] = value.sides("+ -")?;
        let is_left = value.sides("-").is_some();
        // A queue gives the counts in order, unless its edges have weights.
        let is_possible = match lookup.test.function().is_some_and(recurses) {
            true => step.text() == "1",
            false => !is_left && step.has(Role::Name) && stores.clone().any(|it| it.value == value),
        };
        // At the top of a recursion, the count is the one that came in.
        let count = if lookup.test.loops().next().is_some() { value } else { before };
        is_possible.then_some((count, is_left))
    });
    let mut counts = Vec::from_iter(sums);
    counts.dedup_by_key(|count| count.0.text());
    counts
}
