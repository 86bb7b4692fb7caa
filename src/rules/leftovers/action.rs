//! What a player can ask to do.

use serde::{Deserialize, Serialize};

use crate::rules::seat::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Roll(u8),
    Stop,
    Write {
        text: String,
        /// The writer's pink words to spend. One that the text does not use is kept.
        #[serde(default)]
        spend: Vec<String>,
        /// Where words begin in a script without spaces, each as the number of code points before
        /// it. Without them the rules guess.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        breaks: Option<Vec<usize>>,
    },
    Pass,
    Give {
        to: Seat,
        tokens: u8,
    },
    TakeBack,
    /// A Storyteller on ten or more makes all the gifts that save the party.
    Rescue,
    /// A Storyteller on ten or more keeps the tokens, and the game is lost.
    Perish,
}

impl Action {
    /// Gifts are not: they come at any time, and never void someone's sentence.
    pub fn is_turn_decision(&self) -> bool {
        !matches!(self, Action::Give { .. })
    }
}
