//! The rules of both games. Pure: no I/O, clock or floats, so the server and the browser agree.

pub mod castaway;
pub mod chance;
pub mod leftovers;
pub mod seat;
pub mod typed;

use serde::{Deserialize, Serialize};

/// How a game ended. Both games are co-operative, so it is the same for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
}

/// Why a stored or uploaded game cannot be real, as a clause: "two pieces share a square".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage(pub &'static str);

/// One check of a loaded game.
pub fn ensure(holds: bool, otherwise: &'static str) -> Result<(), Damage> {
    if holds {
        Ok(())
    } else {
        Err(Damage(otherwise))
    }
}

/// "1 word", "3 words".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
