//! The cards that lie on the island: the letters, the signal and the Brush Fire!.

use leptos::prelude::*;

use super::sprite::Sprite;
use crate::{
    rules::castaway::{Patch, SquareSet},
    ui::{
        castaway::{
            model::sprites::{Ghost, ghost, laid_letters},
            state::CastawayTable,
        },
        components::{Art, CardArt},
        flow::{For, Show, ShowLet},
    },
};

#[component]
pub fn LaidCards() -> impl IntoView {
    let view = CastawayTable::get().view;
    let letters = Memo::new(move |_| laid_letters(&view.read()));
    let burning = Memo::new(move |_| view.read().burning());
    let signal = Memo::new(move |_| view.read().now().signal.map(|signal| signal.patch));
    let lit = Memo::new(move |_| view.read().now().lit_signal().is_some());

    view! {
        <For each=move || letters.get() key=|(letter, _)| *letter as usize let((letter, patch))>
            <Laid patch class="letter">
                <CardArt card=letter />
            </Laid>
        </For>
        <Flames squares=burning class="burning" />
        <ShowLet some=signal let:patch>
            <Laid patch class=move || if lit.get() { "signal lit" } else { "signal" }.to_owned()>
                <Art name="wood-pile" class="wood" />
                <Show when=move || lit.get()>
                    <Art name="smoke" class="smoke" />
                    <Art name="smoke" class="smoke" />
                    <Art name="smoke" class="smoke" />
                    <Art name="flame" class="flame" />
                </Show>
            </Laid>
        </ShowLet>
    }
}

/// The card that is being placed, as it would lie.
#[component]
pub fn GhostCard() -> impl IntoView {
    let game = CastawayTable::get();
    let ghost = Memo::new(move |_| match game.intent.get() {
        Some((_, action)) => ghost(&game.view.read(), &action),
        None => Ghost::default(),
    });

    view! {
        <ShowLet some=move || ghost.get().wood let:patch>
            <Laid patch class="ghost">
                <Art name="wood-pile" class="wood" />
            </Laid>
        </ShowLet>
        <Flames squares=move || ghost.get().flames class="ghost" />
    }
}

#[component]
fn Laid(patch: Patch, #[prop(into)] class: Signal<String>, children: Children) -> impl IntoView {
    let way = if patch.upright { "upright" } else { "flat" };
    view! {
        <Sprite at=patch.corner>
            <div class=move || format!("laid {way} {}", class.get())>{children()}</div>
        </Sprite>
    }
}

#[component]
fn Flames(#[prop(into)] squares: Signal<SquareSet>, class: &'static str) -> impl IntoView {
    view! {
        <For each=move || squares.get().iter() key=|square| square.index() let:at>
            <Sprite at class>
                <Art name="flame" class="flame" />
            </Sprite>
        </For>
    }
}
