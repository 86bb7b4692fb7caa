//! A dungeon: one track of spaces through named chambers.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Theme;
use crate::rules::leftovers::{Part, Payer, Typography};

/// How many spaces a map may have.
pub const SPACES: RangeInclusive<usize> = 20..=600;

/// Pink words are items and black words are scenery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ink {
    Pink,
    Black,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed {
    pub word: String,
    pub ink: Ink,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chamber {
    /// Empty for spaces that come before any title.
    pub title: String,
    /// Never empty.
    pub spaces: Range<usize>,
}

/// Always valid: the only way to make one is to parse it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub(super) name: String,
    pub(super) theme: Theme,
    pub(super) par: usize,
    pub(super) spaces: Vec<Option<Printed>>,
    pub(super) chambers: Vec<Chamber>,
    /// Printed once, because the map is saved with every move.
    pub(super) text: String,
}

impl Map {
    /// One of each theme, shortest first.
    pub fn built_in() -> Vec<Map> {
        Theme::ALL.map(Map::of_theme).into()
    }

    /// The built-in map of a theme.
    pub fn of_theme(theme: Theme) -> Map {
        Map::ours(match theme {
            Theme::Spleen => include_str!("../maps/the-spleen.map"),
            Theme::Pit => include_str!("../maps/the-pit.map"),
            Theme::Burrow => include_str!("../maps/the-bunnies-burrow.map"),
            Theme::Spikes => include_str!("../maps/the-room-of-spiky-things.map"),
        })
    }

    pub(super) fn ours(text: &str) -> Map {
        Map::parse(text).unwrap_or_else(|mistake| panic!("a map of our own is wrong: {mistake}"))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// The number of sentences to beat.
    pub fn par(&self) -> usize {
        self.par
    }

    /// What is printed on each space, if anything. The last is blank.
    pub fn spaces(&self) -> &[Option<Printed>] {
        &self.spaces
    }

    /// In order, covering every space.
    pub fn chambers(&self) -> &[Chamber] {
        &self.chambers
    }

    pub fn printed(&self, space: usize) -> Option<&Printed> {
        self.spaces.get(space)?.as_ref()
    }

    /// That of its printed words.
    pub fn typography(&self) -> Typography {
        let words: String = self.spaces.iter().flatten().map(|it| &*it.word).collect();
        Typography::of(&words).unwrap_or_default()
    }

    /// How many words are printed in an ink.
    pub fn count(&self, ink: Ink) -> usize {
        let words = self.spaces.iter().flatten();
        words.filter(|word| word.ink == ink).count()
    }

    /// The first printed word at `pen` or after it, and its space.
    pub fn next_printed(&self, pen: usize) -> Option<(usize, &Printed)> {
        (pen..self.spaces.len()).find_map(|space| Some((space, self.printed(space)?)))
    }

    /// Where a word that claims nothing lands (rule 18). None past the exit.
    pub fn next_blank(&self, pen: usize) -> Option<usize> {
        (pen..self.spaces.len()).find(|space| self.spaces[*space].is_none())
    }

    /// Where a word of a written `part` landed.
    pub fn landing(&self, pen: usize, payer: Payer, part: &Part) -> Option<usize> {
        match payer {
            Payer::Printed => (pen..self.spaces.len()).find(|space| !part.skips.contains(space)),
            _ => self.next_blank(pen),
        }
    }

    /// Where the pen is after writing `parts`.
    pub(in crate::rules::leftovers) fn advance(&self, mut pen: usize, parts: &[Part]) -> usize {
        for part in parts {
            for payer in &part.paid {
                pen = self.landing(pen, *payer, part).map_or(pen, |it| it + 1);
            }
        }
        pen
    }
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Map, D::Error> {
        Map::parse(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// The built-in map after this one. The last, and any typed map, lead to the first.
pub fn next_map(played: &Map) -> Map {
    let mut maps = Map::built_in();
    let next = maps
        .iter()
        .position(|map| map == played)
        .map_or(0, |at| at + 1);
    maps.swap_remove(next % maps.len())
}
