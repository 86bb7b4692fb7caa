//! All that is public and changes. It is sent to everyone on every move, so it stays small.

use serde::{Deserialize, Serialize};

use super::{Plans, Tabletop, Trade, is_default};
use crate::rules::seat::Seat;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    #[serde(rename = "scene")]
    pub tabletop: Tabletop,
    /// Trades awaiting consent, at most one from each seat. Play never waits for them, and each
    /// lapses once it could no longer be made.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offers: Vec<Trade>,
    /// Who may undo.
    #[serde(default, skip_serializing_if = "is_default")]
    pub undo: Option<Seat>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub plans: Plans,
}

/// A choice that play waits for. It is read off the tabletop, so the two cannot disagree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Stands where they may not, with several closest squares to pick from.
    Shunt(Seat),
    /// Has drawn the Brush Fire!.
    PlaceFire(Seat),
    /// Holds more than their hands can.
    Overloaded(Seat),
}

impl Decision {
    pub fn seat(self) -> Seat {
        let (Decision::Shunt(seat) | Decision::PlaceFire(seat) | Decision::Overloaded(seat)) = self;
        seat
    }
}
