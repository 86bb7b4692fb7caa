//! Players that see only a view and act through ordinary actions.

pub mod castaway;
pub mod leftovers;
mod tally;

use std::sync::Arc;

pub use tally::Tally;

use crate::rules;

/// What bots are to play over and over, and how.
#[derive(Clone)]
pub enum Trial {
    Leftovers(Arc<rules::leftovers::Setting>, leftovers::Policy),
    Castaway(Arc<rules::castaway::Setting>, castaway::Policy),
}

impl Trial {
    /// Game `number` of the run that `seed` names. Runs with different seeds share no game.
    pub fn play(&self, seats: usize, seed: u64, number: u32) -> Playout {
        let seed = seed.rotate_left(32) ^ u64::from(number);
        match self.clone() {
            Self::Leftovers(setting, policy) => leftovers::play_out(setting, seats, policy, seed),
            Self::Castaway(setting, policy) => castaway::play_out(setting, seats, policy, seed),
        }
    }

    /// What a game's length is counted in.
    pub fn unit(&self) -> &'static str {
        match self {
            Self::Leftovers(..) => "sentence",
            Self::Castaway(..) => "round",
        }
    }
}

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
    Hunger,
    Thirst,
    Monster,
    Tokens,
}
