//! Castaway's cards.

use leptos::prelude::*;

use super::{Art, Icon};
use crate::{rules::castaway::Card, wording::cards};

/// The card's drawing alone.
#[component]
pub fn CardArt(#[prop(into)] card: Signal<Card>) -> impl IntoView {
    view! { <Art name=move || format!("card-{}", card.get().slug()) class="card-art" /> }
}

/// Its drawing, its name, the hands that it takes and what it does.
#[component]
pub fn CardFace(card: Card, hands: usize) -> impl IntoView {
    view! {
        <div class="card-face" class:event=card.is_event()>
            <CardArt card />
            <b>{cards::name(card)}</b>
            <small>
                {(0..hands).map(|_| view! { <Icon name="hand" /> }).collect_view()}
                {cards::weight(card, hands)}
            </small>
            <p>{cards::effect(card)}</p>
        </div>
    }
}
