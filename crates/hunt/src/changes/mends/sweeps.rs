//! Sweeps until nothing changes, or in an order that needs only one.

use syntax::{Node, Role, Spelling};

use crate::changes::anatomy::Store;
use crate::changes::calls::least_kept;
use crate::changes::change::{Change, Context, Idea};
use crate::changes::experiments::{counting_stores, sweeps};
use crate::changes::step::{Code, Edit, Step, apply};
use crate::findings::Kind;
use crate::flaw::Flaw;
use crate::trace::code;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let repeated = sweeps(context).into_iter().filter_map(|sweep| repeated(context, sweep));
    repeated.chain(context.nodes(Role::Binary).filter_map(middle_first)).collect()
}

/// Routes are joined as `table[a][b] + table[b][c]`, and the loop over `b` is not the outermost.
fn middle_first(sum: Node<'_>) -> Option<Change<'_>> {
    let [first, second] = sum.sides("+")?.map(|it| it.indexing().map(|it| it.1));
    let (&[_, middle], &[again, _]) = (&first?[..], &second?[..]) else { return None };
    let header = |each: Node<'_>| {
        let start = each.span().start;
        Some(start..start + each.text()[..each.body()?.span().start - start].trim_end().len())
    };
    let loops = Vec::from_iter(sum.loops().take(3));
    let counts_it = |it: &&Node<'_>| {
        it.find(Role::Name).next().is_some_and(|name| name.text() == middle.text())
    };
    let (&inner, &outer) = (loops.get(..2)?.iter().find(counts_it)?, loops.get(2)?);
    // Each has that statement alone, or it would lose its counter.
    let is_bare =
        loops[1..].iter().all(|it| it.body().is_some_and(|it| it.statements().len() == 1));
    let steps = [(inner, outer), (outer, inner)].map(|(place, new)| {
        Some(Step::Replace(header(place)?, new.text()[..header(new)?.len()].to_owned()))
    });
    let change =
        Change::new(Kind::Slip, outer.line(), 6, steps.into_iter().collect::<Option<_>>()?);
    (is_bare && middle.text() == again.text())
        .then(|| change.undoing(Flaw::MiddleInside(code(middle))))
}

fn repeated<'a>(context: &Context<'_, 'a>, sweep: Node<'a>) -> Option<Change<'a>> {
    let (layout, flag) = (context.layout, context.unused("changed"));
    let set = |truth: usize| format!("{flag} = {}", layout.spelling.truth[truth]);
    let stores = counting_stores(context);
    let stores = stores.iter().filter(|store| sweep.holds(store.statement));
    let edits: Vec<Edit> =
        stores.map(|store| noting(context, store, &set(1))).collect::<Option<_>>()?;

    // A loop that only counts the sweeps gives way to the new one.
    let (body, counter) = (sweep.body()?, sweep.find(Role::Name).find(|it| it.is_bound_here()));
    let only_counts = counter.is_some_and(|it| !body.holds(it) && !body.mentions(it.text()));
    let statements = if only_counts { body.statements() } else { vec![sweep] };
    let (first, last) = (*statements.first()?, *statements.last()?);
    let mut kept = first.span().start..last.span().end;
    // Comments at the edges of a block stay too.
    if let Some(inside) = body.text().strip_prefix('{').and_then(|it| it.strip_suffix('}'))
        && only_counts
    {
        let start = body.span().end - 1 - inside.trim_start().len();
        kept = start..start + inside.trim().len();
    }
    let text = apply(layout.text, kept, &edits)?;

    let body = [vec![set(0) + layout.semicolon], layout.lines_of(&text, first)].concat();
    let declaration = Spelling::fill(layout.spelling.new_flag, &[&flag]) + layout.semicolon;
    let lines = [vec![declaration], layout.block("while", &flag, &body)].concat();
    let (span, text) = layout.rewrite(sweep, &lines)?;
    Some(
        Change::new(Kind::StopsEarly, sweep.line(), 22, vec![Step::Replace(span, text)])
            .by(Idea::Mend),
    )
}

/// The store, made to raise the flag whenever it lowers a count.
fn noting(context: &Context<'_, '_>, store: &Store<'_>, raise: &str) -> Option<Edit> {
    let layout = context.layout;
    let [place, value] = store.statement.parts().first()?.sides("=")?;
    let is_tested = || {
        let test = store.statement.ancestors().take(2).find(|it| it.is(Role::If));
        test.and_then(Node::condition).is_some_and(|it| it.text().contains(place.text()))
    };
    let new = match least_kept(store.statement).map(|it| it.1).as_deref() {
        Some(&[count]) => count,
        _ if is_tested() => return layout.edit(&Step::After(store.statement, Code::line(raise))),
        _ => value,
    };
    let body = [format!("{} = {}", place.text(), new.text()), raise.to_owned()]
        .map(|it| it + layout.semicolon);
    let test = format!("{} < {}", new.text(), place.text());
    layout.rewrite(store.statement, &layout.block("if", &test, &body))
}
