//! Which cards are still to come, and which are in the discards. Never their order.

use leptos::prelude::*;

use super::{bits::heading, shore::Shore};
use crate::{
    rules::{castaway::Pile, counted},
    ui::parts::{all, block, button, card_art, text},
};

pub fn deck(shore: Shore) -> AnyView {
    let view = shore.view.get();
    all([
        pile(shore, "Still in the deck", view.remaining()),
        pile(shore, "Discarded", view.now().discards),
        text(
            "muted",
            "Choose a card to see what it does. When the deck runs out, the discards are shuffled into a new one.",
        ),
    ])
}

fn pile(shore: Shore, title: &str, cards: Pile) -> AnyView {
    let kinds = cards.kinds().map(|(card, count)| {
        let class = if card.is_event() {
            "tally event"
        } else {
            "tally"
        };
        let explain = move || {
            shore
                .table
                .app
                .say(format!("{} · {}", card.name(), card.effect()))
        };
        button(format!("{} ×{count}", card.name()))
            .before(card_art(card))
            .class(class)
            .on(explain)
    });
    all([
        heading(&format!("{title}: {}", counted(cards.len(), "card"))),
        block("tallies", kinds),
    ])
}
