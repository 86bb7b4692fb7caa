//! The browser's storage. What it refuses, being blocked or full, is kept in memory instead, so
//! the game goes on for as long as the page stays open.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;
use serde::{Serialize, de::DeserializeOwned};

use crate::table::json;

const PREFIX: &str = "stragglers.";

thread_local! {
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

/// gloo-storage throws when storage is blocked, so ask first.
fn storage() -> Option<web_sys::Storage> {
    window()
        .local_storage()
        .ok()
        .flatten()
        .map(|_| LocalStorage::raw())
}

pub fn full_key(key: &str) -> String {
    format!("{PREFIX}{key}")
}

pub fn read(key: &str) -> Option<String> {
    let unsaved =
        UNSAVED.with_borrow(|unsaved| unsaved.iter().find(|(held, _)| held == key).cloned());
    unsaved
        .map(|(_, text)| text)
        .or_else(|| storage()?.get_item(&full_key(key)).ok()?)
}

/// False if the text will not outlive this page.
pub fn write(key: &str, text: &str) -> bool {
    let saved = storage().is_some_and(|storage| storage.set_item(&full_key(key), text).is_ok());
    UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.retain(|(held, _)| held != key);
        unsaved.extend((!saved).then(|| (key.to_owned(), text.to_owned())));
    });
    saved
}

pub fn is_unsaved(key: &str) -> bool {
    UNSAVED.with_borrow(|unsaved| unsaved.iter().any(|(held, _)| held == key))
}

pub fn remove(key: &str) {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|(held, _)| held != key));
    if storage().is_some() {
        LocalStorage::delete(full_key(key));
    }
}

/// The rest of each key that starts with `prefix`.
pub fn keys(prefix: &str) -> Vec<String> {
    let mut keys: Vec<String> =
        UNSAVED.with_borrow(|unsaved| unsaved.iter().map(|(key, _)| full_key(key)).collect());
    if let Some(storage) = storage() {
        for key in (0..LocalStorage::length()).filter_map(|at| storage.key(at).ok().flatten()) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
    }
    let prefix = full_key(prefix);
    keys.iter()
        .filter_map(|key| Some(key.strip_prefix(&prefix)?.to_owned()))
        .collect()
}

pub fn get<T: DeserializeOwned>(key: &str) -> Option<T> {
    json::read(&read(key)?)
}

pub fn set(key: &str, value: &impl Serialize) -> bool {
    serde_json::to_string(value).is_ok_and(|text| write(key, &text))
}

/// Asks the browser not to clear our storage when it is short of space.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    if super::browser::has(&navigator, "storage")
        && let Ok(answer) = navigator.storage().persist()
    {
        super::browser::spawn(async { drop(wasm_bindgen_futures::JsFuture::from(answer).await) });
    }
}
