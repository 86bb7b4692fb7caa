//! The face of a Castaway card.

use leptos::prelude::*;

use super::{all, art, icon};
use crate::rules::{castaway::Card, counted};

/// The card's drawing alone.
pub fn card_art(card: Card) -> AnyView {
    art(&format!("card-{}", card.slug()), "card-art")
}

/// Its drawing, its name, the hands that it takes and what it does.
pub fn card_face(card: Card, hands: usize) -> AnyView {
    let (class, weight) = match hands {
        _ if card.is_event() => ("card-face event", "event".to_owned()),
        0 => ("card-face", "no hands".to_owned()),
        _ => ("card-face", counted(hands, "hand")),
    };
    view! {
        <div class=class>
            {card_art(card)}
            <b>{card.name()}</b>
            <small>{all((0..hands).map(|_| icon("hand")))}{weight}</small>
            <p>{card.effect()}</p>
        </div>
    }
    .into_any()
}
