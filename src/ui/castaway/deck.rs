//! Which cards are still to come, and which are in the discards. Never their order.

use leptos::prelude::*;

use super::{bits::heading, shore::Shore};
use crate::{
    rules::{castaway::Pile, counted},
    ui::parts::{all, block, card_art, text},
};

pub fn deck(shore: Shore) -> AnyView {
    let view = shore.view.get();
    all([
        pile("Still in the deck", view.remaining()),
        pile("Discarded", view.now().discards),
        text(
            "muted",
            "When the deck runs out, the discards are shuffled into a new one.",
        ),
    ])
}

fn pile(title: &str, cards: Pile) -> AnyView {
    let kinds = cards.kinds().map(|(card, count)| {
        let class = if card.is_event() {
            "tally event"
        } else {
            "tally"
        };
        block(
            class,
            [
                card_art(card),
                text("", card.name()),
                text("strong", &format!("×{count}")),
            ],
        )
    });
    all([
        heading(&format!("{title}: {}", counted(cards.len(), "card"))),
        block("tallies", kinds),
    ])
}
