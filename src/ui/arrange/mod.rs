//! Arranging a game, on its set-up page or in a room's lobby: the seats, and what to play.

mod castaway;
mod leftovers;
mod seats;

use leptos::prelude::*;

pub use self::seats::{names_are_sound, seats};
use super::{
    App,
    parts::{keyed, nothing},
};
use crate::{
    client::{Session, creations},
    table::{Content, Kind, Setting},
};

/// The options of the game that the table is set for.
pub fn setting(session: Session) -> AnyView {
    let form = keyed(
        move || session.kind(),
        move |kind| match kind {
            Some(Kind::Leftovers) => leftovers::form(session),
            Some(Kind::Castaway) => castaway::form(session),
            None => nothing(),
        },
    );
    view! { <section class="panel"><fieldset class="stack" role="none" disabled=move || !session.has_a_say()>{form}</fieldset></section> }.into_any()
}

fn current(session: Session) -> Option<Setting> {
    session
        .view
        .read()
        .as_ref()
        .map(|view| view.setting.clone())
}

/// What there is to choose from: the built-ins, this device's own, and whatever is chosen now,
/// which may be someone else's. Returns them with the place of the chosen one.
fn offered(chosen: Content) -> (Vec<Content>, usize) {
    let kind = chosen.kind();
    let mut options = kind.built_in();
    let own = if App::get().ready.get() {
        creations::playable(kind)
    } else {
        Vec::new()
    };
    for content in own.into_iter().chain([chosen.clone()]) {
        if !options.contains(&content) {
            options.push(content);
        }
    }
    let at = options
        .iter()
        .position(|content| *content == chosen)
        .unwrap_or(0);
    (options, at)
}
