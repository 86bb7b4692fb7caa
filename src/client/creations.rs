//! The maps, islands and decks typed on this device. They are kept as typed, mistakes and all.

use super::storage;
use crate::table::{Content, ContentKind};

#[derive(Clone, PartialEq)]
pub struct Creation {
    pub kind: ContentKind,
    pub id: String,
    pub text: String,
}

fn prefix(kind: ContentKind) -> String {
    format!("{}.", kind.noun())
}

impl Creation {
    pub fn list(kind: ContentKind) -> Vec<Self> {
        let read = |id: String| {
            Some(Self {
                kind,
                text: storage::read(&(prefix(kind) + &id))?,
                id,
            })
        };
        storage::keys(&prefix(kind))
            .into_iter()
            .filter_map(read)
            .collect()
    }

    /// False if the browser would not keep it.
    pub fn save(&self) -> bool {
        storage::write(&(prefix(self.kind) + &self.id), &self.text)
    }

    pub fn delete(&self) {
        storage::remove(&(prefix(self.kind) + &self.id));
    }
}

/// Those of a kind that are fit to play.
pub fn playable(kind: ContentKind) -> Vec<Content> {
    Creation::list(kind)
        .iter()
        .filter_map(|creation| kind.parse(&creation.text).ok())
        .collect()
}
