//! What a tap on small squares was probably meant for.

use super::{
    lens::{Point, apart, middle},
    viewpoint::Viewpoint,
};
use crate::rules::castaway::{Square, SquareSet};

/// How many pixels a tap may miss a token by, and any other target. Zooming in does away with it.
const TOKEN_PULL: f64 = 15.0;
const TARGET_PULL: f64 = 20.0;

/// In squares. The middle of a target always means that target, however small it is drawn.
const MOST_PULL_OFF_A_TARGET: f64 = 0.85;

#[derive(Clone, Copy)]
pub struct Tap {
    /// In squares from the island's north-west corner.
    pub at: Point,
    /// How wide a square is drawn.
    pub square_pixels: f64,
}

impl Tap {
    pub fn square(self) -> Option<Square> {
        Square::at(self.at[0] as usize, self.at[1] as usize)
    }

    /// A tap on the aimed square plays there, so none is ever moved on to it, or off it.
    pub fn snapped(self, here: &Viewpoint, aimed: Option<Square>) -> Option<Square> {
        let tapped = self.square()?;
        if aimed == Some(tapped) {
            return aimed;
        }
        let nearby = (here.targets & tapped.around()) - aimed.into_iter().collect();
        let nearest = |squares: SquareSet, pixels: f64| {
            let mut pull = pixels / self.square_pixels;
            if here.targets.contains(tapped) {
                pull = pull.min(MOST_PULL_OFF_A_TARGET);
            }
            let gaps = squares
                .iter()
                .map(|square| (apart(middle(square), self.at), square));
            let near = gaps.filter(|(gap, _)| *gap < pull);
            Some(near.min_by(|one, other| one.0.total_cmp(&other.0))?.1)
        };
        let tokens = here.view.tokens();
        let far_tokens = (tokens & tapped.around()) - here.targets;
        let has_meaning = (here.targets | here.view.pieces() | tokens).contains(tapped);
        nearest(nearby & tokens, TOKEN_PULL)
            .or_else(|| nearest(nearby, TARGET_PULL).filter(|_| !has_meaning))
            .or_else(|| nearest(far_tokens, TOKEN_PULL).filter(|_| !has_meaning))
            .or(Some(tapped))
    }
}
