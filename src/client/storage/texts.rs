//! The texts of maps, islands and decks. Each is small, so its listing holds it whole.

use super::{
    batch::Batch,
    database,
    index::{self, Kept, ListedText, Listing, Merged},
};
use crate::table::ContentKind;

/// A creation's key is this, then when it was made.
pub fn prefix(kind: ContentKind) -> String {
    format!("{}.", kind.key())
}

/// The kind of creation that a key is for, and the rest of the key.
pub fn split(key: &str) -> Option<(ContentKind, &str)> {
    let mut kinds = ContentKind::ALL.into_iter();
    kinds.find_map(|kind| Some((kind, key.strip_prefix(&prefix(kind))?)))
}

pub fn of(listing: &Listing) -> Option<&ListedText> {
    match &listing.kept {
        Kept::Creation(listed) => Some(listed),
        Kept::Game(_) => None,
    }
}

pub fn put(key: &str, text: &str, migrated: bool) {
    let kept = Kept::Creation(ListedText {
        text: text.to_owned(),
        name: None,
        migrated,
    });
    let deleted = None;
    index::put(key, Listing { kept, deleted }, Batch::default(), None);
}

/// Takes in a creation under its own key or, if a different text has that, beside it.
pub fn merge(kind: ContentKind, name: &str, text: &str, migrated: bool) -> Merged {
    let mut places = index::places(name).map(|name| prefix(kind) + &name);
    loop {
        let place = places.next().expect("there is no end of places");
        let listing = index::get(&place);
        let is_new = match listing.as_deref().and_then(of) {
            None => true,
            Some(here) if here.text == text => false,
            // An old tab has typed on from the very text that is here.
            Some(here) if here.migrated && migrated => true,
            Some(_) => continue,
        };
        if is_new {
            put(&place, text, migrated);
        }
        return Merged { place, is_new };
    }
}

/// Whether the database itself, and not only its queue, has the text.
pub async fn reads_back(key: &str, text: &str) -> bool {
    let name = index::key(key);
    let stored = database::read(&name).await.unwrap_or_default();
    let listing = stored.get(&name).and_then(|json| index::parse(key, json));
    (listing.as_ref().and_then(of)).is_some_and(|stored| stored.text == text)
}

/// Notes what to call it under "Recently deleted", where working that out would take the rules.
pub fn name(key: &str, name: String) {
    index::change(key, |listing| {
        if let Kept::Creation(listed) = &mut listing.kept {
            listed.name = Some(name);
        }
    });
}
