//! The home page: both games, the way into a room, and the shelf.

use leptos::prelude::*;

use super::{NO_ROOMS, code_form, frame, shelf};
use crate::{
    table::Kind,
    ui::{
        Route, Site,
        parts::{all, art},
    },
};

pub fn pitch(kind: Kind) -> &'static str {
    match kind {
        Kind::Leftovers => {
            "The heroes are dead and you are their lackeys. Roll dice for words, and tell the tale of your escape a few words each. Mind The Monster."
        }
        Kind::Castaway => {
            "Washed up together. Search the island, keep each other fed, lay out HELP in driftwood and get a signal burning before anyone dies."
        }
    }
}

pub fn home() -> AnyView {
    let rooms = if Site::get().exported {
        view! { <p>{NO_ROOMS}</p> }.into_any()
    } else {
        code_form()
    };
    let body = view! {
        <h1>"Get out alive, together"</h1>
        <p class="lead">"Two co-operative games for three to six, or for you and some bots. Share a link or pass one phone. No account."</p>
        <div class="games">{all(Kind::ALL.map(game))}</div>
        <div class="home-more">
            {shelf::shelf()}
            <section class="panel"><h2>"Invited?"</h2>{rooms}</section>
        </div>
        <div class="credits">
            <p>"The Leftovers is by Daniel Solis, and Castaway is by Tailsteak. This is an unofficial adaptation: the maps, islands, deck and art are our own."</p>
        </div>
    };
    frame("home", body.into_any())
}

fn game(kind: Kind) -> AnyView {
    let slug = kind.slug();
    view! {
        <article class=format!("panel game-card {slug}")>
            {art(&format!("hero-{slug}"), "scene")}
            <h2>{art(&format!("title-{slug}"), "lettering")}<span class="unseen">{kind.title()}</span></h2>
            <p>{pitch(kind)}</p>
            <div class="row">
                <a class="button primary grow" href=Route::SetUp(kind).href()>{format!("Play {}", kind.title())}</a>
                <a class="button" href=Route::Rules(kind).href()>"Rules"<span class="unseen">{format!(" of {}", kind.title())}</span></a>
            </div>
        </article>
    }
    .into_any()
}
