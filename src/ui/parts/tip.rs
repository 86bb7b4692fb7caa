//! Teaching in place: one sentence, the first few times that a thing matters.

use leptos::prelude::*;

use super::{block, button, effect, icon, live, nothing, text};
use crate::{
    client::{
        preferences::Preference,
        tips::{count_as_seen, times_seen},
    },
    ui::App,
};

/// Enough for each of three players on one phone to meet it.
const SHOWINGS: usize = 3;

/// Shows the first of the tips that apply now which has not yet been seen enough.
pub fn tip(apply: impl Fn() -> Vec<&'static str> + Send + Sync + 'static) -> AnyView {
    erased(Box::new(apply))
}

fn erased(apply: Box<dyn Fn() -> Vec<&'static str> + Send + Sync>) -> AnyView {
    let app = App::get();
    let dismissed = RwSignal::new("");
    let shown = Memo::new(move |showing: Option<&Option<&'static str>>| {
        let dismissed = dismissed.get();
        let fresh = |tip: &&'static str| {
            (showing == Some(&Some(*tip)) && *tip != dismissed) || times_seen(tip) < SHOWINGS
        };
        apply()
            .into_iter()
            .find(fresh)
            .filter(|_| app.prefers(Preference::Tips))
    });
    effect(move || {
        if let Some(tip) = shown.get() {
            count_as_seen(tip, 1);
        }
    });
    live(move || {
        shown.get().map_or_else(nothing, |tip| {
            let off = button("Dismiss this tip")
                .icon_only("close")
                .class("quiet small")
                .on(move || {
                    count_as_seen(tip, SHOWINGS);
                    dismissed.set(tip);
                });
            block("tip", [icon("hint"), text("", tip), off])
        })
    })
}
