//! localStorage, under a prefix of our own.

use leptos::prelude::window;
use web_sys::Storage;

use crate::client::platform::{Blocked, SmallStore};

const PREFIX: &str = "stragglers.";

pub struct LocalStorage;

fn storage() -> Result<Storage, Blocked> {
    window().local_storage().ok().flatten().ok_or(Blocked)
}

impl SmallStore for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Blocked> {
        storage()?
            .get_item(&[PREFIX, key].concat())
            .or(Err(Blocked))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Blocked> {
        storage()?
            .set_item(&[PREFIX, key].concat(), text)
            .or(Err(Blocked))
    }

    fn remove(&self, key: &str) -> Result<(), Blocked> {
        storage()?
            .remove_item(&[PREFIX, key].concat())
            .or(Err(Blocked))
    }

    fn keys(&self) -> Result<Vec<String>, Blocked> {
        let storage = storage()?;
        let keys = (0..storage.length().or(Err(Blocked))?).filter_map(|at| storage.key(at).ok()?);
        Ok(keys
            .filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned))
            .collect())
    }
}
