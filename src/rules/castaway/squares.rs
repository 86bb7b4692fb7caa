//! Sets of squares, and walks across them. A row is a word of bits, so bots can afford to look.

use std::ops::{BitAnd, BitOr, Sub};

use super::{SIDE, Square};

const WHOLE_ROW: u32 = (1 << SIDE) - 1;

/// A set of squares. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares([u32; SIDE]);

impl Squares {
    pub const NONE: Squares = Squares([0; SIDE]);
    pub const ALL: Squares = Squares([WHOLE_ROW; SIDE]);

    pub fn of(square: Square) -> Squares {
        Squares::block(square, 1, 1)
    }

    /// A rectangle, cut off at the board's edge.
    pub(super) fn block(corner: Square, width: usize, height: usize) -> Squares {
        let mut block = Squares::NONE;
        let bits = (((1 << width) - 1) << corner.column()) & WHOLE_ROW;
        block.0[corner.row()..SIDE.min(corner.row() + height)].fill(bits);
        block
    }

    pub fn contains(&self, square: Square) -> bool {
        self.0[square.row()] >> square.column() & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        *self == Squares::NONE
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn meets(self, other: Squares) -> bool {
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
    pub fn spread(self) -> Squares {
        let mut spread = Squares::NONE;
        for row in 0..SIDE {
            let bits =
                self.0[row.saturating_sub(1)] | self.0[row] | self.0[(row + 1).min(SIDE - 1)];
            spread.0[row] = (bits | bits << 1 | bits >> 1) & WHOLE_ROW;
        }
        spread
    }

    /// `start`, and the part of this set that can be walked to from there.
    pub fn joined_to(self, start: Square) -> Squares {
        let mut joined = Squares::of(start);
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
    pub fn closest_to(self, square: Square) -> Squares {
        let mut near = Squares::of(square);
        while !near.meets(self) && near != Squares::ALL {
            near = near.spread();
        }
        near & self
    }

    fn merge(mut self, other: Squares, with: impl Fn(u32, u32) -> u32) -> Squares {
        for row in 0..SIDE {
            self.0[row] = with(self.0[row], other.0[row]);
        }
        self
    }
}

impl BitOr for Squares {
    type Output = Squares;

    fn bitor(self, other: Squares) -> Squares {
        self.merge(other, |ours, theirs| ours | theirs)
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    fn bitand(self, other: Squares) -> Squares {
        self.merge(other, |ours, theirs| ours & theirs)
    }
}

impl Sub for Squares {
    type Output = Squares;

    fn sub(self, other: Squares) -> Squares {
        self.merge(other, |ours, theirs| ours & !theirs)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        let mut set = Squares::NONE;
        for square in squares {
            set.0[square.row()] |= 1 << square.column();
        }
        set
    }
}

/// The squares one step from a start, then two, and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ripples {
    rings: Vec<Squares>,
    /// Squares that a walk may end on but not cross.
    ends: Squares,
    covered: Squares,
}

impl Ripples {
    pub fn new(start: Squares, ground: Squares, ends: Squares, most_steps: usize) -> Ripples {
        let mut rings = vec![start];
        let (mut covered, mut front) = (start, start);
        while rings.len() <= most_steps {
            let ring = (front.spread() & ground) - covered;
            if ring.is_empty() {
                break;
            }
            rings.push(ring);
            covered = covered | ring;
            front = ring - ends;
        }
        Ripples {
            rings,
            ends: ends - start,
            covered,
        }
    }

    pub fn covered(&self) -> Squares {
        self.covered
    }

    pub fn steps_to(&self, square: Square) -> Option<usize> {
        self.rings.iter().position(|ring| ring.contains(square))
    }

    /// The fewest steps to any of `goals`, and the goals at that distance.
    pub fn nearest(&self, goals: Squares) -> Option<(usize, Squares)> {
        let steps = self.rings.iter().position(|ring| ring.meets(goals))?;
        Some((steps, self.rings[steps] & goals))
    }

    /// The squares of a shortest walk, without the start.
    pub fn route_to(&self, goal: Square) -> Option<Vec<Square>> {
        let steps = self.steps_to(goal)?;
        let start = self.rings[0].first()?;
        let mut route = vec![goal; steps];
        for step in (1..steps).rev() {
            let before = (route[step].around() & self.rings[step]) - self.ends;
            // Weighted so that the least is where a ruler would put this step.
            let wander =
                |square: &Square| square.span(start) * (steps - step) + square.span(goal) * step;
            route[step - 1] = before.iter().min_by_key(wander)?;
        }
        Some(route)
    }
}
