//! What a stroke does to a sketch.

use crate::rules::castaway::{Patch, SIDE, Sketch, Square, SquareSet, Terrain};

#[derive(Clone, Copy, PartialEq)]
pub struct Paintbrush {
    pub paint: Terrain,
    pub wide: bool,
    /// How a slot is laid.
    pub upright: bool,
    pub at: Square,
}

impl Default for Paintbrush {
    fn default() -> Self {
        Self {
            paint: Terrain::Brush,
            wide: false,
            upright: true,
            at: Square::FIRST,
        }
    }
}

impl Paintbrush {
    pub fn lays_a_slot(self) -> bool {
        self.paint.letter().is_some()
    }

    /// The squares under it. A slot is laid whole, and kept on the board.
    pub fn covers(self) -> SquareSet {
        match (self.lays_a_slot(), self.wide) {
            (false, false) => SquareSet::of(self.at),
            (false, true) => self.at.around(),
            (true, _) => {
                let (corner, upright) = (self.at, self.upright);
                let slot = Patch { corner, upright };
                let column = corner.column().min(SIDE - slot.width());
                let row = corner.row().min(SIDE - slot.height());
                let corner = Square::at(column, row).unwrap_or_default();
                Patch { corner, upright }.squares()
            }
        }
    }

    /// Paints every square on the way here, as a quick drag skips some. A slot moves instead, and
    /// leaves beach.
    pub fn drag(self, from: Square, sketch: &mut Sketch) {
        if self.lays_a_slot() {
            fill(sketch, sketch.squares_of(self.paint), Terrain::Beach);
            return fill(sketch, self.covers(), self.paint);
        }
        let steps = from.distance(self.at).max(1);
        for step in 1..=steps {
            let between = |along: fn(Square) -> usize| {
                (along(from) * (steps - step) + along(self.at) * step + steps / 2) / steps
            };
            let at = Square::at(between(Square::column), between(Square::row)).unwrap_or(self.at);
            fill(sketch, Self { at, ..self }.covers(), self.paint);
        }
    }
}

fn fill(sketch: &mut Sketch, squares: SquareSet, paint: Terrain) {
    for square in squares.iter() {
        sketch.paint(square, paint);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn brush(paint: Terrain, column: usize, row: usize) -> Paintbrush {
        Paintbrush {
            paint,
            at: Square::at(column, row).unwrap(),
            ..Paintbrush::default()
        }
    }

    #[test]
    fn a_quick_drag_leaves_no_gaps() {
        let mut sketch = Sketch::blank("A");
        brush(Terrain::Water, 9, 3).drag(Square::FIRST, &mut sketch);
        let mut columns: Vec<_> = sketch
            .squares_of(Terrain::Water)
            .iter()
            .map(Square::column)
            .collect();
        columns.sort_unstable();
        assert_eq!(columns, Vec::from_iter(1..=9));
    }

    #[test]
    fn a_slot_moves_whole_and_stays_on_the_board() {
        let mut sketch = Sketch::blank("A");
        brush(Terrain::SlotH, 0, 0).drag(Square::FIRST, &mut sketch);
        brush(Terrain::SlotH, 19, 19).drag(Square::FIRST, &mut sketch);
        let slot = sketch.squares_of(Terrain::SlotH);
        assert_eq!((slot.len(), slot.first()), (6, Square::at(18, 17)));
        assert_eq!(sketch.squares_of(Terrain::Beach).len(), 6);
    }
}
