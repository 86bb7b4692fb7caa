//! What components ask of the browser.

use std::time::Duration;

use leptos::prelude::{
    IsDisposed, StoredValue, document, on_cleanup, set_timeout, window,
    window_event_listener_untyped,
};
use wasm_bindgen::{JsCast, JsValue};

use super::platform::{Clock, browser::BrowserClock};
use crate::rules::chance::Seeded;

const CLOCK: &dyn Clock = &BrowserClock;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    CLOCK.now()
}

pub fn fresh_chance() -> Seeded {
    CLOCK.fresh_chance()
}

pub fn random_number() -> u64 {
    CLOCK.random_number()
}

pub async fn sleep(ms: u32) {
    CLOCK.sleep(ms).await;
}

/// None if `work` takes longer than `ms`, in which case it is dropped.
pub async fn within<T>(ms: u32, work: impl Future<Output = T>) -> Option<T> {
    CLOCK.within(ms, work).await
}

/// Runs `work` in the background.
pub fn spawn(work: impl Future<Output = ()> + 'static) {
    CLOCK.spawn(work);
}

/// Hears an event that reaches the window, for as long as the current component lives.
pub fn listen(event: &str, hear: impl Fn(web_sys::Event) + 'static) {
    fn erased(event: &str, hear: Box<dyn Fn(web_sys::Event)>) {
        let listener = window_event_listener_untyped(event, hear);
        on_cleanup(move || listener.remove());
    }
    erased(event, Box::new(hear));
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Whether the browser has this feature. Many are missing on plain HTTP.
pub fn has(owner: &JsValue, feature: &str) -> bool {
    js_sys::Reflect::has(owner, &feature.into()).unwrap_or(false)
}

pub fn matches_media(query: &str) -> bool {
    window()
        .match_media(query)
        .ok()
        .flatten()
        .is_some_and(|media| media.matches())
}

pub fn find(selector: &str) -> Option<web_sys::HtmlElement> {
    document()
        .query_selector(selector)
        .ok()
        .flatten()
        .map(JsCast::unchecked_into)
}

/// Runs `work` after a pause, unless the current effect has run again or its component has gone.
pub fn after(ms: u64, work: impl FnOnce() + 'static) {
    // A flag, because `TimeoutHandle` cuts an id to 32 bits, and a substituted clock's are longer.
    let owned = StoredValue::new(());
    let unless_cancelled = move || {
        if !owned.is_disposed() {
            work();
        }
    };
    set_timeout(unless_cancelled, Duration::from_millis(ms));
}
