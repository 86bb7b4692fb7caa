//! The dice, and the odds of a bust (rules 5 to 8).

use serde::{Deserialize, Serialize};

use crate::rules::chance::{Chance, pick};

/// How many dice there are.
pub const POOL: u8 = 15;

/// The most dice in one roll.
pub const MAX_ROLL: u8 = 3;

/// An Ally with this many dice means a bust.
pub const BUST: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    Blank,
    And,
    But,
}

impl Face {
    pub const ALL: [Face; 3] = [Face::Blank, Face::And, Face::But];

    pub(super) fn roll(chance: &mut dyn Chance) -> Face {
        *pick(chance, &Face::ALL)
    }
}

/// The dice rolled this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    pub blank: u8,
    pub and: u8,
    pub but: u8,
}

/// An exact chance: `ways` in `of`, in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub ways: u32,
    pub of: u32,
}

impl Odds {
    /// To the nearest whole number.
    pub fn percent(self) -> u32 {
        (self.ways * 100 + self.of / 2) / self.of
    }
}

impl Dice {
    pub fn showing(self, face: Face) -> u8 {
        match face {
            Face::Blank => self.blank,
            Face::And => self.and,
            Face::But => self.but,
        }
    }

    pub fn with(mut self, face: Face) -> Dice {
        let count = match face {
            Face::Blank => &mut self.blank,
            Face::And => &mut self.and,
            Face::But => &mut self.but,
        };
        *count = count.saturating_add(1);
        self
    }

    pub fn rolled(self) -> u8 {
        self.blank.saturating_add(self.and).saturating_add(self.but)
    }

    pub fn in_pool(self) -> u8 {
        POOL.saturating_sub(self.rolled())
    }

    pub fn is_bust(self) -> bool {
        self.and.max(self.but) >= BUST
    }

    pub(super) fn bust_odds(self, more: u8) -> Odds {
        let more = more.min(MAX_ROLL);
        let (mut ways, mut of) = (self.ways_to_bust(more), 3u32.pow(more.into()));
        while of > 1 && ways.is_multiple_of(3) {
            (ways, of) = (ways / 3, of / 3);
        }
        Odds { ways, of }
    }

    fn ways_to_bust(self, more: u8) -> u32 {
        if more == 0 {
            return self.is_bust().into();
        }
        let after = |face: &Face| self.with(*face).ways_to_bust(more - 1);
        Face::ALL.iter().map(after).sum()
    }
}
