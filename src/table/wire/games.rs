//! The games that a room remembers.

use serde::{Deserialize, Serialize};

use crate::table::Summary;

/// A game that is over, or was ended early.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EndedGame {
    /// The version that its journal follows, by which the room knows it.
    pub began: u32,
    /// The last version that belongs to it.
    pub version: u32,
    /// In seconds since 1970. None if the room did not note it.
    pub at: Option<u32>,
    pub summary: Summary,
    /// Whether the caller played or hosted it.
    pub yours: bool,
}

/// The latest first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GamesPage {
    pub games: Vec<EndedGame>,
    /// There are more that began before this version.
    pub before: Option<u32>,
}
