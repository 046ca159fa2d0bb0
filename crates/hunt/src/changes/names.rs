//! Edits that put one variable for another, or swap two.

use judge::text::pattern;
use syntax::{Node, Role, Spelling};

use super::anatomy::{Anatomy, is_simple};
use super::calls::reads_input;
use super::change::{Change, Context, fitted};
use super::step::Step;
use crate::findings::Kind;

/// The most other names to try in one place.
const MOST_OTHERS: usize = 5;

pub(crate) struct Variable<'a> {
    pub name: Node<'a>,
    pub scope: Node<'a>,
    /// Only variables of the same sort can stand for each other.
    sort: (&'a str, usize, [bool; 2]),
}

impl Variable<'_> {
    fn holds_data(&self) -> bool {
        let value = self.name.parent().and_then(Node::definition).map(|it| it[1]);
        self.name.text() != "self" && !value.is_some_and(|it| it.is(Role::Function))
    }

    fn is_constant(&self) -> bool {
        let declaration = self.name.ancestors().find(|it| it.is(Role::Declaration));
        declaration.is_some_and(|it| pattern!(r"^(?:static )?(?:const|final)").is_match(it.text()))
    }
}

fn is_variable(node: &Node<'_>) -> bool {
    let is_called = node.is_field("function")
        || node.parent().is_some_and(|it| it.call().is_some_and(|it| it.name == *node));
    !node.is_member()
        && !is_called
        && !node.ancestors().any(|it| it.is(Role::Import) || it.is_field("type"))
}

pub(super) fn variables<'a>(anatomy: &Anatomy<'a>, spelling: Spelling) -> Vec<Variable<'a>> {
    let root = anatomy.root;
    let is_declared = |name: &Node<'_>| {
        let is_assigned = name.parent().is_some_and(|it| it.is(Role::Assignment));
        // The parameters of a prototype or a template are no variables.
        let is_mere_parameter =
            name.ancestors().any(|it| it.is_field("parameters")) && name.function().is_none();
        name.is_bound_here()
            && !name.is_function_name()
            && !is_mere_parameter
            && (spelling.is_indented || !is_assigned)
    };
    let variable = |name: Node<'a>| {
        let is_scope = |it: &Node<'_>| match it.role() {
            Role::Function | Role::Class => true,
            Role::Block | Role::Loop | Role::If => !spelling.is_indented,
            _ => false,
        };
        let kind = name
            .ancestors()
            .take(3)
            .find_map(|it| it.field("type"))
            .filter(|_| spelling.is_compiled);
        let kind = kind.map_or("", |it| if it.text() == "auto" { "int" } else { it.text() });
        let scope = name.ancestors().find(is_scope).unwrap_or(root);
        // `int a[9], b[9][9]` gives both one type.
        let arrays = name.ancestors().take_while(|it| it.is_field("declarator"));
        let rank = arrays.filter(|it| it.text().ends_with(']') && !it.is(Role::Declarator)).count();
        let rank = if name.is_field("declarator") { rank } else { 0 };
        Variable { name, scope, sort: (kind, rank, anatomy.uses_of(name.text())) }
    };
    root.find(Role::Name).filter(is_declared).map(variable).collect()
}

/// Whether the compiler may insist that this statement runs, since it gives a variable its first value.
pub(super) fn gives_first_value(context: &Context<'_, '_>, statement: Node<'_>) -> bool {
    let mut assigned =
        statement.find(Role::Assignment).filter_map(|it| it.sides("=")).map(|it| it[0].text());
    assigned.any(|name| {
        let mut declarators = context.nodes(Role::Declarator).filter(|it| it.text() == name);
        context.layout.spelling.is_compiled && declarators.any(|it| it.function().is_some())
    })
}

/// Where each statement starts that stores into a table, or adds to it by a call.
fn fillings(context: &Context<'_, '_>, table: &str) -> Vec<usize> {
    let fills = |statement: &Node<'_>| {
        let Some(action) = statement.parts().first().copied() else { return false };
        let receiver =
            action.call().filter(|it| !it.arguments.is_empty()).and_then(|it| it.receiver);
        let stored = action.sides("=").and_then(|[place, _]| Some(place.indexing()?.0));
        receiver.or(stored).is_some_and(|it| it.indexing().map_or(it, |it| it.0).text() == table)
    };
    context.nodes(Role::Statement).filter(fills).map(|it| it.span().start).collect()
}

fn is_in_read(name: Node<'_>) -> bool {
    name.statement().is_some_and(|it| is_simple(it) && reads_input(it))
}

/// Whether `cin` or `scanf` gives a variable its value here and nowhere else, and some code uses that.
fn is_only_read(name: Node<'_>, scope: Node<'_>) -> bool {
    let is_target = |it: Node<'_>| it.sides(">>").is_some() || it.text().starts_with('&');
    let mut others = scope.find(Role::Name).filter(|it| it.text() == name.text() && *it != name);
    // One of the others is its declaration.
    is_in_read(name)
        && name.parent().is_some_and(is_target)
        && others.clone().count() > 1
        && !others.any(is_in_read)
}

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let variables = &context.anatomy.variables;
    let names = Vec::from_iter(context.nodes(Role::Name).filter(is_variable));
    let count = |name: &str| names.iter().filter(|other| other.text() == name).count();
    let in_reach = |at: Node<'a>| {
        let is_visible = move |it: &&Variable<'a>| {
            let is_earlier =
                it.name.statement().is_none_or(|own| own != at.statement().unwrap_or(at))
                    && it.name.id() < at.id();
            it.scope.holds(at)
                && (is_earlier
                    || it.name.function() != at.function() && !context.layout.spelling.is_compiled)
        };
        // A script's globals may be set below the function that could use them.
        let mut visible = Vec::from_iter(variables.iter().rev().filter(is_visible));
        visible.sort_by_key(|it| it.name.function() != at.function());
        visible.into_iter()
    };
    let mut changes = Vec::new();
    for &name in names
        .iter()
        .filter(|it| !it.is_bound_here() && !it.ancestors().any(|it| it.is(Role::Update)))
    {
        let Some(own) = in_reach(name).find(|it| it.name.text() == name.text()) else { continue };
        // Another name in a table's only store would put that table out of action.
        if matches!(fillings(context, name.text())[..], [only] if only == name.span().start) {
            continue;
        }
        // Without its only read, a variable of C holds anything, and the program may pass by luck.
        if is_only_read(name, own.scope) {
            continue;
        }
        let is_read_into = is_in_read(name);
        let fits = |it: &&Variable<'_>| {
            it.sort == own.sort
                && it.name.text() != name.text()
                && !(is_read_into && it.is_constant())
                && it.holds_data()
        };
        let mut others: Vec<&Variable<'_>> = Vec::new();
        for other in in_reach(name).filter(fits) {
            if others.iter().all(|known| known.name.text() != other.name.text()) {
                others.push(other);
            }
        }
        let is_counter =
            |each: Node<'_>| each.field("update").is_some_and(|it| it.mentions(name.text()));
        let is_bound =
            is_in_header(name) && !name.statement().is_some_and(is_counter) || ends_slice(name);
        let is_loop_bound = is_bound && own.sort.2 == [false; 2];
        for (rank, other) in others.into_iter().enumerate() {
            let (new, is_twin) =
                (other.name.text(), other.name.line().abs_diff(own.name.line()) <= 1);
            if is_loop_bound && is_twin {
                // A sum that has both is not mended by counting one twice, though that may pass.
                if name.ancestors().any(|it| it.sides("+").is_some() && it.mentions(new)) {
                    continue;
                }
                let sum = if other.name.id() < own.name.id() {
                    [new, name.text()]
                } else {
                    [name.text(), new]
                };
                // A loop that was copied from the one above keeps that one's bound.
                let is_copied = names
                    .iter()
                    .any(|it| it.id() < name.id() && it.text() == name.text() && is_in_header(*it));
                changes.push(Change::slip(name, if is_copied { 16 } else { 17 }, new));
                // With a loop of its own, the other's jumps are not the ones that go unread.
                let takes_jumps = |it: &Node<'_>| {
                    let reads = is_in_header(*it) && it.statement().is_some_and(reads_input);
                    reads || ends_slice(*it) && it.id() >= name.id()
                };
                // Nor are they if a later slice takes what this one leaves.
                let is_cut_at = |it: &Node<'_>| it.text() == name.text() && it.line() > name.line();
                let mut takers = names.iter().filter(|it| takes_jumps(it));
                let is_gone_over = |it: &Node<'_>| {
                    it.is_field("right") && it.parent().is_some_and(|it| it.is(Role::Loop))
                };
                let is_read = takes_jumps(&name)
                    && takers.any(|it| it.text() == new || is_cut_at(it) && ends_slice(*it))
                    || is_gone_over(&name)
                        && names.iter().any(|it| it.text() == new && is_gone_over(it));
                changes.extend(
                    (!is_read).then(|| Change::slip(name, 18, fitted(name, sum.join(" + ")))),
                );
            } else if rank < MOST_OTHERS {
                // A variable that is set and never used is a strong clue.
                let clue = if count(new) == 1 { 24 } else { 0 };
                changes.push(Change::slip(name, 50 + 2 * rank as i32 - clue, new));
            }
        }
    }
    changes.extend(context.anatomy.root.all().filter_map(swapped));
    changes
}

/// Whether it is in the header of a loop, or of a comprehension.
fn is_in_header(name: Node<'_>) -> bool {
    let mut around = name.ancestors().take_while(|it| !it.is_statement());
    name.statement().is_some_and(|it| it.is(Role::Loop))
        || around.any(|it| it.operator().is_some_and(|it| it.text() == "for"))
}

pub(super) fn ends_slice(name: Node<'_>) -> bool {
    name.ancestors().take(3).any(|it| {
        let is_slice = it.children().any(|it| it.text() == ":") && it.is_field("subscript");
        is_slice || it.call().is_some_and(|it| it.is_named("slice"))
    })
}

/// The two ends of a jump stored the wrong way round, or two values in the wrong order.
fn swapped<'a>(node: Node<'a>) -> Option<Change<'a>> {
    let makes_entry = |it: Node<'_>| {
        it.is(Role::New)
            || it.call().is_some_and(|it| it.is_named("put set make_pair emplace"))
            || it.loops().next().is_some_and(reads_input)
    };
    let is_of_entry = node.is(Role::Arguments) && node.parent().is_some_and(makes_entry);
    let [a, b] = match (node.sides("="), &node.parts()[..]) {
        (Some([place, value]), _) if node.statement().is_some_and(is_simple) => {
            let index = |side: Node<'a>| side.first_indexing()?.1.pop();
            let key = index(place)?;
            [
                key,
                index(value)
                    .filter(|it| value.is(Role::Index) && key.is(Role::Name) && it.is(Role::Name))
                    .unwrap_or(value),
            ]
        }
        (_, &[a, b]) if node.is(Role::Tuple) || is_of_entry => [a, b],
        _ => node.indexing()?.1.try_into().ok()?,
    };
    let is_value = |it: Node<'_>| {
        matches!(it.role(), Role::Name | Role::Index | Role::Member | Role::Number | Role::Binary)
    };
    let steps = [(a, b), (b, a)].map(|(at, new)| Step::Replace(at.span(), new.text().to_owned()));
    let is_alike = a.role() == b.role() || node.is(Role::Tuple);
    (is_value(a) && is_value(b) && is_alike && a.text() != b.text()).then(|| {
        Change::new(
            Kind::Slip,
            node.line(),
            if node.is(Role::Assignment) { 30 } else { 42 },
            steps.into(),
        )
    })
}
