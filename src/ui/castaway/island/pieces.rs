//! What moves about the island: the tokens, the players, the Dog and a ping.

use leptos::prelude::*;

use super::sprite::Sprite;
use crate::{
    rules::{castaway::Square, seat::Seat},
    ui::{
        castaway::{
            model::sprites::{Token, dog, standing, tokens},
            parts::latest,
            state::{CastawayTable, Motion},
        },
        components::{Art, CardArt, Piece, seat_class},
        flow::{For, Show, ShowLet},
    },
    wording::{isolated, t},
};

#[component]
pub fn Tokens() -> impl IntoView {
    let view = CastawayTable::get().view;
    let tokens = Memo::new(move |_| tokens(&view.read()));
    view! {
        <For each=move || tokens.get() key=|token| token.number let:first>
            <StarToken token=latest(tokens, first, |one, other| one.number == other.number) />
        </For>
    }
}

#[component]
fn StarToken(token: Memo<Token>) -> impl IntoView {
    let class = move || {
        if token.get().in_reach {
            "token near"
        } else {
            "token"
        }
        .to_owned()
    };
    view! {
        <Sprite at=move || token.get().at class>
            <Art name="token" />
        </Sprite>
    }
}

#[component]
pub fn Pieces(motion: Motion) -> impl IntoView {
    let game = CastawayTable::get();
    let dog = Memo::new(move |_| dog(&game.view.read(), motion.walk.read().as_ref()));
    view! {
        <Show when=move || dog.get().is_some()>
            <Sprite at=move || dog.get().unwrap_or_default() class="dog">
                <Art name="dog" />
            </Sprite>
        </Show>
        <For each=move || game.seats() key=|seat| seat.index() let:seat>
            <PlayerPiece seat motion />
        </For>
    }
}

#[component]
fn PlayerPiece(seat: Seat, motion: Motion) -> impl IntoView {
    let view = CastawayTable::get().view;
    let piece = Memo::new(move |_| standing(&view.read(), seat, motion.walk.read().as_ref()));
    let badge = Memo::new(move |_| piece.get().badge);
    let class = move || format!("castaway-piece {} {}", piece.get().mood, seat_class(seat));

    view! {
        <Sprite at=move || piece.get().at class>
            <Piece seat />
            <ShowLet some=badge let:card>
                <CardArt card />
            </ShowLet>
        </Sprite>
    }
}

#[component]
pub fn Ping() -> impl IntoView {
    let pings = CastawayTable::get().table.pings;
    let shown = move || {
        let (name, index) = pings.shown()?;
        Some((name, Square::all().nth(index)?))
    };
    let sentence = move || {
        let (name, square) = shown()?;
        Some(t!(
            "castaway-points-at",
            name = isolated(&name),
            square = square.to_string()
        ))
    };

    view! {
        <For each=shown key=|(name, at)| (name.clone(), at.index()) let((name, at))>
            <Sprite at class="pinged">
                <span>{name}</span>
            </Sprite>
        </For>
        <div class="unseen" aria-live="polite">
            {sentence}
        </div>
    }
}
