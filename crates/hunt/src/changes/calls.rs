//! What a piece of code and its calls do: read, print, recurse, change a place or only look.

use judge::text::pattern;
use syntax::{Call, Node, Role};

pub(crate) fn reads_input(node: Node<'_>) -> bool {
    let reading =
        pattern!(r"^(?:cin|scanf|input|stdin|read(?:lines?|[A-Z_]\w*)?|next(?:Int|Token|Line))$");
    node.find(Role::Name).any(|name| reading.is_match(name.text()))
}

/// Whether the nearest loop around it reads input.
pub(super) fn is_in_reading_loop(node: Node<'_>) -> bool {
    node.loops().next().is_some_and(reads_input)
}

pub(crate) fn prints(statement: Node<'_>) -> bool {
    let mut calls = statement.find(Role::Call).filter_map(Node::call);
    statement.mentions("cout")
        || calls.any(|call| call.is_named("print println printf pprint puts putchar write log"))
}

/// Whether it is some value and one more, as a count is after a roll.
pub(crate) fn adds_one(node: Node<'_>) -> bool {
    node.sides("+").is_some_and(|[_, step]| step.text() == "1")
}

/// The place of a store such as `table[key] = min(table[key], count)`, and the other values in it.
pub(super) fn least_kept(store: Node<'_>) -> Option<(Node<'_>, Vec<Node<'_>>)> {
    store.all().filter_map(|it| it.sides("=")).find_map(|[place, value]| {
        let mut counts = value.call().filter(|it| it.is_named("min MIN Min"))?.arguments;
        counts.remove(counts.iter().position(|it| it.text() == place.text())?);
        Some((place, counts))
    })
}

/// Whether it is such a store, which cannot raise an entry.
pub(crate) fn keeps_least(store: Node<'_>) -> bool {
    least_kept(store).is_some()
}

/// Whether working it out a second time changes nothing.
pub(super) fn is_pure(node: Node<'_>) -> bool {
    let acts = |call: Call<'_>| {
        pattern!(r"^(?:next$|pop|poll|shift|remove|dequeue|heappop)").is_match(call.name.text())
            || is_recursive(&call)
    };
    let is_plain = !node.has(Role::Update) && !node.has(Role::Assignment) && !reads_input(node);
    is_plain && !node.find(Role::Call).filter_map(Node::call).any(acts)
}

/// Whether working it out once more, beside `statement`, can neither fail nor change anything.
pub(crate) fn is_safe(value: Node<'_>, statement: Node<'_>) -> bool {
    let is_plain = |it: Node<'_>| match it.role() {
        Role::Call => it.call().is_some_and(|call| {
            call.is_named("get at min max has contains containsKey getOrDefault float")
                && !call.arguments.is_empty()
                || is_accessor(&call)
        }),
        // A stream may be read or written so.
        Role::Binary
            if it.sides("<< >>").is_some_and(|it| !it.iter().any(|it| it.is(Role::Number))) =>
        {
            false
        }
        Role::Symbol => it.text() != ":" || it.parent().is_some_and(|it| it.is(Role::Choice)),
        role => {
            matches!(
                role,
                Role::Name
                    | Role::Number
                    | Role::Truth
                    | Role::Index
                    | Role::Member
                    | Role::Binary
                    | Role::Unary
                    | Role::Choice
                    | Role::Parentheses
                    | Role::Arguments
            ) || pattern!(r#"^(?:this$|default *=|["']?(?:inf)?["']?$)"#).is_match(it.text())
        }
    };
    // The statement itself may never get to the far side of an `and`.
    let within = std::iter::once(value)
        .chain(value.ancestors())
        .take_while(|it| *it != statement && statement.holds(*it));
    let is_skippable = |it: Node<'_>| {
        it.parent().is_some_and(|parent| {
            // Python's test stands between the two values.
            let test = || parent.field("condition").or(parent.parts().get(1).copied());
            parent.is(Role::Choice) && test() != Some(it)
                || parent.is(Role::Function)
                || parent.sides("&& || and or").is_some_and(|sides| sides[1] == it)
        })
    };
    value.all().all(is_plain)
        && !value.text().contains('\n')
        && !within.into_iter().any(is_skippable)
}

/// Whether a place is as safe, but for an index that a helper works out and that changes nothing.
pub(crate) fn is_safe_place(place: Node<'_>, statement: Node<'_>) -> bool {
    let is_looked_up = |index: Node<'_>| {
        index.call().is_some_and(|call| {
            callee(&call).is_some_and(only_looks)
                && call.arguments.iter().all(|it| is_safe(*it, statement))
        })
    };
    is_safe(place, statement)
        || place.indexing().is_some_and(|(table, indices)| {
            is_safe(table, statement)
                && indices.into_iter().all(|it| is_safe(it, statement) || is_looked_up(it))
        })
}

/// Whether a function calls no other, and sets only variables that it declares.
fn only_looks(function: Node<'_>) -> bool {
    let is_own = |name: Node<'_>| {
        let mut names = function.find(Role::Name).filter(|it| it.text() == name.text());
        names.any(|it| it.is_field("declarator name") && it.is_bound_here())
    };
    let mut changes = function.find(Role::Assignment).chain(function.find(Role::Update));
    !function.has(Role::Call)
        && !function.has(Role::Binder)
        && !reads_input(function)
        && !prints(function)
        && changes.all(|it| it.parts().first().is_some_and(|it| it.is(Role::Name) && is_own(*it)))
}

pub(crate) fn is_recursive(call: &Call<'_>) -> bool {
    let functions = call.name.ancestors().filter(|node| node.is(Role::Function));
    let is_own = call.receiver.is_none_or(|it| matches!(it.text(), "self" | "this"));
    is_own && functions.filter_map(Node::function_name).any(|name| name == call.name.text())
}

/// Whether the code holds a recursive call.
pub(crate) fn recurses(code: Node<'_>) -> bool {
    code.find(Role::Call).filter_map(Node::call).any(|it| is_recursive(&it))
}

/// The function around some code, if that has no loop and no recursion of its own.
pub(crate) fn helper_of(code: Node<'_>) -> Option<Node<'_>> {
    code.function().filter(|it| !it.has(Role::Loop) && !recurses(*it))
}

/// The solution's own function that a call is to.
pub(crate) fn callee<'a>(call: &Call<'a>) -> Option<Node<'a>> {
    let mut functions = call.name.ancestors().last()?.find(Role::Function);
    functions.find(|it| it.function_name() == Some(call.name.text()))
}

/// The place that a call such as `chmin(table[key], value)` is handed to change, and the value.
pub(crate) fn changed_by_call(node: Node<'_>) -> Option<[Node<'_>; 2]> {
    let call = node.call().filter(|it| it.receiver.is_none())?;
    let [place, value] = call.arguments[..] else { return None };
    let first = callee(&call).filter(|_| place.is(Role::Index))?.find(Role::Declaration).next()?;
    let is_reference = first.field("declarator")?.is(Role::Binder);
    (is_reference && first.all().all(|it| it.text() != "const")).then_some([place, value])
}

/// Whether it only reads a field: a getter of the solution's own, or a part of its record.
fn is_accessor(call: &Call<'_>) -> bool {
    let is_field = |it: Node<'_>| it.is(Role::Name) || it.is(Role::Member) && !it.has(Role::Call);
    let is_getter = |function: Node<'_>| {
        let body = function.body().map(Node::statements).unwrap_or_default();
        matches!(body[..], [only] if only.is(Role::Return) && only.parts().into_iter().all(is_field))
    };
    let is_of_record = || {
        let mut classes =
            call.name.ancestors().last().into_iter().flat_map(|it| it.find(Role::Class));
        classes.any(|it| it.field("parameters").is_some_and(|it| it.mentions(call.name.text())))
    };
    call.arguments.is_empty() && callee(call).map_or_else(is_of_record, is_getter)
}

/// Whether it adds to the moves from one square, which a helper returns. No square waits in that list.
pub(crate) fn lists_moves(statement: Node<'_>) -> bool {
    let list = statement.parts().first().and_then(|it| it.call()?.receiver).map(Node::text);
    let mut exits = statement.function().into_iter().flat_map(|it| it.find(Role::Return));
    statement.loops().count() == 1
        && list.is_some_and(|list| exits.any(|it| it.parts().pop().map(Node::text) == Some(list)))
}
