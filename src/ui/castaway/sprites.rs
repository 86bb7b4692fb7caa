//! What stands on the island. Sprites keep their elements, so a change of square is a glide.

use leptos::prelude::*;

use super::{motion::Motion, shore::Shore};
use crate::{
    rules::{
        castaway::{Action, Card, Patch, Square, SquareSet},
        seat::Seat,
    },
    ui::parts::{all, art, block, card_art, live, nothing, piece, seat_class, steady, text},
};

/// One square in size, unless its class says that it is a card.
fn sprite(class: &str, at: Square, picture: AnyView) -> AnyView {
    let place = format!("translate: {}% {}%", at.column() * 100, at.row() * 100);
    steady(view! { <div>{picture}</div> }, &format!("sprite {class}"))
        .with("aria-hidden", "true")
        .with("style", &place)
        .draw()
}

fn laid(class: &str, patch: Patch, pictures: Vec<AnyView>) -> AnyView {
    let way = if patch.upright { "upright" } else { "flat" };
    sprite(
        "",
        patch.corner,
        block(&format!("laid {way} {class}"), pictures),
    )
}

fn flames(class: &str, squares: SquareSet) -> AnyView {
    all(squares
        .iter()
        .map(|square| sprite(class, square, art("flame", "flame"))))
}

/// The letters, the signal and the Brush Fire!, and the ghost of a card that is being placed.
pub fn cards(shore: Shore) -> AnyView {
    let placed = live(move || {
        let view = shore.view.get();
        let letters = view.now().letters.iter().filter_map(|letter| {
            Some(laid(
                "letter",
                view.island().slot(*letter)?,
                vec![card_art(*letter)],
            ))
        });
        let signal = view.now().signal.map(|signal| {
            let mut pictures = vec![art("wood-pile", "wood")];
            if signal.lit {
                pictures.extend(["smoke", "smoke", "smoke", "flame"].map(|name| art(name, name)));
            }
            laid(
                if signal.lit { "signal lit" } else { "signal" },
                signal.patch,
                pictures,
            )
        });
        all([all(letters), flames("burning", view.burning()), all(signal)])
    });
    let ghost = live(move || match shore.intent() {
        Some((_, Action::LaySignal { patch, .. })) => {
            laid("ghost", patch, vec![art("wood-pile", "wood")])
        }
        Some((_, Action::PlaceFire(patch))) => {
            flames("ghost", shore.view.get().island().dry(patch))
        }
        _ => nothing(),
    });
    all([placed, ghost])
}

pub fn tokens(shore: Shore) -> AnyView {
    live(move || {
        let view = shore.view.get();
        let near = view.reach().tokens | view.rope_targets(view.turn());
        all(view.now().tokens.iter().map(|at| {
            let class = if near.contains(*at) {
                "token near"
            } else {
                "token"
            };
            sprite(class, *at, art("token", ""))
        }))
    })
}

pub fn pieces(shore: Shore, motion: Motion) -> AnyView {
    live(move || {
        let view = shore.view.get();
        let players = Seat::all(view.seats()).map(|seat| {
            let player = view.player(seat);
            let stride = motion.stride(Some(seat));
            let mood = match stride {
                Some(_) => "walking",
                None if view.waiting_on() == Some(seat) => "active",
                None => "",
            };
            let worst = player
                .ailments
                .iter()
                .find(|card| **card == Card::AnimalAttack);
            let badge = worst.or(player.ailments.last()).map(|card| card_art(*card));
            let class = format!("castaway-piece {mood} {}", seat_class(seat));
            sprite(
                &class,
                stride.unwrap_or(player.at),
                all([piece(seat), all(badge)]),
            )
        });
        let dog = (view.now().dog)
            .map(|dog| sprite("dog", motion.stride(None).unwrap_or(dog.at), art("dog", "")));
        all([all(dog), all(players)])
    })
}

pub fn ping(shore: Shore) -> AnyView {
    let shown = move || {
        let (name, index) = shore.table.pings.shown()?;
        Some((name, Square::all().nth(index)?))
    };
    let ring = live(move || all(shown().map(|(name, at)| sprite("pinged", at, text("", &name)))));
    let told =
        live(move || all(shown().map(|(name, at)| text("", &format!("{name} points at {at}.")))));
    view! { {ring}<div class="unseen" aria-live="polite">{told}</div> }.into_any()
}
