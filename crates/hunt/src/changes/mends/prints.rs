//! Removes what a solution prints besides its answer.

use judge::text::pattern;
use snl_core::Problem;
use syntax::{Node, Role};

use crate::changes::anatomy::is_simple;
use crate::changes::calls::prints;
use crate::changes::change::{Change, Context};
use crate::changes::step::Step;
use crate::findings::Kind;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let statements = context.nodes(Role::Statement).filter(|&it| is_simple(it) && prints(it));
    let mut steps = Vec::new();
    for statement in statements.clone() {
        steps.push((statement, Step::Delete(statement)));
        steps.extend(unlabelled(statement).map(|step| (statement, step)));
    }
    for call in context.nodes(Role::Call).filter_map(Node::call).filter(|it| it.is_named("input")) {
        let prompt = call.arguments.first().filter(|it| it.is(Role::Text));
        steps.extend(prompt.map(|&it| (it, Step::Replace(it.span(), String::new()))));
    }
    let change =
        |(node, step): (Node<'_>, _)| Change::new(Kind::ExtraOutput, node.line(), 39, vec![step]);
    // Another fault may have ended the hunt before it came to several boards in one run.
    let cost = if context.has_found(Kind::MissesBoards) { 3 } else { 39 };
    let of_boards = statements.filter(|_| context.problem == Problem::HackerRank);
    let unparted = of_boards.filter_map(|it| unended(it, cost));
    steps.into_iter().map(change).chain(unparted).collect()
}

/// The print with a line end after its answer.
fn unended(statement: Node<'_>, cost: i32) -> Option<Change<'_>> {
    let whole = *statement.parts().first()?;
    let (node, new) = match (whole.call(), whole.find(Role::Text).next()) {
        (None, _) => (whole, format!("{} << '\\n'", whole.text())),
        (Some(call), None) if call.receiver.is_some() => (call.name, "println".to_owned()),
        (_, format) => (format?, format!("{}\\n\"", format?.text().strip_suffix('"')?)),
    };
    let is_ended = pattern!(r"println|endl|\\n|^(?:print|puts|console)\b").is_match(whole.text());
    let steps = vec![Step::Replace(node.span(), new)];
    (!is_ended).then(|| Change::new(Kind::MissesBoards, statement.line(), cost, steps))
}

/// The print with its value alone. Of several values, the text does not say which is the answer.
fn unlabelled(statement: Node<'_>) -> Option<Step<'_>> {
    let is_label = |it: &Node<'_>| {
        !pattern!(r#"^f?["'`](?:\s|\\n|%l*d|-1|\$?\{[^}]*\})*["'`]$"#).is_match(it.text())
    };
    let label = statement.find(Role::Text).find(is_label)?;
    let replace = |node: Node<'_>, new: &str| Some(Step::Replace(node.span(), new.to_owned()));
    let (named, formatted) = (pattern!(r"\{([^}:]+)\}"), pattern!(r"%l*d"));
    if named.is_match(label.text()) {
        return replace(label, &only(named.captures_iter(label.text()))?[1]);
    } else if formatted.is_match(label.text()) && statement.mentions("printf") {
        let field = only(formatted.find_iter(label.text()))?.as_str();
        return replace(label, &format!("\"{field}\\n\""));
    }
    let whole = *statement.parts().first()?;
    let is_value = |it: &Node<'_>| {
        !it.has(Role::Text) && !it.is(Role::Number) && !matches!(it.text(), "endl" | "std::endl")
    };
    match whole.call() {
        Some(call) => {
            let (first, last) = (call.arguments.first()?, call.arguments.last()?);
            let terms = call.arguments.iter().flat_map(|it| terms(*it, "+"));
            let value = only(terms.filter(is_value))?;
            Some(Step::Replace(first.span().start..last.span().end, value.text().to_owned()))
        }
        None => {
            let terms = terms(whole, "<<");
            let value = only(terms[1..].iter().copied().filter(is_value))?;
            replace(whole, &format!("{} << {} << '\\n'", terms[0].text(), value.text()))
        }
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// The values that a label is joined to.
fn terms<'a>(node: Node<'a>, operator: &str) -> Vec<Node<'a>> {
    match node.sides(operator).filter(|_| operator == "<<" || node.has(Role::Text)) {
        Some([left, right]) => [terms(left, operator), vec![right]].concat(),
        None => vec![node],
    }
}
