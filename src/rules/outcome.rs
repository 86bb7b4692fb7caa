//! How a game ends.

use serde::{Deserialize, Serialize};

/// How a game ended. Both games are co-operative, so it is the same for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
}
