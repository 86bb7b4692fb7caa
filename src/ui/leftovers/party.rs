//! The party and The Monster, with their tokens and words.

use leptos::prelude::*;

use super::{Dungeon, stone::mark};
use crate::{
    rules::{
        counted,
        leftovers::{DEADLY, Ink, Leftover},
        seat::Seat,
    },
    ui::parts::{all, art, button, live, nothing, piece, seat_class},
};

/// From here on, one more turn can be fatal.
const WORRYING: u8 = 7;

pub fn party(game: Dungeon) -> AnyView {
    let members = live(move || {
        let position = &game.scene.read().position;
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
                    piece(seat),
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
    view! {
        <li class=format!("{class}{worry}") style:--tokens=tokens.min(DEADLY).to_string()>
            {picture}
            <bdi class="who">{name.to_owned()}</bdi>
            <b aria-hidden="true">{art("token", "")}{tokens.to_string()}</b>
            <span class="unseen">{counted(tokens.into(), "token")}</span>
            <i></i>
            {words}
        </li>
    }
    .into_any()
}

pub fn owned_words(leftover: &Leftover) -> AnyView {
    let word = |ink: Ink, word: &String| {
        view! { <span class=format!("word {}", ink.name())>{mark(ink)}<bdi>{word.clone()}</bdi></span> }.into_any()
    };
    let pink = leftover.pink.iter().map(|owned| word(Ink::Pink, owned));
    let words = all(pink.chain(leftover.black.iter().map(|owned| word(Ink::Black, owned))));
    view! { <span class="owned">{words}</span> }.into_any()
}
