//! The maps, islands and decks typed on this device. They are kept as typed, mistakes and all.

use super::{
    browser, importer,
    storage::{self, deleted::Thing, index, texts, writes},
};
use crate::{
    rules::typed::{self, Mistake},
    table::{Content, ContentKind},
    wording::t,
};

#[derive(Clone, PartialEq)]
pub struct Creation {
    pub kind: ContentKind,
    /// Its place in storage and in the workshop's addresses: its kind, then when it was made.
    pub key: String,
    pub text: String,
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
                texts::prefix(kind),
                browser::now(),
                browser::random_id(3)
            );
            let creation = Self { kind, key, text };
            creation.save();
            storage::ask_to_persist();
            creation
        })
    }

    /// None once it is deleted. Call `storage::track` to follow changes.
    pub fn at(key: &str) -> Option<Self> {
        let listing = index::get(key).filter(|listing| listing.deleted.is_none())?;
        Some(Self {
            kind: texts::split(key)?.0,
            key: key.to_owned(),
            text: texts::of(&listing)?.text.clone(),
        })
    }

    /// Newest first.
    pub fn list(kind: ContentKind) -> Vec<Self> {
        let (prefix, items) = (texts::prefix(kind), index::all().into_iter().rev());
        let keys = items.filter(|(key, _)| key.starts_with(&prefix));
        keys.filter_map(|(key, _)| Self::at(&key)).collect()
    }

    pub fn read(&self) -> Result<Content, Mistake> {
        self.kind.parse(&self.text)
    }

    /// What to call it, even while it has mistakes.
    pub fn name(&self) -> String {
        let typed = typed::header(&self.text, "name").map(|(_, name)| name);
        (typed.filter(|name| (1..=typed::MAX_NAME).contains(&name.chars().count())))
            .or_else(|| Some(self.read().ok()?.name().to_owned()))
            .unwrap_or_else(|| t!("creation-untitled", kind = self.kind.key()))
    }

    /// Also puts it back, if it was deleted.
    pub fn save(&self) {
        texts::put(&self.key, &self.text, false);
    }

    /// Whether the browser refused it, so that it lasts only while this page is open. It tracks
    /// storage, as the refusal comes a moment after saving.
    pub fn is_unsaved(&self) -> bool {
        writes::is_unsaved(&self.key)
    }

    /// Moves it to "Recently deleted".
    pub fn delete(&self) {
        texts::name(&self.key, self.name());
        Thing::Listed(self.key.clone()).delete();
    }
}

/// Those of a kind that are fit to play.
pub fn playable(kind: ContentKind) -> Vec<Content> {
    let creations = Creation::list(kind);
    let read = |it: &Creation| it.read().ok().or_else(|| importer::settled(kind, &it.text));
    creations.iter().filter_map(read).collect()
}
