//! Putting a gift or a swap together, with both players' hands as they would be afterwards.

use leptos::prelude::*;

use super::{
    bits::{load, slip},
    shore::Shore,
};
use crate::{
    rules::{
        castaway::{Action, Card, Hands, Trade},
        seat::Seat,
    },
    ui::parts::{all, block, button, card_art, live, piece, text},
};

pub fn trade(shore: Shore, from: Seat, to: Seat) -> AnyView {
    let draft = RwSignal::new(Trade {
        from,
        to,
        give: Vec::new(),
        take: Vec::new(),
    });
    live(move || {
        let trade = draft.get();
        let [ours, theirs] = shore.view.get().preview(&trade);
        let label = match trade.needs_consent() {
            false => "Give",
            true if shore.plays(to) => "Trade",
            true => "Make the offer",
        };
        let action = Action::Trade(trade);
        let why_not = shore.why_not(from, &action);
        let verdict = text("muted", why_not.as_deref().unwrap_or("Everything fits."));
        let send = button(label)
            .icon("swap")
            .class("primary")
            .unless(why_not)
            .on(move || {
                shore.close();
                shore.act(from, action.clone());
            });
        let sides = [
            side(shore, draft, from, ours),
            side(shore, draft, to, theirs),
        ];
        all([block("sides", sides), block("deal", [verdict, send])])
    })
}

/// The cards of the draft that leave this seat.
fn leaving(trade: &mut Trade, seat: Seat) -> &mut Vec<Card> {
    if seat == trade.from {
        &mut trade.give
    } else {
        &mut trade.take
    }
}

fn side(shore: Shore, draft: RwSignal<Trade>, seat: Seat, after: Hands) -> AnyView {
    let view = shore.view.get();
    let items = &view.player(seat).items;
    let chosen = leaving(&mut draft.get(), seat).clone();
    let count = |cards: &[Card], card| cards.iter().filter(|other| **other == card).count();
    let cards = items.iter().enumerate().map(|(at, &card)| {
        let picked = count(&items[..at], card) < count(&chosen, card);
        let toggle = move |trade: &mut Trade| {
            let cards = leaving(trade, seat);
            match cards
                .iter()
                .position(|other| *other == card)
                .filter(|_| picked)
            {
                Some(at) => _ = cards.remove(at),
                None => cards.push(card),
            }
        };
        button(card.name())
            .before(card_art(card))
            .class("ware repeats")
            .pressed(picked)
            .on(move || draft.update(toggle))
    });
    let lead = format!("{} gives", shore.name(seat));
    let who = slip(
        "",
        piece(seat),
        &lead,
        if items.is_empty() {
            "Nothing to give."
        } else {
            ""
        },
    );
    let change = block(
        "row",
        [load(view.hands(seat)), text("muted", "then"), load(after)],
    );
    block(
        "held",
        [
            block("row between", [who, change]),
            block("row wares", cards),
        ],
    )
}
