//! Whichever sheet is open over the island.

use leptos::prelude::*;

use super::{
    deck::deck,
    hands::hands,
    shore::{Sheet, Shore},
    trade::trade,
    words::listed,
};
use crate::{
    rules::{
        castaway::{Action, Card, Caution},
        seat::Seat,
    },
    ui::parts::{all, confirm, keyed, live, sheet},
};

pub fn sheets(shore: Shore) -> AnyView {
    keyed(
        move || shore.open.get(),
        move |open| all(open.and_then(|open| draw(shore, open))),
    )
}

fn draw(shore: Shore, open: Sheet) -> Option<AnyView> {
    let (title, body) = match open {
        Sheet::Player(seat) => (shore.name(seat), live(move || hands(shore, seat))),
        Sheet::TooFull(seat) => ("Hands too full".into(), live(move || hands(shore, seat))),
        Sheet::Trade(from, to) => (
            format!("Trade with {}", shore.name(to)),
            trade(shore, from, to),
        ),
        Sheet::Deck => ("Deck and discards".into(), live(move || deck(shore))),
        Sheet::Confirm(seat, action) => return second_thoughts(shore, seat, action),
    };
    Some(sheet(
        &title,
        Some(Callback::new(move |()| shore.close())),
        body,
    ))
}

fn second_thoughts(shore: Shore, seat: Seat, action: Action) -> Option<AnyView> {
    let (view, name) = (shore.view.get(), shore.name(seat));
    let (title, question, go_ahead) = match view.caution(seat, &action)? {
        Caution::DiscardsLetter(letter) => (
            "Discard a letter?",
            format!(
                "Nobody is rescued without {}. It only comes back after the whole deck has been drawn.",
                letter.phrase()
            ),
            "Discard it",
        ),
        Caution::ShuntsYou => (
            "Give up your footing?",
            format!(
                "{name} could no longer stand there, and would be shunted to the closest free square."
            ),
            "Go ahead",
        ),
        Caution::MayKill(odds) => {
            let ailments: Vec<Card> = view
                .player(seat)
                .ailments
                .iter()
                .copied()
                .filter(|card| matches!(card, Card::Hunger | Card::Thirst))
                .collect();
            let question = format!(
                "{name} has {} The chance of a second one with no cure in hand is {} in {} ({}%), and one death loses the game for everyone.",
                listed(&ailments),
                odds.ways,
                odds.of,
                odds.percent()
            );
            ("This draw could kill", question, "Risk it")
        }
    };
    let answer = Callback::new(move |agreed| {
        let action = action.clone();
        shore.close();
        if agreed {
            shore.send(seat, action);
        }
    });
    Some(confirm(title, question, go_ahead, answer))
}
