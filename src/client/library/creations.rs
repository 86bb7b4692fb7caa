//! The maps, islands and decks typed on this device. They are kept as typed, mistakes and all.
//!
//! A file or a link holds only the text, so two creations are the same one when their texts are.

use super::{
    Library,
    deleted::Thing,
    listing::{Kept, ListedText, Listing, places},
    merging::Merged,
};
use crate::{
    client::platform::{Batch, Blocked},
    rules::typed::{self, Mistake},
    table::{Content, ContentKind},
    wording::t,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Creation {
    pub kind: ContentKind,
    /// Its place in storage and in the workshop's addresses: its kind, then when it was made.
    pub key: String,
    pub text: String,
}

impl Creation {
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
}

/// The kind of creation that a key is for, and the rest of the key.
pub fn kind_of(key: &str) -> Option<(ContentKind, &str)> {
    let (kind, rest) = key.split_once('.')?;
    Some((
        ContentKind::ALL.into_iter().find(|it| it.key() == kind)?,
        rest,
    ))
}

impl Library {
    /// Saves a text, unless the very same is here already. If that has been deleted, it is put back.
    pub fn keep(&self, kind: ContentKind, text: &str) -> Creation {
        let text = text
            .replace("\r\n", "\n")
            .replace(typed::is_line_break, "\n");
        let name = || format!("{}{}", self.clock.now(), self.clock.random_id(3));
        let key = self.holder_of(kind, &text);
        let key = key.unwrap_or_else(|| format!("{}.{}", kind.key(), name()));
        let creation = Creation { kind, key, text };
        self.save(&creation);
        self.ask_to_persist();
        creation
    }

    /// The key of the creation with this text, even if it is deleted.
    fn holder_of(&self, kind: ContentKind, text: &str) -> Option<String> {
        let mut all = self.all_listings();
        all.retain(|(key, listing)| {
            kind_of(key).is_some_and(|(its, _)| its == kind)
                && listing.text().is_some_and(|it| it.text == text)
        });
        let first = all
            .into_iter()
            .min_by_key(|(_, listing)| listing.deleted.is_some());
        first.map(|(key, _)| key)
    }

    /// Takes in a creation under its own name or, if a different text has that, beside it.
    pub(super) async fn merge_creation(
        &self,
        kind: ContentKind,
        name: &str,
        text: &str,
    ) -> Result<Merged, Blocked> {
        self.read_if_need_be().await?;
        let here = self.holder_of(kind, text);
        let was_here = here.is_some();
        let place = here.unwrap_or_else(|| {
            let mut keys = places(name).map(|name| format!("{}.{name}", kind.key()));
            let key = keys
                .find(|key| self.listing(key).is_none())
                .unwrap_or_default();
            self.put_text(&key, text);
            key
        });
        let is_saved = self.writes.saved(&place).await;
        Ok(Merged {
            place,
            is_new: !was_here,
            was_here,
            is_saved,
        })
    }

    /// None once it is deleted. It tracks changes, as the other readers do.
    pub fn creation(&self, key: &str) -> Option<Creation> {
        self.changes.track();
        let listing = self
            .listing(key)
            .filter(|listing| listing.deleted.is_none())?;
        Some(Creation {
            kind: kind_of(key)?.0,
            key: key.to_owned(),
            text: listing.text()?.text.clone(),
        })
    }

    /// Newest first.
    pub fn creations(&self, kind: ContentKind) -> Vec<Creation> {
        self.changes.track();
        let keys = self.all_listings().into_iter().rev().map(|(key, _)| key);
        let keys = keys.filter(|key| kind_of(key).is_some_and(|(its, _)| its == kind));
        keys.filter_map(|key| self.creation(&key)).collect()
    }

    /// Also puts it back, if it was deleted.
    pub fn save(&self, creation: &Creation) {
        self.put_text(&creation.key, &creation.text);
    }

    fn put_text(&self, key: &str, text: &str) {
        let listing = Listing::of(Kept::Creation(ListedText {
            text: text.to_owned(),
            name: None,
        }));
        if self.listing(key).as_deref() != Some(&listing) {
            self.put_listing(key, listing, Batch::default(), None);
        }
    }

    /// Whether storage has refused it, so that it lasts only while this page is open.
    pub fn is_unsaved(&self, creation: &Creation) -> bool {
        self.writes.is_unsaved(&creation.key)
    }

    /// Waits to hear whether storage has taken it.
    pub async fn saved(&self, creation: &Creation) -> bool {
        self.writes.saved(&creation.key).await
    }

    /// Moves it to "Recently deleted".
    pub fn delete_creation(&self, creation: &Creation) {
        self.name_creation(&creation.key, creation.name());
        self.delete(&Thing::Listed(creation.key.clone()));
    }

    /// Notes what to call it under "Recently deleted", where working that out would take the rules.
    pub(super) fn name_creation(&self, key: &str, name: String) {
        self.change_listing(key, |listing| {
            if let Kept::Creation(listed) = &mut listing.kept {
                listed.name = Some(name);
            }
        });
    }
}
