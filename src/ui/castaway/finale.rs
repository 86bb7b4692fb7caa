//! The end of the game: who was saved or lost, and the score.

use leptos::prelude::*;

use super::{bits::slip, shore::Shore};
use crate::{
    rules::{Outcome, castaway::Card, seat::Seat},
    ui::{
        parts::{all, block, card_art, piece, text},
        table::{OldEnding, old_ending},
    },
};

pub fn finale(shore: Shore) -> AnyView {
    let view = shore.view.get();
    let (outcome, headline, story) = match view.death() {
        Some((seat, cause)) => {
            let (want, cure) = if cause == Card::Hunger {
                ("hunger", "eat")
            } else {
                ("thirst", "drink")
            };
            let lead = format!("A second {}", cause.name());
            let more =
                format!("There was nothing to {cure}, and nobody leaves unless everybody does.");
            let headline = format!("{} died of {want}", shore.name(seat));
            (
                Outcome::Lost,
                headline,
                slip("danger", card_art(cause), &lead, &more),
            )
        }
        None => {
            let survivor = |seat| block("survivor", [piece(seat), text("", &shore.name(seat))]);
            let party = block("row center", Seat::all(view.seats()).map(survivor));
            (Outcome::Won, "A ship! Everyone is rescued".into(), party)
        }
    };
    let figure = |number: String, what| block("figure", [text("strong", &number), text("", what)]);
    let score = [
        figure(
            view.rounds().to_string(),
            if view.rounds() == 1 {
                " round"
            } else {
                " rounds"
            },
        ),
        figure(
            view.cards_drawn().to_string(),
            if view.cards_drawn() == 1 {
                " card drawn"
            } else {
                " cards drawn"
            },
        ),
        figure(format!("{}/4", view.now().letters.len()), " letters"),
    ];
    let setting = format!("{} · {}", view.island().name(), view.setting.mode.name());
    let body = all([
        story,
        block("figures", score),
        text("muted setting", &setting),
    ]);
    old_ending(
        shore.table,
        OldEnding {
            outcome,
            headline,
            body,
            onward: None,
        },
    )
}
