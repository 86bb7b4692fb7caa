//! The browser's clock, entropy and timers.

use std::{future::poll_fn, pin::pin, task::Poll, time::Duration};

use leptos::prelude::{
    IsDisposed, StoredValue, document, on_cleanup, set_timeout, window,
    window_event_listener_untyped,
};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use crate::rules::chance::Seeded;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn now_in_seconds() -> u32 {
    (now() / 1000) as u32
}

/// `getRandomValues`, unlike `randomUUID`, is there on plain HTTP too.
fn entropy() -> [u8; 32] {
    let mut bytes = [0; 32];
    let crypto = window().crypto().ok();
    let filled = crypto.and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes).ok());
    filled.expect("every browser with wasm has getRandomValues");
    bytes
}

pub fn fresh_chance() -> Seeded {
    Seeded::new(entropy())
}

pub fn random_number() -> u64 {
    let bytes = entropy();
    u64::from_le_bytes(std::array::from_fn(|at| bytes[at]))
}

/// Up to 32 random letters and digits, of five bits each.
pub fn random_id(length: usize) -> String {
    let symbols = entropy().into_iter().take(length);
    symbols
        .filter_map(|byte| char::from_digit(u32::from(byte % 32), 32))
        .collect()
}

pub async fn sleep(ms: u32) {
    let timer = js_sys::Promise::new(&mut |wake, _| {
        drop(window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, ms as i32));
    });
    drop(JsFuture::from(timer).await);
}

/// None if `work` takes longer than `ms`, in which case it is dropped.
pub async fn within<T>(ms: u32, work: impl Future<Output = T>) -> Option<T> {
    let (mut work, mut timer) = (pin!(work), pin!(sleep(ms)));
    poll_fn(|context| match work.as_mut().poll(context) {
        Poll::Ready(done) => Poll::Ready(Some(done)),
        Poll::Pending => timer.as_mut().poll(context).map(|()| None),
    })
    .await
}

/// Runs `work` in the background. Boxed, so that the wasm holds one copy of the machinery.
pub fn spawn(work: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(Box::pin(work) as std::pin::Pin<Box<dyn Future<Output = ()>>>);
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

/// Offers a reload, as boot.js does when the service worker has a newer build. Plain HTTP has no
/// worker, so there this is the only notice.
pub fn report_new_version() {
    if let Some(root) = document().document_element() {
        drop(root.set_attribute("data-offline", "outdated"));
    }
    drop(web_sys::Event::new("offlinechange").map(|event| window().dispatch_event(&event)));
}

/// Hears an event that reaches the window, for as long as the page is open.
pub fn always_listen(event: &str, hear: fn(web_sys::Event)) {
    // The listener outlives its handle.
    drop(window_event_listener_untyped(event, hear));
}
