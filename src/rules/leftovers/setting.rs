//! What the players choose before the game.

use serde::{Deserialize, Serialize};

use super::{Map, Theme};

/// What is chosen before a game and never changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setting {
    pub map: Map,
    /// Every roll is three dice, and every BLANK gives its token (rule 30).
    pub strict: bool,
}

impl Default for Setting {
    fn default() -> Self {
        Self {
            map: Map::of_theme(Theme::Spleen),
            strict: false,
        }
    }
}
