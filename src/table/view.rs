//! A table as anyone may see it, and the updates that keep a watcher's copy in step.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Entry, GameView, Roster, Setting};
use crate::rules::{Outcome, castaway, leftovers};

/// Holds no seed, deck order or token: there is no field for them.
#[derive(Clone, PartialEq)]
pub struct TableView {
    pub version: u32,
    pub step: u32,
    /// The journal of the present game follows this version.
    pub began: u32,
    pub roster: Roster,
    pub setting: Setting,
    /// None in the lobby.
    pub game: Option<GameView>,
}

/// Either a whole view, which has a `setting`, or what one command changed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Update {
    pub version: u32,
    pub step: u32,
    pub began: u32,
    /// `entries` are those after this version.
    pub after: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(rename = "company")]
    roster: Option<Roster>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    setting: Option<Setting>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<Position>,
    /// How many sentences were left off the front of the position's story, as already known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    known_sentences: Option<usize>,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Position {
    Leftovers(Box<leftovers::Position>),
    Castaway(Box<castaway::Position>),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Absorbed {
    Newer,
    AlreadyKnown,
    /// Something came between; ask for a whole view.
    Gap,
}

impl Update {
    pub fn whole(view: &TableView, after: u32, entries: Vec<Entry>) -> Self {
        Self {
            roster: Some(view.roster.clone()),
            setting: Some(view.setting.clone()),
            position: view.game.as_ref().map(Position::of),
            ..Self::bare(view, after, entries)
        }
    }

    /// The least that takes a watcher from `old` to `new`, one command later.
    pub fn between(old: &TableView, new: &TableView, entry: Entry) -> Self {
        let same_game = old.began == new.began
            && old.setting.is(&new.setting)
            && old.game.is_some() == new.game.is_some();
        if !same_game {
            return Self::whole(new, old.version, vec![entry]);
        }
        let moved = entry.seat.is_some();
        let mut update = Self::bare(new, old.version, vec![entry]);
        update.roster = (old.roster != new.roster).then(|| new.roster.clone());
        update.position = new.game.as_ref().filter(|_| moved).map(Position::of);
        if let (Some(Position::Leftovers(position)), Some(GameView::Leftovers(old))) =
            (&mut update.position, &old.game)
        {
            let known = old.position.story.len().min(position.story.len());
            position.story.drain(..known);
            update.known_sentences = Some(known);
        }
        update
    }

    fn bare(view: &TableView, after: u32, entries: Vec<Entry>) -> Self {
        Self {
            version: view.version,
            step: view.step,
            began: view.began,
            after,
            roster: None,
            setting: None,
            position: None,
            known_sentences: None,
            entries,
        }
    }

    /// The view and journal of someone who had none, if this update holds them whole.
    pub fn into_first(self) -> Option<(TableView, Vec<Entry>)> {
        let setting = self.setting.filter(|_| self.after <= self.began)?;
        let view = TableView {
            version: self.version,
            step: self.step,
            began: self.began,
            roster: self.roster?,
            game: self.position.and_then(|position| position.within(&setting)),
            setting,
        };
        Some((view, self.entries))
    }
}

impl Position {
    fn of(game: &GameView) -> Self {
        match game {
            GameView::Leftovers(view) => Self::Leftovers(Box::new(view.position.clone())),
            GameView::Castaway(view) => Self::Castaway(Box::new(view.position.clone())),
        }
    }

    fn within(self, setting: &Setting) -> Option<GameView> {
        match (self, setting.clone()) {
            (Self::Leftovers(position), Setting::Leftovers(setting)) => {
                Some(GameView::Leftovers(Arc::new(leftovers::LeftoversView {
                    setting,
                    position: *position,
                })))
            }
            (Self::Castaway(position), Setting::Castaway(setting)) => {
                Some(GameView::Castaway(Arc::new(castaway::CastawayView {
                    setting,
                    position: *position,
                })))
            }
            _ => None,
        }
    }
}

impl TableView {
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.as_ref()?.outcome()
    }

    /// Brings this view and its journal up to date. Updates may come late, twice or out of order.
    pub fn absorb(&mut self, journal: &mut Vec<Entry>, mut update: Update) -> Absorbed {
        if update.version <= self.version {
            return Absorbed::AlreadyKnown;
        }
        let follows = match update.setting {
            Some(_) => update.after <= self.version.max(update.began),
            None => update.after == self.version,
        };
        if !follows {
            return Absorbed::Gap;
        }
        if let (Some(Position::Leftovers(position)), Some(known), Some(GameView::Leftovers(old))) =
            (&mut update.position, update.known_sentences, &self.game)
        {
            position
                .story
                .splice(..0, old.position.story.iter().take(known).cloned());
        }
        if let Some(setting) = update.setting {
            self.setting = setting;
            self.game = None;
        }
        if let Some(position) = update.position {
            self.game = position.within(&self.setting);
        }
        if let Some(roster) = update.roster {
            self.roster = roster;
        }
        if update.began != self.began {
            journal.retain(|entry| entry.said().is_some());
        }
        journal.extend(
            update
                .entries
                .into_iter()
                .filter(|entry| entry.version > self.version),
        );
        (self.version, self.step, self.began) = (update.version, update.step, update.began);
        Absorbed::Newer
    }
}
