//! The shapes and drawings that make up an island.

use super::outline::{UNIT, outline, scatter};
use crate::rules::castaway::{SIDE, Sketch, Square, SquareSet, Terrain};

/// Each shape is a path's `d`.
#[derive(Default, PartialEq)]
pub struct TerrainPaths {
    pub land: String,
    pub grass: String,
    pub thicket: String,
    // These and the scenery are texture, so that no terrain is told by its colour alone.
    pub waves: String,
    pub blades: String,
    pub grains: String,
    pub scenery: Vec<Scenery>,
    pub slots: String,
    /// Each letter, scratched in the sand where it belongs.
    pub scratches: String,
}

/// A drawing in the middle of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scenery {
    pub art: &'static str,
    pub x: isize,
    pub y: isize,
    pub size: isize,
}

const LETTER_STROKES: [&str; 4] = [
    "m-8 -12v24m16 -24v24m-16 -12h16",
    "m8 -12h-15v24h15m-15 -12h11",
    "m-7 -12v24h15",
    "m-7 12v-24h6c13 0 13 14 0 14h-6",
];

impl TerrainPaths {
    pub fn of(sketch: &Sketch) -> Self {
        let brush = sketch.squares_of(Terrain::Brush);
        let mut ground = Self {
            land: outline(SquareSet::ALL - sketch.squares_of(Terrain::Water)),
            grass: outline(sketch.squares_of(Terrain::Grass) | brush),
            thicket: outline(brush),
            ..Self::default()
        };
        for square in Square::all() {
            ground.add_texture(square, sketch.terrain(square));
        }
        for (slot, strokes) in Terrain::SLOTS.into_iter().zip(LETTER_STROKES) {
            ground.add_slot(sketch.squares_of(slot), strokes);
        }
        ground
    }

    fn add_texture(&mut self, square: Square, terrain: Terrain) {
        let x = square.column() as isize * UNIT;
        let y = square.row() as isize * UNIT;
        let luck = scatter(x, y, 60);
        let pen = format!("M{} {}", x + 4 + luck % 4, y + 8 + luck % 7);
        let mut put = |art, size| {
            let inset = (UNIT - size) / 2;
            let (x, y) = (x + inset, y + inset);
            self.scenery.push(Scenery { art, x, y, size });
        };
        match (terrain, luck) {
            (Terrain::Water, _) => self.waves += &format!("{pen}q2 -3 4 0t4 0"),
            (Terrain::Brush, 0..8) => put("palm", 24),
            (Terrain::Brush, 8..36) => put("bush-1", 22),
            (Terrain::Brush, _) => put("bush-2", 22),
            (Terrain::Grass, 0..20) => self.blades += &format!("{pen}l1 3m2 0v-5m2 5l1 -3"),
            (Terrain::Beach, 0) => put("crab", 10),
            (Terrain::Beach, 1..3) => put("shell", 8),
            (Terrain::Beach, _) => self.grains += &format!("{pen}h.1m5 -3h.1m2 6h.1"),
            _ => {}
        }
    }

    /// A slot may be any shape while it is being painted.
    fn add_slot(&mut self, squares: SquareSet, strokes: &str) {
        let middle = |along: fn(Square) -> usize| {
            let doubled: usize = squares.iter().map(|square| 2 * along(square) + 1).sum();
            (doubled * UNIT as usize).checked_div(2 * squares.len())
        };
        if let (Some(x), Some(y)) = (middle(Square::column), middle(Square::row)) {
            self.slots += &outline(squares);
            self.scratches += &format!("M{x} {y}{strokes}");
        }
    }
}

pub fn gridlines() -> String {
    let lines = (1..SIDE as isize).map(|line| format!("M{0} 0v400M0 {0}h400", line * UNIT));
    lines.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::castaway::Island;

    #[test]
    fn every_thicket_has_a_drawing_and_every_slot_a_letter() {
        for island in Island::built_in() {
            let ground = TerrainPaths::of(island.sketch());
            let plants = ground.scenery.iter().filter(|drawing| drawing.size > UNIT);
            assert_eq!(plants.count(), island.brush().len());
            assert_eq!(ground.scratches.matches('M').count(), 4);
        }
    }

    #[test]
    fn squares_that_share_a_side_are_one_shape_and_others_are_two() {
        let pair = |column| [0, column].into_iter().filter_map(|at| Square::at(at, 0));
        assert_eq!(outline(pair(1).collect()).matches('M').count(), 1);
        assert_eq!(outline(pair(2).collect()).matches('M').count(), 2);
    }
}
