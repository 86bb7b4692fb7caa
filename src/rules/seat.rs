//! Places at the table, in playing order.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// How many seats both games take.
pub const SEATS: RangeInclusive<usize> = 3..=6;

/// The Leftovers has a variant for this many seats, and in Castaway each of them runs two.
pub const PAIR: usize = 2;

/// A place at the table. Seat 0 starts, and play goes clockwise to seat 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub fn all(count: usize) -> impl Iterator<Item = Seat> + Clone {
        (0..count as u8).map(Seat)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The seat on this one's left, which plays next.
    pub fn next(self, count: usize) -> Seat {
        Seat(((self.index() + 1) % count) as u8)
    }

    /// The seat on this one's right.
    pub fn previous(self, count: usize) -> Seat {
        Seat(((self.index() + count - 1) % count) as u8)
    }
}
