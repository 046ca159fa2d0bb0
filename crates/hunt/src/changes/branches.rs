//! Edits for branches that were copied from each other, and then changed too little.

use std::collections::HashSet;

use snl_core::Problem;
use syntax::{Node, Role};

use super::anatomy::{Push, Store, TAKES, is_simple};
use super::calls::{is_in_reading_loop, reads_input, recurses};
use super::change::{Change, Context};
use super::experiments::searching_pushes;
use super::mends::jump_tables;
use super::statements::differences;
use super::step::{Code, Step, apply};
use crate::findings::Kind;
use crate::flaw::Flaw;
use crate::trace;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let pushes = searching_pushes(context).into_iter();
    let edits = |push| {
        [other_keys, other_square, lost_count, lost_exit, late_jump]
            .map(|make| make(context, &push))
    };
    let keys = pushes.flat_map(edits).flatten();
    keys.chain(other_tables(context))
        .chain(lost_statements(context))
        .chain(skipped_steps(context))
        .collect()
}

fn siblings(statement: Node<'_>) -> Vec<Node<'_>> {
    statement.parent().filter(|_| statement.is_in_block()).map(Node::parts).unwrap_or_default()
}

/// A table beside a push is set or tested for one square, while another is queued.
fn other_keys<'a>(context: &Context<'_, 'a>, push: &Push<'a>) -> Vec<Change<'a>> {
    let (anatomy, siblings) = (context.anatomy, siblings(push.statement));
    let stores = anatomy.stores.iter().filter(|it| siblings.contains(&it.statement));
    let test =
        push.statement.ancestors().take(2).find(|it| it.is(Role::If)).and_then(Node::condition);
    let lookups = anatomy.lookups.iter().filter(|it| test.is_some_and(|test| test.holds(it.test)));
    let keys = stores
        .filter(|it| it.indices.len() == 1)
        .map(|it| it.indices[0])
        .chain(lookups.map(|it| it.key));
    // Only a jump's end, looked up or searched for by its start, is so easily mixed up with it.
    let end = push.parts.iter().find(|it| it.is(Role::Index) || it.is(Role::Call));
    let replaced = |key: Node<'a>| {
        let end = end.filter(|end| {
            let is_matched = test.is_some_and(|it| {
                it.inner().sides("== ===").is_some() && it.mentions(key.text()) && !it.holds(key)
            });
            key.is(Role::Name) && (end.mentions(key.text()) || is_matched)
        })?;
        Some(Change::slip(key, 27, end.text()))
    };
    keys.filter_map(replaced).collect()
}

/// A test finds a square in one table of jumps, and it or its branch then looks into the other.
fn other_tables<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let tables = jump_tables(context);
    let replaced = |name: Node<'a>| {
        let test = name.ancestors().find(|it| it.is(Role::If))?;
        let first = test.condition()?.find(Role::Name).find(|it| tables.contains(&it.text()))?;
        let is_own = test.condition()?.holds(name) || test.body()?.holds(name);
        let flaw = Flaw::OtherTable(trace::code(first), trace::code(name));
        let is_only = test.find(Role::Name).filter(|it| it.text() == name.text()).count() == 1;
        (is_own && is_only && first.text() != name.text())
            .then(|| Change::slip(name, 19, first.text()).undoing(flaw))
    };
    let names = context.nodes(Role::Name).filter(|it| tables.contains(&it.text()));
    names.filter(|it| !is_in_reading_loop(*it)).filter_map(replaced).collect()
}

/// One square is worked out and marked, while another is queued beside it.
fn other_square<'a>(context: &Context<'_, 'a>, push: &Push<'a>) -> Vec<Change<'a>> {
    let siblings = siblings(push.statement);
    let stores = context.anatomy.stores.iter().filter(|it| siblings.contains(&it.statement));
    let mut stores = stores.filter(|it| it.indices.len() == 1 && !it.indices[0].is(Role::Name));
    let is_other =
        |it: &&Store<'_>| push.parts.iter().all(|own| own.text() != it.indices[0].text());
    let Some(store) = stores.next().filter(is_other) else { return Vec::new() };
    let flaw = Flaw::QueuesOther(trace::code(store.indices[0]), store.statement.line());
    let replaced =
        |part: &Node<'a>| Change::slip(*part, 29, store.indices[0].text()).undoing(flaw.clone());
    push.parts.iter().take(2).map(replaced).collect()
}

/// A way out of a round or a call, above the step that ends it, such as a pop or an undoing.
fn skipped_steps<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let copied = |exit: Node<'a>| {
        let owner = match exit.is(Role::Return) {
            true => exit.function().filter(|it| recurses(*it))?,
            false => exit.loops().next().filter(|_| exit.text().starts_with("continue"))?,
        };
        let last = owner.body()?.statements().pop().filter(|it| it.is(Role::Statement))?;
        let sets = last.parts().first().is_some_and(|it| match it.call() {
            Some(call) => call.is_named(TAKES),
            None => {
                it.is(Role::Update)
                    || it.sides("+= -=").is_some()
                    || it.sides("=").is_some_and(|it| !it[1].has(Role::Name))
            }
        });
        let steps = vec![Step::Before(exit, Code::line(last.text()))];
        (sets && is_simple(last) && !last.text().contains('\n')).then(|| {
            Change::new(Kind::Slip, exit.line(), 32, steps).undoing(Flaw::Skips(last.line()))
        })
    };
    context.nodes(Role::Jump).chain(context.nodes(Role::Return)).filter_map(copied).collect()
}

/// A square is queued, while its round of the loop stores a count only for another.
fn lost_count<'a>(context: &Context<'_, 'a>, push: &Push<'a>) -> Vec<Change<'a>> {
    let (&[square], Some(each)) = (&push.parts[..], push.statement.loops().next()) else {
        return Vec::new();
    };
    let stores =
        context.anatomy.stores.iter().filter(|it| it.origin.is_some() && each.holds(it.statement));
    let is_own = |it: &Store<'_>| it.indices[0].text() == square.text();
    let is_lacking = |store: &&Store<'_>| {
        let mut own =
            context.anatomy.stores.iter().filter(|it| it.table == store.table && is_own(it));
        !own.any(|it| it.statement.parent().is_some_and(|block| block.holds(push.statement)))
    };
    let counted = |store: &Store<'_>| {
        let code = format!("{}[{}] = {}", store.table, square.text(), store.value.text());
        let steps = vec![Step::Before(push.statement, Code::line(code))];
        Change::new(Kind::Slip, push.statement.line(), 28, steps)
            .undoing(Flaw::Uncounted(trace::code(square)))
    };
    Vec::from_iter(stores.clone().find(is_lacking).map(counted))
}

/// The search ends if a roll lands on the last square, while the end of a jump is queued untested.
fn lost_exit<'a>(context: &Context<'_, 'a>, push: &Push<'a>) -> Vec<Change<'a>> {
    let Some(each) = push.statement.loops().next().filter(|_| context.problem != Problem::Boj)
    else {
        return Vec::new();
    };
    let retested = |test: Node<'a>, square: Node<'a>| {
        let (condition, &[exit]) = (test.condition()?, &test.body()?.statements()[..]) else {
            return None;
        };
        let [tested, _] = condition.sides("== === >=").filter(|_| exit.is(Role::Return))?;
        let edit = (tested.span(), square.text().to_owned());
        let condition = apply(context.layout.text, condition.span(), &[edit]);
        let steps =
            vec![Step::Before(push.statement, Code { condition, ..Code::line(exit.text()) })];
        let (line, end) = (push.statement.line(), trace::code(square));
        let flaw = if tested.text() == square.text() {
            let mut sets = each.all().filter_map(Node::definition).map(|it| it[0]);
            let between = test.id()..push.statement.id();
            let jump = sets.find(|it| it.text() == square.text() && between.contains(&it.id()))?;
            Flaw::RunsBefore(jump.line())
        } else {
            Flaw::TestsOnly { tested: trace::code(tested), end, line, is_queued: true }
        };
        let change = Change::new(Kind::Slip, test.line(), 28, steps).undoing(flaw);
        square.sides("+").is_none().then_some(change)
    };
    let tests = each.find(Role::If).filter(|it| it.id() < push.statement.id());
    tests
        .flat_map(|test| push.parts.iter().take(2).filter_map(move |it| retested(test, *it)))
        .collect()
}

/// The same, where the jump is taken only when its start leaves the queue.
fn late_jump<'a>(context: &Context<'_, 'a>, push: &Push<'a>) -> Vec<Change<'a>> {
    let retested = |test: Node<'a>| {
        let (each, condition) = (test.loops().next()?, test.condition()?);
        let [tested, _] =
            condition.sides("== === >=").filter(|_| context.problem != Problem::Boj)?;
        let rolls =
            test.body()?.statements().pop().filter(|it| it.is(Role::Return))?.parts().pop()?;
        let jumps = each.earlier().into_iter().filter(|it| it.is(Role::If));
        let [square, _] = jumps.flat_map(Node::all).find_map(Node::definition)?;
        let edit = (tested.span(), square.text().to_owned());
        let condition = apply(context.layout.text, condition.span(), &[edit]);
        // The roll that is made from there is not needed.
        let fewer = rolls.text().strip_suffix('1').and_then(|it| it.trim_end().strip_suffix('+'));
        let fewer = fewer.map_or(format!("{} - 1", rolls.text()), |it| it.trim_end().to_owned());
        let exit = Code { condition, ..Code::line(format!("return {fewer}")) };
        let (tested, line) = (trace::code(tested), square.line());
        let flaw = Flaw::TestsOnly { tested, end: trace::code(square), line, is_queued: false };
        Some(Change::new(Kind::Slip, test.line(), 28, vec![Step::Before(each, exit)]).undoing(flaw))
    };
    let each = push.statement.loops().next();
    each.iter().flat_map(|it| it.find(Role::If)).filter_map(retested).collect()
}

/// A statement that another branch has, and this one lacks.
fn lost_statements<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let tests =
        context.nodes(Role::If).filter(|it| it.loops().next().is_some_and(|it| !reads_input(it)));
    let branches = tests.flat_map(|test| test.body().into_iter().chain(test.field("alternative")));
    let branches =
        branches.map(|it| if it.is(Role::Else) { it.parts().pop().unwrap_or(it) } else { it });
    let mut branches = Vec::from_iter(branches.filter(|it| !it.is(Role::If)).map(Node::statements));
    let acts =
        |it: &Node<'_>| it.is(Role::Statement) && is_simple(*it) && !it.text().contains('\n');
    branches.dedup();
    let flag = |statement: Node<'a>| {
        let [name, value] = statement.parts().first()?.sides("=")?;
        (name.is(Role::Name) && value.parts().is_empty() && !value.is(Role::Name))
            .then(|| name.text())
    };
    let mut changes = Vec::new();
    for own in &branches {
        // A branch that is only a further test can still lack its flag.
        let test = own.last().filter(|it| it.is(Role::If) && it.is_in_block());
        let Some(&last) = own.iter().rfind(|it| acts(it)).or(test) else { continue };
        let mut known = HashSet::<_>::from_iter(own.iter().map(|it| it.text().to_owned()));
        let others = branches.iter().flat_map(|twin| twin.iter().map(move |it| (twin, *it)));
        for (twin, other) in others.filter(|it| acts(&it.1)) {
            let is_flag = flag(other).is_some();
            // To give a flag another value is not to leave it out.
            if is_flag && own.iter().any(|it| flag(*it) == flag(other)) {
                continue;
            }
            // Ladders and snakes may each have a loop, side by side.
            let [here, there] = [last, other].map(|it| match is_flag {
                true => it.loops().last(),
                false => it.loops().next().and_then(Node::parent),
            });
            if here == there
                && (is_flag || acts(&last))
                && let Some(code) = in_own_names(context, other, twin, own)
                && known.insert(code.clone())
            {
                let steps = vec![Step::After(last, Code::line(code))];
                let owner = last.ancestors().find(|it| it.is(Role::If)).filter(|_| !acts(&last));
                let (line, cost) = (owner.unwrap_or(last).line(), if is_flag { 26 } else { 46 });
                let change = Change::new(Kind::Slip, line, cost, steps);
                changes.push(change.undoing(Flaw::Lacks(other.line())));
            }
        }
    }
    changes
}

/// A statement of one branch, with the names that a twin of that branch has in its own statements.
fn in_own_names<'a>(
    context: &Context<'_, 'a>,
    statement: Node<'a>,
    beside: &[Node<'a>],
    twin: &[Node<'a>],
) -> Option<String> {
    let is_variable = |it: &Node<'_>| {
        it.is(Role::Name) && it.ancestors().filter_map(Node::call).all(|call| call.name != *it)
    };
    let is_renaming = |pairs: &Vec<[Node<'_>; 2]>| pairs.iter().flatten().all(is_variable);
    let with_test = |branch: &[Node<'a>]| {
        let test = branch.first().and_then(|it| it.ancestors().take(2).find_map(Node::condition));
        Vec::from_iter(test.into_iter().chain(branch.iter().copied()))
    };
    let (beside, twin) = (with_test(beside), with_test(twin));
    let pairs = beside.iter().flat_map(|a| twin.iter().filter_map(|b| differences(*a, *b)));
    // The statements that are most alike say which name stands for which.
    let mut renamings = Vec::from_iter(pairs.filter(is_renaming));
    renamings
        .sort_by_key(|pairs| HashSet::<_>::from_iter(pairs.iter().map(|it| it[0].text())).len());
    let renamed = |name: Node<'_>| {
        let [_, new] = renamings.iter().flatten().find(|it| it[0].text() == name.text())?;
        Some((name.span(), new.text().to_owned()))
    };
    let edits = Vec::from_iter(statement.find(Role::Name).filter_map(renamed));
    apply(context.layout.text, statement.span(), &edits)
}
