//! A newcomer neither sees the panel nor downloads it.

use leptos::{prelude::*, wasm_split::wasm_split};

use super::panel::Panel;
use crate::{
    client::{browser, inventory, records},
    ui::{context::Readiness, pages::today::Today},
};

type Draw = fn() -> AnyView;

#[wasm_split(returning, wasm_split_path = leptos::wasm_split, fallible)]
fn returning_chunk() -> Result<Draw, leptos::wasm_split::SplitLoaderError> {
    Ok(|| {
        view! {
            <Panel />
            <Today />
        }
        .into_any()
    })
}

/// If it cannot be fetched, the shelf still leads everywhere.
#[component]
pub fn Returning() -> impl IntoView {
    let (awake, draw) = (Readiness::get().awake, RwSignal::new(None::<Draw>));
    let has_played =
        Memo::new(move |_| awake.get() && (!inventory::list().is_empty() || records::are_any()));
    Effect::new(move || {
        if has_played.get() && draw.get_untracked().is_none() {
            browser::spawn(async move {
                draw.try_set(returning_chunk().await.ok());
            });
        }
    });
    move || draw.get().map(untrack)
}
