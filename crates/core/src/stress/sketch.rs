//! First drafts.

use rand::RngExt;

use super::draft::{ANY_LENGTH, Draft, Rng};
use crate::legal::COUNTS;

pub(super) fn uniform(rng: &mut Rng) -> Option<Draft> {
    let counts = [rng.random_range(COUNTS), rng.random_range(COUNTS)];
    Draft::default().fill(rng, counts, ANY_LENGTH)
}
