//! Drawings from the sprite, named after their files in public/art.

use leptos::prelude::*;

use super::steady;
use crate::{rules::seat::Seat, ui::Site};

pub fn art_href(name: &str) -> String {
    format!("{}/art.svg#{name}", Site::get().assets)
}

/// A drawing, sized by its class. It is decoration: say what it means in text nearby.
pub fn art(name: &str, class: &str) -> AnyView {
    let drawing = steady(view! { <use></use> }, "").with("href", &art_href(name));
    let frame = view! { <svg>{drawing.draw()}</svg> };
    steady(frame, &format!("art {class}"))
        .with("aria-hidden", "true")
        .draw()
}

pub fn icon(name: &str) -> AnyView {
    art(&format!("icon-{name}"), "icon")
}

/// Sets `--seat`, `--seat-ink` and `--seat-wash` to the seat's colours.
pub fn seat_class(seat: Seat) -> String {
    format!("seat-{}", seat.0)
}

/// The seat's character, in its own colour and shape.
pub fn piece(seat: Seat) -> AnyView {
    art(&seat_class(seat), &format!("piece {}", seat_class(seat)))
}
