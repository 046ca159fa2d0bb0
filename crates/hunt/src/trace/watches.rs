//! The places where a copy logs, and the values that it logs there.

use syntax::{Node, Role, Spelling};

use crate::changes::{Anatomy, entry_parts, is_recursive, is_simple, recurses, variables};

/// Of the variables in scope, the nearest.
const MOST_IN_SCOPE: usize = 9;
const MOST_OPERANDS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Act {
    /// Into a table or an object. The last operand is what the place then holds.
    Store,
    /// A call with arguments, or anything else that adds an entry to a list.
    Call,
    /// A variable is given a whole set at once. Each member is a sight, and its one operand.
    Gather,
    /// The operands are the function's parameters and its result.
    Return,
    /// A plain variable gets a new value.
    Move,
    Test,
    /// One round of a loop starts.
    Round,
    /// The distance between the two operands is divided by 6.
    Walk,
}

impl Act {
    /// How many times one watch logs in a run.
    pub(crate) fn room(self) -> usize {
        match self {
            Act::Store => 50_000,
            Act::Call | Act::Gather | Act::Return => 6_000,
            Act::Move | Act::Test | Act::Round | Act::Walk => 2_500,
        }
    }
}

pub(crate) struct Watch<'a> {
    pub act: Act,
    /// The statement, test or loop.
    pub node: Node<'a>,
    /// The statement that it logs before, or else after.
    pub anchor: Node<'a>,
    pub is_after: bool,
    /// The table, queue or function. A field of any object starts with a dot.
    pub target: String,
    /// The statement's own operands come first, and then the other values at hand.
    pub values: Vec<Node<'a>>,
    pub operands: usize,
}

/// The program is known to crash at `bad_line`, where a watch must not crash first.
pub(crate) fn watches<'a>(
    anatomy: &Anatomy<'a>,
    spelling: Spelling,
    bad_line: Option<usize>,
) -> Vec<Watch<'a>> {
    let variables = variables(anatomy, spelling);
    let statements = anatomy.root.all().filter(|it| it.is_statement() && !it.is_else_if());
    let own = |it| [bare(anatomy, it), gather(it).filter(|_| !spelling.is_compiled)];
    let mut watches = Vec::from_iter(statements.flat_map(own).flatten());
    for watch in &mut watches {
        let (anchor, function) = (watch.anchor, watch.anchor.function());
        let in_scope = variables.iter().rev().filter(|it| {
            let has_value = !spelling.is_compiled
                || it.name.parent().is_some_and(|parent| {
                    !parent.is(Role::Declarator) || parent.text() != it.name.text()
                })
                || (!watch.is_after && reads(watch.node, it.name.text()));
            let is_local = it.name.function() == function && it.name.id() < anchor.id();
            let is_outer = (it.name.function().is_none() || !spelling.is_compiled)
                && it.name.id() < anchor.id()
                && function.is_some_and(|function| function.mentions(it.name.text()));
            it.scope.holds(anchor)
                && ((is_local && has_value) || is_outer)
                && !is_table(anatomy, it.name)
        });
        let mut others = Vec::new();
        for name in in_scope.map(|variable| variable.name) {
            if others.len() < MOST_IN_SCOPE
                && others.iter().all(|it: &Node<'_>| it.text() != name.text())
            {
                others.push(name);
            }
        }
        // C cannot list the parts of a value, so those that the source names are logged.
        let parts = function.iter().flat_map(|it| it.find(Role::Member)).filter(|it| {
            let is_of = |name: &Node<'_>| {
                it.text().strip_prefix(name.text()).is_some_and(|it| it.starts_with('.'))
            };
            spelling.logged.starts_with("snl_")
                && it.parts().len() == 2
                && !it.is_field("function")
                && it.text().matches('.').count() == 1
                && others.iter().any(is_of)
        });
        let read = own_code(watch.node).into_iter().flat_map(Node::all).filter(|it| {
            !watch.is_after
                && it.is(Role::Index)
                && Some(it.line()) != bad_line.filter(|_| spelling.is_compiled)
                && !it.is_field("left argument array")
                && is_safe(*it, watch.node)
        });
        for value in [others.clone(), parts.collect(), read.take(3).collect()].concat() {
            if watch.values.iter().all(|known| known.text() != value.text()) {
                watch.values.push(value);
            }
        }
    }
    watches.extend(anatomy.root.all().filter_map(walk));
    watches
}

/// A search may work out each level in one expression, where no statement sees a single square.
fn gather(node: Node<'_>) -> Option<Watch<'_>> {
    let [set, value] = node.parts().first()?.definition()?;
    let is_repeated = node.loops().next().is_some() || node.function().is_some_and(recurses);
    let is_made = value.all().any(|it| matches!(it.text(), "for" | "=>"));
    // The squares that are landed on may be only a step on the way to the level.
    let mut later = node.parent()?.parts().into_iter().filter(|it| it.id() > node.id());
    let mut is_last = || !later.any(|it| it.mentions(set.text()) && gather(it).is_some());
    (set.is(Role::Name) && is_repeated && is_made && is_last()).then(|| Watch {
        act: Act::Gather,
        node,
        anchor: node,
        is_after: true,
        target: set.text().to_owned(),
        values: vec![set],
        operands: 1,
    })
}

fn walk(division: Node<'_>) -> Option<Watch<'_>> {
    let by_call = || division.call().filter(|it| it.is_named("divmod"))?.arguments.try_into().ok();
    let [pips, _] =
        division.sides("/ //").or_else(by_call).filter(|it| matches!(it[1].text(), "6" | "6.0"))?;
    let node = division.statement().filter(|it| is_simple(*it) || it.is(Role::Declaration))?;
    let earlier = [node].into_iter().chain(node.ancestors().take(2)).flat_map(Node::earlier);
    let named = earlier
        .flat_map(Node::all)
        .filter_map(Node::definition)
        .filter(|it| pips.mentions(it[0].text()));
    let mut sums = pips.all().chain(named.map(|it| it[1]));
    let [to, from] = sums.find_map(|it| it.sides("-").filter(|it| !it[1].is(Role::Number)))?;
    let (act, target, values) = (Act::Walk, String::new(), vec![from, to]);
    (is_safe(from, node) && is_safe(to, node)).then_some(Watch {
        act,
        node,
        anchor: node,
        is_after: false,
        target,
        values,
        operands: 2,
    })
}

/// What a statement, a test or a loop works out first.
pub(super) fn own_code(node: Node<'_>) -> Option<Node<'_>> {
    match node.role() {
        Role::If => node.condition(),
        Role::Loop => None,
        _ => Some(node),
    }
}

fn reads(node: Node<'_>, name: &str) -> bool {
    own_code(node).is_some_and(|code| code.mentions(name) && !code.binds(name))
}

/// It is indexed by more than the place of a part, as in `entry[0]`.
fn is_table(anatomy: &Anatomy<'_>, name: Node<'_>) -> bool {
    let mut uses = anatomy.root.find(Role::Index).filter_map(Node::indexing);
    anatomy.uses_of(name.text())[0]
        && uses.any(|(table, at)| table.text() == name.text() && !at[0].is(Role::Number))
}

/// The watch of a statement, with its operands alone.
fn bare<'a>(anatomy: &Anatomy<'a>, node: Node<'a>) -> Option<Watch<'a>> {
    let watch = |act, is_after, target: &str, values: Vec<Node<'a>>| {
        let (target, operands) = (target.to_owned(), values.len());
        Some(Watch { act, node, anchor: node, is_after, target, values, operands })
    };
    let safe = |values: Vec<Node<'a>>| {
        let is_value = |it: &Node<'_>| is_safe(*it, node) && !is_table(anatomy, *it);
        Vec::from_iter(values.into_iter().filter(is_value).take(MOST_OPERANDS))
    };
    match node.role() {
        Role::Loop => {
            let anchor = *node
                .body()?
                .statements()
                .first()
                .filter(|it| it.is_statement() && !it.has(Role::Error))?;
            return Some(Watch { anchor, ..watch(Act::Round, false, "", Vec::new())? });
        }
        Role::If if !node.condition()?.has(Role::Error) => {
            return watch(Act::Test, false, "", Vec::new());
        }
        Role::Declaration if node.find(Role::Declarator).count() == 1 && !node.has(Role::Block) => {
        }
        _ if !is_simple(node) => return None,
        _ => {}
    }
    let action = *node.parts().first()?;
    let mut calls = node.find(Role::Call).filter_map(Node::call);
    let recursion = calls.find(is_recursive);
    if let Some(push) =
        anatomy.pushes.iter().find(|push| push.statement == node && !push.is_recursion)
    {
        // A list of edges belongs to the square that they leave.
        let list = action.call().and_then(|it| it.receiver);
        let got = list.and_then(Node::call).filter(|it| it.is_named("get")).map(|it| it.arguments);
        let owner = list.and_then(Node::first_indexing).map(|it| it.1).or(got);
        return watch(
            Act::Call,
            false,
            push.target,
            safe([push.parts.clone(), owner.unwrap_or_default()].concat()),
        );
    } else if let Some(call) = recursion.or(action.call().filter(|_| node.is(Role::Statement))) {
        if let Some(store) = anatomy.stores.iter().find(|store| store.statement == node) {
            return watch(Act::Store, false, store.table, vec![store.indices[0], store.value]);
        }
        let (table, indices) = call
            .receiver
            .and_then(Node::indexing)
            .unwrap_or((call.receiver.unwrap_or(call.name), Vec::new()));
        let values = safe(
            indices
                .into_iter()
                .chain(call.arguments.iter().flat_map(|it| entry_parts(*it, 0)))
                .collect(),
        );
        let target = if is_recursive(&call) { call.name } else { table };
        return watch(Act::Call, false, target.text(), values)
            .filter(|it| it.operands > 0 || is_recursive(&call));
    } else if node.is(Role::Return) {
        let (function, action) = (node.function()?, action.sides("=").map_or(action, |it| it[1]));
        let is_parameter = |it: &Node<'_>| {
            it.is_bound_here() && function.body().is_some_and(|body| !body.holds(*it))
        };
        let parameters = function
            .find(Role::Name)
            .filter(is_parameter)
            .filter(|it| Some(it.text()) != function.function_name());
        let values = safe(parameters.chain([action]).collect());
        return watch(Act::Return, false, function.function_name()?, values)
            .filter(|it| it.values.last() == Some(&action));
    }
    let place = *action
        .parts()
        .first()
        .filter(|_| action.is(Role::Assignment) || action.is(Role::Update))?;
    let (target, keys) = match (place.indexing(), &place.parts()[..]) {
        _ if !is_safe(place, node) => return None,
        _ if place.is(Role::Name) => {
            return watch(Act::Move, true, place.text(), vec![place])
                .filter(|_| node.loops().next().is_some());
        }
        (Some((table, indices)), _) => (table.text().to_owned(), indices),
        (None, &[object, field]) if place.is(Role::Member) => {
            (format!(".{}", field.text()), object.indexing().map_or(vec![object], |it| it.1))
        }
        _ => return None,
    };
    // Two rows of a table may be one and the same list.
    let row =
        place.parts().first().copied().filter(|it| it.is(Role::Index) && place.is(Role::Index));
    let mut store = watch(Act::Store, true, &target, [keys, vec![place]].concat())?;
    store.values.extend(row);
    Some(store)
}

/// Whether working it out once more, beside `statement`, can neither fail nor change anything.
fn is_safe(value: Node<'_>, statement: Node<'_>) -> bool {
    let is_plain = |it: Node<'_>| match it.role() {
        Role::Call => it.call().is_some_and(|call| {
            call.is_named("get at min max has contains containsKey getOrDefault")
                && !call.arguments.is_empty()
        }),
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
            ) || matches!(it.text(), "this")
        }
    };
    // The statement itself may never get to the far side of an `and`.
    let within = std::iter::once(value)
        .chain(value.ancestors())
        .take_while(|it| *it != statement && statement.holds(*it));
    let is_skippable = |it: Node<'_>| {
        it.parent().is_some_and(|parent| {
            parent.is(Role::Choice)
                || parent.is(Role::Function)
                || parent.sides("&& || and or").is_some_and(|sides| sides[1] == it)
        })
    };
    value.all().all(is_plain)
        && !value.text().contains('\n')
        && !within.into_iter().any(is_skippable)
}
