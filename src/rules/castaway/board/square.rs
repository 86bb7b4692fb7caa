//! One square of the board.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The board's width and height.
pub const SIDE: usize = 20;

/// A square, numbered in reading order from the north-west. It is always on the board.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(try_from = "u16")]
pub struct Square(u16);

impl Square {
    pub const FIRST: Square = Square(0);

    /// Both are counted from 0.
    pub fn at(column: usize, row: usize) -> Option<Square> {
        (column < SIDE && row < SIDE).then(|| Square((row * SIDE + column) as u16))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Square> + Clone {
        (0..(SIDE * SIDE) as u16).map(Square)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn column(self) -> usize {
        self.index() % SIDE
    }

    pub fn row(self) -> usize {
        self.index() / SIDE
    }

    /// The square so many columns east and rows south, if the board goes that far.
    pub fn offset(self, east: isize, south: isize) -> Option<Square> {
        Square::at(
            self.column().checked_add_signed(east)?,
            self.row().checked_add_signed(south)?,
        )
    }

    fn gaps(self, other: Square) -> (usize, usize) {
        (
            self.column().abs_diff(other.column()),
            self.row().abs_diff(other.row()),
        )
    }

    /// In king moves, whatever lies between.
    pub fn distance(self, other: Square) -> usize {
        let (across, down) = self.gaps(other);
        across.max(down)
    }

    /// The straight-line distance squared, which breaks ties the way that the eye would.
    pub fn span(self, other: Square) -> usize {
        let (across, down) = self.gaps(other);
        across * across + down * down
    }

    /// On or beside, diagonals included.
    pub fn touches(self, other: Square) -> bool {
        self.distance(other) <= 1
    }
}

/// A number that is no square's.
#[derive(Debug)]
pub struct OffTheBoard;

impl TryFrom<u16> for Square {
    type Error = OffTheBoard;

    fn try_from(number: u16) -> Result<Self, Self::Error> {
        let index = usize::from(number);
        Square::at(index % SIDE, index / SIDE).ok_or(OffTheBoard)
    }
}

impl fmt::Display for Square {
    /// Columns are A to T from the west and rows 1 to 20 from the north: "C7".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let column = char::from(b'A' + self.column() as u8);
        write!(f, "{column}{}", self.row() + 1)
    }
}
