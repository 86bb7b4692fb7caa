//! The six squares that a placed card covers.

use serde::{Deserialize, Serialize};

use crate::rules::castaway::{SIDE, Square, SquareSet, is_default};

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
