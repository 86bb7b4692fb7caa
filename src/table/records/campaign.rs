//! The Leftovers' four maps as one journey.

use std::cmp::Reverse;

use super::{Course, Finish, Party, PlayedOn};
use crate::{
    rules::{
        Outcome,
        leftovers::{StoryLanguage, Theme},
    },
    table::Venue,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Leg {
    pub theme: Theme,
    pub escaped: bool,
    /// The latest first.
    pub fallen: Vec<Party>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    pub legs: Vec<Leg>,
    /// The map after the furthest that has been escaped, or else the first that was skipped. None
    /// once all four have been escaped.
    pub next: Option<Theme>,
    /// Those who got that far, or the heirs of those who have since fallen on the next.
    pub party: Option<Party>,
    /// How they last played.
    pub strict: bool,
    pub language: Option<StoryLanguage>,
}

impl Campaign {
    pub fn of(all: &[Finish]) -> Self {
        let latest_first = |theme, outcome| {
            let ours = PlayedOn::ours(Venue::Map(theme));
            let is_here =
                |it: &&Finish| matches!(&it.course, Course::Map { map, .. } if *map == ours);
            let games = all.iter().filter(is_here);
            let mut games: Vec<&Finish> = games.filter(|it| it.score.outcome == outcome).collect();
            games.sort_by_key(|it| Reverse(it.at));
            games
        };
        let leg = |theme| Leg {
            theme,
            escaped: !latest_first(theme, Outcome::Won).is_empty(),
            fallen: (latest_first(theme, Outcome::Lost).into_iter())
                .filter_map(|it| it.party.clone())
                .collect(),
        };
        let legs: Vec<Leg> = Theme::ALL.map(leg).into();
        let furthest = legs.iter().rposition(|leg| leg.escaped);
        let mut ahead = legs[furthest.unwrap_or(0)..].iter().chain(&legs);
        let next = ahead.find(|leg| !leg.escaped).map(|leg| leg.theme);
        let survivors = furthest.map(|at| latest_first(Theme::ALL[at], Outcome::Won));
        let fallen = next.map(|theme| latest_first(theme, Outcome::Lost));
        let first_out = Theme::ALL.map(|theme| latest_first(theme, Outcome::Won).pop());
        let games = survivors.into_iter().chain(fallen).flatten();
        let last = (games.chain(first_out.into_iter().flatten())).max_by_key(|it| it.at);
        Self {
            legs,
            next,
            party: last.and_then(|last| match last.score.outcome {
                Outcome::Won => last.party.clone(),
                Outcome::Lost => last.party.as_ref().map(Party::heirs),
            }),
            strict: last.is_some_and(|it| matches!(it.course, Course::Map { strict: true, .. })),
            language: last.and_then(|it| it.language.clone()),
        }
    }
}
