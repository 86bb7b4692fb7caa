//! Why a stored game cannot be opened.

use serde_json::error::Category;

use crate::rules::Damage;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Empty,
    TooBig,
    NotASave,
    CutShort,
    Garbled { line: usize, column: usize },
    Newer(u32),
    Edited,
    Damaged(Damage),
}

impl From<Damage> for Unreadable {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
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
