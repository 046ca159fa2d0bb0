//! The edits that a person would write for a known kind of fault, in the solution's own names.

mod bounds;
mod jumps;
mod levels;
mod marks;
mod order;
mod prints;
mod recursion;
mod rows;
mod state;
mod sweeps;
mod tables;

pub(super) use jumps::jump_tables;

use super::change::{Change, Context};

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let makers = [
        bounds::all,
        jumps::all,
        levels::all,
        marks::all,
        order::all,
        prints::all,
        recursion::all,
        rows::all,
        state::all,
        sweeps::all,
        tables::all,
    ];
    makers.iter().flat_map(|make| make(context)).collect()
}
