//! How the party is doing: progress towards rescue, and what everyone carries and suffers.

use leptos::prelude::*;

use super::{
    bits::load,
    camera::Camera,
    shore::{Sheet, Shore},
    words::listed,
};
use crate::{
    rules::{
        castaway::{Card, CastawayView},
        seat::Seat,
    },
    ui::parts::{all, art, block, button, card_art, live, piece, seat_class, text, when},
};

const ZOOM_STEP: f64 = 1.8;

pub fn progress(shore: Shore, camera: Camera) -> AnyView {
    let goals = live(move || {
        let view = shore.view.get();
        let letters = Card::LETTERS.map(|letter| letter_goal(shore, &view, letter));
        let signal = match view.now().signal {
            None => goal("", art("wood-pile", ""), "There is no signal yet."),
            Some(signal) if signal.lit => goal("done", art("flame", ""), "The signal is lit."),
            Some(_) => goal(
                "begun",
                art("wood-pile", ""),
                "The signal is laid, but not lit.",
            ),
        };
        all([
            all(letters),
            signal,
            text("round", &format!("Round {}", view.rounds())),
        ])
    });
    let tools = move || {
        let tool = |label, symbol| button(label).icon_only(symbol).class("quiet small repeats");
        all([
            tool("Deck and discards", "deck").on(move || shore.show(Sheet::Deck)),
            tool("Zoom out", "zoom-out").on(move || camera.zoom(1.0 / ZOOM_STEP)),
            tool("Zoom in", "zoom-in").on(move || camera.zoom(ZOOM_STEP)),
        ])
    };
    block("goals", [goals, when(move || !shore.table.is_tv(), tools)])
}

fn goal(class: &str, picture: AnyView, told: &str) -> AnyView {
    block(&format!("goal {class}"), [picture, text("unseen", told)])
}

fn letter_goal(shore: Shore, view: &CastawayView, letter: Card) -> AnyView {
    let carrier = Seat::all(view.seats()).find(|seat| view.player(*seat).holds(letter));
    let (class, state) = match carrier {
        _ if view.now().letters.contains(&letter) => ("done", "on the beach".into()),
        Some(seat) => ("begun", format!("with {}", shore.name(seat))),
        None => ("", "still to be found".into()),
    };
    let picture = all([card_art(letter), all(carrier.map(piece))]);
    goal(class, picture, &format!("{} is {state}.", letter.name()))
}

pub fn team(shore: Shore) -> AnyView {
    let members = live(move || {
        let view = shore.view.get();
        all(Seat::all(view.seats()).map(|seat| member(shore, &view, seat)))
    });
    view! { <section class="team" aria-label="The team">{block("mates", [members])}</section> }
        .into_any()
}

fn member(shore: Shore, view: &CastawayView, seat: Seat) -> AnyView {
    let player = view.player(seat);
    let ailments = player
        .ailments
        .iter()
        .map(|card| block("ailment", [card_art(*card)]));
    let cards = block(
        "carried",
        ailments.chain(player.items.iter().map(|card| card_art(*card))),
    );
    let playing = if view.waiting_on() == Some(seat) {
        "playing"
    } else {
        ""
    };
    let summary = format!(
        "Holds {}. Suffers from {}.",
        listed(&player.items),
        listed(&player.ailments)
    );
    let name = button(shore.table.session.name_of(seat))
        .class("quiet")
        .on(move || shore.show(Sheet::Player(seat)));
    let parts = [
        piece(seat),
        name,
        shore.table.badge(seat),
        load(view.hands(seat)),
        cards,
        text("unseen", &summary),
    ];
    block(&format!("mate {playing} {}", seat_class(seat)), parts)
}
