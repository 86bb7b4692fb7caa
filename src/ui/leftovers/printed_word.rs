//! Pink and black words, away from their stones.

use leptos::prelude::*;

use crate::{
    rules::leftovers::{Ink, Leftover},
    ui::{
        components::{Art, Verbatim},
        flow::For,
    },
};

/// Tells the inks apart without colour.
#[component]
pub fn InkMark(#[prop(into)] ink: Signal<Ink>) -> impl IntoView {
    let name = move || match ink.get() {
        Ink::Pink => "mark-item".to_owned(),
        Ink::Black => "mark-scenery".to_owned(),
    };
    view! { <Art name class="mark" /> }
}

pub fn ink_class(ink: Ink) -> &'static str {
    match ink {
        Ink::Pink => "pink",
        Ink::Black => "black",
    }
}

#[component]
pub fn PrintedWord(ink: Ink, word: String) -> impl IntoView {
    view! {
        <span class=format!("word {}", ink_class(ink))>
            <InkMark ink />
            <Verbatim text=word />
        </span>
    }
}

/// The words that a character has claimed and not spent.
#[component]
pub fn OwnedWords(
    leftover: Memo<Option<Leftover>>,
    /// Only these are kept from one map to the next.
    #[prop(optional)]
    pink_only: bool,
) -> impl IntoView {
    let words = move || {
        let (pink, black) = leftover
            .get()
            .map(|it| (it.pink, it.black))
            .unwrap_or_default();
        let pink = pink.into_iter().map(|word| (Ink::Pink, word));
        let black = black.into_iter().map(|word| (Ink::Black, word));
        pink.chain(black.filter(move |_| !pink_only)).enumerate()
    };
    view! {
        <span class="owned">
            <For
                each=words
                key=|(at, (ink, word))| (*at, ink_class(*ink), word.clone())
                let((_, (ink, word)))
            >
                <PrintedWord ink word />
            </For>
        </span>
    }
}
