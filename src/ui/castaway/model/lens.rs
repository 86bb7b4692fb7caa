//! Zooming and panning. Distances are fractions of the unzoomed chart's side.

use crate::rules::castaway::{SIDE, Square};

const MOST_ZOOM: f64 = 3.2;

pub type Point = [f64; 2];

pub fn apart(one: Point, other: Point) -> f64 {
    let (across, down) = (one[0] - other[0], one[1] - other[1]);
    (across * across + down * down).sqrt()
}

/// The middle of a square, in squares from the island's north-west corner.
pub fn middle(square: Square) -> Point {
    [square.column(), square.row()].map(|line| line as f64 + 0.5)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// 1 shows the whole island.
    pub zoom: f64,
    /// How far the island is shifted up and to the left.
    pub shift: Point,
}

impl Lens {
    pub const WHOLE_ISLAND: Lens = Lens {
        zoom: 1.0,
        shift: [0.0; 2],
    };

    /// Zoomed by `factor`, with what was at `from` brought to `to`, as far as the edges allow.
    pub fn carried(self, from: Point, to: Point, factor: f64) -> Lens {
        let zoom = (self.zoom * factor).clamp(1.0, MOST_ZOOM);
        let shift = [0, 1].map(|axis| {
            let shift = (self.shift[axis] + from[axis]) * zoom / self.zoom - to[axis];
            shift.clamp(0.0, zoom - 1.0)
        });
        Lens { zoom, shift }
    }

    pub fn zoomed_on(self, square: Square, factor: f64) -> Lens {
        self.carried(self.place_of(square), [0.5; 2], factor)
    }

    /// Panned just enough to keep a square well in sight.
    pub fn following(self, square: Square) -> Lens {
        let now = self.place_of(square);
        self.carried(now, now.map(|along| along.clamp(0.3, 0.7)), 1.0)
    }

    pub fn place_of(self, square: Square) -> Point {
        [0, 1].map(|axis| middle(square)[axis] * self.square_side() - self.shift[axis])
    }

    /// What is under a point, in squares from the island's north-west corner.
    pub fn on_island(self, point: Point) -> Point {
        [0, 1].map(|axis| (point[axis] + self.shift[axis]) / self.square_side())
    }

    pub fn square_side(self) -> f64 {
        self.zoom / SIDE as f64
    }
}
