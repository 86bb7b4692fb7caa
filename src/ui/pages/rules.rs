//! The rules, in our own words, with the house rulings marked.

use leptos::prelude::*;

use super::frame;
use crate::{
    rules::castaway::{Card, Deck},
    table::Kind,
    ui::{
        Route,
        parts::{art, art_href},
    },
};

pub fn rules(kind: Kind) -> AnyView {
    let body = view! {
        {art(&format!("hero-{}", kind.slug()), "scene")}
        <h1>{format!("How to play {}", kind.title())}</h1>
        {rules_text(kind)}
        <a class="button primary" href=Route::SetUp(kind).href()>{format!("Play {}", kind.title())}</a>
    };
    frame("reading", body.into_any())
}

/// Markup of our own, with no player's text in it.
pub fn rules_text(kind: Kind) -> AnyView {
    let html = match kind {
        Kind::Leftovers => include_str!("rules/leftovers.html").to_owned(),
        Kind::Castaway => format!(
            r#"{}<ul class="gallery">{}</ul>"#,
            include_str!("rules/castaway.html"),
            gallery()
        ),
    };
    view! { <div class="rules" inner_html=html></div> }.into_any()
}

fn gallery() -> String {
    let deck = Deck::built_in().swap_remove(0);
    let card = |(card, count): (Card, usize)| {
        let hands = match deck.hands(card) {
            _ if card.is_event() => "event".to_owned(),
            0 => "no hands".to_owned(),
            hands => crate::rules::counted(hands, "hand"),
        };
        format!(
            r#"<li><svg class="art" aria-hidden="true"><use href="{}"></use></svg><b>{}</b><small>×{count} · {hands}</small><p>{}</p></li>"#,
            art_href(&format!("card-{}", card.slug())),
            card.name(),
            card.effect(),
        )
    };
    deck.cards().kinds().map(card).collect()
}
