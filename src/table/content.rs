//! A typed map, island or deck, told apart by what it holds.

use std::fmt;

use crate::rules::{
    castaway::{Deck, Decklist, Island},
    leftovers::Map,
    typed::{self, Mistake},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// Also the ending of its files.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Island => "island",
            Self::Deck => "deck",
        }
    }

    pub fn parse(self, text: &str) -> Result<Content, Mistake> {
        match self {
            Self::Map => Map::parse(text).map(Content::Map),
            Self::Island => Island::parse(text).map(|island| Content::Island(Box::new(island))),
            Self::Deck => Deck::parse(text).map(Content::Deck),
        }
    }

    /// What the text is meant to be, even if it has mistakes in it.
    pub fn of(text: &str) -> Result<Self, Mistake> {
        let lines = typed::lines(text)?;
        let mut body = lines
            .iter()
            .filter(|line| line.header("name").is_none())
            .peekable();
        if body.peek().is_none() {
            return Err(Mistake::overall(
                "this is empty; a map needs a track, an island its rows, and a deck its cards",
            ));
        }
        let (mut rows, mut cards, mut others) = (0, 0, 0);
        for line in body {
            let terrain = line.text.chars().filter(|c| ".:~xX…".contains(*c)).count();
            if line.header("theme").or(line.header("par")).is_some() {
                return Ok(Self::Map);
            } else if terrain >= 6
                && terrain * 2 > line.text.chars().filter(|c| c.is_alphanumeric()).count()
            {
                rows += 1;
            } else if names_a_card(&line.text) {
                cards += 1;
            } else {
                others += 1;
            }
        }
        Ok(if rows > cards.max(others) {
            Self::Island
        } else if cards > others {
            Self::Deck
        } else {
            Self::Map
        })
    }
}

fn names_a_card(line: &str) -> bool {
    Decklist::read(&format!("name: any\n{line}")).is_ok_and(|list| !list.rows.is_empty())
}

impl Content {
    pub fn read(text: &str) -> Result<Self, Mistake> {
        ContentKind::of(text)?.parse(text)
    }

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
