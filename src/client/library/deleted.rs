//! Deleting, which for 30 days only marks a thing, so that it can be put back.

use super::{Library, listing::GAME};
use crate::table::Code;

pub const DAYS_KEPT: u32 = 30;
const DAY: u32 = 24 * 60 * 60;

/// The small things that belong to a game, a room or a creation. Each key is one of these, a dot, and
/// its id, code or key.
const BELONGINGS: [&str; 8] = [
    "room",
    "outbox",
    "draft",
    "unwritten",
    "overtaken",
    "chat",
    "placing",
    "undo",
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Thing {
    /// A game or a creation, by its item in the index.
    Listed(String),
    Room(Code),
}

impl Library {
    pub fn delete(&self, thing: &Thing) {
        self.mark(thing, Some(self.clock.now_in_seconds()));
    }

    pub fn put_back(&self, thing: &Thing) {
        self.mark(thing, None);
    }

    /// Whether a game or a creation is under "Recently deleted".
    pub fn is_deleted(&self, item: &str) -> bool {
        self.listing(item)
            .is_some_and(|listing| listing.deleted.is_some())
    }

    pub(super) fn mark(&self, thing: &Thing, deleted: Option<u32>) {
        match thing {
            Thing::Listed(item) => self.change_listing(item, |listing| listing.deleted = deleted),
            Thing::Room(code) => self.change_visit(*code, |visit| visit.deleted = deleted),
        }
    }

    pub fn erase(&self, thing: &Thing) {
        let name = match thing {
            Thing::Listed(item) => {
                let mut doubles = self.listings.borrow().clone();
                doubles.retain(|_, listing| listing.double_of.as_ref() == Some(item));
                self.erase_item(item);
                doubles
                    .into_keys()
                    .for_each(|double| self.erase(&Thing::Listed(double)));
                item.strip_prefix(GAME).unwrap_or(item).to_owned()
            }
            Thing::Room(code) => code.to_string(),
        };
        for prefix in BELONGINGS {
            self.small.remove(&format!("{prefix}.{name}"));
        }
        self.changes.notify();
    }

    pub(super) fn erase_expired(&self) {
        let now = self.clock.now_in_seconds();
        let listed = self.all_listings().into_iter();
        let listed = listed.map(|(item, listing)| (Thing::Listed(item), listing.deleted));
        let rooms = self.visits().into_iter();
        let rooms = rooms.map(|(code, visit)| (Thing::Room(code), visit.deleted));
        for (thing, deleted) in listed.chain(rooms) {
            if deleted.is_some_and(|deleted| days_left(deleted, now) == 0) {
                self.erase(&thing);
            }
        }
    }
}

/// Whole days, rounded up, until something deleted at that time goes for good.
pub fn days_left(deleted: u32, now: u32) -> u32 {
    DAYS_KEPT.saturating_sub(now.saturating_sub(deleted) / DAY)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deleted_thing_waits_thirty_whole_days_even_if_the_clock_goes_back() {
        assert_eq!(days_left(DAY, 0), 30);
        assert_eq!(days_left(DAY, 31 * DAY - 1), 1);
        assert_eq!(days_left(DAY, 31 * DAY), 0);
    }
}
