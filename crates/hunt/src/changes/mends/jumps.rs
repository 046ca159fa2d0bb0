//! Mends that make the piece take each jump that it lands on.

use snl_core::Problem;
use syntax::{Node, Role, Spelling};

use crate::changes::anatomy::{Lookup, Push, Store, is_negation};
use crate::changes::calls::is_in_reading_loop;
use crate::changes::change::{Change, Context, Idea};
use crate::changes::experiments::departures;
use crate::changes::step::{Code, Step, apply};
use crate::findings::Kind;
use crate::flaw::Flaw;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let tests = jump_tests(context);
    let mut changes = skipped_jumps(context);
    changes.extend(context.anatomy.pushes.iter().filter_map(|roll| only_edge(context, roll)));
    changes.extend(context.anatomy.stores.iter().filter_map(|store| start_cleared(context, store)));
    for (statement, square) in departures(context) {
        let flaw = joined_tests(statement, &tests).map(Flaw::ComesAfterJoined);
        let mut add = |cost, steps| {
            let change = Change::new(Kind::RestsOnJump, statement.line(), cost, steps);
            changes.push(Change { flaw: flaw.clone(), ..change.by(Idea::Mend) });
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
        let each = statement.loops().find(|it| it.binds(square.text()));
        let each = each.filter(|it| it.body().is_some_and(|body| !body.binds(square.text())));
        let first = each.and_then(Node::body).and_then(|body| body.statements().first().copied());
        add(24, Vec::from_iter(first.map(|it| Step::Before(it, Code::skip_if(starts.join(or))))));
        add(25, vec![Step::Guard(statement, is_plain, None)]);
    }
    changes
}

/// The lines of the tests that a statement is the `else` of, and that ask for a jump and for more.
fn joined_tests(statement: Node<'_>, jumps: &[Lookup<'_>]) -> Option<Vec<usize>> {
    let around = statement.ancestors().filter(|it| it.is(Role::If));
    // In Python, the branches of one test stand side by side.
    let tests = around.last().into_iter().flat_map(|it| it.find(Role::If)).filter(|test| {
        let chain = if test.is_else_if() { test.parent() } else { Some(*test) };
        chain.is_some_and(|it| it.holds(statement))
            && test.body().is_some_and(|it| it.span().end <= statement.span().start)
    });
    let is_joined = |it: &Node<'_>| {
        it.sides("&& and").is_some() && jumps.iter().any(|jump| it.mentions(jump.table))
    };
    let lines = Vec::from_iter(tests.filter_map(Node::condition).filter(is_joined).map(Node::line));
    (!lines.is_empty()).then_some(lines)
}

/// In lists of edges, a jump is added to its start's list, and so are the rolls from there.
fn only_edge<'a>(context: &Context<'_, 'a>, roll: &Push<'a>) -> Option<Change<'a>> {
    let list_of = |push: &Push<'a>| {
        let list = push.statement.parts().first()?.call()?.receiver?;
        let mut names = list.find(Role::Name);
        Some((list.text(), names.next()?.text(), names.next_back()?.text()))
    };
    let (list, table, square) = list_of(roll)?;
    let each = roll.statement.loops().skip(1).find(|it| it.binds(square))?;
    let others = context.anatomy.pushes.iter().filter(|it| !each.holds(it.statement));
    let jumps =
        others.filter_map(|it| Some((it.statement, list_of(it).filter(|it| it.1 == table)?.0)));
    let (jumps, spelling) = (Vec::from_iter(jumps), context.layout.spelling);
    let (line, steps) = if jumps.first()?.0.id() < each.id() {
        let length = if spelling.is_compiled { "$.size()" } else { spelling.length };
        let skip = Code::skip_if(Spelling::fill(length, &[list]) + " > 0");
        (roll.statement.line(), vec![Step::Before(*each.body()?.statements().first()?, skip)])
    } else {
        let is_javascript = !spelling.is_compiled && !spelling.is_indented;
        let emptying = if is_javascript { ".length = 0" } else { ".clear()" };
        let emptied = |&(jump, list)| Step::Before(jump, Code::line([list, emptying].concat()));
        (jumps[0].0.line(), jumps.iter().map(emptied).collect())
    };
    Some(Change::new(Kind::RestsOnJump, line, 22, steps).by(Idea::Mend))
}

/// In a table of flags for where the piece may be, a jump raises its end's and leaves its start's.
fn start_cleared<'a>(context: &Context<'_, 'a>, store: &Store<'a>) -> Option<Change<'a>> {
    let test = store.statement.ancestors().take(2).find(|it| it.is(Role::If))?.condition()?;
    let start = *test.indexing()?.1.last()?;
    let lowered = match store.value.text() {
        "1" => "0",
        "true" | "True" => context.layout.spelling.truth[0],
        _ => return None,
    };
    let edits = [
        (store.indices.last()?.span(), start.text().to_owned()),
        (store.value.span(), lowered.to_owned()),
    ];
    let step = Step::After(
        store.statement,
        Code::line(apply(context.layout.text, store.statement.span(), &edits)?),
    );
    Some(Change::new(Kind::RestsOnJump, store.statement.line(), 24, vec![step]))
}

/// Takes the jumps of a table whose squares are skipped, as another table's are taken if there is one.
fn skipped_jumps<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let branch = |lookup: &Lookup<'a>| {
        let test = lookup.test.ancestors().find(|it| it.is(Role::If))?;
        Some((*lookup, test.body().filter(|_| test.condition() == Some(lookup.test))?.statements()))
    };
    let branches = Vec::from_iter(context.anatomy.lookups.iter().filter_map(branch));
    let like_twin = |skipped: &Lookup<'a>| {
        let (twin, ride) = branches.iter().find(|(it, ride)| {
            // One table may give the kind of each square, and another its end.
            let is_ridden = |own: &Node<'_>| match it.table == skipped.table {
                true => own.is(Role::Statement) && it.test.sides("== ===").is_some(),
                false => own.mentions(it.table),
            };
            it.test != skipped.test
                && it.key.text() == skipped.key.text()
                && ride.iter().any(is_ridden)
        })?;
        let (first, last) = (*ride.first()?, *ride.last()?);
        let names =
            ride.iter().flat_map(|it| it.find(Role::Name)).filter(|it| it.text() == twin.table);
        let edits = Vec::from_iter(names.map(|it| (it.span(), skipped.table.to_owned())));
        let text = apply(context.layout.text, first.span().start..last.span().end, &edits)?;
        Some(context.layout.lines_of(&text, first))
    };
    let of_jumps = jump_tests(context);
    let looked_up = |&Lookup { test, table, key }: &Lookup<'a>| {
        let is_map = test.mentions("containsKey") || test.mentions("has");
        let end = Spelling::fill(if is_map { ".get($)" } else { "[$]" }, &[key.text()]);
        let ride = format!("{} = {table}{end}{}", key.text(), context.layout.semicolon);
        // Only on BOJ's boards can a second jump not follow.
        let mut later =
            test.statement()?.parent()?.parts().into_iter().filter(|it| it.id() > test.id());
        let may_chain = context.problem != Problem::Boj && later.any(|it| it.binds(key.text()));
        (key.is(Role::Name) && !may_chain && of_jumps.iter().any(|it| it.table == table))
            .then(|| vec![ride])
    };
    let kind =
        if context.has_found(Kind::MissesSnakeRide) { Kind::MissesSnakeRide } else { Kind::Slip };
    let taken = |(skipped, body): &(Lookup<'a>, Vec<Node<'a>>)| {
        let skip = *body.first().filter(|it| it.is(Role::Jump) || it.is(Role::Return))?;
        let ride = like_twin(skipped).or_else(|| looked_up(skipped))?;
        let (span, text) = context.layout.rewrite(skip, &ride)?;
        Some(Change::new(kind, skip.line(), 19, vec![Step::Replace(span, text)]))
    };
    branches.iter().filter_map(taken).collect()
}

/// The tables that the input is read into, and that hold no counts.
pub(crate) fn jump_tables<'a>(context: &Context<'_, 'a>) -> Vec<&'a str> {
    let stores = context.nodes(Role::Statement).filter(|it| is_in_reading_loop(*it));
    let places = stores.flat_map(|it| it.all()).filter_map(|it| {
        let by_call = || it.call().filter(|it| it.is_named("put set"))?.receiver;
        it.sides("=").and_then(|[place, _]| Some(place.indexing()?.0)).or_else(by_call)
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
            && !anatomy
                .pushes
                .iter()
                .any(|it| it.target == lookup.table && !is_in_reading_loop(it.statement))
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
