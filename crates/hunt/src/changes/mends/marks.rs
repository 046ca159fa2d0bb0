//! Mends that add a visited test or a mark, or that keep the smaller count.

use std::collections::HashSet;
use std::ops::Range;

use syntax::{Node, Role, Spelling};

use crate::changes::anatomy::{Push, Store, is_simple};
use crate::changes::calls::reads_input;
use crate::changes::change::{Change, Context, Idea};
use crate::changes::experiments::{alone_and_together, counting_stores, searching_pushes};
use crate::changes::step::{Code, Step, apply};
use crate::findings::Kind;

/// One of the solution's own ways to say that a square has been visited.
struct Marking<'a> {
    table: &'a str,
    /// A statement that marks, and its key. `None` if the table is marked by storing a count.
    example: Option<(Node<'a>, Range<usize>)>,
    /// Conditions for a square that has been seen, and one that has not. `@` is the key.
    tests: [String; 2],
}

impl Marking<'_> {
    fn test(&self, is_new: bool, key: &str) -> String {
        self.tests[usize::from(is_new)].replace('@', key)
    }

    fn mark(&self, text: &str, key: &str) -> Option<String> {
        let (statement, old) = self.example.clone()?;
        let mark = apply(text, statement.span(), &[(old, key.to_owned())])?;
        Some(mark.trim_end_matches(';').to_owned())
    }
}

fn markings<'a>(context: &Context<'_, 'a>) -> Vec<Marking<'a>> {
    let (anatomy, spelling) = (context.anatomy, context.layout.spelling);
    let is_tested = |table: &str| anatomy.lookups.iter().any(|it| it.table == table);
    let equal =
        if spelling.is_compiled || spelling.is_indented { ["!=", "=="] } else { ["!==", "==="] };
    let compared =
        |table: &str, unset: &str| equal.map(|sign| format!("{table}[@] {sign} {unset}"));
    let mut markings = Vec::new();
    for &Store { statement, table, ref indices, value, .. } in anatomy.stores.iter().rev() {
        let example =
            Some((statement, indices[0].span().start..indices[indices.len() - 1].span().end));
        match value.text() {
            "true" | "True" => {
                let tests = ["", spelling.not].map(|not| format!("{not}{table}[@]"));
                markings.push(Marking { table, example, tests });
            }
            "1" if is_tested(table) => {
                markings.push(Marking { table, example, tests: compared(table, "0") })
            }
            _ => {}
        }
    }
    for push in anatomy.pushes.iter().filter(|it| is_tested(it.target) && it.parts.len() == 1) {
        let (table, example) = (push.target, Some((push.statement, push.parts[0].span())));
        markings.push(Marking { table, example, tests: (spelling.membership)(table, "@") });
    }
    for store in counting_stores(context)
        .iter()
        .filter(|it| it.value.text().contains('+') && it.indices.len() == 1 && it.field.is_empty())
    {
        let table = store.table;
        let mut tests = vec![compared(table, "0"), compared(table, "-1")];
        tests.extend(spelling.is_indented.then(|| (spelling.membership)(table, "@")));
        markings.extend(tests.into_iter().map(|tests| Marking { table, example: None, tests }));
    }
    let mut known = HashSet::new();
    markings.retain(|marking| known.insert(marking.tests.clone()));
    markings
}

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let markings = markings(context);
    let mut changes = for_pushes(context, &markings);
    changes.extend(for_stores(context, &markings));
    changes.into_iter().map(|change| change.by(Idea::Mend)).collect()
}

/// Of three branches, often only the ladder's and the snake's need a mend.
fn fewest_first<T: Clone>(items: &[T], name: impl Fn(&T) -> &str) -> Vec<Vec<T>> {
    let groups = alone_and_together(items, name).into_iter().flat_map(|group| {
        let without = |place: usize| [&group[..place], &group[place + 1..]].concat();
        let pairs = Vec::from_iter((0..3).rev().filter(|_| group.len() == 3).map(without));
        pairs.into_iter().chain([group])
    });
    groups.collect()
}

/// The first of the stores and marks of `key` that lead up to a statement, or else that statement.
fn run_start<'a>(statement: Node<'a>, key: &str) -> Node<'a> {
    let is_about_key = |it: &Node<'_>| {
        let assigns_key = it.all().filter_map(Node::definition).any(|[name, _]| name.text() == key);
        is_simple(*it) && it.text().contains(key) && !assigns_key
    };
    statement.earlier().into_iter().take_while(is_about_key).last().unwrap_or(statement)
}

fn for_pushes<'a>(context: &Context<'_, 'a>, markings: &[Marking<'a>]) -> Vec<Change<'a>> {
    let mut pushes = searching_pushes(context);
    pushes.retain(|push| push.statement.loops().next().is_some() && !push.is_recursion);
    // A guard in the form that the solution favours comes first.
    let likes_to_skip = context.nodes(Role::Jump).any(|it| it.text().starts_with("continue"));
    let costs = [21, 22, 24, if likes_to_skip { 23 } else { 25 }];
    let mut changes = Vec::new();
    for group in fewest_first(&pushes, |push| push.target) {
        let (line, more) = (group[0].statement.line(), 4 * i32::from(group.len() > 1));
        let width = group.iter().map(|push| push.parts.len()).min().unwrap_or(0);
        for marking in markings {
            for (choice, keys) in keys(context, marking, &group, width).into_iter().enumerate() {
                let each = group
                    .iter()
                    .zip(&keys)
                    .map(|(push, key)| ways(context, marking, push.statement, key));
                let each = Vec::from_iter(each);
                changes.extend(costs.iter().enumerate().map(|(way, cost)| {
                    let steps = each.iter().flat_map(|ways| ways[way].clone());
                    Change::new(
                        Kind::QueuesAgain,
                        line,
                        cost + more + choice as i32,
                        steps.collect(),
                    )
                }));
            }
        }
        changes
            .extend((0..width.min(2)).filter_map(|place| with_new_table(context, &group, place)));
    }
    changes
}

/// Guesses at the key of each push: parts of its entry, or else the key that the solution marks or tests.
fn keys(
    context: &Context<'_, '_>,
    marking: &Marking<'_>,
    pushes: &[Push<'_>],
    width: usize,
) -> Vec<Vec<String>> {
    let own = marking.example.clone().map(|(_, key)| &context.layout.text[key]);
    let indices = if own.is_some_and(|key| key.contains("][")) { 2 } else { 1 };
    let key = |push: &Push<'_>, first: usize| {
        Vec::from_iter(push.parts[first..first + indices].iter().map(|it| it.text())).join("][")
    };
    let firsts = (0..2).filter(|first| first + indices <= width);
    let of_parts = firsts.map(|first| pushes.iter().map(|push| key(push, first)).collect());
    // Only a mark in the same loop has its key in reach.
    let is_near = marking
        .example
        .as_ref()
        .is_some_and(|it| it.0.loops().next() == pushes[0].statement.loops().next());
    let tested = context.anatomy.lookups.iter().find(|it| {
        it.table == marking.table && it.test.loops().next() == pushes[0].statement.loops().next()
    });
    let own = own.filter(|_| is_near).or(tested.map(|it| it.key.text()));
    of_parts.chain(own.map(|key| vec![key.to_owned(); pushes.len()])).collect()
}

/// Four ways to mend a push: mark the right square, mark it too, put it under a test, or skip it.
fn ways<'a>(
    context: &Context<'_, 'a>,
    marking: &Marking<'a>,
    push: Node<'a>,
    key: &str,
) -> [Vec<Step<'a>>; 4] {
    let siblings =
        push.parent().filter(|_| push.is_in_block()).map(Node::parts).unwrap_or_default();
    let is_lacking =
        |mark: &String| siblings.iter().all(|it| it.text().trim_end_matches(';') != mark);
    let lacking = marking.mark(context.layout.text, key).filter(is_lacking);
    let beside =
        marking.example.clone().filter(|(mark, _)| siblings.contains(mark) && lacking.is_some());
    let rekeyed = Vec::from_iter(beside.map(|(_, old)| Step::Replace(old, key.to_owned())));
    let marked = Vec::from_iter(lacking.iter().map(|mark| Step::Before(push, Code::line(mark))));

    let mut tests = context
        .anatomy
        .lookups
        .iter()
        .filter(|it| it.table == marking.table && it.key.text() == key);
    if tests.any(|it| it.test.statement().and_then(Node::body).is_some_and(|body| body.holds(push)))
        && lacking.is_none()
    {
        return Default::default();
    }
    let guarded = Vec::from_iter(
        lacking.clone().map(|mark| Step::Guard(push, marking.test(true, key), Some(mark))),
    );
    let skip = Step::Before(run_start(push, key), Code::skip_if(marking.test(false, key)));
    // Two insertions cannot both give a lone statement its braces.
    let skipped = if push.is_in_block() || lacking.is_none() {
        [vec![skip], marked.clone()].concat()
    } else {
        guarded.clone()
    };
    [rekeyed, marked, guarded, skipped]
}

fn with_new_table<'a>(
    context: &Context<'_, 'a>,
    pushes: &[Push<'a>],
    place: usize,
) -> Option<Change<'a>> {
    let (spelling, name) = (context.layout.spelling, context.unused("visited"));
    let search = pushes[0].statement.loops().filter(|it| !reads_input(*it)).last()?;
    let mut steps = vec![Step::Before(
        search,
        Code::declaration(Spelling::fill(spelling.new_table, &[&name, context.table_size()])),
    )];
    steps.extend(pushes.iter().map(|push| {
        let flag = format!("{name}[{}]", push.parts[place].text());
        Step::Guard(
            push.statement,
            [spelling.not, &flag].concat(),
            Some(format!("{flag} = {}", spelling.truth[1])),
        )
    }));
    Some(Change::new(
        Kind::QueuesAgain,
        pushes[0].statement.line(),
        33 + i32::from(pushes.len() > 1),
        steps,
    ))
}

fn for_stores<'a>(context: &Context<'_, 'a>, markings: &[Marking<'a>]) -> Vec<Change<'a>> {
    let mut stores = counting_stores(context);
    stores.retain(|store| store.indices.len() == 1 && store.statement.loops().next().is_some());
    let mut changes = Vec::new();
    for group in fewest_first(&stores, |store| store.holder()) {
        let mut add = |cost: i32, step: &dyn Fn(&Store<'a>) -> Step<'a>| {
            let (line, more) = (group[0].statement.line(), 4 * i32::from(group.len() > 1));
            changes.push(Change::new(
                Kind::Overwrites,
                line,
                cost + more,
                group.iter().map(step).collect(),
            ));
        };
        if let Some(least) = context.layout.spelling.least {
            add(22, &|store| {
                let old = format!("{}[{}]{}", store.table, store.indices[0].text(), store.field);
                Step::Replace(
                    store.value.span(),
                    Spelling::fill(least, &[&old, store.value.text()]),
                )
            });
        }
        for marking in markings {
            add(23, &|store| {
                let skip = Code::skip_if(marking.test(false, store.indices[0].text()));
                Step::Before(run_start(store.statement, store.indices[0].text()), skip)
            });
            add(24, &|store| {
                Step::Guard(store.statement, marking.test(true, store.indices[0].text()), None)
            });
        }
    }
    changes
}
