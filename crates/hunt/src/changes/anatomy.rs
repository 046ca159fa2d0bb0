//! The places in a solution that may queue a square, store a count, test for a visit, or print.
//!
//! These are guesses from the syntax. A wrong one costs a run, and is never reported.

use std::collections::HashSet;

use judge::text::pattern;
use syntax::{Call, Node, Role, Spelling};

use super::calls::{callee, changed_by_call, is_pure, is_recursive, recurses};
use super::names::{Variable, variables};

pub(crate) const PUSHES: &str = "append appendleft push push_back push_front emplace emplace_back \
    emplace_front pb add addLast addFirst offer offerLast offerFirst unshift enqueue Enqueue enq \
    pushBack pushFront heappush put put_nowait insert";
pub(crate) const TAKES: &str = "pop popleft pop_back pop_front poll pollFirst pollLast remove removeFirst \
    removeLast shift dequeue heappop top front back get popBack";

/// A statement that puts an entry into a queue, or that makes a recursive call.
#[derive(Clone)]
pub(crate) struct Push<'a> {
    pub statement: Node<'a>,
    /// The queue, or the function that is called.
    pub target: &'a str,
    /// The first three values of the entry.
    pub parts: Vec<Node<'a>>,
    pub is_recursion: bool,
}

/// A statement that sets one place of a table.
#[derive(Clone)]
pub(crate) struct Store<'a> {
    pub statement: Node<'a>,
    pub table: &'a str,
    /// One or two.
    pub indices: Vec<Node<'a>>,
    /// What follows them, such as `.rolls`, if the table holds objects.
    pub field: &'a str,
    pub value: Node<'a>,
    /// The square that is rolled from: `from` in `table[to] = table[from] + 1`.
    pub origin: Option<Node<'a>>,
}

impl<'a> Store<'a> {
    /// The table, or the field of its objects. One field may hold counts, and another marks.
    pub(crate) fn holder(&self) -> &'a str {
        if self.field.is_empty() { self.table } else { self.field }
    }
}

/// A store or a push, as something that puts a key into a table.
pub(crate) struct Mark<'a> {
    pub statement: Node<'a>,
    pub table: &'a str,
    pub key: Node<'a>,
}

/// One condition of an `if` that looks a key up.
#[derive(Clone, Copy)]
pub(crate) struct Lookup<'a> {
    pub test: Node<'a>,
    pub table: &'a str,
    pub key: Node<'a>,
}

pub(crate) struct Anatomy<'a> {
    pub root: Node<'a>,
    pub pushes: Vec<Push<'a>>,
    pub stores: Vec<Store<'a>>,
    /// These are kept apart, since one table of objects holds the jumps, the marks and the counts.
    pub field_stores: Vec<Store<'a>>,
    pub lookups: Vec<Lookup<'a>>,
    pub recurses: bool,
    /// The functions outside any class that nothing calls.
    pub unused_functions: Vec<Node<'a>>,
    pub variables: Vec<Variable<'a>>,
    /// The names that are indexed, and those that have members or are searched.
    holders: [HashSet<&'a str>; 2],
}

impl<'a> Anatomy<'a> {
    pub(crate) fn of(root: Node<'a>, spelling: Spelling) -> Anatomy<'a> {
        let statements = root.find(Role::Statement).filter(|&it| is_simple(it));
        let conditions = root.find(Role::If).filter_map(Node::condition);
        let indexed = root.all().filter_map(|it| Some(it.indexing()?.0.text()));
        let opened = root.all().filter_map(|it| {
            it.field("object")
                .or(it.field("argument").filter(|_| it.is(Role::Member)))
                .or(it.sides("in not_in").map(|it| it[1]))
        });
        let (stores, field_stores) =
            statements.clone().filter_map(store).partition(|it| it.field.is_empty());
        let mut anatomy = Anatomy {
            root,
            unused_functions: unused_functions(root),
            variables: Vec::new(),
            recurses: recurses(root),
            holders: [indexed.collect(), opened.map(Node::text).collect()],
            pushes: statements.filter_map(push).collect(),
            stores,
            field_stores,
            lookups: conditions.flat_map(atoms).filter_map(lookup).collect(),
        };
        anatomy.variables = variables(&anatomy, spelling);
        anatomy
    }

    /// Whether a name is indexed, and if not, whether it has members or is searched.
    pub(crate) fn uses_of(&self, name: &str) -> [bool; 2] {
        let is_indexed = self.holders[0].contains(name);
        [is_indexed, !is_indexed && self.holders[1].contains(name)]
    }

    pub(crate) fn marks(&self) -> impl Iterator<Item = Mark<'a>> {
        let stores = self.stores.iter().map(|it| (it.statement, it.table, it.indices[0]));
        let pushes = self.pushes.iter().map(|it| (it.statement, it.target, it.parts[0]));
        stores.chain(pushes).map(|(statement, table, key)| Mark { statement, table, key })
    }

    /// The first call that takes an entry from a queue, and that queue.
    pub(crate) fn taking(&self) -> Option<(Node<'a>, &'a str)> {
        self.root.find(Role::Call).find_map(|node| {
            let call = node.call().filter(|it| it.is_named(TAKES))?;
            let mut names = call.receiver.iter().chain(&call.arguments).map(|it| it.text());
            Some((node, names.find(|it| self.pushes.iter().any(|push| push.target == *it))?))
        })
    }
}

fn unused_functions(root: Node<'_>) -> Vec<Node<'_>> {
    let is_unused = |name: &str| {
        let is_entry = matches!(name, "main" | "snakesAndLadders" | "quickestWayUp");
        let mentions = root.find(Role::Name).filter(|it| it.text() == name).count();
        // A text may have a call in it, as in `f"{solve()}"`.
        let is_in_text = root.find(Role::Text).any(|it| it.text().contains(&format!("{name}(")));
        !is_entry && mentions == 1 && !is_in_text
    };
    let functions =
        root.children().filter(|it| it.is(Role::Function) && !it.text().contains("operator"));
    functions.filter(|it| it.function_name().is_some_and(is_unused)).collect()
}

/// A statement with no other inside it.
pub(crate) fn is_simple(node: Node<'_>) -> bool {
    matches!(node.role(), Role::Statement | Role::Return | Role::Jump)
        && node.is_statement()
        && !node.has(Role::Block)
        && !node.has(Role::Error)
}

/// The conditions that `and`, `or` and `not` join.
pub(super) fn atoms(condition: Node<'_>) -> Vec<Node<'_>> {
    let condition = condition.inner();
    match condition.sides("&& || and or") {
        Some(sides) => sides.into_iter().flat_map(atoms).collect(),
        None if is_negation(condition) => condition.parts().into_iter().flat_map(atoms).collect(),
        None => vec![condition],
    }
}

pub(super) fn is_negation(node: Node<'_>) -> bool {
    node.is(Role::Unary) && node.operator().is_some_and(|it| matches!(it.text(), "!" | "not"))
}

/// Whether it calls a function with no loop, which queues what it is given.
fn is_of_helper(call: &Call<'_>) -> bool {
    let is_own = call.receiver.is_none_or(|it| matches!(it.text(), "self" | "this"));
    callee(call).filter(|it| is_own && !it.has(Role::Loop)).is_some_and(|helper| {
        helper.find(Role::Call).filter_map(Node::call).any(|it| it.is_named(PUSHES))
            || helper.find(Role::Statement).any(|it| array_push(it).is_some())
    })
}

fn push(statement: Node<'_>) -> Option<Push<'_>> {
    let is_push = |call: &Call<'_>| {
        let is_store = call.is_named("put") && call.arguments.len() == 2;
        let is_whole = !call.name.ancestors().any(|it| it.is(Role::Assignment));
        is_whole
            && ((call.is_named(PUSHES) && !is_store) || is_recursive(call) || is_of_helper(call))
    };
    let calls = statement.find(Role::Call).filter_map(Node::call);
    let (target, values, is_recursion) = match calls.rev().find(is_push) {
        Some(call) if call.is_named("heappush") => {
            (call.arguments.first()?.text(), call.arguments[1..].to_vec(), false)
        }
        Some(call) if is_recursive(&call) => (call.name.text(), call.arguments, true),
        Some(call) => (call.receiver.unwrap_or(call.name).text(), call.arguments, false),
        None => array_push(statement).or_else(|| added(statement))?,
    };
    let mut parts = Vec::from_iter(values.into_iter().flat_map(|value| entry_parts(value, 1)));
    // A table that is handed down is no part of the entry.
    let root = statement.ancestors().last()?;
    let tables =
        Vec::from_iter(root.find(Role::Index).filter_map(|it| Some(it.indexing()?.0.text())));
    parts.retain(|part| !tables.contains(&part.text()) && !part.is(Role::Text));
    parts.truncate(3);
    let is_usable =
        parts.iter().all(|&part| is_pure(part)) && parts.iter().any(|it| it.has(Role::Name));
    is_usable.then_some(Push { statement, target, parts, is_recursion })
}

/// `queue += [entry]`.
fn added(statement: Node<'_>) -> Option<(&str, Vec<Node<'_>>, bool)> {
    let [queue, list] = statement.parts().first()?.sides("+=")?;
    (list.is(Role::Tuple) && list.parts().len() == 1).then(|| (queue.text(), list.parts(), false))
}

/// The tables that a function declares with no value, and never hands to a call that could fill them.
pub(crate) fn bare_tables(root: Node<'_>) -> Vec<Node<'_>> {
    let declarations = root
        .find(Role::Declaration)
        .filter(|it| it.is_in_block() && !it.text().starts_with("static"));
    let is_bare = |table: &Node<'_>| {
        let Some(name) = table.find(Role::Name).next().filter(|_| table.is_field("declarator"))
        else {
            return false;
        };
        let mut uses = table
            .function()
            .into_iter()
            .flat_map(|it| it.find(Role::Name))
            .filter(|it| it.text() == name.text() && *it != name);
        table.text().ends_with(']')
            && !table.is(Role::Declarator)
            && uses.all(|it| it.parent().is_some_and(|it| it.is(Role::Index)))
    };
    declarations.flat_map(Node::parts).filter(is_bare).collect()
}

/// `queue[rear++] = square`, with any stores at `rear` just before it.
fn array_push(statement: Node<'_>) -> Option<(&str, Vec<Node<'_>>, bool)> {
    let rear = statement.find(Role::Update).next()?.find(Role::Name).next()?.text();
    let stored = |statement| {
        let [place, value] = Node::parts(statement).first()?.sides("=")?;
        let (table, indices) = place.first_indexing()?;
        indices[0].mentions(rear).then_some((table.text(), value))
    };
    let earlier = Vec::from_iter(statement.earlier().into_iter().map_while(stored));
    let stores = Vec::from_iter(earlier.into_iter().rev().chain(stored(statement)));
    Some((stores.first()?.0, stores.iter().map(|store| store.1).collect(), false))
}

/// The values that make up an entry. A variable is looked up this many times.
pub(crate) fn entry_parts(value: Node<'_>, lookups: usize) -> Vec<Node<'_>> {
    let value = value.inner();
    let is_constructor = |call: &Call<'_>| {
        pattern!(r"^(?:[A-Z]\w*|make_\w+|mp|pii|pair|of|asList)$").is_match(call.name.text())
            || callee(call).is_some_and(|it| it.has(Role::New))
    };
    let inside = match value.role() {
        Role::Tuple => value.parts(),
        // A route that is made one square longer stands for that square.
        Role::Binary => {
            value.sides("+").filter(|it| it[1].is(Role::Tuple)).map_or(vec![], |it| it[1].parts())
        }
        Role::New => value.field("arguments value").map(Node::parts).unwrap_or_default(),
        Role::Call => {
            value.call().filter(is_constructor).map(|it| it.arguments).unwrap_or_default()
        }
        Role::Name if lookups > 0 => {
            // The entry may be made above the test that lets it in.
            let around = value
                .ancestors()
                .take_while(|it| !matches!(it.role(), Role::Loop | Role::Function));
            let earlier = Vec::from_iter(around.flat_map(Node::earlier));
            let definitions =
                earlier.iter().rev().flat_map(|it| it.all()).filter_map(Node::definition);
            let is_own =
                |place: Node<'_>| place.parts().first().unwrap_or(&place).text() == value.text();
            let parts =
                definitions.filter(|[place, _]| is_own(*place)).flat_map(|[place, made]| {
                    let parts = entry_parts(made, lookups - 1);
                    if place.is(Role::Member) {
                        vec![place]
                    } else if parts.len() > 1 {
                        parts
                    } else {
                        vec![]
                    }
                });
            parts.collect()
        }
        _ => value.field("value").filter(|_| value.field("key").is_some()).into_iter().collect(),
    };
    if inside.is_empty() {
        vec![value]
    } else {
        inside.into_iter().flat_map(|it| entry_parts(it, 0)).collect()
    }
}

fn store(statement: Node<'_>) -> Option<Store<'_>> {
    let expression = *statement.parts().first()?;
    let (table, indices, field, value) = match expression.call() {
        Some(call) if call.is_named("put set") && call.arguments.len() == 2 => {
            (call.receiver?, vec![call.arguments[0]], "", call.arguments[1])
        }
        _ => {
            let [place, value] = expression.sides("=").or_else(|| changed_by_call(expression))?;
            let entry = if place.is(Role::Member) { *place.parts().first()? } else { place };
            let (table, indices) = entry.indexing()?;
            (table, indices, &place.text()[entry.text().len()..], value)
        }
    };
    let is_slice =
        |node: &Node<'_>| node.children().any(|it| it.text() == ":") && !node.is(Role::Choice);
    let is_number = |node: &Node<'_>| is_pure(*node) && !node.is(Role::Tuple) && !is_slice(node);
    let is_usable = indices.len() <= 2 && indices.iter().chain([&value]).all(is_number);
    let reads = value.find(Role::Binary).filter_map(|it| it.sides("+")?[0].indexing());
    let mut reads = reads.filter(|(read, _)| read.text() == table.text() && indices.len() == 1);
    let origin = reads.next().map(|(_, indices)| indices[0]);
    is_usable.then_some(Store { statement, table: table.text(), indices, field, value, origin })
}

fn lookup(test: Node<'_>) -> Option<Lookup<'_>> {
    let by_call = |node| {
        let call =
            Node::call(node).filter(|it| it.is_named("has contains containsKey count find get"))?;
        Some((call.receiver?, *call.arguments.first()?))
    };
    let by_index =
        |node| Node::indexing(node).filter(|it| it.1.len() == 1).map(|it| (it.0, it.1[0]));
    let by_word = test.sides("in not_in").map(|[key, table]| (table, key));
    let (table, key) =
        by_word.or_else(|| test.all().find_map(|it| by_index(it).or_else(|| by_call(it))))?;
    (is_pure(test) && key.has(Role::Name)).then_some(Lookup { test, table: table.text(), key })
}
