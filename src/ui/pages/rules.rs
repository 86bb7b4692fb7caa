//! The rules, in our own words, with the house rulings marked.

use leptos::prelude::*;

use super::PageFrame;
use crate::{
    rules::castaway::{Card, Deck},
    table::Kind,
    ui::{
        Route,
        components::{Art, CardArt},
        flow::Show,
    },
    wording::{cards, names, t},
};

#[component]
pub fn RulesPage(kind: Kind) -> impl IntoView {
    view! {
        <PageFrame class="reading">
            <Art name=format!("hero-{}", kind.slug()) class="scene" />
            <h1>{t!("how-to-play", game = names::game(kind))}</h1>
            <RulesText kind />
            <a class="button primary" href=Route::SetUp(kind).href()>
                {t!("play-game", game = names::game(kind))}
            </a>
        </PageFrame>
    }
}

#[component]
pub fn RulesText(kind: Kind) -> impl IntoView {
    // The catalogue's own markup, with no player's text in it.
    let markup = match kind {
        Kind::Leftovers => t!("rules-of-leftovers"),
        Kind::Castaway => t!("rules-of-castaway"),
    };
    let marked = format!(r#"class="house" data-mark="{}""#, t!("rules-house-mark"));
    let markup = markup.replace(r#"class="house""#, &marked);
    view! {
        <div class="rules" inner_html=markup></div>
        <Show when=move || kind == Kind::Castaway>
            <Gallery />
        </Show>
    }
}

#[component]
fn Gallery() -> impl IntoView {
    let deck = Deck::default();
    let item = |(card, count): (Card, usize)| {
        let weight = cards::weight(card, deck.hands(card));
        view! {
            <li>
                <CardArt card />
                <b>{cards::name(card)}</b>
                <small>{t!("gallery-count", count, weight)}</small>
                <p>{cards::effect(card)}</p>
            </li>
        }
    };
    view! { <ul class="gallery">{deck.cards().kinds().map(item).collect_view()}</ul> }
}
