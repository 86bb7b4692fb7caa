//! A small picture of a creation, even one with mistakes.

use leptos::{either::EitherOf4, prelude::*};

use crate::{
    rules::castaway::{Card, Decklist, Sketch},
    table::ContentKind,
    ui::{
        components::{Art, CardArt, IslandTerrain},
        workshop::map::theme_of,
    },
};

const SHOWY: [Card; 6] = [
    Card::Dog,
    Card::Machete,
    Card::Snakebite,
    Card::Food,
    Card::Fire,
    Card::Branches,
];

/// Up to five cards to stand for a deck.
fn fan(text: &str) -> Vec<Card> {
    let rows = Decklist::read(text)
        .map(|list| list.rows)
        .unwrap_or_default();
    let is_held = |card: &Card| rows.iter().any(|row| row.card == *card && row.count > 0);
    SHOWY
        .into_iter()
        .filter(is_held)
        .chain(Card::LETTERS)
        .take(5)
        .collect()
}

#[component]
pub fn Picture(kind: ContentKind, text: String) -> impl IntoView {
    let drawing = match kind {
        ContentKind::Map => {
            let name = format!("map-{}", theme_of(&text).key());
            EitherOf4::A(view! { <Art name class="strip" /> })
        }
        ContentKind::Island => match Sketch::read(&text) {
            Ok(sketch) => EitherOf4::B(view! { <IslandTerrain sketch /> }),
            Err(_) => EitherOf4::C(view! { <Art name="palm" class="card-art" /> }),
        },
        ContentKind::Deck => {
            let cards = fan(&text).into_iter();
            EitherOf4::D(cards.map(|card| view! { <CardArt card /> }).collect_view())
        }
    };
    view! {
        <div class="picture" class:fan=kind == ContentKind::Deck>
            {drawing}
        </div>
    }
}
