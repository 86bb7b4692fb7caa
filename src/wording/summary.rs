//! How far a game has got, and who is in it.

use super::{isolated, series, t};
use crate::table::{Progress, Summary};

pub fn progress(progress: Progress) -> String {
    match progress {
        Progress::Lobby => t!("shelf-lobby"),
        Progress::Writing { filled, spaces } => t!("shelf-writing", filled, spaces),
        Progress::Escaped { sentences, par } => t!("shelf-escaped", sentences, par),
        Progress::Perished { filled, spaces } => t!("shelf-perished", filled, spaces),
        Progress::Stranded { round, letters } => t!("shelf-stranded", round, letters),
        Progress::Rescued { rounds } => t!("shelf-rescued", rounds),
        Progress::Lost { round } => t!("shelf-lost", round),
    }
}

/// The progress or score, then the players.
pub fn facts(summary: &Summary) -> Vec<String> {
    let players: Vec<String> = summary.players.iter().map(|name| isolated(name)).collect();
    let players = (!players.is_empty()).then(|| series(players));
    [progress(summary.progress)]
        .into_iter()
        .chain(players)
        .collect()
}

/// The same in a line, for a game that a room has left.
pub fn of_ended(summary: &Summary) -> String {
    let early = summary
        .progress
        .is_under_way()
        .then(|| t!("earlier-ended-early"));
    Vec::from_iter(early.into_iter().chain(facts(summary))).join(" · ")
}

pub fn ago(seconds: u32) -> String {
    match seconds / 60 {
        0 => t!("shelf-just-now"),
        count @ 1..60 => t!("shelf-minutes-ago", count),
        minutes @ 60..1440 => t!("shelf-hours-ago", count = minutes / 60),
        minutes => t!("shelf-days-ago", count = minutes / 1440),
    }
}
