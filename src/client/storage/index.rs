//! One small record for each game and creation. All of them are held in memory, so that pages can
//! read them at once.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{
    batch::{Batch, Change},
    changes,
    summary::Summary,
    writes::{self, OnClash},
};

const INDEX: &str = "index/";
/// A game's item is this and its id. A creation's is its key.
pub const GAME: &str = "game.";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub kept: Kept,
    /// When it was deleted, in seconds since 1970.
    pub deleted: Option<u32>,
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
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListedText {
    pub text: String,
    /// What it was called when it was deleted.
    pub name: Option<String>,
    /// Whether it is still as it was in localStorage, where an old tab may write more.
    pub migrated: bool,
}

thread_local! {
    static LISTINGS: RefCell<BTreeMap<String, Rc<Listing>>> = RefCell::default();
}

pub fn key(item: &str) -> String {
    format!("{INDEX}{item}")
}

pub fn get(item: &str) -> Option<Rc<Listing>> {
    LISTINGS.with_borrow(|listings| listings.get(item).cloned())
}

/// In order of item.
pub fn all() -> Vec<(String, Rc<Listing>)> {
    LISTINGS.with_borrow(|listings| listings.clone().into_iter().collect())
}

/// Writes a listing, together with whatever else of the item has changed.
pub fn put(item: &str, listing: Listing, mut batch: Batch, on_clash: Option<OnClash>) {
    let text = serde_json::to_string(&listing).expect("a listing is plain data");
    batch.push(key(item), Change::Put(text));
    writes::write(item, batch, on_clash);
    LISTINGS.with_borrow_mut(|listings| listings.insert(item.to_owned(), Rc::new(listing)));
    changes::notify();
}

pub fn change(item: &str, change: impl FnOnce(&mut Listing)) {
    if let Some(mut listing) = get(item).map(Rc::unwrap_or_clone) {
        change(&mut listing);
        put(item, listing, Batch::default(), None);
    }
}

/// Removes an item and every record of it, for good.
pub fn erase(item: &str) {
    let mut batch = Batch::default();
    batch.push(key(item), Change::Delete);
    batch.push(format!("{item}/"), Change::DeleteAll);
    writes::write(item, batch, None);
    LISTINGS.with_borrow_mut(|listings| listings.remove(item));
    changes::notify();
}

/// Reads afresh the listing of every item that starts with `prefix`.
pub async fn refresh(prefix: &str) {
    let Ok(records) = writes::read(&key(prefix)).await else {
        return;
    };
    let read = records.iter().filter_map(|(key, text)| {
        let item = key.strip_prefix(INDEX)?;
        Some((item.to_owned(), Rc::new(parse(item, text)?)))
    });
    LISTINGS.with_borrow_mut(|listings| {
        listings.retain(|item, _| !item.starts_with(prefix));
        listings.extend(read);
    });
    changes::notify();
}

/// A game stays on the shelf whatever has become of its listing, which opening it rewrites.
pub fn parse(item: &str, text: &str) -> Option<Listing> {
    serde_json::from_slice(text.as_bytes()).ok().or_else(|| {
        item.starts_with(GAME).then(|| Listing {
            kept: Kept::Game(ListedGame::default()),
            deleted: None,
        })
    })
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

/// What became of something that was merged in.
pub struct Merged {
    /// Its id or key here.
    pub place: String,
    /// False if it was here already.
    pub is_new: bool,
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
        assert!(parse("game.abc", "{").is_some_and(|listing| listing.deleted.is_none()));
    }
}
