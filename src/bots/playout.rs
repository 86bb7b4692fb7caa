//! How one game between bots went.

use crate::rules::castaway::Card;

/// One game played to its end by bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playout {
    pub ending: Ending,
    /// Sentences in The Leftovers, rounds in Castaway.
    pub length: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost(Defeat),
    /// Nobody had anything to do, or the game would not end.
    Stuck,
    /// The rules refused a bot's action.
    Refused,
}

/// How a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Defeat {
    /// Someone died of it.
    Ailment(Card),
    Monster,
    Tokens,
}
