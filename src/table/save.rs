//! A saved game: the same text in the browser's storage, an exported file and an upload.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use super::{Entry, Table, TableView, json};
use crate::rules::{Damage, chance::Seeded, ensure};

/// The format of saved games and of rooms' snapshots. Raise it with any change that an older
/// build would misread, and keep reading every earlier one.
pub const FORMAT: u32 = 1;

/// The most that a saved game may weigh, in bytes.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub table: Table,
    pub journal: Vec<Entry>,
    /// When it was last played, in seconds since 1970.
    pub played: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Empty,
    TooBig,
    NotASave,
    CutShort,
    Garbled { line: usize, column: usize },
    Newer(u32),
    Edited,
    Damaged(&'static str),
}

impl Save {
    /// A game from a room, or for one, with its history but none of its secrets or talk.
    pub fn moved(view: &TableView, journal: &[Entry], chance: Seeded, played: u32) -> Self {
        Self {
            table: Table::moved(view, chance),
            journal: journal
                .iter()
                .filter(|entry| entry.is_play())
                .cloned()
                .collect(),
            played,
        }
    }

    pub fn write(&self) -> String {
        let game = serde_json::to_string(self).unwrap_or_default();
        format!(
            r#"{{"stragglers":{FORMAT},"check":{},"game":{game}}}"#,
            checksum(&game)
        )
    }

    /// Whether text is meant as a saved game, however damaged.
    pub fn resembles(text: &str) -> bool {
        text.trim_start().starts_with('{')
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        if text.len() > MAX_BYTES {
            return Err(Unreadable::TooBig);
        } else if text.trim().is_empty() {
            return Err(Unreadable::Empty);
        } else if !Self::resembles(text) {
            return Err(Unreadable::NotASave);
        }
        json::check(text)?;
        let number = |name| json::field(text, name).and_then(json::read);
        match number("stragglers") {
            Some(1..=FORMAT) => {}
            None | Some(0) => return Err(Unreadable::NotASave),
            Some(newer) => return Err(Unreadable::Newer(newer)),
        }
        let game = json::field(text, "game").unwrap_or_default();
        if number("check") != Some(checksum(game)) {
            return Err(Unreadable::Edited);
        }
        let save: Self = json::read(game).ok_or(Unreadable::Damaged(
            "a part of it is missing or makes no sense",
        ))?;
        save.validate()
            .map_err(|Damage(why)| Unreadable::Damaged(why))?;
        Ok(save)
    }

    fn validate(&self) -> Result<(), Damage> {
        self.table.validate()?;
        let mut last = self.table.began;
        for entry in &self.journal {
            ensure(
                last < entry.version && entry.version <= self.table.version,
                "its history is out of order",
            )?;
            last = entry.version;
        }
        Ok(())
    }
}

/// FNV-1a, to notice accidents and casual edits. Layout does not count, so a file that has been
/// re-indented or given other line endings is the same file.
fn checksum(json: &str) -> u32 {
    let (mut in_string, mut escaped) = (false, false);
    let mut hash = 0x811c_9dc5_u32;
    for byte in json.bytes() {
        if in_string || !byte.is_ascii_whitespace() {
            hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
        in_string ^= byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
    }
    hash
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        match error.classify() {
            Category::Eof => Self::CutShort,
            _ => Self::Garbled {
                line: error.line(),
                column: error.column(),
            },
        }
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("it is empty"),
            Self::TooBig => write!(
                f,
                "it is over {} MB, the limit for a saved game",
                MAX_BYTES >> 20
            ),
            Self::NotASave => f.write_str("it is not a game saved by Stragglers"),
            Self::CutShort => f.write_str("it is cut short: the end is missing"),
            Self::Garbled { line, column } => {
                write!(f, "it is garbled at line {line}, column {column}")
            }
            Self::Newer(format) => write!(
                f,
                "it was saved by a newer Stragglers (format {format}; this one reads up to {FORMAT}), so update the app"
            ),
            Self::Edited => f.write_str(
                "it was edited or damaged after it was saved: its checksum does not match",
            ),
            Self::Damaged(why) => write!(f, "it is damaged: {why}"),
        }
    }
}
