//! Removes what a solution prints besides its answer.

use crate::hunt::changes::anatomy::{is_simple, prints};
use crate::hunt::changes::change::{Change, Context};
use crate::hunt::changes::step::Step;
use crate::hunt::findings::Kind;
use crate::syntax::{Node, Role};
use crate::text::pattern;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let statements = context.nodes(Role::Statement).filter(|&it| is_simple(it) && prints(it));
    let mut steps = Vec::new();
    for statement in statements {
        steps.push((statement, Step::Delete(statement)));
        steps.extend(unlabelled(statement).map(|step| (statement, step)));
    }
    for call in context.nodes(Role::Call).filter_map(Node::call).filter(|it| it.is_named("input")) {
        let prompt = call.arguments.first().filter(|it| it.is(Role::Text));
        steps.extend(prompt.map(|&it| (it, Step::Replace(it.span(), String::new()))));
    }
    let change =
        |(node, step): (Node<'_>, _)| Change::new(Kind::ExtraOutput, node.line(), 39, vec![step]);
    steps.into_iter().map(change).collect()
}

/// The print with its last value alone.
fn unlabelled(statement: Node<'_>) -> Option<Step<'_>> {
    let is_label = |it: &Node<'_>| {
        !pattern!(r#"^f?["'`](?:\s|\\n|%l*d|-1|\$?\{[^}]*\})*["'`]$"#).is_match(it.text())
    };
    let label = statement.find(Role::Text).find(is_label)?;
    let replace = |node: Node<'_>, new: &str| Some(Step::Replace(node.span(), new.to_owned()));
    if let Some(field) = pattern!(r"\{([^}:]+)\}").captures_iter(label.text()).last() {
        return replace(label, &field[1]);
    } else if let Some(field) =
        pattern!(r"%l*d").find(label.text()).filter(|_| statement.mentions("printf"))
    {
        return replace(label, &format!("\"{}\\n\"", field.as_str()));
    }
    let whole = *statement.parts().first()?;
    let is_value =
        |it: &Node<'_>| !it.has(Role::Text) && !matches!(it.text(), "endl" | "std::endl");
    match whole.call() {
        Some(call) => {
            let (first, last) = (call.arguments.first()?, call.arguments.last()?);
            let mut terms = call.arguments.iter().flat_map(|it| terms(*it, "+"));
            let value = terms.rfind(is_value)?;
            Some(Step::Replace(first.span().start..last.span().end, value.text().to_owned()))
        }
        None => {
            let terms = terms(whole, "<<");
            let value = terms[1..].iter().rfind(|it| is_value(it))?;
            replace(whole, &format!("{} << {} << '\\n'", terms[0].text(), value.text()))
        }
    }
}

/// The values that a label is joined to.
fn terms<'a>(node: Node<'a>, operator: &str) -> Vec<Node<'a>> {
    match node.sides(operator).filter(|_| operator == "<<" || node.has(Role::Text)) {
        Some([left, right]) => [terms(left, operator), vec![right]].concat(),
        None => vec![node],
    }
}
