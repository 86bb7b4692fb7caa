//! Games for bots to play over and over.

use std::sync::Arc;

use super::{Playout, castaway, leftovers};
use crate::rules;

/// What bots are to play over and over, and how.
#[derive(Clone)]
pub enum Trial {
    Leftovers(Arc<rules::leftovers::Setting>, leftovers::Policy),
    Castaway(Arc<rules::castaway::Setting>, castaway::Policy),
}

impl Trial {
    /// The seed of game `number` of the run that `seed` names. Different runs share no game.
    pub fn seed_of(seed: u64, number: u32) -> u64 {
        seed.rotate_left(32) ^ u64::from(number)
    }

    pub fn play(&self, seats: usize, seed: u64, number: u32) -> Playout {
        let seed = Self::seed_of(seed, number);
        match self.clone() {
            Self::Leftovers(setting, policy) => leftovers::play_out(setting, seats, policy, seed),
            Self::Castaway(setting, policy) => castaway::play_out(setting, seats, policy, seed),
        }
    }
}
