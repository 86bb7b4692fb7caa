//! The small record that stands for a game or a creation in every list.

use serde::{Deserialize, Serialize};

use crate::table::{GameId, Summary};

/// A game's item is this and its id. A creation's is its key.
pub const GAME: &str = "game.";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub kept: Kept,
    /// When it was deleted, in seconds since 1970.
    pub deleted: Option<u32>,
    /// The item that it is an exact double of. It is left out of lists until it is changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub double_of: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kept {
    Game(ListedGame),
    Creation(ListedText),
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ListedGame {
    /// None if it cannot be read.
    pub summary: Option<Summary>,
    /// In seconds since 1970.
    pub played: u32,
    /// The code of the room that it was moved to.
    pub moved_to: Option<String>,
    /// New with every move, so that a tab can tell when another has played.
    pub revision: String,
    /// Shared by every copy and version of the game. None until one from an earlier release is read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub identity: Option<GameId>,
    /// Of its moves, unless it is being played on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<u32>,
    /// The code of the room in which it ended unseen, until the player has been told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub news_from: Option<String>,
    /// It was taken from a room's list by someone who had no part in it, so it is not in their records.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_onlookers: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListedText {
    pub text: String,
    /// What it was called when it was deleted.
    pub name: Option<String>,
}

impl Listing {
    pub fn of(kept: Kept) -> Self {
        Self {
            kept,
            deleted: None,
            double_of: None,
        }
    }

    /// A game stays on the shelf whatever has become of its listing, which opening it rewrites.
    pub fn parse(item: &str, text: &str) -> Option<Self> {
        let blank = || {
            item.starts_with(GAME)
                .then(|| Self::of(Kept::Game(ListedGame::default())))
        };
        serde_json::from_slice(text.as_bytes()).ok().or_else(blank)
    }

    pub fn game(&self) -> Option<&ListedGame> {
        match &self.kept {
            Kept::Game(listed) => Some(listed),
            Kept::Creation(_) => None,
        }
    }

    pub fn text(&self) -> Option<&ListedText> {
        match &self.kept {
            Kept::Creation(listed) => Some(listed),
            Kept::Game(_) => None,
        }
    }
}

impl ListedGame {
    /// Whether they may be copies of one game.
    pub fn is_kin_to(&self, other: &Self) -> bool {
        self.identity.is_some() && self.identity == other.identity
            || self.fingerprint.is_some() && self.fingerprint == other.fingerprint
    }
}

/// `name`, then `name-2` and so on: where to try putting something without overwriting. What comes
/// from outside may have any name, so it is made fit for a key and an address first.
pub fn places(name: &str) -> impl Iterator<Item = String> + use<> {
    let fit = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
    let name: String = name.chars().take(64).map(fit).collect();
    (1..).map(move |nth| match nth {
        1 if !name.is_empty() => name.clone(),
        _ => format!("{name}-{nth}"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_from_outside_cannot_reach_another_items_records() {
        let tried: Vec<String> = places("a/move/1").take(2).collect();
        assert_eq!(tried, ["a-move-1", "a-move-1-2"]);
        assert_eq!(places("ACFH3467-0").next().unwrap(), "ACFH3467-0");
        assert_eq!(places("").next().unwrap(), "-1");
    }

    #[test]
    fn a_game_whose_listing_is_damaged_is_still_listed() {
        assert!(Listing::parse("game.abc", "{").is_some_and(|listing| listing.deleted.is_none()));
    }
}
