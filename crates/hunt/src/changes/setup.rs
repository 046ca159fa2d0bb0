//! Edits to how tables and variables are set up, before the search uses them.

use judge::text::clipped;
use snl_core::Problem;
use syntax::{Node, Role, Spelling};

use super::anatomy::Store;
use super::calls::{reads_input, recurses};
use super::change::{Change, Context};
use super::experiments::alone_and_together;
use super::step::{Code, Step};
use crate::crash;
use crate::findings::Kind;
use crate::flaw::Flaw;
use crate::trace::code;

/// What an edit puts in place of an infinity that is too small.
const HUGE: i64 = 1_000_000;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let nodes = context.anatomy.root.all();
    let edits = nodes.clone().flat_map(|node| {
        [tables, added_keys, small_limit, texts, second_name, snapshot]
            .map(|make| make(context, node))
    });
    let is_reported = context.findings.iter().any(|it| crash::reports(it, "integer overflow"));
    let cost = if is_reported { 8 } else { 29 };
    // The same value is also what the answer is compared with.
    let largest =
        Vec::from_iter(nodes.filter(|it| {
            matches!(it.text(), "Integer.MAX_VALUE" | "INT_MAX") && !it.is(Role::Symbol)
        }));
    let steps = largest.iter().map(|it| Step::Replace(it.span(), HUGE.to_string())).collect();
    let smaller = largest.first().map(|it| Change::new(Kind::Slip, it.line(), cost + 1, steps));
    // A person would rather not roll from a square that has it.
    let guarded = context.anatomy.stores.iter().filter_map(|store| {
        let (from, largest) = (store.origin?.text(), largest.first()?.text());
        let step =
            Step::Guard(store.statement, format!("{}[{from}] != {largest}", store.table), None);
        Some(Change::new(Kind::Slip, store.statement.line(), cost, vec![step]))
    });
    // A sanitizer's report of the overflow has its line already.
    let kind = if context.has_found(Kind::Crash) { Kind::Crash } else { Kind::Slip };
    let overflows = guarded.chain(smaller).map(|it| Change { kind, ..it });
    let edits = edits.flatten().chain(overflows).chain(narrow_types(context));
    edits.chain(seeded(context)).chain(small_limits(context)).collect()
}

/// A limit on the rolls that is written as a loop's bound, and again as a table's size.
fn small_limits<'a>(context: &Context<'_, 'a>) -> Option<Change<'a>> {
    let value = |number: Node<'a>| Some((number, number.text().parse::<i64>().ok()?));
    let numbers = context.nodes(Role::Number).filter_map(value);
    let (bound, limit) = numbers.clone().find(|(number, value)| {
        let is_bound = |each: Node<'_>| each.body().is_some_and(|it| !it.holds(*number));
        (17..=60).contains(value) && number.loops().next().is_some_and(is_bound)
    })?;
    let tied = numbers.filter(|it| (limit - 1..=limit + 3).contains(&it.1));
    let raised = |(number, value): (Node<'_>, i64)| {
        Step::Replace(number.span(), (100 + value - limit).to_string())
    };
    let change = Change::new(Kind::Slip, bound.line(), 28, tied.map(raised).collect());
    Some(change.undoing(Flaw::TooSmall(code(bound))))
}

/// A table whose counts each come from another, and in which the start is given none.
fn seeded<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let stores = &context.anatomy.stores;
    let seeds = |store: &Store<'a>| {
        let search = store.statement.loops().take_while(|it| !reads_input(*it)).last()?;
        let is_seed = |it: &Store<'_>| {
            it.table == store.table && !search.holds(it.statement) && it.value.text() == "0"
        };
        let with = |start| {
            let step = Step::Before(search, Code::line(format!("{}[{start}] = 0", store.table)));
            let flaw = Flaw::Unseeded(clipped(store.table.as_bytes(), 30));
            Change::new(Kind::WrongSetup, search.line(), 27, vec![step]).undoing(flaw)
        };
        (!stores.iter().any(is_seed)).then(|| [1, 0].map(with))
    };
    let reads_itself = |it: &&Store<'_>| it.indices.len() == 1 && it.value.mentions(it.table);
    stores.iter().find(reads_itself).and_then(seeds).into_iter().flatten().collect()
}

/// Numbers that are left as text: the words of a line, or the indices of a list.
fn texts<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    let spelling = context.layout.spelling;
    let is_left = |it: Node<'_>| !it.mentions("int");
    if spelling.is_indented
        && node.call().is_some_and(|it| it.is_named("split"))
        && node.statement().is_some_and(is_left)
    {
        let is_kept =
            node.parent().and_then(Node::definition).is_some_and(|it| it[0].is(Role::Name));
        let numbers = if is_kept { "list(map(int, $))" } else { "map(int, $)" };
        return vec![Change::slip(node, 24, Spelling::fill(numbers, &[node.text()]))];
    }
    let splits_words = node.call().is_some_and(|it| {
        it.is_named("split") && !it.arguments.iter().any(|it| it.text().contains('n'))
    });
    if splits_words && !spelling.is_compiled && !spelling.is_indented && !node.is_field("object") {
        return vec![Change::slip(node, 24, format!("{}.map(Number)", node.text()))];
    }
    let is_over_indices =
        |it: &Node<'_>| node.is(Role::Loop) && !spelling.is_indented && it.text() == "in";
    node.children()
        .filter(is_over_indices)
        .map(|it| Change::slip(it, 20, "of").undoing(Flaw::OverIndices))
        .collect()
}

/// A list that gets a second name where it needed a copy.
fn second_name<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    let Some(([_, value], copy)) = node.definition().zip(context.layout.spelling.copy) else {
        return Vec::new();
    };
    let is_list = |it: Node<'_>| context.anatomy.uses_of(it.text()) != [false; 2];
    let is_default = || {
        node.function()
            .is_some_and(|it| it.text().replace(' ', "").contains(&format!("{}=[]", value.text())))
    };
    let steps = vec![Step::Replace(value.span(), Spelling::fill(copy, &[value.text()]))];
    let is_shared = value.is(Role::Name) && (is_list(value) || is_default());
    let change = Change::new(Kind::WrongSetup, node.line(), 25, steps);
    Vec::from_iter(is_shared.then(|| change.undoing(Flaw::SecondName(code(value)))))
}

/// A list that changes while a loop goes over it.
fn snapshot<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    let each = node.call().filter(|it| it.is_named("forEach")).and_then(|it| it.receiver);
    let list = node.field("right").filter(|_| node.is(Role::Loop)).or(each);
    let changes = |list: &Node<'_>| {
        let mut calls = node.find(Role::Call).filter_map(Node::call);
        context.anatomy.marks().any(|it| it.table == list.text() && node.holds(it.statement))
            || calls.any(|it| {
                it.is_named("remove pop shift splice")
                    && it.receiver.is_some_and(|it| it.text() == list.text())
            })
    };
    let list = list.filter(changes);
    let copied = |(list, copy): (Node<'a>, &str)| {
        Change::slip(list, 25, Spelling::fill(copy, &[list.text()]))
            .undoing(Flaw::ChangesItsList(code(list)))
    };
    Vec::from_iter(list.zip(context.layout.spelling.copy).map(copied))
}

/// The types that LeetCode's 400 squares do not fit, each made wider wherever it stands.
fn narrow_types<'a>(context: &Context<'_, 'a>) -> impl Iterator<Item = Change<'a>> {
    let types = ["Uint8Array", "Int8Array", "byte", "char", "int8_t", "uint8_t"];
    types.into_iter().filter(|_| context.problem == Problem::LeetCode).flat_map(|old| {
        let new = if old.ends_with("Array") { "Int32Array" } else { "int" };
        let leaves = context.anatomy.root.all().filter(move |it| it.children().next().is_none());
        let own = Vec::from_iter(leaves.filter(move |it| it.text() == old));
        alone_and_together(&own, |it| it.text()).into_iter().map(move |group| {
            let steps = group.iter().map(|it| Step::Replace(it.span(), new.to_owned())).collect();
            Change::new(Kind::Slip, group[0].line(), 23, steps).undoing(Flaw::TooNarrow(old.into()))
        })
    })
}

/// A table that is set up wrongly: with text for keys, or rows that are one list.
fn tables<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    let (spelling, mut changes) = (context.layout.spelling, Vec::new());
    if let Some(([place, value], template)) = node.sides("=").zip(spelling.to_number)
        && let Some(((_, keys), each)) =
            place.indexing().zip(node.loops().next().filter(|it| reads_input(*it)))
    {
        // Where nothing is parsed, the store says more than the line that reads.
        let cost = if spelling.is_indented && !each.mentions("int") { 23 } else { 41 };
        let steps = [keys[0], value]
            .map(|it| Step::Replace(it.span(), Spelling::fill(template, &[it.text()])));
        changes.push(Change::new(Kind::Slip, node.line(), cost, steps.into()));
    }
    if let Some([list, times]) = node.sides("*")
        && let [row] = list.parts()[..]
        && list.is(Role::Tuple)
        && row.has(Role::Tuple)
    {
        let rows = format!("[{} for _ in range({})]", row.text(), times.text());
        changes.push(Change::slip(node, 12, rows).undoing(Flaw::OneRow));
    }
    if let Some(call) = node.call().filter(|it| it.is_named("fill") && !spelling.is_compiled)
        && let (Some(table), [row]) = (call.receiver, &call.arguments[..])
        && row.all().any(|it| it.is(Role::Tuple) || it.text() == "Array")
    {
        let rows = format!("{}.fill().map(() => {})", table.text(), row.text());
        changes.push(Change::slip(node, 12, rows).undoing(Flaw::OneRow));
    }
    // A loop's counter that is declared outside is shared by all the calls of a recursion.
    if let Some(each) =
        node.parent().filter(|it| it.is(Role::Loop) && node.is_field("initializer init"))
        && let Some([counter, _]) = node.sides("=")
        && recurses(each)
    {
        let own = format!("{} {}", if spelling.is_compiled { "int" } else { "let" }, node.text());
        changes.push(Change::slip(node, 12, own).undoing(Flaw::SharedCounter(code(counter))));
    }
    changes
}

/// A map of C++ that is asked whether it has a key, while `[]` adds each key that it is given.
fn added_keys<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    let by_value = || {
        let call = node.call().or_else(|| node.sides("!=")?[0].call());
        let call = call.filter(|it| {
            it.is_named(if node.is(Role::Call) { "count contains" } else { "find" })
        })?;
        let (map, key) = (call.receiver?, call.arguments.first()?);
        let is_set =
            |it: &Node<'_>| it.parent().and_then(Node::definition).is_some_and(|own| own[0] == *it);
        let mut reads = context.nodes(Role::Index).filter(|it| !is_set(it));
        let is_read = reads.any(|it| {
            it.parts()[0].text() == map.text() && !node.statement().is_some_and(|own| own.holds(it))
        });
        let change = Change::slip(node, 27, format!("{}[{}]", map.text(), key.text()));
        (is_read && context.layout.spelling.is_compiled)
            .then(|| change.undoing(Flaw::CountsKeys(code(map))))
    };
    Vec::from_iter(by_value())
}

/// A limit, or a value for "not reached", that some count passes.
fn small_limit<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    let is_filler = |it: Node<'_>| {
        it.is(Role::Tuple) && it.parts().len() == 1
            || it.is(Role::Arguments) && it.parts().last() == Some(&node)
            || it.definition().is_some()
            || it.field("key").is_some_and(|key| key != node)
    };
    // A 0 that `min` is given always wins.
    let is_least = || {
        let name = node.ancestors().find_map(Node::definition).map_or("", |it| it[0].text());
        let mut calls = context.nodes(Role::Call).filter_map(Node::call);
        calls.any(|it| {
            it.is_named("min")
                && it.arguments.iter().any(|it| it.indexing().map_or(*it, |it| it.0).text() == name)
        })
    };
    let worked_out = node.call().map_or(vec![node], |it| it.arguments);
    let is_constant = node.is(Role::Number)
        || node
            .find(Role::Binary)
            .any(|it| it.sides("/ //").is_some_and(|it| it[1].text().starts_with('6')))
        || matches!(worked_out[..], [it] if it.is(Role::Binary) && !it.has(Role::Name));
    let Some(parent) = node.parent().filter(|_| is_constant) else { return Vec::new() };
    let fills = is_filler(parent) && node.loops().count() < 2;
    // Seventeen rolls cross an empty board, and many take that for the most, or work it out.
    let (cost, new) = match node.text().parse() {
        Err(_) if fills && node.text().contains('/') => (11, HUGE),
        Ok(11..=60) if fills && !parent.is(Role::Arguments) => (27, HUGE),
        Ok(8..=100) if fills => (47, HUGE),
        Ok(0) if fills && is_least() => (21, HUGE),
        // A recursion may need its limit, so that is only raised.
        Ok(11..=60) if parent.sides("< <= > >= ==").is_some() => (27, 100),
        _ => return Vec::new(),
    };
    // Where there is no route, a loop or a recursion runs to its limit.
    let depths = context.nodes(Role::If).filter(|it| it.function().is_some_and(recurses));
    let depths = depths
        .filter_map(Node::condition)
        .filter(|it| it.inner().sides("== === >= >").is_some_and(|it| it[0].is(Role::Name)));
    let mut limits = context
        .nodes(Role::Loop)
        .filter_map(|it| it.condition().or(it.field("right")))
        .chain(depths);
    let name = parent.definition().map(|it| it[0].text());
    let is_limit = limits.any(|it| it.holds(node) || name.is_some_and(|name| it.mentions(name)));
    let new =
        if is_limit && new == HUGE { context.table_size().to_owned() } else { new.to_string() };
    // A bound on a distance picks moves, and to raise it only switches that choice off.
    let picks = parent.sides("< <= > >=").is_some_and(|it| it[0].inner().sides("-").is_some());
    // The rolls from some square on are a count, and no limit.
    let is_walk = node.all().filter_map(|it| it.sides("-")).any(|it| it[1].has(Role::Name));
    let flaw = (!picks && !is_walk).then(|| Flaw::TooSmall(code(node)));
    vec![Change { flaw, ..Change::slip(node, cost, new) }]
}
