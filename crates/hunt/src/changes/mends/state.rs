//! Gives each board a table or a queue of its own.

use judge::text::pattern;
use snl_core::Problem;
use syntax::{Holder, Node, Role};

use crate::changes::anatomy::PUSHES;
use crate::changes::calls::{is_pure, reads_input};
use crate::changes::change::{Change, Context};
use crate::changes::step::{Code, Step};
use crate::findings::{Kind, Remedy};
use crate::flaw::Flaw;
use crate::trace::code;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    firsts_for_each_board(context)
        .into_iter()
        .flat_map(|first| [renewed_at, refilled_at, forgotten_at].map(|make| make(context, first)))
        .flatten()
        .chain(context.anatomy.root.all().filter_map(|it| own_default(context, it)))
        .collect()
}

/// Each call from outside a function hands it a new table, in place of a parameter's default.
fn own_default<'a>(context: &Context<'_, 'a>, parameter: Node<'a>) -> Option<Change<'a>> {
    let function = parameter.parent().filter(|it| it.is_field("parameters"))?.parent()?;
    let (name, value) = (parameter.field("name")?, parameter.field("value")?);
    let calls = context.nodes(Role::Call).filter(|it| {
        let is_given = it.all().any(|it| it.is_field("name") && it.text() == name.text());
        let is_own = it.call().map(|it| it.name.text()) == function.function_name();
        is_own && !is_given && !function.holds(*it)
    });
    let steps = Vec::from_iter(calls.filter_map(|call| {
        Some(match call.call()?.arguments.pop() {
            Some(last) => {
                Step::Replace(last.span(), format!("{}, {}", last.text(), parameter.text()))
            }
            None => Step::Replace(call.field("arguments")?.span(), format!("({})", value.text())),
        })
    }));
    let is_table =
        matches!(value.text(), "{}" | "[]") || value.is(Role::Call) || value.has(Role::Tuple);
    (is_table && !steps.is_empty()).then(|| {
        Change::new(Kind::KeepsState, name.line(), 3, steps)
            .undoing(Flaw::SharedDefault(code(name)))
    })
}

fn renewed_at<'a>(context: &Context<'_, 'a>, first: Node<'a>) -> Vec<Change<'a>> {
    let cost = if context.has_found(Kind::KeepsState) { 3 } else { 41 };
    let spelling = context.layout.spelling;
    let is_outside = |it: &Node<'_>| {
        let is_parameter = it.ancestors().any(|it| it.is_field("parameters"));
        let is_shared =
            it.function().is_none_or(|own| first.loops().next().is_some() && own.holds(first));
        let is_in_entry = it.ancestors().any(|it| it.is(Role::Class) && !it.holds(first));
        is_shared && !is_parameter && !is_in_entry && it.loops().next().is_none()
    };
    let mut changes = Vec::new();
    for name in context.nodes(Role::Name).filter(|it| it.is_bound_here() && is_outside(it)) {
        let Some(parent) =
            name.parent().filter(|it| !it.is(Role::Function) && it.field("parameters").is_none())
        else {
            continue;
        };
        let is_member = spelling.is_indented && name.ancestors().any(|it| it.is(Role::Class));
        let own = if is_member { format!("self.{}", name.text()) } else { name.text().to_owned() };
        if !is_changed(context, &own) {
            continue;
        }
        // One line may declare several.
        let flaw = context.has_found(Kind::KeepsState).then(|| Flaw::LeftOver(code(name)));
        let mut add = |steps| {
            let change = Change::new(Kind::KeepsState, name.line(), cost, steps);
            changes.push(Change { flaw: flaw.clone(), ..change })
        };
        let value = parent
            .definition()
            .map(|it| it[1])
            .filter(|it| is_pure(*it) && !it.text().contains('\n'));
        match (value, name.statement()) {
            (Some(_), Some(statement)) if !spelling.is_compiled && !is_member => {
                add(vec![
                    Step::Delete(statement),
                    Step::Before(first, Code::declaration(statement.text())),
                ]);
            }
            (Some(value), _)
                if !value.is(Role::Arguments) && (is_member || !value.is(Role::Tuple)) =>
            {
                add(vec![Step::Before(first, Code::line(format!("{own} = {}", value.text())))]);
            }
            _ => {}
        }
        let is_array = parent.field("size").is_some();
        let is_number = context.anatomy.uses_of(&own) == [false; 2];
        let mut receivers = context.nodes(Role::Call).filter_map(|it| it.call()?.receiver);
        let has_lists = receivers.any(|it| it.indexing().is_some_and(|it| it.0.text() == own));
        let fits = |holder: Holder| match holder {
            Holder::Value => !is_array,
            Holder::Collection => !is_array && !is_number,
            Holder::Array => is_array && !has_lists,
            Holder::Lists => has_lists,
        };
        for (_, emptying) in spelling.emptying.iter().filter(|it| fits(it.0)) {
            add(vec![Step::Before(first, Code::line(emptying.replace('@', &own)))]);
        }
    }
    // `memset` counts bytes.
    for call in context.nodes(Role::Call).filter_map(Node::call).filter(|it| it.is_named("memset"))
    {
        if let [table, _, size] = call.arguments[..] {
            let change = Change::slip(size, cost - 1, format!("sizeof({})", table.text()));
            changes.push(change.undoing(Flaw::TooFewBytes(code(table))));
        }
    }
    changes
}

/// A loop that fills a table once, above the loop over the boards, is moved into it.
fn refilled_at<'a>(context: &Context<'_, 'a>, first: Node<'a>) -> Vec<Change<'a>> {
    let is_wanted = context.has_found(Kind::KeepsState) && !context.layout.spelling.is_indented;
    let above = first.loops().next().filter(|_| is_wanted).map(Node::earlier).unwrap_or_default();
    let fills = |it: &Node<'_>| it.is(Role::Loop) && !reads_input(*it) && !it.text().contains("//");
    let moved = |each: Node<'a>| {
        let line = Code::line(Vec::from_iter(each.text().split_whitespace()).join(" "));
        let steps = vec![Step::Delete(each), Step::Before(first, line)];
        Change::new(Kind::KeepsState, each.line(), 3, steps)
    };
    above.into_iter().filter(fills).map(moved).collect()
}

/// Python's `@cache` is emptied, for a function that is defined once for all the boards.
fn forgotten_at<'a>(context: &Context<'_, 'a>, first: Node<'a>) -> Vec<Change<'a>> {
    let emptied = |function: Node<'a>| {
        let whole = function.parent().filter(|it| it.parent() == Some(context.anatomy.root))?;
        let is_cache =
            |it: &Node<'_>| pattern!(r"^@(?:functools\.)?(?:lru_)?cache\b").is_match(it.text());
        let (decorator, name) =
            (whole.parts().into_iter().find(is_cache)?, function.field("name")?);
        let step = Step::Before(first, Code::line(format!("{}.cache_clear()", name.text())));
        let change = Change::new(Kind::KeepsState, decorator.line(), 3, vec![step]);
        let is_shared = !function.holds(first);
        is_shared.then(|| Change {
            remedy: Remedy::EmptiesCache,
            ..change.undoing(Flaw::Cached(code(name)))
        })
    };
    context.nodes(Role::Function).filter_map(emptied).collect()
}

/// Whether anything is put into a variable after its declaration.
fn is_changed(context: &Context<'_, '_>, name: &str) -> bool {
    let is_in = |place: &Node<'_>| place.indexing().map_or(*place, |it| it.0).text() == name;
    let is_set = |it: Node<'_>| it.parts().first().is_some_and(is_in);
    let mut later = context.nodes(Role::Assignment).chain(context.nodes(Role::Update));
    let mut calls = context.nodes(Role::Call).filter_map(Node::call);
    later.any(|it| is_set(it) && (it.function().is_some() || it.loops().next().is_some()))
        || calls.any(|it| {
            (it.is_named("set update extend putAll addAll") || it.is_named(PUSHES))
                && it.receiver.iter().any(is_in)
        })
        || context.anatomy.pushes.iter().any(|push| push.target == name)
}

/// The first statement of the site's function, of a constructor, and of the loop over the boards.
fn firsts_for_each_board<'a>(context: &Context<'_, 'a>) -> Vec<Node<'a>> {
    let is_sites = |it: &Node<'_>| {
        matches!(it.function_name(), Some("snakesAndLadders" | "quickestWayUp" | "__init__"))
    };
    let is_over_boards = |it: &Node<'_>| {
        let is_in_main = it
            .function()
            .is_none_or(|it| matches!(it.function_name(), None | Some("main" | "processData")));
        is_in_main
            && it.loops().next().is_none()
            && (it.find(Role::Loop).count() > 1 || it.has(Role::Call) || reads_input(*it))
    };
    let largest = context.nodes(Role::Loop).filter(is_over_boards).max_by_key(|it| it.span().len());
    let owners = context.nodes(Role::Function).filter(is_sites).chain(largest);
    let is_docstring = |it: &Node<'_>| it.parts().first().is_some_and(|it| it.is(Role::Text));
    let first =
        |owner: Node<'a>| owner.body()?.statements().into_iter().find(|it| !is_docstring(it));
    owners.filter(|_| context.problem != Problem::Boj).filter_map(first).collect()
}
