//! All that this device keeps, as the home page lists it. Only listings are read, never a game.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::de::IgnoredAny;

use super::{
    Library,
    creations::kind_of,
    deleted::{self, Thing},
    listing::{GAME, Kept},
};
use crate::table::{Code, ContentKind, Kind, Progress, Summary};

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
        /// Which it is, of how many, if the game has been played on in more than one way.
        version: Option<(usize, usize)>,
        /// The room in which it ended, if the player has yet to hear.
        news_from: Option<Code>,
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

impl Library {
    /// Rooms, then the rest, each with the most recent first. It tracks changes.
    pub fn belongings(&self) -> Vec<Belonging> {
        self.changes.track();
        let (now, listings) = (self.clock.now_in_seconds(), self.all_listings());
        let days_left = |when: Option<u32>| when.map(|when| deleted::days_left(when, now));
        let rooms = self
            .visits()
            .into_iter()
            .filter(|(_, visit)| !self.is_elsewhere(visit));
        let rooms = rooms.filter_map(|(code, visit)| {
            Some(Belonging {
                thing: Thing::Room(code),
                what: What::Room {
                    code,
                    game: visit.joined?,
                    summary: visit.summary,
                    has_unsent: self
                        .small
                        .get::<IgnoredAny>(&format!("outbox.{code}"))
                        .is_some(),
                },
                used: visit.seen,
                unsaved: self.is_seat_at_risk(code),
                days_left: days_left(visit.deleted),
            })
        });
        let mut versions: BTreeMap<_, Vec<&String>> = BTreeMap::new();
        for (item, listing) in listings.iter().filter(|(_, it)| it.deleted.is_none()) {
            if let Some(identity) = listing.game().and_then(|game| game.identity) {
                versions.entry(identity).or_default().push(item);
            }
        }
        let version = |item, identity| {
            let all = versions.get(&identity).filter(|all| all.len() > 1)?;
            Some((all.iter().position(|it| *it == item)? + 1, all.len()))
        };
        let listed = listings.iter().filter_map(|(item, listing)| {
            let what = match &listing.kept {
                Kept::Game(game) => What::Game {
                    id: item.strip_prefix(GAME)?.to_owned(),
                    summary: game.summary.clone(),
                    moved_to: (game.moved_to.as_ref()).and_then(|code| Code::read(code).ok()),
                    version: game.identity.and_then(|identity| version(item, identity)),
                    news_from: (game.news_from.as_ref()).and_then(|code| Code::read(code).ok()),
                },
                Kept::Creation(text) => What::Creation {
                    kind: kind_of(item)?.0,
                    name: listing.deleted.and(text.name.clone())?,
                },
            };
            Some(Belonging {
                what,
                used: listing.game().map_or(0, |game| game.played),
                unsaved: self.writes.is_unsaved(item),
                days_left: days_left(listing.deleted),
                thing: Thing::Listed(item.clone()),
            })
        });
        let mut all: Vec<Belonging> = rooms.chain(listed).collect();
        all.sort_by_key(|one| Reverse((matches!(one.thing, Thing::Room(_)), one.used)));
        all
    }
}
