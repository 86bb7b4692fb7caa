//! What the players choose before the game. None of it changes during play.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cards::lack;
use super::{Card, Deck, Island, Pile, SIDE, Square, SquareSet, is_default};

/// A short game has its letters among this many cards from the top.
pub(super) const SHORT_DEPTH: usize = 36;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Easy,
    #[default]
    Standard,
    Hard,
}

impl Mode {
    pub const ALL: [Mode; 3] = [Mode::Easy, Mode::Standard, Mode::Hard];

    /// The cards that it takes out of the deck.
    #[rustfmt::skip]
    pub fn drops(self) -> &'static [Card] {
        use Card::*;
        match self {
            Mode::Easy => &[
                Hunger, Thirst, Thirst, Snakebite, Pitfall, BrushFire, AnimalAttack, AnimalAttack,
            ],
            Mode::Standard => &[],
            Mode::Hard => &[
                Branches, Food, Water, Water, OneUseFire, Machete, FloatationDevice, Backpack, Rope,
            ],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setting {
    #[serde(default)]
    pub island: Island,
    #[serde(default)]
    pub deck: Deck,
    #[serde(default)]
    pub mode: Mode,
    /// Whether the letters are shuffled into the top 36 cards.
    #[serde(default, skip_serializing_if = "is_default")]
    pub short: bool,
    /// The players' chosen starting squares, by seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub starts: Vec<Square>,
    /// The cards that a game began with, so that retuning its mode cannot change it. None until
    /// a game begins.
    #[serde(default, rename = "cards", skip_serializing_if = "is_default")]
    pub in_play: Option<Pile>,
}

impl Setting {
    /// The cards in play, or those that a game would begin with.
    pub fn cards(&self) -> Pile {
        self.in_play.unwrap_or_else(|| self.cards_for_mode())
    }

    /// The same choices, with the cards left to be settled when a game begins.
    pub fn for_next_game(&self) -> Arc<Setting> {
        Arc::new(Setting {
            in_play: None,
            ..self.clone()
        })
    }

    /// A mode never takes the last wood or the last Fire.
    pub(super) fn cards_for_mode(&self) -> Pile {
        let mut cards = self.deck.cards();
        for &card in self.mode.drops() {
            let mut fewer = cards;
            fewer.remove(card);
            if !(card.is_wood() || card.is_fire()) || lack(&fewer).is_none() {
                cards = fewer;
            }
        }
        cards
    }

    /// Where each seat starts: as chosen where that is usable, or else spread along the beach.
    pub fn starts_for(&self, seats: usize) -> Vec<Square> {
        let mut free = self.island.landing();
        let mut chosen = vec![None; seats];
        for (choice, &square) in chosen.iter_mut().zip(&self.starts) {
            *choice = free.contains(square).then_some(square);
            free = free - SquareSet::of(square);
        }
        let top = self.island.landing().first().map_or(0, Square::row);
        let fill = |(seat, choice): (usize, Option<Square>)| {
            let ideal = Square::at((2 * seat + 1) * SIDE / (2 * seats), top + 1);
            let ideal = ideal.unwrap_or_default();
            let start = choice.or_else(|| free.iter().min_by_key(|square| square.span(ideal)))?;
            free = free - SquareSet::of(start);
            Some(start)
        };
        chosen.into_iter().enumerate().filter_map(fill).collect()
    }
}
