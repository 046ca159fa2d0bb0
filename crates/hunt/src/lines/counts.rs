//! Finds the first count of rolls that a run gets wrong.
//!
//! Which value is the square and which the count is a guess. It is believed only if, read that way,
//! the mended run has the true count for every square.

use std::collections::HashMap;

use judge::syntax::Node;
use snl_core::{Board, distances};

use crate::changes::Changes;
use crate::findings::Event;
use crate::lab::Sight;

/// Fewer true counts than this could be chance.
const FEWEST_SQUARES: usize = 5;

pub(super) fn first_wrong_count(
    changes: &Changes<'_>,
    board: &Board,
    sights: &[Sight],
    mended: &[Sight],
) -> Option<Event> {
    let (anatomy, truth) = (changes.anatomy.as_ref()?, distances(board));
    let stores =
        anatomy.stores.iter().filter(|it| it.indices.len() == 1 && it.value.text().contains('+'));
    let pushes = anatomy.pushes.iter().filter(|it| it.parts.len() > 1);
    let pushed = Vec::from_iter(pushes.map(|it| it.statement));
    // The statements, and the places of the square and of the count in what they log.
    let readings =
        [(stores.map(|it| it.statement).collect(), 0, 2), (pushed.clone(), 0, 1), (pushed, 1, 0)];
    let readings = readings.iter().flat_map(|reading| [(reading, 0), (reading, 1)]);
    readings.into_iter().find_map(
        |((statements, square, count), offset): (&(Vec<Node<'_>>, usize, usize), i64)| {
            // Each count of a square that the piece can rest on, with the true one, unless a lower follows.
            let last_words = |sights: &[Sight]| {
                let entries = sights.iter().filter_map(|sight| {
                    let statement = statements.iter().find(|it| it.id() == sight.site)?;
                    let (square, count) = (sight.values[*square] + offset, sight.values[*count]);
                    let right = i64::from((*truth.get(usize::try_from(square).ok()?)?)?);
                    (right > 0).then_some((statement.line(), square, count, right))
                });
                let (mut entries, mut lowest) = (Vec::from_iter(entries), HashMap::new());
                for &(_, square, count, _) in &entries {
                    lowest
                        .entry(square)
                        .and_modify(|it: &mut i64| *it = count.min(*it))
                        .or_insert(count);
                }
                entries.retain(|(_, square, count, _)| lowest[square] == *count);
                entries
            };
            let control = last_words(mended);
            if control.len() < FEWEST_SQUARES
                || control.iter().any(|(_, _, count, right)| count != right)
            {
                return None;
            }
            let (line, square, count, right) = last_words(sights)
                .into_iter()
                .find(|it| it.2 != it.3 && (0..1000).contains(&it.2))?;
            Some(Event::Miscounts { line, square, count: count as usize, right })
        },
    )
}
