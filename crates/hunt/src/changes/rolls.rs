//! Edits that make each roll of a turn from the same square.

use judge::text::{clipped, pattern};
use syntax::{Node, Role};

use super::change::{Change, Context};
use super::step::{Code, Step};
use crate::findings::Kind;
use crate::flaw::Flaw;
use crate::trace::code;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let nodes = context.anatomy.root.all();
    nodes.flat_map(|node| [carried, moved_on].map(|make| make(context, node))).flatten().collect()
}

/// A square that is set before the die's loop, and moved on in each of its rounds.
fn carried<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    let anew = || {
        let (square, statement) = (node.parts().first()?.text(), node.parent()?);
        let adds =
            |[_, sum]: [Node<'_>; 2]| sum.sides("+").is_some_and(|it| it[0].text() == square);
        let moves = node.is(Role::Update)
            || node.sides("+=").is_some()
            || node.sides("=").is_some_and(adds);
        let each = statement.loops().next().filter(|_| moves && statement.is(Role::Statement))?;
        let die = each.find(Role::Name).find(|it| it.is_bound_here())?.text();
        let mut earlier =
            each.earlier().into_iter().flat_map(Node::all).filter_map(Node::definition);
        let is_square =
            // The front of a queue is another entry by then.
            |it: &Node<'_>| matches!(it.role(), Role::Name | Role::Index | Role::Member) && !it.has(Role::Call);
        let origin = earlier.find(|it| it[0].text() == square).map(|it| it[1]).filter(is_square);
        // With no variable left that has the square, the edit keeps it in a new one.
        let spare = context.unused("start");
        let kept = Step::Before(each, Code::declaration(context.new_number(&spare, square)));
        let is_die = is_die_loop(each) && die != square;
        let (from, kept) =
            origin.map(|it| (it.text(), None)).or(is_die.then_some((&spare, Some(kept))))?;
        Some(["", " + 1"].map(|more| {
            let mut change = Change::slip(node, 25, format!("{square} = {from} + {die}{more}"));
            change.steps.extend(kept.clone());
            change.undoing(Flaw::Carries(clipped(square.as_bytes(), 30)))
        }))
    };
    anew().into_iter().flatten().collect()
}

/// The square that is rolled from is given another inside the die's loop, such as the end of a jump.
fn moved_on<'a>(context: &Context<'_, 'a>, each: Node<'a>) -> Vec<Change<'a>> {
    let restored = || {
        let body = each.body().filter(|_| each.is(Role::Loop) && is_die_loop(each))?;
        let die = each.find(Role::Name).find(|it| it.is_bound_here())?.text();
        let mut sums = body.find(Role::Binary).filter_map(|it| it.sides("+"));
        let [square, _] = sums.find(|it| it[0].is(Role::Name) && it[1].mentions(die))?;
        let mut settings = body.find(Role::Assignment).filter_map(|it| it.sides("="));
        let [set, _] = settings.find(|it| it[0].text() == square.text())?;
        let (square, spare) = (square.text(), context.unused("start"));
        let steps = vec![
            Step::Before(each.statement()?, Code::declaration(context.new_number(&spare, square))),
            Step::Before(*body.statements().first()?, Code::line(format!("{square} = {spare}"))),
        ];
        Some(Change::new(Kind::Slip, set.line(), 26, steps).undoing(Flaw::Carries(code(set))))
    };
    Vec::from_iter(restored())
}

fn is_die_loop(each: Node<'_>) -> bool {
    pattern!(r"^[^{:]*\b[67]\b").is_match(each.text())
}
