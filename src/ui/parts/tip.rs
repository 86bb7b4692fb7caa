//! Teaching in place: one sentence, the first few times that a thing matters.

use leptos::prelude::*;

use super::{button, effect, icon, live, nothing};
use crate::{
    client::{preferences::Preference, storage},
    ui::App,
};

const SEEN: &str = "tips";

/// Enough for each of three players on one phone to meet it.
const SHOWINGS: usize = 3;

/// Shows the first of the tips that apply now which has not yet been seen enough.
pub fn tip(apply: impl Fn() -> Vec<&'static str> + Send + Sync + 'static) -> AnyView {
    erased(Box::new(apply))
}

fn erased(apply: Box<dyn Fn() -> Vec<&'static str> + Send + Sync>) -> AnyView {
    let app = App::get();
    let shown = Memo::new(move |showing: Option<&Option<&'static str>>| {
        let seen = storage::read(SEEN).unwrap_or_default();
        let fresh = |tip: &&'static str| {
            showing == Some(&Some(*tip))
                || seen.lines().filter(|line| line == tip).count() < SHOWINGS
        };
        apply()
            .into_iter()
            .find(fresh)
            .filter(|_| app.prefers(Preference::Tips))
    });
    effect(move || {
        if let Some(tip) = shown.get() {
            storage::write(
                SEEN,
                &format!("{}{tip}\n", storage::read(SEEN).unwrap_or_default()),
            );
        }
    });
    live(move || {
        shown.get().map_or_else(nothing, |tip| {
            let off = button("Turn tips off")
                .icon_only("close")
                .class("quiet small")
                .on(move || {
                    app.prefer(Preference::Tips, false);
                    app.say("Tips are off. The menu turns them back on.");
                });
            view! { <p class="tip">{icon("hint")}<span>{tip}</span>{off}</p> }.into_any()
        })
    })
}
