//! Small things, as JSON in localStorage.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
};

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::value::{RawValue, to_raw_value};

use super::changes;
use crate::client::browser;

const PREFIX: &str = "stragglers.";
const RETRY_MS: u32 = 2000;

thread_local! {
    static REFUSED: RefCell<BTreeMap<String, Box<RawValue>>> = RefCell::default();
    static RETRYING: Cell<bool> = const { Cell::new(false) };
}

/// gloo-storage throws when storage is blocked, so ask first.
fn is_allowed() -> bool {
    matches!(window().local_storage(), Ok(Some(_)))
}

fn full(key: &str) -> String {
    format!("{PREFIX}{key}")
}

pub fn get<T: DeserializeOwned>(key: &str) -> Option<T> {
    let held = REFUSED.with_borrow(|refused| refused.get(key).cloned());
    let json = held.or_else(|| is_allowed().then(|| LocalStorage::get(full(key)).ok())?)?;
    serde_json::from_slice(json.get().as_bytes()).ok()
}

/// What the first release wrote as plain text.
pub fn get_text(key: &str) -> Option<String> {
    is_allowed().then(|| LocalStorage::raw().get_item(&full(key)).ok()?)?
}

/// False if the browser refused it. It is then held while this page is open, and offered again.
pub fn set(key: &str, value: &impl Serialize) -> bool {
    to_raw_value(value).is_ok_and(|json| offer(key, json))
}

fn offer(key: &str, json: Box<RawValue>) -> bool {
    let saved = is_allowed() && LocalStorage::set(full(key), &json).is_ok();
    let was_saved = REFUSED.with_borrow_mut(|refused| match saved {
        true => refused.remove(key).is_none(),
        false => refused.insert(key.to_owned(), json).is_none(),
    });
    if saved != was_saved {
        changes::notify();
    }
    if !saved && !RETRYING.replace(true) {
        browser::spawn(retry());
    }
    saved
}

async fn retry() {
    browser::sleep(RETRY_MS).await;
    RETRYING.set(false);
    for (key, json) in REFUSED.with_borrow(Clone::clone) {
        offer(&key, json);
    }
}

pub fn is_unsaved(key: &str) -> bool {
    changes::track();
    REFUSED.with_borrow(|refused| refused.contains_key(key))
}

pub fn remove(key: &str) {
    REFUSED.with_borrow_mut(|refused| refused.remove(key));
    if is_allowed() {
        LocalStorage::delete(full(key));
    }
}

/// The rest of each key that starts with `prefix`.
pub fn keys(prefix: &str) -> BTreeSet<String> {
    let mut keys: Vec<String> =
        REFUSED.with_borrow(|refused| refused.keys().map(|key| full(key)).collect());
    if is_allowed() {
        let storage = LocalStorage::raw();
        keys.extend((0..LocalStorage::length()).filter_map(|at| storage.key(at).ok()?));
    }
    let prefix = full(prefix);
    let rests = keys.iter().filter_map(|key| key.strip_prefix(&prefix));
    rests.map(str::to_owned).collect()
}
