//! One player's cards in full, with all that can be done with them.

use leptos::prelude::*;

use super::{
    bits::{load, slip},
    deeds,
    shore::Shore,
};
use crate::{
    rules::{
        castaway::{Card, CastawayView},
        counted,
        seat::Seat,
    },
    ui::parts::{all, block, button, card_art, piece, text},
};

pub fn hands(shore: Shore, seat: Seat) -> AnyView {
    let view = shore.view.get();
    let (player, hands) = (view.player(seat), view.hands(seat));
    let (lead, more) = match hands.excess() {
        0 if player.items.is_empty() => (
            "Empty-handed".into(),
            "Step on a star token to draw a card.",
        ),
        0 => (format!("{} free", counted(hands.free(), "hand")), ""),
        excess => (
            format!("{} must free {}", shore.name(seat), counted(excess, "hand")),
            "Use something, pass it to a neighbour or discard it.",
        ),
    };
    let summary = block(
        "row between",
        [slip("", piece(seat), &lead, more), load(hands)],
    );
    let ailments = player.ailments.iter().map(|card| {
        let lead = match card {
            Card::Pitfall => format!(
                "{} {} left",
                card.name(),
                counted(player.pit.into(), "turn")
            ),
            _ => card.name().into(),
        };
        slip("danger", card_art(*card), &lead, card.effect())
    });
    let items = view
        .kinds_held(seat)
        .map(|card| item(shore, &view, seat, card));
    all([
        summary,
        all(ailments),
        all(items),
        block("row", roster(shore, &view, seat)),
    ])
}

fn item(shore: Shore, view: &CastawayView, seat: Seat, card: Card) -> AnyView {
    let weight = match view.setting.deck.hands(card) {
        0 => "no hands".into(),
        hands => counted(hands, "hand"),
    };
    let lead = match view.player(seat).count(card) {
        1 => format!("{} · {weight}", card.name()),
        count => format!("{} ×{count} · {weight} each", card.name()),
    };
    let deeds = shore
        .plays(seat)
        .then(|| block("row", deeds::with_item(shore, seat, card)));
    block(
        "held",
        [slip("", card_art(card), &lead, card.effect()), all(deeds)],
    )
}

/// The ways to trade with or for this player, and help for one who is stuck.
fn roster(shore: Shore, view: &CastawayView, seat: Seat) -> Vec<AnyView> {
    if !shore.plays(seat) {
        let beside = view.neighbours(seat).find(|own| shore.plays(*own));
        let trader = beside.or(shore.me());
        return trader
            .map(|me| shore.trade_button(me, seat, |trade| trade.class("small")))
            .into_iter()
            .collect();
    }
    let mut buttons = deeds::trades(shore, seat, |trade| trade.class("small"));
    if view.is_overloaded(seat) {
        buttons.push(
            button("Hint")
                .icon("hint")
                .class("small")
                .on(move || shore.hint()),
        );
    } else if buttons.is_empty() {
        buttons.push(text("muted", "Stand beside a teammate to pass items."));
    }
    buttons
}
