//! Deleting, which for 30 days only marks a thing, so that it can be put back.

use super::{index, outbox, visits};
use crate::{client::browser, table::Code};

pub const DAYS_KEPT: u32 = 30;
const DAY: u32 = 24 * 60 * 60;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Thing {
    /// A game or a creation, by its item in the index.
    Listed(String),
    Room(Code),
}

impl Thing {
    pub fn delete(&self) {
        self.mark(Some(browser::now_in_seconds()));
    }

    pub fn put_back(&self) {
        self.mark(None);
    }

    fn mark(&self, deleted: Option<u32>) {
        match self {
            Self::Listed(item) => index::change(item, |listing| listing.deleted = deleted),
            Self::Room(code) => {
                if let Some(visit) = visits::get(*code) {
                    visits::put(*code, &visits::Visit { deleted, ..visit });
                }
            }
        }
    }

    pub fn erase(&self) {
        match self {
            Self::Listed(item) => index::erase(item),
            Self::Room(code) => {
                visits::erase(*code);
                outbox::erase(*code);
            }
        }
    }
}

/// Whole days, rounded up, until something deleted at that time goes for good.
pub fn days_left(deleted: u32, now: u32) -> u32 {
    DAYS_KEPT.saturating_sub(now.saturating_sub(deleted) / DAY)
}

pub fn erase_expired() {
    let now = browser::now_in_seconds();
    let listed = index::all().into_iter();
    let listed = listed.map(|(item, listing)| (Thing::Listed(item), listing.deleted));
    let rooms = visits::all().into_iter();
    let rooms = rooms.map(|(code, visit)| (Thing::Room(code), visit.deleted));
    for (thing, deleted) in listed.chain(rooms) {
        if deleted.is_some_and(|deleted| days_left(deleted, now) == 0) {
            thing.erase();
        }
    }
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
