//! The first attempt at a day's game. It outlives the game, so deleting that is no way round it.

use serde::{Deserialize, Serialize};

use super::Score;
use crate::rules::daily::Day;

/// A day counts for the streak if it was opened within this many days after it. Flying east can
/// skip a date, and a clock can be wrong.
const GRACE: i32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// The id of its saved game.
    pub game: String,
    /// In seconds since 1970.
    pub opened: u32,
    /// Whether the day was long past by then.
    pub late: bool,
    /// Until a move is made, any game of that day can still become the first attempt.
    pub begun: bool,
    pub score: Option<Score>,
}

impl Attempt {
    pub fn opened(game: &str, day: Day, today: Day, now: u32) -> Self {
        Self {
            game: game.to_owned(),
            opened: now,
            late: today.days_since(day) > GRACE,
            begun: false,
            score: None,
        }
    }

    /// Days do not go backwards: if it is not late now, the clock was wrong when it was opened.
    pub fn seen_again(self, day: Day, today: Day) -> Self {
        let late = self.late && today.days_since(day) > GRACE;
        Self { late, ..self }
    }

    pub fn is_practice(&self, game: &str) -> bool {
        self.begun && self.game != game
    }

    /// After a move in a game of this day, with its score if that ended it.
    pub fn after_move(self, game: &str, score: Option<Score>) -> Self {
        if self.is_practice(game) || self.score.is_some() {
            return self;
        }
        Self {
            game: game.to_owned(),
            begun: true,
            score,
            ..self
        }
    }

    pub fn counts_for_streak(&self) -> bool {
        self.score.is_some() && !self.late
    }

    /// Of two devices' attempts, the one that got further stands, or else the earlier.
    pub fn merged(self, other: Self) -> Self {
        let late = self.late && other.late;
        let rank = |it: &Self| (it.score.is_none(), !it.begun, it.opened, it.game.clone());
        let first = std::cmp::min_by_key(self, other, rank);
        Self { late, ..first }
    }
}
