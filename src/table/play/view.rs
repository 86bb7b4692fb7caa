//! A table as anyone may see it.

use crate::{
    rules::{Outcome, daily::Daily},
    table::{GameId, GameView, Laughs, Roster, Setting},
};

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
    pub laughs: Laughs,
    /// If this is a day's game, whose dice are the same for everyone.
    pub daily: Option<Daily>,
    /// None in the lobby.
    pub id: Option<GameId>,
}

impl TableView {
    /// The last version that belongs to a game that is over, or was ended early.
    pub fn ended(&self) -> u32 {
        self.outcome().map_or(self.began, |_| self.version)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.as_ref()?.outcome()
    }
}
