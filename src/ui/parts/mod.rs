//! Small pieces that every page is made of.

mod art;
mod button;
mod card;
mod fields;
mod sheet;
mod steady;
mod terrain;
mod tip;

use leptos::prelude::*;

pub use self::{
    art::{art, art_href, icon, piece, seat_class},
    button::{Button, button},
    card::{card_art, card_face},
    fields::{choice, file_button, switch},
    sheet::{confirm, sheet},
    steady::steady,
    terrain::{outline, terrain},
    tip::tip,
};

/// Redraws whenever a signal that `draw` read changes, reusing the elements, so focus stays put.
/// Boxed, so that the wasm holds one copy of the machinery however often this is used.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        (move || draw()).into_any()
    }
    erased(Box::new(draw))
}

/// Draws from scratch, with new elements and state, when `key` changes and at no other time.
pub fn keyed<K: Clone + PartialEq + Send + Sync + 'static>(
    key: impl Fn() -> K + Send + Sync + 'static,
    draw: impl Fn(K) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let last = std::sync::Arc::new(std::sync::Mutex::new(None));
    let current = last.clone();
    redraw_on_change(
        Box::new(move || {
            let now = Some(key());
            last.lock()
                .is_ok_and(|mut last| std::mem::replace(&mut *last, now) != *last)
        }),
        Box::new(move || {
            current
                .lock()
                .ok()
                .and_then(|key| key.clone())
                .map_or_else(nothing, &draw)
        }),
    )
}

fn redraw_on_change(
    changed: Box<dyn Fn() -> bool + Send + Sync>,
    draw: Box<dyn Fn() -> AnyView + Send + Sync>,
) -> AnyView {
    let changes =
        Memo::new(move |before: Option<&u32>| before.unwrap_or(&0) + u32::from(changed()));
    let drawn = std::sync::atomic::AtomicBool::new(false);
    live(move || {
        changes.get();
        let view = untrack(&draw);
        // Leptos patches a view in place when its type is the last one's, so alternate two types.
        match drawn.fetch_not(std::sync::atomic::Ordering::Relaxed) {
            false => (view,).into_any(),
            true => ((view,),).into_any(),
        }
    })
}

/// `draw`, while `shown` holds.
pub fn when(
    shown: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    keyed(shown, move |shown| if shown { draw() } else { nothing() })
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// Several views as one.
pub fn all(views: impl IntoIterator<Item = AnyView>) -> AnyView {
    views.into_iter().collect::<Vec<_>>().into_any()
}

/// Runs `work` after the first draw and whenever a signal that it read changes. Never on the server.
pub fn effect(work: impl FnMut() + 'static) {
    fn erased(work: Box<dyn FnMut()>) {
        Effect::new(work);
    }
    erased(Box::new(work));
}

pub fn block(class: &str, children: impl IntoIterator<Item = AnyView>) -> AnyView {
    fn erased(class: &str, children: AnyView) -> AnyView {
        steady(view! { <div>{children}</div> }, class).draw()
    }
    erased(class, all(children))
}

pub fn text(class: &str, words: &str) -> AnyView {
    steady(view! { <span>{words.to_owned()}</span> }, class).draw()
}

pub fn toasts() -> AnyView {
    super::components::Toaster().into_any()
}
