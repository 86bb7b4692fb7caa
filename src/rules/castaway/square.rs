//! SquareSet of the board, and the six that a placed card covers.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{SquareSet, is_default};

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

    /// This square and those beside it.
    pub fn around(self) -> SquareSet {
        SquareSet::of(self).spread()
    }
}

impl TryFrom<u16> for Square {
    type Error = &'static str;

    fn try_from(number: u16) -> Result<Self, Self::Error> {
        let index = usize::from(number);
        Square::at(index % SIDE, index / SIDE).ok_or("a square is a number from 0 to 399")
    }
}

impl fmt::Display for Square {
    /// Columns are A to T from the west and rows 1 to 20 from the north: "C7".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let column = char::from(b'A' + self.column() as u8);
        write!(f, "{column}{}", self.row() + 1)
    }
}

/// Where a card lies: three squares wide and two tall, or upright, the other way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Patch {
    /// Its north-west square.
    pub corner: Square,
    #[serde(default, skip_serializing_if = "is_default")]
    pub upright: bool,
}

impl Patch {
    /// Every way to lay a card wholly on the board.
    pub fn all() -> impl Iterator<Item = Patch> {
        Square::all()
            .flat_map(|corner| [false, true].map(|upright| Patch { corner, upright }))
            .filter(|patch| patch.fits())
    }

    pub fn width(self) -> usize {
        if self.upright { 2 } else { 3 }
    }

    pub fn height(self) -> usize {
        6 / self.width()
    }

    pub fn fits(self) -> bool {
        self.corner.column() + self.width() <= SIDE && self.corner.row() + self.height() <= SIDE
    }

    pub fn squares(self) -> SquareSet {
        SquareSet::block(self.corner, self.width(), self.height())
    }

    /// Whether someone on `square` is on or beside the card.
    pub fn touches(self, square: Square) -> bool {
        let near = |at: usize, start: usize, length: usize| at + 1 >= start && at <= start + length;
        near(square.column(), self.corner.column(), self.width())
            && near(square.row(), self.corner.row(), self.height())
    }
}
