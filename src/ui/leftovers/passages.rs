//! The story as it reads: each author's words in their colour, after their mark.

use leptos::prelude::*;

use super::quoting::Verbatim;
use crate::{
    rules::{leftovers::Passage, seat::Seat},
    ui::components::{Piece, seat_class},
};

#[component]
pub fn Passages(#[prop(into)] passages: Signal<Vec<Passage>>) -> impl IntoView {
    view! {
        <For
            each=move || passages.get()
            key=|passage| (passage.seat.0, passage.text.clone())
            let(Passage { seat, text })
        >
            <Authored author=seat>
                <Verbatim text=text + " " />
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
