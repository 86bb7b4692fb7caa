//! How a game ends.

use serde::{Deserialize, Serialize};

/// How a game ended. Both games are co-operative, so it is the same for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
}

impl Outcome {
    /// The name in addresses and drawings.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}
