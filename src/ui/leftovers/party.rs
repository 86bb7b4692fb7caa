//! The party and The Monster, with their tokens and words.

use leptos::prelude::*;

use super::{Dungeon, stone::inked};
use crate::{
    rules::{
        counted,
        leftovers::{DEADLY, Ink, Leftover},
        seat::Seat,
    },
    ui::parts::{all, art, button, live, nothing, piece, seat_class, steady, text},
};

/// From here on, one more turn can be fatal.
const WORRYING: u8 = 7;

pub fn party(game: Dungeon) -> AnyView {
    let members = live(move || {
        let position = &game.retelling.read().position;
        let seats = Seat::all(position.leftovers.len()).zip(&position.leftovers);
        let mut members: Vec<AnyView> = seats
            .map(|(seat, leftover)| {
                let telling = if seat == position.storyteller {
                    " telling"
                } else {
                    ""
                };
                member(
                    &format!("{}{telling}", seat_class(seat)),
                    all([piece(seat), game.table.badge(seat)]),
                    &leftover.name,
                    leftover.tokens,
                    owned_words(leftover),
                )
            })
            .collect();
        members.push(member(
            "monster",
            art("monster", "piece"),
            "Monster",
            position.monster,
            nothing(),
        ));
        all(members)
    });
    let give = live(move || {
        let shown = !game.table.is_tv() && !game.table.replay.is_on();
        all(shown.then(|| {
            button("Give tokens")
                .icon("gift")
                .class("small give")
                .on(move || game.giving.set(true))
        }))
    });
    view! { <section class="party" aria-label="The party"><ul class="members">{members}</ul>{give}</section> }.into_any()
}

fn member(class: &str, picture: AnyView, name: &str, tokens: u8, words: AnyView) -> AnyView {
    let worry = if tokens >= WORRYING { " worrying" } else { "" };
    let count = view! { <b>{art("token", "")}{tokens.to_string()}</b> };
    let member = view! {
        <li>
            {picture}
            {steady(view! { <bdi>{name.to_owned()}</bdi> }, "who").draw()}
            {steady(count, "").with("aria-hidden", "true").draw()}
            {text("unseen", &counted(tokens.into(), "token"))}
            <i></i>
            {words}
        </li>
    };
    steady(member, &format!("{class}{worry}"))
        .with("style", &format!("--tokens: {}", tokens.min(DEADLY)))
        .draw()
}

pub fn owned_words(leftover: &Leftover) -> AnyView {
    let pink = leftover.pink.iter().map(|owned| inked(Ink::Pink, owned));
    let words = all(pink.chain(leftover.black.iter().map(|owned| inked(Ink::Black, owned))));
    steady(view! { <span>{words}</span> }, "owned").draw()
}
