//! A map, an island or a deck.

use std::{fmt, sync::Arc};

use super::Setting;
use crate::rules::{
    castaway::{self, Deck, Island},
    leftovers::{self, Map},
    typed::Mistake,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ContentKind {
    Map,
    Island,
    Deck,
}

#[derive(Clone, PartialEq)]
pub enum Content {
    Map(Map),
    Island(Box<Island>),
    Deck(Deck),
}

impl ContentKind {
    pub const ALL: [Self; 3] = [Self::Map, Self::Island, Self::Deck];

    /// The ending of its files, and its name in links and storage.
    pub fn key(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Island => "island",
            Self::Deck => "deck",
        }
    }

    pub fn built_in(self) -> Vec<Content> {
        match self {
            Self::Map => Map::built_in().into_iter().map(Content::Map).collect(),
            Self::Island => (Island::built_in().into_iter())
                .map(|island| Content::Island(Box::new(island)))
                .collect(),
            Self::Deck => Deck::built_in().into_iter().map(Content::Deck).collect(),
        }
    }

    pub fn parse(self, text: &str) -> Result<Content, Mistake> {
        match self {
            Self::Map => Map::parse(text).map(Content::Map),
            Self::Island => Island::parse(text).map(|island| Content::Island(Box::new(island))),
            Self::Deck => Deck::parse(text).map(Content::Deck),
        }
    }
}

impl Content {
    pub fn kind(&self) -> ContentKind {
        match self {
            Self::Map(_) => ContentKind::Map,
            Self::Island(_) => ContentKind::Island,
            Self::Deck(_) => ContentKind::Deck,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Map(map) => map.name(),
            Self::Island(island) => island.name(),
            Self::Deck(deck) => deck.name(),
        }
    }

    /// A game with this in it, and all else as usual.
    pub fn setting(self) -> Setting {
        let mut setting = castaway::Setting::default();
        match self {
            Self::Map(map) => {
                return Setting::Leftovers(Arc::new(leftovers::Setting::on(map)));
            }
            Self::Island(island) => setting.island = *island,
            Self::Deck(deck) => setting.deck = deck,
        }
        Setting::Castaway(Arc::new(setting))
    }
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Map(map) => map.fmt(f),
            Self::Island(island) => island.fmt(f),
            Self::Deck(deck) => deck.fmt(f),
        }
    }
}
