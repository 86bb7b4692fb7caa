//! The maps, islands and decks typed on this device. They are kept as typed, mistakes and all.

use super::{browser, storage};
use crate::{
    rules::typed::{self, Mistake},
    table::{Content, ContentKind},
};

#[derive(Clone, PartialEq)]
pub struct Creation {
    pub kind: ContentKind,
    /// Its place in storage and in the workshop's addresses: its kind, then when it was made.
    pub key: String,
    pub text: String,
}

fn prefix(kind: ContentKind) -> String {
    format!("{}.", kind.noun())
}

impl Creation {
    /// Saves a text, unless the very same is here already.
    pub fn keep(kind: ContentKind, text: &str) -> Self {
        let text = text
            .replace("\r\n", "\n")
            .replace(typed::is_line_break, "\n");
        let known = Self::list(kind)
            .into_iter()
            .find(|known| known.text == text);
        known.unwrap_or_else(|| {
            let key = format!(
                "{}{}{}",
                prefix(kind),
                browser::now(),
                browser::random_id(3)
            );
            let creation = Self { kind, key, text };
            creation.save();
            storage::ask_to_persist();
            creation
        })
    }

    pub fn at(key: &str) -> Option<Self> {
        let mut kinds = ContentKind::ALL.into_iter();
        Some(Self {
            kind: kinds.find(|kind| key.starts_with(&prefix(*kind)))?,
            key: key.to_owned(),
            text: storage::read(key)?,
        })
    }

    /// Newest first.
    pub fn list(kind: ContentKind) -> Vec<Self> {
        let mut list: Vec<Self> = Vec::new();
        let keys = storage::keys(&prefix(kind)).into_iter();
        for creation in keys.filter_map(|id| Self::at(&(prefix(kind) + &id))) {
            let at = list.partition_point(|newer| newer.key > creation.key);
            list.insert(at, creation);
        }
        list
    }

    pub fn read(&self) -> Result<Content, Mistake> {
        self.kind.parse(&self.text)
    }

    /// What to call it, even while it has mistakes.
    pub fn name(&self) -> String {
        let typed = typed::header(&self.text, "name").map(|(_, name)| name);
        (typed.filter(|name| (1..=typed::MAX_NAME).contains(&name.chars().count())))
            .or_else(|| Some(self.read().ok()?.name().to_owned()))
            .unwrap_or_else(|| format!("Untitled {}", self.kind.noun()))
    }

    pub fn save(&self) {
        storage::write(&self.key, &self.text);
    }

    /// Whether the browser refused it, so that it lasts only while this page is open.
    pub fn is_unsaved(&self) -> bool {
        storage::is_unsaved(&self.key)
    }

    pub fn delete(&self) {
        storage::remove(&self.key);
    }
}

/// Those of a kind that are fit to play.
pub fn playable(kind: ContentKind) -> Vec<Content> {
    let creations = Creation::list(kind);
    creations.iter().flat_map(Creation::read).collect()
}
