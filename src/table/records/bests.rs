//! The best score on each map, island and mode.

use super::{Course, Finish, Score};
use crate::rules::Outcome;

/// How a game stands among all those on its course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    /// It is the best, and this was the best before it, if there was a win at all.
    Best(Option<Score>),
    /// This one is the best.
    Behind(Score),
    NoWin,
}

/// Of equal scores, the earlier stands.
fn best<'a>(course: &Course, all: impl Iterator<Item = &'a Finish>) -> Option<&'a Finish> {
    all.filter(|it| it.course == *course && it.score.outcome == Outcome::Won)
        .min_by_key(|it| (it.score.over_par(), it.at))
}

impl Rank {
    /// `game` is one of `all`.
    pub fn of(game: &Finish, all: &[Finish]) -> Self {
        let earlier = all.iter().filter(|it| it.at < game.at);
        match best(&game.course, all.iter()) {
            Some(top) if top == game => Self::Best(best(&game.course, earlier).map(|it| it.score)),
            Some(top) => Self::Behind(top.score),
            None => Self::NoWin,
        }
    }
}

/// Every course that has been won, with its best. A day's game has the calendar instead.
pub fn bests(all: &[Finish]) -> Vec<(Course, Score)> {
    let mut bests: Vec<(Course, Score)> = Vec::new();
    for Finish { course, .. } in all {
        let is_listed = bests.iter().any(|(listed, _)| listed == course);
        if !is_listed && !matches!(course, Course::Daily { .. }) {
            bests.extend(best(course, all.iter()).map(|it| (course.clone(), it.score)));
        }
    }
    bests
}
