//! Makes a search that counts rolls by levels take one whole level for each roll.

use judge::text::clipped;
use syntax::{Node, Role, Spelling};

use crate::changes::change::{Change, Context};
use crate::changes::step::Step;
use crate::findings::Kind;
use crate::flaw::Flaw;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let Some((taking, queue)) = context.anatomy.taking() else { return Vec::new() };
    let Some(each) = taking.loops().next() else { return Vec::new() };
    let level = |counter: &str| {
        Spelling::fill(&context.layout.spelling.each_waiting.replace('@', counter), &[queue])
    };
    let sides = each.condition().and_then(|it| it.inner().sides("<"));
    let sides = sides.filter(|it| each.text().starts_with("for") && it[1].mentions(queue));
    let flaw = sides.map(|_| Flaw::MovingLevel(clipped(queue.as_bytes(), 30)));
    let changes = match sides {
        // The counter keeps its name, under which a copy logs it.
        Some([counter, _]) => Vec::from_iter(with_fixed_length(each, &level(counter.text()))),
        None => with_levels(context, each, &level(&context.unused("left"))).unwrap_or_default(),
    };
    let change = |(line, step)| Change {
        flaw: flaw.clone(),
        ..Change::new(Kind::MixesLevels, line, 19, vec![step])
    };
    changes.into_iter().map(change).collect()
}

/// The queue's length changes while a level is taken from it.
fn with_fixed_length<'a>(each: Node<'a>, level: &str) -> Option<(usize, Step<'a>)> {
    let [open, close] = ["(", ")"].map(|sign| each.children().find(|it| it.text() == sign));
    Some((each.line(), Step::Replace(open?.span().end..close?.span().start, level.to_owned())))
}

/// The count goes up for each entry. The rest of the loop becomes a level, before or after that.
fn with_levels<'a>(
    context: &Context<'_, 'a>,
    each: Node<'a>,
    level: &str,
) -> Option<Vec<(usize, Step<'a>)>> {
    let (layout, statements) = (context.layout, each.body()?.statements());
    let counts = |it: &&Node<'_>| {
        let adds_one = |it: &Node<'_>| it.sides("+=").is_some_and(|it| it[1].text() == "1");
        let action = it.parts().first().copied().filter(|_| it.is(Role::Statement));
        action.is_some_and(|it| it.is(Role::Update) || adds_one(&it))
    };
    let count = *statements.iter().rfind(counts)?;
    let (first, last) = (*statements.first()?, *statements.last()?);
    let whole = first.span().start..layout.closed_line(last)?;
    let is_alone = layout.opens_line(first) && layout.opens_line(count);
    let mut lines = layout.lines_of(&layout.text[whole.clone()], first);
    let own = lines.remove(Some(count.line() - first.line()).filter(|_| is_alone)?);
    while lines.last().is_some_and(|it| it.trim().is_empty()) {
        lines.pop();
    }
    let (level, own) = (layout.block("for", level, &lines), vec![own]);
    let ways = [[&level[..], &own].concat(), [&own[..], &level].concat()];
    let step = |lines: Vec<String>| {
        (count.line(), Step::Replace(whole.clone(), layout.join(&lines, layout.indent(first))))
    };
    Some(ways.map(step).into())
}
