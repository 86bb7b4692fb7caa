//! Shelving the games that have ended in a room. The server keeps them, so whatever fails here is
//! simply asked for again.

use std::rc::Rc;

use super::{
    Library,
    games::id_in_room,
    merging::{Merged, Source},
    requests::PATIENCE_MS,
};
use crate::{
    client::platform::Network,
    table::{
        Code, GameId, Summary,
        saved::Save,
        wire::{EndedGame, Failure, Fault},
    },
    wording::t,
};

/// A long game may be large.
const GAME_PATIENCE_MS: u32 = 20_000;

fn not_kept() -> Failure {
    Fault::Storage.saying(t!("earlier-not-kept"))
}

impl Library {
    /// The room's games that ended after a version, the latest first.
    pub async fn ended_games(
        &self,
        network: &(impl Network + ?Sized),
        code: Code,
        after: u32,
    ) -> Result<Vec<EndedGame>, Failure> {
        let token = self.visit(code).unwrap_or_default().token;
        let (mut games, mut before) = (Vec::new(), None);
        loop {
            let page = self
                .answered(PATIENCE_MS, network.games(code, &token, after, before))
                .await?;
            games.extend(page.games);
            match page.before {
                Some(_) => before = page.before,
                None => return Ok(games),
            }
        }
    }

    async fn fetch_game(
        &self,
        network: &(impl Network + ?Sized),
        code: Code,
        began: u32,
    ) -> Result<Save, Failure> {
        let token = self.visit(code).unwrap_or_default().token;
        let text = self
            .answered(GAME_PATIENCE_MS, network.game(code, &token, began))
            .await?;
        Save::read(&text)
            .map_err(|why| Fault::Unreadable.saying(t!("game-unreadable", why = why.to_string())))
    }

    /// Shelves every game up to version `ended` that this device played or hosted. Each is news, but for
    /// the one that was witnessed.
    pub async fn collect(
        self: &Rc<Self>,
        network: &(impl Network + ?Sized),
        code: Code,
        ended: u32,
    ) -> Result<(), Failure> {
        let after = self.collected(code);
        if after >= ended {
            return Ok(());
        }
        for game in self
            .ended_games(network, code, after)
            .await?
            .into_iter()
            .rev()
        {
            if game.yours {
                match self.fetch_game(network, code, game.began).await {
                    Ok(save) => {
                        let witnessed = self.visit(code).and_then(|visit| visit.witnessed);
                        self.shelve(code, save, witnessed != Some(game.began))
                            .await?
                    }
                    // One damaged game must not hold up those after it.
                    Err(failure) if failure.error == Fault::Unreadable => {}
                    Err(failure) => return Err(failure),
                }
            }
            self.note_collected(code, game.version);
        }
        self.note_collected(code, ended);
        Ok(())
    }

    /// Shelves a room's game, with its record and its day. All the room's games before it must have been.
    pub async fn shelve(
        self: &Rc<Self>,
        code: Code,
        mut save: Save,
        is_news: bool,
    ) -> Result<(), Failure> {
        let (began, version) = (save.table.began(), save.table.version());
        // Laughs and corrections come after a game has ended.
        let is_again = began < self.collected(code);
        // A game that was rebuilt from the journal has no date.
        if save.played == 0 {
            save.played = self.visit(code).map_or(0, |visit| visit.seen);
        }
        let source = if is_again {
            Source::RoomAgain
        } else {
            Source::Room
        };
        if let Some(merged) = self.merge_from_room(code, &save, source).await? {
            if !is_again {
                self.note_ending(&save.table.view(), &merged.place, save.played);
            }
            self.change_game(&merged.place, |listed| {
                if !is_again && is_news && (merged.is_new || !merged.is_saved) {
                    listed.news_from = Some(code.to_string());
                }
            });
            if !is_again && merged.is_new {
                self.put_back_game(&merged.place);
            }
            self.saved_game(&merged.place)
                .await
                .then_some(())
                .ok_or_else(not_kept)?;
        }
        self.note_collected(code, version);
        Ok(())
    }

    async fn merge_from_room(
        self: &Rc<Self>,
        code: Code,
        save: &Save,
        source: Source,
    ) -> Result<Option<Merged>, Failure> {
        let id = id_in_room(code, save.table.began());
        let merged = self.merge(&id, &save.write().into(), source).await;
        let merged = merged.map_err(|_| not_kept())?;
        if let Some(merged) = &merged {
            self.change_game(&merged.place, |listed| listed.moved_to = None);
            self.ask_to_persist();
        }
        Ok(merged)
    }

    /// Puts any of a room's games on the shelf, to be looked at, and returns its id there.
    pub async fn take_down(
        self: &Rc<Self>,
        network: &dyn Network,
        code: Code,
        game: &EndedGame,
    ) -> Result<String, Failure> {
        let mut save = self.fetch_game(network, code, game.began).await?;
        save.played = Some(save.played)
            .filter(|at| *at > 0)
            .unwrap_or(self.clock.now_in_seconds());
        let merged = self
            .merge_from_room(code, &save, Source::Room)
            .await
            .ok()
            .flatten();
        let was_here = merged.as_ref().is_some_and(|merged| merged.was_here);
        let id = merged.map_or_else(|| self.add(&save), |merged| merged.place);
        self.change_game(&id, |listed| {
            listed.is_onlookers |= !game.yours && !was_here
        });
        self.put_back_game(&id);
        Ok(id)
    }

    pub fn collected(&self, code: Code) -> u32 {
        self.visit(code).map_or(u32::MAX, |visit| visit.collected)
    }

    fn note_collected(&self, code: Code, version: u32) {
        self.change_visit(code, |visit| visit.collected = visit.collected.max(version));
    }

    /// The server has been restored from a backup, and will use the versions after this one again.
    pub fn rewind(&self, code: Code, ended: u32) {
        self.change_visit(code, |visit| visit.collected = visit.collected.min(ended));
    }

    /// The id and summary of each game that ended in this room unseen. It tracks changes.
    pub fn news_from(&self, code: Code) -> Vec<(String, Summary)> {
        self.changes.track();
        let games = self.listed_games().into_iter();
        let news = games.filter(|(_, listed)| listed.news_from.as_deref() == Some(code.as_str()));
        news.filter_map(|(id, listed)| Some((id, listed.summary?)))
            .collect()
    }

    /// The player knows that this game has ended.
    pub fn dismiss_news(&self, id: &str) {
        self.change_game(id, |listed| listed.news_from = None);
    }

    /// As [`Self::dismiss_news`], for a game whose ending is on show in its room.
    pub fn dismiss_news_of(&self, game: Option<GameId>) {
        for (id, listed) in self.listed_games() {
            if listed.news_from.is_some() && listed.identity == game {
                self.dismiss_news(&id);
            }
        }
    }
}
