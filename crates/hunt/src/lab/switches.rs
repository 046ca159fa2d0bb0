//! Works out how a change can be switched on in a copy, if it can.
//!
//! A *slot* is a simple statement or a value that the copy can swap for another as it runs. A *gap*
//! is a place between statements. An array's size or a type is in neither, and needs its own build.

use std::collections::BTreeMap;

use judge::text::pattern;
use syntax::{Node, Role};

use crate::changes::{Code, Edit, Layout, Step, apply, is_simple};

const FIRST_CHANGE: usize = 2;
const FIRST_SLOT: usize = 2500;
/// The size of the array in each language's lab.
const PICKS: usize = 1 << 15;

pub(super) fn change_pick(change: usize) -> usize {
    FIRST_CHANGE + change
}

pub(super) fn slot_pick(slot: Node<'_>) -> usize {
    FIRST_SLOT + slot.id()
}

pub(super) enum Gap<'a> {
    Before(Node<'a>, Code),
    After(Node<'a>, Code),
    /// A loop that is to be repeated.
    Around(Node<'a>),
}

#[derive(Default)]
pub(super) struct Switched<'a> {
    pub slots: Vec<(Node<'a>, Code)>,
    /// Slots that are passed over unless a condition holds. This goes with any swap.
    pub guards: Vec<(Node<'a>, String)>,
    pub gaps: Vec<Gap<'a>>,
}

impl<'a> Switched<'a> {
    /// The slots that it swaps or guards.
    pub(super) fn places(&self) -> impl Iterator<Item = Node<'a>> {
        self.slots.iter().map(|slot| slot.0).chain(self.guards.iter().map(|guard| guard.0))
    }

    pub(super) fn of(steps: &[Step<'a>], root: Node<'a>, layout: &Layout<'a>) -> Option<Self> {
        let (spelling, mut switched) = (layout.spelling, Switched::default());
        let mut edits = BTreeMap::<usize, (Node<'a>, Vec<Edit>, Option<String>)>::new();
        let mut replace = |(span, text): Edit, condition: Option<String>| {
            let inside = root
                .all()
                .rfind(|it| it.span().start <= span.start && span.end <= it.span().end)?;
            let slot =
                [inside].into_iter().chain(inside.ancestors()).find(|it| is_slot(*it, layout))?;
            let known = edits.entry(slot.id()).or_insert((slot, Vec::new(), None));
            known.1.push((span, text));
            known.2 = condition.or(known.2.take());
            (slot_pick(slot) < PICKS).then_some(())
        };
        for step in steps {
            match step {
                Step::Replace(span, text) => replace((span.clone(), text.clone()), None)?,
                Step::Delete(test) if test.is(Role::If) => {
                    replace((test.condition()?.span(), spelling.truth[0].to_owned()), None)?;
                }
                Step::Always(test) => {
                    replace((test.condition()?.span(), spelling.truth[1].to_owned()), None)?;
                }
                Step::Delete(statement) if is_simple(*statement) => {
                    let nothing = if spelling.is_indented { "pass" } else { "" };
                    replace((statement.span(), nothing.to_owned()), None)?;
                }
                Step::Guard(statement, condition, None)
                    if is_simple(*statement) && slot_pick(*statement) < PICKS =>
                {
                    switched.guards.push((*statement, condition.clone()));
                }
                Step::Guard(statement, condition, Some(first)) if is_simple(*statement) => {
                    replace(
                        (statement.span(), format!("{first}; {}", statement.text())),
                        Some(condition.clone()),
                    )?;
                }
                Step::Before(it, code) if fits_gap(*it, code, layout) => {
                    switched.gaps.push(Gap::Before(*it, code.clone()))
                }
                Step::After(it, code) if fits_gap(*it, code, layout) => {
                    switched.gaps.push(Gap::After(*it, code.clone()))
                }
                Step::Else(test) => {
                    switched.gaps.push(Gap::After(exit_above(*test)?, Code::line("continue")))
                }
                Step::Once(each) => {
                    let body = each.body().filter(|it| !it.has(Role::Jump))?;
                    let last = body.statements().pop().filter(|it| !it.leaves())?;
                    switched.gaps.push(Gap::After(last, Code::line("break")))
                }
                Step::Repeat(each) if spelling.is_indented => {
                    let items = each.field("right")?;
                    let again =
                        spelling.lab_call("sweeps", &[&format!("lambda: ({})", items.text())]);
                    replace((items.span(), again), None)?;
                }
                Step::Repeat(each) => switched.gaps.push(Gap::Around(*each)),
                _ => return None,
            }
        }
        for (slot, edits, condition) in edits.into_values() {
            let text = apply(layout.text, slot.span(), &edits)?;
            // A copy indents only the first line anew.
            if spelling.is_indented && text.lines().count() > slot.text().lines().count() {
                return None;
            }
            switched.slots.push((slot, Code { condition, ..Code::line(text) }));
        }
        Some(switched)
    }
}

/// The statement after which a `continue` does what an `else` before this last test of a loop would.
fn exit_above(test: Node<'_>) -> Option<Node<'_>> {
    let is_last = test.loops().next()?.body()?.statements().last() == Some(&test);
    let above =
        *test.earlier().first().filter(|it| is_last && it.field("alternative").is_none())?;
    above.body()?.statements().pop().filter(|it| !it.leaves())
}

/// Whether code can be put beside a statement under a test, and do nothing while that fails.
fn fits_gap(statement: Node<'_>, code: &Code, layout: &Layout<'_>) -> bool {
    // In Python, an assignment makes its name local to the function, even if it never runs.
    let assigned = pattern!(r"^([^\s.\[]+) *=")
        .captures(&code.statement)
        .filter(|_| layout.spelling.is_indented);
    let hides_global =
        assigned.zip(statement.function()).is_some_and(|(name, it)| !it.binds(&name[1]));
    let is_in_class = statement.ancestors().nth(1).is_some_and(|it| it.is(Role::Class));
    let is_sound =
        statement.is_statement() && !statement.is_else_if() && !statement.has(Role::Error);
    // A declaration would go out of scope at once.
    is_sound && !code.is_declaration && !hides_global && !is_in_class
}

fn is_slot(node: Node<'_>, layout: &Layout<'_>) -> bool {
    let is_value = !node.has(Role::Block) && !node.has(Role::Error) && !node.is(Role::Symbol);
    is_simple(node) || (is_value && (is_in_header(node) || is_first_value(node, layout)))
}

/// Whether it is a condition, or where a loop starts or what it goes over.
fn is_in_header(node: Node<'_>) -> bool {
    // A macro's arguments are no one value, but its bounds each are.
    let is_loop =
        |it: Node<'_>| it.is(Role::Loop) && pattern!(r"^(?:for|while|do)\b").is_match(it.text());
    let has_condition =
        |it: Node<'_>| (it.is(Role::If) || is_loop(it)) && it.condition() == Some(node);
    let starts_loop = |it: Node<'_>| {
        it.is(Role::Assignment)
            && it.parent().is_some_and(is_loop)
            && !it.is_field("update increment condition")
    };
    // Java's compiler must see that `while (true)` never ends.
    let is_fixed = node.is(Role::Truth) || node.is(Role::Declaration);
    (!is_fixed && node.ancestors().take(3).any(has_condition))
        || node.place_in_macro().is_some_and(|it| it > 0)
        || (node.is_field("right")
            && node.parent().is_some_and(|it| is_loop(it) || starts_loop(it)))
}

/// Whether it is a variable's first value or one item of it, where no constant is needed.
fn is_first_value(node: Node<'_>, layout: &Layout<'_>) -> bool {
    let is_compiled = layout.spelling.is_compiled;
    let is_list = |it: &Node<'_>| it.is(Role::Arguments) || (it.is(Role::Tuple) && is_compiled);
    let value = node.parent().filter(is_list).unwrap_or(node);
    let declarator = value.parent().filter(|it| it.is(Role::Declarator) && value.is_field("value"));
    declarator.and_then(Node::parent).is_some_and(|declaration| {
        let is_constant = pattern!(r"^(?:const|static|final)").is_match(declaration.text())
            && !value.has(Role::Name)
            || declaration.text().contains("constexpr");
        let is_reference = declaration.text().split('=').next().is_some_and(|it| it.contains('&'));
        // Java unboxes each side of a choice if another is a plain number, and a `null` then throws.
        let is_boxed = declaration.field("type").is_some_and(|it| it.text() == "Integer");
        !is_list(&node)
            && !is_boxed
            && !is_reference
            && !(is_compiled && (is_constant || declaration.function().is_none()))
    })
}
