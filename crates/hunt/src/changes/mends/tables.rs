//! Gives the squares that are landed on a table of their own, apart from those that are rested on.

use syntax::{Node, Role};

use crate::changes::anatomy::{Lookup, is_pure};
use crate::changes::change::{Change, Context, Idea};
use crate::changes::step::{Code, Step, apply};
use crate::findings::Kind;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    context.anatomy.lookups.iter().filter_map(|lookup| apart(context, lookup)).collect()
}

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
    Some(Change::new(Kind::WrongTest, lookup.test.line(), 44, steps).by(Idea::Mend))
}
