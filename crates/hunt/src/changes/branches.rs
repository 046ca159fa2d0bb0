//! Edits for branches that were copied from each other, and then changed too little.

use syntax::{Node, Role};

use super::anatomy::Push;
use super::change::{Change, Context};
use super::experiments::searching_pushes;
use super::step::{Code, Step};
use crate::findings::Kind;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let pushes = searching_pushes(context);
    let edits = pushes.iter().map(|push| [other_keys(context, push), lost_flags(push, &pushes)]);
    edits.flatten().flatten().collect()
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
    // Only a jump's end, looked up by its start, is so easily mixed up with it.
    let end = push.parts.iter().find(|it| it.is(Role::Index) || it.is(Role::Call));
    let replaced = |key: Node<'a>| {
        let end = end.filter(|end| key.is(Role::Name) && end.mentions(key.text()))?;
        Some(Change::slip(key, 27, end.text()))
    };
    keys.filter_map(replaced).collect()
}

/// A flag is raised beside another push to the same queue, and not beside this one.
fn lost_flags<'a>(push: &Push<'a>, pushes: &[Push<'a>]) -> Vec<Change<'a>> {
    let raises_flag = |statement: &Node<'_>| {
        let sides = statement.parts().first().and_then(|it| it.sides("="));
        sides.is_some_and(|[name, value]| {
            name.is(Role::Name) && matches!(value.role(), Role::Truth | Role::Number)
        })
    };
    let search = push.statement.loops().last();
    let twins = pushes
        .iter()
        .filter(|it| it.target == push.target && it.statement.loops().last() == search);
    let mut flags = Vec::from_iter(
        twins.flat_map(|it| siblings(it.statement)).filter(raises_flag).map(Node::text),
    );
    flags.retain(|flag| siblings(push.statement).iter().all(|it| it.text() != *flag));
    flags.dedup();
    let raised = |flag| vec![Step::After(push.statement, Code::line(flag))];
    flags
        .into_iter()
        .map(|it| Change::new(Kind::Slip, push.statement.line(), 26, raised(it)))
        .collect()
}
