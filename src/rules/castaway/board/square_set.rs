//! Sets of squares. A row is one machine word, so bots can afford to look.

use std::ops::{BitAnd, BitOr, Sub};

use crate::rules::castaway::{SIDE, Square};

const WHOLE_ROW: u32 = (1 << SIDE) - 1;

/// A set of squares. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SquareSet([u32; SIDE]);

impl SquareSet {
    pub const NONE: SquareSet = SquareSet([0; SIDE]);
    pub const ALL: SquareSet = SquareSet([WHOLE_ROW; SIDE]);

    pub fn of(square: Square) -> SquareSet {
        SquareSet::block(square, 1, 1)
    }

    /// A rectangle, cut off at the board's edge.
    pub(in crate::rules::castaway) fn block(
        corner: Square,
        width: usize,
        height: usize,
    ) -> SquareSet {
        let mut block = SquareSet::NONE;
        let bits = (((1 << width) - 1) << corner.column()) & WHOLE_ROW;
        block.0[corner.row()..SIDE.min(corner.row() + height)].fill(bits);
        block
    }

    pub fn contains(&self, square: Square) -> bool {
        self.0[square.row()] >> square.column() & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        *self == SquareSet::NONE
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn meets(self, other: SquareSet) -> bool {
        !(self & other).is_empty()
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Square> + Clone {
        let mut row = 0;
        std::iter::from_fn(move || {
            while *self.0.get(row)? == 0 {
                row += 1;
            }
            let column = self.0[row].trailing_zeros();
            self.0[row] ^= 1 << column;
            Square::at(column as usize, row)
        })
    }

    pub fn first(self) -> Option<Square> {
        self.iter().next()
    }

    /// These squares and all beside them.
    pub fn spread(self) -> SquareSet {
        let mut spread = SquareSet::NONE;
        for row in 0..SIDE {
            let bits =
                self.0[row.saturating_sub(1)] | self.0[row] | self.0[(row + 1).min(SIDE - 1)];
            spread.0[row] = (bits | bits << 1 | bits >> 1) & WHOLE_ROW;
        }
        spread
    }

    /// `start`, and the part of this set that can be walked to from there.
    pub fn joined_to(self, start: Square) -> SquareSet {
        let mut joined = SquareSet::of(start);
        loop {
            let wider = joined | (joined.spread() & self);
            if wider == joined {
                return joined;
            }
            joined = wider;
        }
    }

    pub fn is_connected(self) -> bool {
        self.first()
            .is_none_or(|start| self.joined_to(start) == self)
    }

    /// Those of this set that are fewest king moves from `square`.
    pub fn closest_to(self, square: Square) -> SquareSet {
        let mut near = SquareSet::of(square);
        while !near.meets(self) && near != SquareSet::ALL {
            near = near.spread();
        }
        near & self
    }

    fn merge(mut self, other: SquareSet, with: impl Fn(u32, u32) -> u32) -> SquareSet {
        for row in 0..SIDE {
            self.0[row] = with(self.0[row], other.0[row]);
        }
        self
    }
}

impl BitOr for SquareSet {
    type Output = SquareSet;

    fn bitor(self, other: SquareSet) -> SquareSet {
        self.merge(other, |ours, theirs| ours | theirs)
    }
}

impl BitAnd for SquareSet {
    type Output = SquareSet;

    fn bitand(self, other: SquareSet) -> SquareSet {
        self.merge(other, |ours, theirs| ours & theirs)
    }
}

impl Sub for SquareSet {
    type Output = SquareSet;

    fn sub(self, other: SquareSet) -> SquareSet {
        self.merge(other, |ours, theirs| ours & !theirs)
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet {
        let mut set = SquareSet::NONE;
        for square in squares {
            set.0[square.row()] |= 1 << square.column();
        }
        set
    }
}

impl Square {
    /// This square and those beside it.
    pub fn around(self) -> SquareSet {
        SquareSet::of(self).spread()
    }
}
