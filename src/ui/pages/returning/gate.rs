//! A newcomer neither sees the panel nor downloads it.

use leptos::{prelude::*, wasm_split::wasm_split};

use super::panel::Panel;
use crate::{
    client::{browser, library::Library},
    ui::{
        context::{Readiness, use_library},
        pages::today::Today,
    },
};

type Draw = fn() -> AnyView;

#[wasm_split(extras, wasm_split_path = leptos::wasm_split, fallible)]
fn returning_chunk() -> Result<Draw, leptos::wasm_split::SplitLoaderError> {
    Ok(|| {
        view! {
            <Panel />
            <Today />
        }
        .into_any()
    })
}

/// Reactive.
pub fn has_played(library: &Library) -> bool {
    library.has_records() || !library.belongings().is_empty()
}

/// If it cannot be fetched, the shelf still leads everywhere.
#[component]
pub fn Returning() -> impl IntoView {
    let library = use_library();
    let (awake, draw) = (Readiness::get().awake, RwSignal::new(None::<Draw>));
    let is_wanted = Memo::new(move |_| awake.get() && has_played(&library));
    Effect::new(move || {
        if is_wanted.get() && draw.get_untracked().is_none() {
            browser::spawn(async move {
                draw.try_set(returning_chunk().await.ok());
            });
        }
    });
    move || draw.get().map(untrack)
}
