//! Drawings from the sprite, named after their files in public/art.

use leptos::prelude::*;

use crate::{rules::seat::Seat, ui::Site};

pub fn art_href(name: &str) -> String {
    format!("{}/art.svg#{name}", Site::get().assets)
}

/// Sets `--seat`, `--seat-ink` and `--seat-wash` to the seat's colours.
pub fn seat_class(seat: Seat) -> String {
    format!("seat-{}", seat.0)
}

/// A drawing, sized by its class. It is decoration: say what it means in text nearby.
#[component]
pub fn Art(
    #[prop(into)] name: Signal<String>,
    #[prop(optional, into)] class: Signal<String>,
) -> impl IntoView {
    view! {
        <svg class=move || format!("art {}", class.get()) aria-hidden="true">
            <use href=move || art_href(&name.get())></use>
        </svg>
    }
}

#[component]
pub fn Icon(#[prop(into)] name: Signal<String>) -> impl IntoView {
    view! { <Art name=move || format!("icon-{}", name.get()) class="icon" /> }
}

/// A seat's character, in its own colour and shape.
#[component]
pub fn Piece(#[prop(into)] seat: Signal<Seat>) -> impl IntoView {
    let name = move || seat_class(seat.get());
    view! { <Art name class=move || format!("piece {}", name()) /> }
}
