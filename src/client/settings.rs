//! What belongs to this browser and to no game: preferences, tips, the language and the like.

use std::rc::Rc;

use serde::{Serialize, de::DeserializeOwned};

use super::{
    library::Small,
    platform::browser::{BrowserClock, LocalStorage},
};

thread_local! {
    static SMALL: Rc<Small> = Small::new(Rc::new(LocalStorage), Rc::new(BrowserClock));
}

pub(super) fn small() -> Rc<Small> {
    SMALL.with(Rc::clone)
}

pub fn get<T: DeserializeOwned>(key: &str) -> Option<T> {
    small().get(key)
}

/// False if the browser refused it.
pub fn set(key: &str, value: &impl Serialize) -> bool {
    small().set(key, value)
}

pub fn remove(key: &str) {
    small().remove(key);
}
