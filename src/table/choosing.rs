//! A setting, as the map, island and deck that were chosen for it.

use std::sync::Arc;

use super::{Content, Setting};

impl Setting {
    pub fn contents(&self) -> Vec<Content> {
        match self {
            Self::Leftovers(setting) => vec![Content::Map(setting.map.clone())],
            Self::Castaway(setting) => vec![
                Content::Island(Box::new(setting.island.clone())),
                Content::Deck(setting.deck.clone()),
            ],
        }
    }

    /// As choosing it leaves the rest: a map brings its language, and an island has no starts yet.
    pub fn with(self, content: Content) -> Self {
        match (self, content) {
            (Self::Leftovers(setting), Content::Map(map)) => {
                Self::Leftovers(setting.moved_to(map).into())
            }
            (Self::Castaway(mut setting), Content::Island(island)) => {
                let changed = Arc::make_mut(&mut setting);
                (changed.island, changed.starts) = (*island, Vec::new());
                Self::Castaway(setting)
            }
            (setting, content) => setting.with_only(content),
        }
    }

    /// Nothing else changes, and nothing at all if it is for the other game.
    pub fn with_only(mut self, content: Content) -> Self {
        match (&mut self, content) {
            (Self::Leftovers(setting), Content::Map(map)) => Arc::make_mut(setting).map = map,
            (Self::Castaway(setting), Content::Island(island)) => {
                Arc::make_mut(setting).island = *island
            }
            (Self::Castaway(setting), Content::Deck(deck)) => Arc::make_mut(setting).deck = deck,
            (Self::Leftovers(_) | Self::Castaway(_), _) => {}
        }
        self
    }
}
