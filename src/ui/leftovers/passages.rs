//! The story as it reads: each author's words in their colour, after their mark.

use leptos::prelude::*;

use crate::{
    rules::{
        leftovers::{Passage, StoryLanguage, Typography},
        seat::Seat,
    },
    ui::{
        components::{Piece, seat_class},
        flow::For,
    },
};

/// For the `dir` of whatever holds a sentence. `auto` would go by its first word, often a name.
pub fn direction(typography: Typography) -> &'static str {
    if typography.is_right_to_left {
        "rtl"
    } else {
        "ltr"
    }
}

/// For the `lang` of a story's words. Empty says that the language is not known.
pub fn lang(language: &StoryLanguage) -> &'static str {
    language.tag().unwrap_or_default()
}

#[component]
pub fn Passages(#[prop(into)] passages: Signal<Vec<Passage>>) -> impl IntoView {
    view! {
        <For
            each=move || passages.get()
            key=|passage| (passage.seat.0, passage.text.clone())
            let(Passage { seat, text })
        >
            <Authored author=seat>
                <span translate="no">{text}</span>
            </Authored>
        </For>
    }
}

#[component]
pub fn Authored(#[prop(into)] author: Signal<Seat>, children: Children) -> impl IntoView {
    view! {
        <span class=move || format!("passage {}", seat_class(author.get()))>
            <Piece seat=author />
            {children()}
        </span>
    }
}
