//! All that this device keeps, as the home page lists it. Only listings are read, never a game.

use std::cmp::Reverse;

pub use super::storage::deleted::{DAYS_KEPT, Thing};
use super::{
    browser,
    storage::{
        self, Progress, Summary, deleted, games,
        index::{self, GAME, Kept},
        outbox, texts, visits, writes,
    },
};
use crate::table::{Code, ContentKind, Kind};

#[derive(Clone, PartialEq)]
pub struct Belonging {
    pub thing: Thing,
    pub what: What,
    /// When it was last used, in seconds since 1970.
    pub used: u32,
    /// Whether it lasts only while this page is open.
    pub unsaved: bool,
    /// How many days it has left, if it has been deleted.
    pub days_left: Option<u32>,
}

#[derive(Clone, PartialEq)]
pub enum What {
    Room {
        code: Code,
        game: Kind,
        /// None if the room was last seen by the first release.
        summary: Option<Summary>,
        has_unsent: bool,
    },
    Game {
        id: String,
        /// None if it cannot be read.
        summary: Option<Summary>,
        moved_to: Option<Code>,
    },
    /// Listed only once it is deleted. Until then it is in the workshop.
    Creation { kind: ContentKind, name: String },
}

impl Belonging {
    /// The id and summary of a story that has ended. A room's is shelved as it ends.
    pub fn finished_story(&self) -> Option<(&str, &Summary)> {
        let What::Game {
            id,
            summary: Some(summary),
            ..
        } = &self.what
        else {
            return None;
        };
        let has_ended = matches!(
            summary.progress,
            Progress::Escaped { .. } | Progress::Perished { .. }
        );
        (has_ended && self.days_left.is_none()).then_some((id, summary))
    }
}

/// Rooms, then the rest, each with the most recent first. It tracks storage.
pub fn list() -> Vec<Belonging> {
    storage::track();
    let now = browser::now_in_seconds();
    let days_left = |when: Option<u32>| when.map(|when| deleted::days_left(when, now));
    let rooms = visits::all().into_iter().filter_map(|(code, visit)| {
        Some(Belonging {
            thing: Thing::Room(code),
            what: What::Room {
                code,
                game: visit.joined?,
                summary: visit.summary,
                has_unsent: outbox::has_any(code),
            },
            used: visit.seen,
            unsaved: visits::is_at_risk(code),
            days_left: days_left(visit.deleted),
        })
    });
    let listed = index::all().into_iter().filter_map(|(item, listing)| {
        let what = match &listing.kept {
            Kept::Game(game) => What::Game {
                id: item.strip_prefix(GAME)?.to_owned(),
                summary: game.summary.clone(),
                moved_to: (game.moved_to.as_ref()).and_then(|code| Code::read(code).ok()),
            },
            Kept::Creation(text) => What::Creation {
                kind: texts::split(&item)?.0,
                name: listing.deleted.and(text.name.clone())?,
            },
        };
        Some(Belonging {
            what,
            used: games::of(&listing).map_or(0, |game| game.played),
            unsaved: writes::is_unsaved(&item),
            days_left: days_left(listing.deleted),
            thing: Thing::Listed(item),
        })
    });
    let mut all: Vec<Belonging> = rooms.chain(listed).collect();
    all.sort_by_key(|one| Reverse((matches!(one.thing, Thing::Room(_)), one.used)));
    all
}
