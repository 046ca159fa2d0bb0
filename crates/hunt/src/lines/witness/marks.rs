//! Says why a table of visited squares does not stop a push that was seen to repeat.

use judge::text::clipped;
use syntax::{Call, Node, Role};

use crate::changes::{Anatomy, Lookup, PUSHES, entry_parts};
use crate::events::Event;
use crate::trace::code;

pub(super) fn bad_marks<'a>(anatomy: &Anatomy<'a>, push: Node<'a>) -> Option<Event> {
    let (rolls, search) = push.loops().next().zip(push.loops().nth(1))?;
    let mut lookups = anatomy.lookups.iter().filter(|it| rolls.holds(it.test));
    let short = |table: &str| clipped(table.as_bytes(), 30);
    let late = lookups.clone().find_map(|it| {
        let mark = only_mark(anatomy, it.table, search).filter(|it| !rolls.holds(*it))?;
        Some(Event::MarksLate { table: short(it.table), line: mark.line() })
    });
    late.or_else(|| {
        let it = lookups.find(|it| holds_entries(it, push, search))?;
        Some(Event::MarksEntries {
            table: short(it.table),
            entry: code(it.key),
            line: it.test.line(),
        })
    })
}

/// The one statement of the search that sets a table.
fn only_mark<'a>(anatomy: &Anatomy<'a>, table: &str, search: Node<'a>) -> Option<Node<'a>> {
    let own = anatomy.marks().filter(|it| it.table == table).map(|it| it.statement);
    // A helper may mark too.
    let own = own.filter(|it| search.holds(*it) || it.function() != search.function());
    let [mark] = Vec::from_iter(own)[..] else { return None };
    search.holds(mark).then_some(mark)
}

/// Whether it looks for a whole entry, in a table that gets that entry beside the push, and that
/// nothing empties.
fn holds_entries(lookup: &Lookup<'_>, push: Node<'_>, search: Node<'_>) -> bool {
    let calls = search.find(Role::Call).filter_map(Node::call);
    let calls = calls.filter(|it| it.receiver.is_some_and(|it| it.text() == lookup.table));
    let mut others = calls.filter(|it| !lookup.test.holds(it.name)).peekable();
    let adds_it = |it: Call<'_>| {
        let is_same = it.arguments.iter().map(|it| it.text()).eq([lookup.key.text()]);
        it.is_named(PUSHES)
            && is_same
            && it.name.statement().and_then(Node::parent) == push.parent()
    };
    entry_parts(lookup.key, 1).len() > 1
        && !search.binds(lookup.table)
        && others.peek().is_some()
        && others.all(adds_it)
}
