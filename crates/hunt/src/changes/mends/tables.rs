//! Mends for a visited test that turns the wrong squares away.

use syntax::{Node, Role};

use crate::changes::anatomy::{Lookup, Store, is_negation};
use crate::changes::calls::{adds_one, is_pure, recurses};
use crate::changes::change::{Change, Context, Idea};
use crate::changes::experiments::counting_stores;
use crate::changes::step::{Code, Step, apply};
use crate::findings::{Kind, Remedy};

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let (lookups, stores) = (context.anatomy.lookups.iter(), counting_stores(context));
    let pairs = lookups.clone().flat_map(|lookup| stores.iter().map(move |store| (lookup, store)));
    let lowered = pairs.filter_map(|(lookup, store)| {
        Some((lookup.test.line(), adds_a_roll(store), or_lower(context, lookup, store)?))
    });
    let (rolls, jumps): (Vec<_>, Vec<_>) = lowered.partition(|it| it.1);
    let steps = rolls.iter().chain(&jumps).map(|it| it.2.clone()).collect();
    // From a queue a square's first count is its lowest, unless a jump that costs no roll waits there.
    let may_fall = context.anatomy.taking().is_none() || !free_moves(context).is_empty();
    let first = jumps.first().or(rolls.first().filter(|_| may_fall));
    let lowered = first.map(|it| Change::new(Kind::WrongTest, it.0, 26, steps));
    lookups.filter_map(|lookup| apart(context, lookup)).chain(lowered).collect()
}

/// A recursion adds it in the call.
fn adds_a_roll(store: &Store<'_>) -> bool {
    store.value.text().contains('+') || store.statement.function().is_some_and(recurses)
}

/// The stores that copy a count to another square, as a jump that costs no roll does.
pub(super) fn free_moves<'a>(context: &Context<'_, 'a>) -> Vec<Store<'a>> {
    let stores = counting_stores(context);
    let is_copy = |store: &Store<'_>| {
        store.value.indexing().is_some_and(|it| it.0.text() == store.table)
            && stores.iter().any(|it| it.table == store.table && adds_one(it.value))
    };
    stores.iter().filter(|it| is_copy(it)).cloned().collect()
}

/// Lets a square that has a count have a lower one.
fn or_lower<'a>(
    context: &Context<'_, 'a>,
    lookup: &Lookup<'a>,
    store: &Store<'a>,
) -> Option<Step<'a>> {
    let (spelling, test) = (context.layout.spelling, lookup.test.statement()?);
    let is_of_store = matches!(store.indices[..], [key] if key.text() == lookup.key.text());
    let stores = context.anatomy.stores.iter();
    let is_mark = stores
        .clone()
        .any(|it| it.table == lookup.table && it.statement.parent() == store.statement.parent());
    let is_count = stores.clone().any(|it| it.table == store.table && adds_a_roll(it));
    let (old, new) = (format!("{}[{}]", store.table, lookup.key.text()), store.value.text());
    let mut comparisons = test.condition()?.all().filter_map(|it| it.sides("< <= > >="));
    let is_compared = lookup.test.sides("< <= > >=").is_some()
        || comparisons.any(|sides| {
            sides.iter().any(|it| it.text() == old) && sides.iter().any(|it| it.text() == new)
        });
    if !is_of_store || !is_mark || !is_count || is_compared {
        return None;
    }
    let whole = lookup.test.parent().filter(|it| is_negation(*it)).unwrap_or(lookup.test);
    let (join, sign) = match test.body()? {
        body if body.holds(store.statement) => (spelling.or, ">"),
        _ if store.statement.earlier().contains(&test) => (spelling.and, "<="),
        _ => return None,
    };
    let either = format!("{} {join} {old} {sign} {new}", whole.text());
    let is_joined = whole.parent().is_some_and(|it| it.is(Role::Binary));
    Some(Step::Replace(whole.span(), if is_joined { format!("({either})") } else { either }))
}

/// Gives the squares that are landed on a table of their own, apart from those that are rested on.
fn apart<'a>(context: &Context<'_, 'a>, lookup: &Lookup<'a>) -> Option<Change<'a>> {
    let (anatomy, name) = (context.anatomy, context.unused("landed"));
    let renamed = |within: Node<'_>| {
        Some((within.find(Role::Name).find(|it| it.text() == lookup.table)?.span(), name.clone()))
    };
    let mark = anatomy.marks().find(|it| {
        it.table == lookup.table
            && it.key.text() == lookup.key.text()
            && it.statement.id() > lookup.test.id()
    })?;
    // The new table is declared as the old one is.
    let own =
        context.nodes(Role::Name).find(|it| it.text() == lookup.table && it.is_bound_here())?;
    let declaration = own
        .statement()
        .filter(|it| is_pure(own.parent().and_then(Node::definition).map_or(*it, |it| it[1])))?;
    let is_alone = declaration.find(Role::Name).filter(|it| it.is_bound_here()).count() == 1;
    let twin = apply(context.layout.text, declaration.span(), &[renamed(declaration)?])
        .filter(|_| is_alone)?;

    let [test, mark] = [renamed(lookup.test)?, renamed(mark.statement)?]
        .map(|(span, name)| Step::Replace(span, name));
    let steps = vec![Step::After(declaration, Code::declaration(twin)), test, mark];
    let change = Change::new(Kind::WrongTest, lookup.test.line(), 44, steps).by(Idea::Mend);
    Some(Change { remedy: Remedy::MarksLandingsApart, ..change })
}
