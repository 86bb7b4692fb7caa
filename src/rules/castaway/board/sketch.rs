//! An island as typed or painted, which may not be playable yet.

use crate::rules::castaway::{SIDE, Square, SquareSet, Terrain};

/// A name and 400 squares. [`Sketch::check`] makes an island of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub name: String,
    pub(in crate::rules::castaway) terrain: [Terrain; SIDE * SIDE],
}

impl Sketch {
    /// All grass.
    pub fn blank(name: &str) -> Sketch {
        Sketch {
            name: name.into(),
            terrain: [Terrain::Grass; SIDE * SIDE],
        }
    }

    pub fn terrain(&self, square: Square) -> Terrain {
        self.terrain[square.index()]
    }

    pub fn paint(&mut self, square: Square, terrain: Terrain) {
        self.terrain[square.index()] = terrain;
    }

    pub fn squares_of(&self, terrain: Terrain) -> SquareSet {
        Square::all()
            .filter(|square| self.terrain(*square) == terrain)
            .collect()
    }
}
