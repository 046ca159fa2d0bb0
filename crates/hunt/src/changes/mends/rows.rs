//! Other ways to find a square in LeetCode's matrix.

use syntax::{Node, Role, Spelling};

use crate::changes::change::{Change, Context, fitted};
use crate::changes::step::Step;
use crate::findings::Kind;
use crate::flaw::Flaw;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let Some((matrix, side)) = context.matrix() else { return Vec::new() };
    // A helper may be handed the matrix, and not its side.
    let side_at = |node: Node<'_>| match node.function() {
        Some(own) if own.binds(matrix) && !own.mentions(&side) => {
            Spelling::fill(context.layout.spelling.length, &[matrix])
        }
        _ => side.clone(),
    };
    let mirrored = |node: Node<'_>| match node.is(Role::Binary) && node.sides("* / // %").is_none()
    {
        true => format!("{} - 1 - ({})", side_at(node), node.text()),
        false => format!("{} - 1 - {}", side_at(node), node.text()),
    };
    let mut changes = Vec::new();
    // The test of a row's direction, which must count rows from the bottom.
    for parity in context.nodes(Role::Binary) {
        let Some([row, _]) = parity.sides("% &").filter(|it| matches!(it[1].text(), "1" | "2"))
        else {
            continue;
        };
        let (side, gap) = (side_at(row), if parity.text().contains(' ') { " " } else { "" });
        let compared = parity.parent().and_then(|it| it.sides("== != === !==")).map(|it| it[1]);
        let turned = [
            Some(Change::slip(row, 29, fitted(row, mirrored(row)))),
            Some(Change::slip(row, 30, fitted(row, format!("{side} - {}", row.text())))),
            Some(match compared {
                Some(value) => Change::slip(value, 27, format!("{side}{gap}%{gap}2")),
                None => Change::slip(row, 26, format!("({} + 1)", row.inner().text())),
            }),
        ];
        changes.extend(turned.into_iter().flatten().map(|it| it.undoing(Flaw::TurnsWrongRows)));
    }
    // Rows that are taken one after another, from the top.
    let rows = context.nodes(Role::Name).filter(|it| it.text() == matrix && !it.is_bound_here());
    for rows in rows.filter(|_| !context.layout.spelling.is_compiled) {
        let is_gone_over =
            rows.parent().is_some_and(|it| it.is(Role::Arguments) || rows.is_field("right"));
        let upwards =
            if context.layout.spelling.is_indented { "@[::-1]" } else { "[...@].reverse()" };
        let steps = vec![Step::Replace(rows.span(), upwards.replace('@', matrix))];
        changes
            .extend(is_gone_over.then(|| Change::new(Kind::MisreadsRows, rows.line(), 26, steps)));
    }
    // A row or a column, where it is worked out or handed back.
    for node in context.anatomy.root.all() {
        let Some(parent) = node.parent() else { continue };
        let is_result =
            parent.definition().is_some_and(|it| it[1] == node) || parent.is(Role::Tuple);
        let divides =
            node.find(Role::Binary).any(|it| it.sides("/ // %").is_some()) && !node.is(Role::Tuple);
        let is_returned =
            node.is(Role::Name) && parent.parent().is_some_and(|it| it.is(Role::Return));
        if parent.is(Role::Choice) && node.is(Role::Name) && parent.text().contains('%') {
            changes.push(Change::slip(node, 31, mirrored(node)));
        }
        if is_result && (divides || is_returned) && !node.has(Role::Block) && !node.is(Role::Choice)
        {
            changes.push(Change::slip(node, 43, mirrored(node)));
        }
        let Some([left, right]) = node.sides("-").filter(|it| it[0].mentions(&side)) else {
            continue;
        };
        changes.push(Change::slip(node, 43, right.text()));
        changes.extend((left.text() == side).then(|| Change::slip(node, 25, mirrored(right))));
    }
    // The matrix is often read twice in the same words, and both must change.
    let reads = context.nodes(Role::Index).filter_map(|it| Some((it, it.indexing()?)));
    let reads = Vec::from_iter(
        reads.filter(|(_, (table, indices))| table.text() == matrix && indices.len() == 2),
    );
    for (read, (_, indices)) in reads.iter().filter(|it| {
        reads
            .iter()
            .find(|other| other.0.text() == it.0.text())
            .is_some_and(|first| first.0 == it.0)
    }) {
        let (row, column) = (indices[0], indices[1]);
        let turning = |from_bottom: String| {
            let is_odd = format!("{from_bottom} % 2 == 1");
            (context.layout.spelling.choice)(&is_odd, &mirrored(column), column.text())
        };
        let own_row =
            if row.is(Role::Binary) { format!("({})", row.text()) } else { row.text().to_owned() };
        let from_bottom = row
            .sides("-")
            .filter(|it| it[0].mentions(&side) && it[1].is(Role::Name))
            .map(|it| it[1].text().to_owned());
        let ways = [(0, mirrored(row)), (1, mirrored(column))].into_iter().chain(
            [from_bottom.unwrap_or(format!("({})", mirrored(row))), own_row]
                .map(|it| (1, turning(it))),
        );
        changes.extend(ways.map(|(place, new)| {
            let same = reads.iter().filter(|other| other.0.text() == read.text());
            let steps = same.map(|other| Step::Replace(other.1.1[place].span(), new.clone()));
            Change::new(Kind::MisreadsRows, read.line(), 44, steps.collect())
        }));
    }
    changes
}
