//! Lets screens follow what is stored.

use leptos::{prelude::*, reactive::graph::Observer};

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// Runs the current effect or memo again when a game, a creation or a room changes, in any tab, or
/// when the browser starts or stops refusing to keep something.
pub fn track() {
    if Observer::get().is_some() {
        CHANGED.with(Track::track);
    }
}

pub fn notify() {
    CHANGED.with(Notify::notify);
}
