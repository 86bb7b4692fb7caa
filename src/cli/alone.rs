//! `stragglers simulate castaway --alone`: how long "Play alone" takes.

use std::sync::Arc;

use serde_json::json;

use super::{check::Report, counting::counted};
use crate::{
    bots::{Trial, castaway::Sitting},
    rules::castaway::Setting,
};

/// Each figure's name in the JSON and in the text, and how a game gives it.
type Figure = (&'static str, &'static str, fn(&Sitting) -> f64);

const FIGURES: [Figure; 5] = [
    ("rounds", "Rounds", |it| it.rounds.into()),
    ("taps", "Taps", |it| it.taps.into()),
    ("bot_moves", "Bots' moves", |it| it.bot_moves.into()),
    ("waiting_seconds", "Waiting, seconds", |it| {
        f64::from(it.waiting_ms) / 1000.0
    }),
    ("minutes", "In all, minutes", |it| {
        f64::from(it.length_ms()) / 60_000.0
    }),
];

/// The figures are of the games won, because a loss cuts a game short.
pub fn report(setting: &Arc<Setting>, games: u32, seed: u64) -> Report {
    let play = |number| Sitting::play(setting.clone(), Trial::seed_of(seed, number));
    let won: Vec<Sitting> = (0..games).map(play).filter(|it| it.won).collect();
    let mut json = json!({ "game": "castaway", "seed": seed, "games": games, "won": won.len() });
    let mut text = format!(
        "Castaway alone on {}: {}, seed {seed}, {} won",
        setting.island.name(),
        counted(games as usize, "game"),
        won.len()
    );
    if won.is_empty() {
        return Report { text, json };
    }
    text += "\nIn the games won    Mean  Median  9 in 10";
    for (key, name, of) in FIGURES {
        let mut values: Vec<f64> = won.iter().map(of).collect();
        values.sort_by(f64::total_cmp);
        let [mean, median, high] = [
            values.iter().sum::<f64>() / values.len() as f64,
            values[values.len() / 2],
            values[values.len() * 9 / 10],
        ]
        .map(|value| (value * 10.0).round() / 10.0);
        json[key] = json!({ "mean": mean, "median": median, "p90": high });
        text += &format!("\n{name:<17}{mean:>7.1}{median:>8.1}{high:>9.1}");
    }
    Report { text, json }
}
