//! Loading what is stored before the app starts, and keeping up with other tabs afterwards.

use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::MessageEvent;

use super::{changes, deleted, index, migration, writes};
use crate::client::browser;

/// A browser may never answer. The app then starts without, and catches up if it does.
const PATIENCE_MS: u32 = 4000;

/// Once this is done, listings can be read at once.
pub async fn open() {
    follow_other_tabs();
    browser::always_listen("pagehide", |_| writes::hurry());
    browser::always_listen("beforeunload", |leaving| {
        if writes::is_any_unsaved() {
            leaving.prevent_default();
        }
    });
    let loading = future_to_promise(async {
        index::refresh("").await;
        migration::run().await;
        deleted::erase_expired();
        Ok(JsValue::NULL)
    });
    browser::within(PATIENCE_MS, JsFuture::from(loading)).await;
}

fn follow_other_tabs() {
    let hear = Closure::<dyn Fn(_)>::new(|message: MessageEvent| {
        let item = message.data().as_string().unwrap_or_default();
        browser::spawn(async move { index::refresh(&item).await });
    });
    let hear = hear.into_js_value();
    writes::TABS.with(|tabs| {
        if let Some(tabs) = tabs {
            tabs.set_onmessage(Some(hear.unchecked_ref()));
        }
    });
    browser::always_listen("storage", |_| {
        changes::notify();
        browser::spawn(migration::run());
    });
    // A page that slept has heard nothing.
    browser::always_listen("visibilitychange", |_| {
        if !browser::is_hidden() {
            browser::spawn(index::refresh(""));
        }
    });
}

/// Asks the browser not to clear our storage when it is short of space.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    if browser::has(&navigator, "storage")
        && let Ok(answer) = navigator.storage().persist()
    {
        browser::spawn(async { drop(JsFuture::from(answer).await) });
    }
}
