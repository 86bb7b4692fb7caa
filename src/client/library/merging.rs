//! Taking in a game from elsewhere. Nothing is overwritten: what a copy here lacks is added to it, and
//! a game that has gone another way is kept beside it.

use std::rc::Rc;

use super::{
    Library,
    games::{self, Missing, StoredGame},
    listing::{ListedGame, places},
};
use crate::{
    client::platform::{Batch, Blocked, Change},
    table::saved::{Gain, Kinship, Laughter, Save},
};

const RETRY_MS: u32 = 2000;

/// What became of something that was merged in.
#[derive(Debug)]
pub struct Merged {
    /// Its id or key here.
    pub place: String,
    /// False if all of it was here already.
    pub is_new: bool,
    /// Whether it, or an earlier state of it, was here.
    pub was_here: bool,
    /// False if storage refused it, so that it lasts only while this page is open.
    pub is_saved: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// A file, a backup or another tab.
    Copy,
    /// The first release's storage, whose addresses must go on working even for a double.
    Migration,
    Room,
    /// A room, from which it has been taken before. If it has been erased since, it stays so.
    RoomAgain,
}

enum Match {
    Contains(String),
    Lacks(String, Box<Save>, Box<Gain>),
    None,
}

impl Library {
    /// `id` is where it goes if it is new here. None only for [`Source::RoomAgain`].
    pub(super) async fn merge(
        self: &Rc<Self>,
        id: &str,
        game: &StoredGame,
        source: Source,
    ) -> Result<Option<Merged>, Blocked> {
        let turn = self.merging.lock().await;
        self.identify_games().await?;
        let save = game.read().ok();
        let found = loop {
            let kin = self.kin(id, save.as_ref(), source);
            let found = self.find_match(&kin, game, save.as_ref(), source).await?;
            // A move may have been made while they were being read.
            if self.kin(id, save.as_ref(), source) == kin {
                break found;
            }
        };
        let (place, is_new, was_here) = match found {
            Match::Contains(place) => (place, false, true),
            Match::Lacks(place, mut here, gain) => {
                let item = games::item(&place);
                let deleted = self.listing(&item).and_then(|listing| listing.deleted);
                let played = here.played.max(save.map_or(0, |save| save.played));
                here.journal.extend(gain.entries);
                self.append(
                    &place,
                    here.table.version(),
                    &here.journal,
                    &gain.table,
                    played,
                );
                self.change_listing(&item, |listing| listing.deleted = deleted);
                (place, true, true)
            }
            Match::None if source == Source::RoomAgain => return Ok(None),
            Match::None => {
                let place = places(id).find(|place| self.revision(place).is_none());
                let place = place.unwrap_or_default();
                self.put_game(&place, game, save.as_ref());
                (place, true, false)
            }
        };
        drop(turn);
        let is_saved = self.writes.saved(&games::item(&place)).await;
        Ok(Some(Merged {
            place,
            is_new,
            was_here,
            is_saved,
        }))
    }

    /// The id and revision of each game here that may be the same.
    fn kin(&self, id: &str, save: Option<&Save>, source: Source) -> Vec<(String, String)> {
        let revised = |id: String| self.revision(&id).map(|revision| (id, revision));
        if source == Source::Migration {
            return places(id).map_while(revised).collect();
        }
        let arriving = save.map(|save| ListedGame::of(&save.table, &save.journal, 0));
        let (arriving, own) = (
            arriving.unwrap_or_default(),
            places(id).next().unwrap_or_default(),
        );
        let is_named_alike = |id: &str| {
            id.strip_prefix(&own)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        };
        let games = self.listed_games().into_iter();
        let kin = games.filter(|(id, listed)| listed.is_kin_to(&arriving) || is_named_alike(id));
        kin.map(|(id, listed)| (id, listed.revision)).collect()
    }

    /// A copy that has it all is looked for first, so that the order of arrival does not matter.
    async fn find_match(
        &self,
        kin: &[(String, String)],
        game: &StoredGame,
        save: Option<&Save>,
        source: Source,
    ) -> Result<Match, Blocked> {
        let laughter = match source {
            Source::Copy | Source::Migration => Laughter::Loudest,
            Source::Room | Source::RoomAgain => Laughter::Arriving,
        };
        let mut found = Match::None;
        for (id, _) in kin {
            let here = match self.load(id).await {
                Ok(here) if here == *game => return Ok(Match::Contains(id.clone())),
                Ok(here) => here.read().ok(),
                Err(Missing::NotHere) => None,
                Err(Missing::Blocked) => return Err(Blocked),
            };
            let Some((here, save)) = here.zip(save) else {
                continue;
            };
            match Save::kinship(&here, save, laughter) {
                Kinship::Contained => return Ok(Match::Contains(id.clone())),
                Kinship::Adds(gain) if is_further(&here, &found) => {
                    found = Match::Lacks(id.clone(), Box::new(here), gain)
                }
                Kinship::Adds(_) | Kinship::Apart => {}
            }
        }
        Ok(found)
    }

    /// Another tab moved first. What this one played becomes a version of its own, unless it is the same.
    pub(super) async fn keep_both(self: Rc<Self>, id: String, ours: Batch) {
        while self.try_keeping_both(&id, &ours).await.is_err() {
            self.clock.sleep(RETRY_MS).await;
        }
    }

    async fn try_keeping_both(self: &Rc<Self>, id: &str, ours: &Batch) -> Result<(), Blocked> {
        let prefix = games::key(id, "");
        let mut records = self.database.read(&prefix).await?;
        let mut added = ours
            .changes()
            .filter(|(_, change)| matches!(change, Change::Add(_)));
        if let Some((parting, _)) = added.next() {
            records.retain(|key, _| key < parting);
        }
        ours.lay_over(&prefix, &mut records);
        self.refresh(&games::item(id)).await?;
        if let Some(game) = StoredGame::among(id, records) {
            self.merge(id, &game, Source::Copy).await?;
        }
        Ok(())
    }
}

fn is_further(here: &Save, found: &Match) -> bool {
    let moves = |save: &Save| save.journal.iter().filter(|entry| entry.is_play()).count();
    !matches!(found, Match::Lacks(_, other, _) if moves(other) >= moves(here))
}
