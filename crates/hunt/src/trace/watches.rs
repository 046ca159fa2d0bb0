//! The places where a copy logs, and the values that it logs there.

use syntax::{Node, Role, Spelling};

use crate::changes::{
    Anatomy, changed_by_call, entry_parts, is_recursive, is_safe, is_safe_place, is_simple,
    recurses,
};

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
    /// Plain variables get new values. They are the operands.
    Move,
    Test,
    /// One round of a loop starts.
    Round,
    /// The distance between the two operands is divided by 6.
    Walk,
    /// A loop is come to. That is no sight, but marks the round after it.
    Entry,
    /// A loop, its round or a recursive call is left early. That is kept apart from the other sights.
    Exit,
    /// A matrix is read. The operands are the two indices and the cell. That too is kept apart.
    Cell,
}

impl Act {
    /// How many times one watch logs in a run.
    pub(crate) fn room(self) -> usize {
        if self == Act::Store { 50_000 } else { 6_000 }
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

impl<'a> Watch<'a> {
    fn new(act: Act, node: Node<'a>, target: &str, operands: Vec<Node<'a>>) -> Watch<'a> {
        let (target, values, operands) = (target.to_owned(), operands.clone(), operands.len());
        Watch { act, node, anchor: node, is_after: false, target, values, operands }
    }

    /// The same, to log once its statement has run.
    fn after(self) -> Watch<'a> {
        Watch { is_after: true, ..self }
    }

    pub(super) fn sets(&self, name: &str) -> bool {
        self.act == Act::Move && self.values[..self.operands].iter().any(|it| it.text() == name)
    }
}

/// The program is known to crash at `bad_line`, where a watch must not crash first.
pub(crate) fn watches<'a>(
    anatomy: &Anatomy<'a>,
    spelling: Spelling,
    bad_line: Option<usize>,
) -> Vec<Watch<'a>> {
    let variables = &anatomy.variables;
    // A label comes between a loop and its block.
    let is_own = |it: &Node<'_>| it.is_statement() && !it.is_else_if() || it.is(Role::Loop);
    let own = |it| {
        let gather = gather(it).filter(|_| !spelling.is_compiled);
        [tested_call(anatomy, it), bare(anatomy, it), moved(it), gather, exit(it)]
            .into_iter()
            .flatten()
            .chain(stores(it))
    };
    let mut watches = Vec::from_iter(anatomy.root.all().filter(is_own).flat_map(own));
    if anatomy.root.mentions("snakesAndLadders") {
        let is_sound = |it: &Watch<'_>| !spelling.is_compiled || Some(it.node.line()) != bad_line;
        watches.extend(anatomy.root.all().filter_map(|it| cell(anatomy, it)).filter(is_sound));
    }
    for watch in &mut watches {
        let (anchor, function) = (watch.anchor, watch.anchor.function());
        let in_scope = variables.iter().rev().filter(|it| {
            let has_value = !spelling.is_compiled
                || it.name.parent().is_some_and(|parent| {
                    !parent.is(Role::Declarator) || parent.text() != it.name.text()
                })
                || (!watch.is_after && reads(watch.node, it.name.text()))
                || is_assigned_above(anchor, it.name);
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
        let is_weighed = |it: &Node<'_>| {
            watch.act == Act::Test && it.parent().is_some_and(|it| it.sides("< <= > >=").is_some())
        };
        let read = own_code(watch.node).into_iter().flat_map(Node::all).filter(|it| {
            !watch.is_after
                && it.is(Role::Index)
                && Some(it.line()) != bad_line.filter(|_| spelling.is_compiled)
                && (!it.is_field("left argument array") || is_weighed(it))
                && is_safe(*it, watch.node)
        });
        for value in [others.clone(), parts.collect(), read.take(3).collect()].concat() {
            if watch.values.iter().all(|known| known.text() != value.text()) {
                watch.values.push(value);
            }
        }
    }
    watches.extend(anatomy.root.all().filter_map(walk));
    watches.extend(anatomy.root.find(Role::Loop).filter_map(|each| {
        let anchor = each.statement().filter(|it| !it.has(Role::Error))?;
        Some(Watch { anchor, ..Watch::new(Act::Entry, each, "", Vec::new()) })
    }));
    watches
}

fn exit(node: Node<'_>) -> Option<Watch<'_>> {
    let leaves = node.is(Role::Return) || node.is(Role::Jump);
    (leaves
        && is_simple(node)
        && (node.loops().next().is_some() || node.function().is_some_and(recurses)))
    .then(|| Watch::new(Act::Exit, node, "", Vec::new()))
}

/// A read of a table of rows that the program does not fill, as LeetCode's matrix is.
fn cell<'a>(anatomy: &Anatomy<'a>, read: Node<'a>) -> Option<Watch<'a>> {
    let (table, indices) = read.indexing().filter(|it| it.1.len() == 2)?;
    let node = read.statement().filter(|it| !it.is_else_if() && !it.has(Role::Error))?;
    let is_own = own_code(node)?.holds(read) && read.function() == node.function();
    let is_filled = anatomy.stores.iter().any(|it| it.table == table.text());
    (is_own && !is_filled && is_safe(read, node))
        .then(|| Watch::new(Act::Cell, node, table.text(), [indices, vec![read]].concat()))
}

/// A recursion that answers yes or no is called in a test.
fn tested_call<'a>(anatomy: &Anatomy<'a>, test: Node<'a>) -> Option<Watch<'a>> {
    let call =
        test.condition().filter(|_| test.is(Role::If))?.inner().call().filter(is_recursive)?;
    Some(Watch::new(Act::Call, test, call.name.text(), operands(anatomy, test, call.arguments)))
}

/// Those of the values that can be logged beside a statement.
fn operands<'a>(
    anatomy: &Anatomy<'a>,
    statement: Node<'a>,
    values: Vec<Node<'a>>,
) -> Vec<Node<'a>> {
    let is_value = |it: &Node<'_>| is_safe(*it, statement) && !is_table(anatomy, *it);
    values.into_iter().filter(is_value).take(MOST_OPERANDS).collect()
}

/// A search may work out each level in one expression, where no statement sees a single square.
fn gather(node: Node<'_>) -> Option<Watch<'_>> {
    let [set, value] = node.parts().first()?.definition()?;
    let is_repeated = node.loops().next().is_some() || node.function().is_some_and(recurses);
    let is_made = value.all().any(|it| matches!(it.text(), "for" | "=>"));
    // The squares that are landed on may be only a step on the way to the level.
    let mut later = node.parent()?.parts().into_iter().filter(|it| it.id() > node.id());
    let mut is_last = || !later.any(|it| it.mentions(set.text()) && gather(it).is_some());
    (set.is(Role::Name) && is_repeated && is_made && is_last())
        .then(|| Watch::new(Act::Gather, node, set.text(), vec![set]).after())
}

/// What a statement assigns or declares, less what a function inside it does.
fn places(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_plain = node.is(Role::Statement) || node.is(Role::Declaration);
    let own = node.all().filter(move |it| is_plain && it.function() == node.function());
    let places = own.filter(move |_| !node.has(Role::Error)).filter_map(|it| match it.role() {
        Role::Assignment | Role::Update => it.parts().first().copied(),
        _ => Some(it.definition().or_else(|| changed_by_call(it))?[0]),
    });
    places.flat_map(|it| if it.is(Role::Binder) { it.parts() } else { vec![it] })
}

fn moved(node: Node<'_>) -> Option<Watch<'_>> {
    // The `rear++` of a store only serves that.
    let names =
        places(node).filter(|it| it.is(Role::Name) && !it.ancestors().any(|it| it.is(Role::Index)));
    let names = Vec::from_iter(names.take(MOST_OPERANDS));
    // A constant that is set once shows in the source.
    let is_worked_out = node.find(Role::Name).any(|it| !it.is_bound_here());
    let is_telling = node.loops().next().is_some() || is_worked_out && !node.has(Role::Block);
    Some(Watch::new(Act::Move, node, names.first().filter(|_| is_telling)?.text(), names).after())
}

/// Each store into a table or an object, be it inside another expression.
fn stores(node: Node<'_>) -> impl Iterator<Item = Watch<'_>> {
    places(node).filter(move |it| is_safe_place(*it, node)).filter_map(move |place| {
        let (target, keys) = match (place.indexing(), &place.parts()[..]) {
            (Some((table, indices)), _) => (table.text().to_owned(), indices),
            (None, &[object, field]) if place.is(Role::Member) => {
                (format!(".{}", field.text()), object.indexing().map_or(vec![object], |it| it.1))
            }
            _ => return None,
        };
        let mut store = Watch::new(Act::Store, node, &target, [keys, vec![place]].concat()).after();
        // Two rows of a table may be one and the same list, and an object may have other names.
        store.values.extend(place.parts().first().filter(|it| it.is(Role::Index)));
        Some(store)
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
    (is_safe(from, node) && is_safe(to, node))
        .then(|| Watch::new(Act::Walk, node, "", vec![from, to]))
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

/// Whether a variable that is declared with no value is sure to have been given one by this statement.
fn is_assigned_above(statement: Node<'_>, variable: Node<'_>) -> bool {
    let around = statement.ancestors().take_while(|it| !it.is(Role::Function));
    let starts = statement.loops().filter_map(|it| it.field("initializer init"));
    let above =
        around.chain([statement]).flat_map(Node::earlier).filter(|it| it.is(Role::Statement));
    let mut actions = above.filter_map(|it| it.parts().first().copied()).chain(starts);
    actions.any(|it| {
        it.id() > variable.id() && it.sides("=").is_some_and(|it| it[0].text() == variable.text())
    })
}

/// It is indexed by more than the place of a part, as in `entry[0]`.
fn is_table(anatomy: &Anatomy<'_>, name: Node<'_>) -> bool {
    let mut uses = anatomy.root.find(Role::Index).filter_map(Node::indexing);
    anatomy.uses_of(name.text())[0]
        && uses.any(|(table, at)| table.text() == name.text() && !at[0].is(Role::Number))
}

/// The watch that goes before a statement, with its operands alone.
fn bare<'a>(anatomy: &Anatomy<'a>, node: Node<'a>) -> Option<Watch<'a>> {
    let watch = |act, target: &str, operands| Some(Watch::new(act, node, target, operands));
    let safe = |values| operands(anatomy, node, values);
    match node.role() {
        Role::Loop => {
            let anchor = *node
                .body()?
                .statements()
                .first()
                .filter(|it| it.is_statement() && !it.has(Role::Error))?;
            return Some(Watch { anchor, ..watch(Act::Round, "", Vec::new())? });
        }
        Role::If if !node.condition()?.has(Role::Error) => {
            return watch(Act::Test, "", Vec::new());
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
            push.target,
            safe([push.parts.clone(), owner.unwrap_or_default()].concat()),
        );
    } else if let Some(call) = recursion.or(action.call().filter(|_| node.is(Role::Statement))) {
        if let Some(store) = anatomy.stores.iter().find(|store| store.statement == node) {
            // What a function leaves in the place is logged after it.
            call.receiver?;
            return watch(Act::Store, store.table, vec![store.indices[0], store.value]);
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
        return watch(Act::Call, target.text(), values)
            .filter(|it| it.operands > 0 || is_recursive(&call));
    } else if node.mentions("cout") {
        let printed = action.all().filter_map(|it| Some(it.sides("<<")?[1]));
        let values = safe(printed.filter(|it| !it.mentions("endl")).collect());
        return watch(Act::Call, "cout", values).filter(|it| it.operands > 0);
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
        return watch(Act::Return, function.function_name()?, values)
            .filter(|it| it.values.last() == Some(&action));
    }
    None
}
