//! Islands made up from a seed.

use std::ops::RangeInclusive;

use crate::rules::castaway::{Island, SIDE, Sketch, Square, SquareSet, Terrain};
use crate::rules::chance::{Chance, Seeded, pick};

/// With more brush and water than this, too many tokens drift out of reach.
const WILD_SQUARES: RangeInclusive<usize> = 80..=100;

/// The beach at the bottom starts on this row.
const BEACH_ROW: usize = 16;

impl Island {
    /// The same seed always gives the same island. It is for the caller to name.
    pub fn surprise(seed: u64) -> Island {
        let chance = &mut Seeded::from_number(seed);
        // Shared seeds and past days rest on these two draws coming first.
        let _ = (chance.index(12), chance.index(6));
        loop {
            if let Ok(island) = sketch(chance).check()
                && WILD_SQUARES.contains(&(island.brush() | island.water()).len())
            {
                return island;
            }
        }
    }
}

fn sketch(chance: &mut dyn Chance) -> Sketch {
    let inland = SquareSet::block(Square::FIRST, SIDE, BEACH_ROW - 1);
    let sea = sea(inland, chance);
    let middle = SquareSet::ALL - (sea | (SquareSet::ALL - inland) | edge()).spread().spread();
    let water = sea | blob(middle, 5 + chance.index(14), chance);
    let mut brush = SquareSet::NONE;
    while (water | brush).len() < *WILD_SQUARES.start() + 4 {
        brush = brush | blob(inland - water.spread(), 5 + chance.index(9), chance);
    }
    let shore = Square::at(SIDE / 2, BEACH_ROW).unwrap_or_default();
    let land = (SquareSet::ALL - water - brush).joined_to(shore);
    let sand = sea.spread();
    let mut sketch = Sketch::blank("Surprise");
    for square in Square::all() {
        let terrain = match square {
            _ if water.contains(square) => Terrain::Water,
            _ if !land.contains(square) => Terrain::Brush,
            _ if sand.contains(square) || square.row() >= BEACH_ROW => Terrain::Beach,
            _ => Terrain::Grass,
        };
        sketch.paint(square, terrain);
    }
    let west = 3 + chance.index(4);
    for (slot, terrain) in Terrain::SLOTS.into_iter().enumerate() {
        let corner = Square::at(west + 3 * slot, BEACH_ROW).unwrap_or_default();
        for square in SquareSet::block(corner, 2, 3).iter() {
            sketch.paint(square, terrain);
        }
    }
    sketch
}

/// How many squares in from the nearest side, and from the top or bottom.
fn depth(square: Square) -> (usize, usize) {
    let inwards = |at: usize| at.min(SIDE - 1 - at);
    (inwards(square.column()), inwards(square.row()))
}

fn edge() -> SquareSet {
    let on_edge = |square: &Square| matches!(depth(*square), (0, _) | (_, 0));
    Square::all().filter(on_edge).collect()
}

/// Rounded corners, and two or three coves.
fn sea(inland: SquareSet, chance: &mut dyn Chance) -> SquareSet {
    let in_corner = |square: &Square| depth(*square).0 + depth(*square).1 < 3;
    let mut sea: SquareSet = Square::all().filter(in_corner).collect();
    let coast: Vec<Square> = (edge() & inland).iter().collect();
    for _ in 0..2 + chance.index(2) {
        let (mouth, size) = (*pick(chance, &coast), 2 + chance.index(7));
        let cove = inland.iter().filter(|square| square.span(mouth) <= size);
        sea = sea | cove.collect();
    }
    sea
}

/// A clump that grows from one square of `room`, filling its hollows first.
fn blob(room: SquareSet, size: usize, chance: &mut dyn Chance) -> SquareSet {
    let mut blob = SquareSet::NONE;
    for _ in 0..size {
        let next = if blob.is_empty() {
            room
        } else {
            (blob.spread() & room) - blob
        };
        let tickets = |square: Square| {
            let sides = blob.iter().filter(|grown| grown.span(square) == 1).count();
            std::iter::repeat_n(square, if blob.is_empty() { 1 } else { sides.pow(3) })
        };
        let squares: Vec<Square> = next.iter().flat_map(tickets).collect();
        if !squares.is_empty() {
            blob = blob | SquareSet::of(*pick(chance, &squares));
        }
    }
    blob
}
