//! Shortest walks across the board.

use crate::rules::castaway::{Square, SquareSet};

/// The squares one step from a start, then two, and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ripples {
    rings: Vec<SquareSet>,
    /// Squares that a walk may end on but not cross.
    ends: SquareSet,
    covered: SquareSet,
}

impl Ripples {
    pub fn new(start: SquareSet, ground: SquareSet, ends: SquareSet, most_steps: usize) -> Ripples {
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

    pub fn covered(&self) -> SquareSet {
        self.covered
    }

    pub fn steps_to(&self, square: Square) -> Option<usize> {
        self.rings.iter().position(|ring| ring.contains(square))
    }

    /// The fewest steps to any of `goals`, and the goals at that distance.
    pub fn nearest(&self, goals: SquareSet) -> Option<(usize, SquareSet)> {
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
