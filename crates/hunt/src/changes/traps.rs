//! Edits for code that a language accepts, and reads otherwise than its author meant.

use judge::text::pattern;
use snl_core::Problem;
use syntax::{Call, Node, Role, Spelling};

use super::calls::{is_recursive, prints, reads_input};
use super::change::{Change, Context};
use super::step::{Code, Step, apply};
use crate::findings::Kind;
use crate::flaw::Flaw;
use crate::trace::code;

/// Each of these is rare in a right program, and so likely to be the fault where it is found.
const COST: i32 = 15;

type Mend<'a> = Option<(Step<'a>, Flaw)>;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let makers = [
        empty_body,
        open_case,
        other_counter,
        one_value,
        by_value,
        filled_by_bytes,
        unflushed,
        lost_result,
        returns_in_callback,
        printed_result,
        spent_iterator,
        sorted_as_text,
        reversed_in_place,
    ];
    let nodes = context.anatomy.root.all();
    let mends = nodes.flat_map(|node| makers.map(|make| (node, make(context, node))));
    let unused = context.anatomy.unused_functions.iter().copied();
    let mends = mends.chain(unused.map(|function| (function, never_called(context, function))));
    let change = |(node, mend): (Node<'a>, Mend<'a>)| {
        mend.map(|(step, flaw)| {
            Change::new(Kind::Slip, node.line(), COST, vec![step]).undoing(flaw)
        })
    };
    mends.filter_map(change).collect()
}

/// JavaScript's `reverse`, where its result is used as a copy would be.
fn reversed_in_place<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Mend<'a> {
    let list = node.call().filter(|it| it.is_named("reverse"))?.receiver?;
    let Spelling { is_compiled, is_indented, copy, .. } = context.layout.spelling;
    let is_used = !node.parent()?.is(Role::Statement) && !is_compiled && !is_indented;
    let step = Step::Replace(list.span(), Spelling::fill(copy?, &[list.text()]));
    let is_kept = list.is(Role::Name) || list.is(Role::Index);
    (is_used && is_kept).then(|| (step, Flaw::ReversesInPlace(code(list))))
}

/// `if (test);`
fn empty_body<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Mend<'a> {
    let body = node.body().filter(|it| it.text() == ";")?;
    let next = node.next()?;
    // A copy must put nothing between the two.
    let both = node.span().start..next.span().end;
    let joined = apply(context.layout.text, both.clone(), &[(body.span(), String::new())])?;
    Some((Step::Replace(both, joined), Flaw::EmptyBody))
}

/// The last statement of a `case` that runs on into the next.
fn open_case<'a>(_: &Context<'_, 'a>, last: Node<'a>) -> Mend<'a> {
    let case = last.parent().filter(|it| last.is_statement() && it.text().starts_with("case"))?;
    let is_open =
        case.is(Role::Block) && last.next().is_none() && case.next().is_some() && !last.leaves();
    is_open.then(|| (Step::After(last, Code::line("break")), Flaw::FallsThrough))
}

/// `for (int j = 0; j < n; i++)`
fn other_counter<'a>(_: &Context<'_, 'a>, each: Node<'a>) -> Mend<'a> {
    let own = each.field("initializer init")?.find(Role::Name).next()?;
    let update = each.field("update increment").filter(|it| !it.mentions(own.text()))?;
    let other = update.find(Role::Name).next().filter(|_| each.is(Role::Loop))?;
    Some((Step::Replace(other.span(), own.text().to_owned()), Flaw::NeverMoves(code(own))))
}

/// `int table[101] = {-1}`
fn one_value<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Mend<'a> {
    let [array, list] = node.definition().filter(|it| it[1].is(Role::Tuple))?;
    let (table, size) =
        (array.field("declarator").filter(|it| it.is(Role::Name))?, array.field("size")?);
    let [value] = list.parts()[..] else { return None };
    let fill = filling(context, table, size.text(), value);
    let step = match node.function() {
        _ if matches!(value.text(), "0" | "false") => return None,
        Some(_) => Step::After(node.statement()?, Code::line(fill)),
        None => Step::Before(first_of_main(context)?, Code::line(fill)),
    };
    Some((step, Flaw::FillsOne(code(table))))
}

/// `memset(table, INF, sizeof table)`
fn filled_by_bytes<'a>(context: &Context<'_, 'a>, statement: Node<'a>) -> Mend<'a> {
    let call = lone_call(statement).filter(|it| it.is_named("memset"))?;
    let [table, value, _] = call.arguments[..] else { return None };
    if matches!(value.text(), "0" | "-1" | "false" | "true") {
        return None;
    }
    let size = format!("sizeof({0}) / sizeof({0}[0])", table.text());
    let fill = filling(context, table, &size, value);
    Some((Step::Replace(statement.span(), fill + ";"), Flaw::FillsBytes))
}

fn filling(context: &Context<'_, '_>, table: Node<'_>, size: &str, value: Node<'_>) -> String {
    let (at, table, value) = (context.unused("i"), table.text(), value.text());
    format!("for (int {at} = 0; {at} < {size}; {at}++) {table}[{at}] = {value}")
}

/// A writer of the solution's own, which is never flushed or closed.
fn unflushed<'a>(context: &Context<'_, 'a>, statement: Node<'a>) -> Mend<'a> {
    let call = lone_call(statement)?;
    let writer = call.receiver.filter(|it| it.is(Role::Name) && prints(statement))?;
    let step = Step::After(statement, Code::line(format!("{}.flush()", writer.text())));
    context.has_found(Kind::NoOutput).then(|| (step, Flaw::Unflushed(code(writer))))
}

/// A table of C++ that a function is handed a copy of, and then changes.
fn by_value<'a>(context: &Context<'_, 'a>, parameter: Node<'a>) -> Mend<'a> {
    let kind = parameter.field("type").filter(|it| it.text().ends_with('>'))?;
    let name = parameter.field("declarator").filter(|it| it.is(Role::Name))?;
    let function = parameter.function().filter(|it| it.body().is_some_and(|it| !it.holds(name)))?;
    let mut marks = context.anatomy.marks();
    let is_changed = marks.any(|it| it.table == name.text() && function.holds(it.statement));
    let step = Step::Replace(kind.span(), format!("{}&", kind.text()));
    is_changed.then(|| (step, Flaw::ByValue(code(name))))
}

/// A recursive call ends a function that has a result, and its own is not handed on.
fn lost_result<'a>(_: &Context<'_, 'a>, statement: Node<'a>) -> Mend<'a> {
    let call = statement.parts().first().filter(|_| statement.is(Role::Statement)).copied()?;
    let function =
        statement.function().filter(|_| call.call().is_some_and(|it| is_recursive(&it)))?;
    let has_result = function.find(Role::Return).any(|it| !it.parts().is_empty());
    let is_last = statement.loops().next().is_none() && statement.next().is_none();
    let step = Step::Replace(call.span(), format!("return {}", call.text()));
    (has_result && is_last).then_some((step, Flaw::LosesResult))
}

/// A `return` with a value, in the function that is handed to `forEach`.
fn returns_in_callback<'a>(context: &Context<'_, 'a>, exit: Node<'a>) -> Mend<'a> {
    let callback = exit.function().filter(|_| exit.is(Role::Return) && !exit.parts().is_empty())?;
    let each = callback.ancestors().nth(1)?;
    let list = each.call().filter(|it| it.is_named("forEach"))?.receiver?;
    let (item, body) = (callback.find(Role::Name).next()?, callback.body()?);
    let skips = body.find(Role::Return).filter(|it| it.parts().is_empty());
    let edits = Vec::from_iter(skips.map(|it| (it.span(), "continue;".to_owned())));
    let body = apply(context.layout.text, body.span(), &edits)?;
    let code = format!("for (const {} of {}) {body}", item.text(), list.text());
    let step = Step::Replace(each.parent().filter(|it| it.is(Role::Statement))?.span(), code);
    Some((step, Flaw::LeavesCallback))
}

/// A script's function prints its answer, and its caller waits for one.
fn printed_result<'a>(context: &Context<'_, 'a>, statement: Node<'a>) -> Mend<'a> {
    let call = lone_call(statement)?;
    let ([answer], function) = (&call.arguments[..], statement.function()?) else { return None };
    let has_result = function.find(Role::Return).any(|it| !it.parts().is_empty());
    let is_awaited = context.problem != Problem::Boj && !context.layout.spelling.is_compiled;
    let code = format!("return {}{}", answer.text(), context.layout.semicolon);
    (is_awaited && !has_result && prints(statement))
        .then(|| (Step::Replace(statement.span(), code), Flaw::PrintsResult))
}

/// Python's `zip` or `map` is given a name, and gone over more than once.
fn spent_iterator<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Mend<'a> {
    let [name, value] = node.definition().filter(|it| it[0].is(Role::Name))?;
    let is_iterator = pattern!(r"^(?:zip|map|filter|reversed|enumerate)\(").is_match(value.text());
    let mut uses = context.nodes(Role::Name).filter(|it| it.text() == name.text());
    let is_reused = uses.any(|it| it.loops().any(|each| !each.holds(node) && !reads_input(each)));
    let step = Step::Replace(value.span(), format!("list({})", value.text()));
    (is_iterator && is_reused && context.layout.spelling.is_indented)
        .then(|| (step, Flaw::Spent(code(name))))
}

/// JavaScript's `sort`, with no comparison.
fn sorted_as_text<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Mend<'a> {
    let Spelling { is_compiled, is_indented, .. } = context.layout.spelling;
    // The name may stand some lines below the start of its call.
    let call = node.ancestors().nth(1).filter(|_| node.text() == "sort")?;
    let list = call.call().filter(|it| it.name == node && it.arguments.is_empty())?.receiver?;
    let step = Step::Replace(call.span(), format!("{}.sort((a, b) => a - b)", list.text()));
    (!is_compiled && !is_indented).then_some((step, Flaw::SortsAsText))
}

/// A function that sets a table up.
fn never_called<'a>(context: &Context<'_, 'a>, function: Node<'a>) -> Mend<'a> {
    let name = function.function_name()?;
    let sets_up = function.text().contains(&format!("{name}()"))
        && (function.has(Role::Assignment)
            || function.mentions("memset")
            || function.mentions("fill"));
    let step = Step::Before(first_of_main(context)?, Code::line(format!("{name}()")));
    sets_up.then_some((step, Flaw::NeverCalled))
}

/// The call that is all of a statement.
fn lone_call(statement: Node<'_>) -> Option<Call<'_>> {
    statement.parts().first().filter(|_| statement.is(Role::Statement))?.call()
}

fn first_of_main<'a>(context: &Context<'_, 'a>) -> Option<Node<'a>> {
    let main = context.nodes(Role::Function).find(|it| it.function_name() == Some("main"))?;
    main.body()?.statements().first().copied()
}
