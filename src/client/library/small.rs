//! Small things, as JSON.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use serde::{Serialize, de::DeserializeOwned};

use super::changes::Changes;
use crate::client::platform::{Clock, SmallStore};

const RETRY_MS: u32 = 2000;

/// What the store refused.
#[derive(Clone)]
struct Held {
    json: String,
    /// It was made without knowing what is stored, and so must never replace that.
    is_blind: bool,
}

pub struct Small {
    store: Rc<dyn SmallStore>,
    clock: Rc<dyn Clock>,
    pub(super) changes: Rc<Changes>,
    held: RefCell<BTreeMap<String, Held>>,
    retrying: Cell<bool>,
}

impl Small {
    pub fn new(store: Rc<dyn SmallStore>, clock: Rc<dyn Clock>) -> Rc<Self> {
        Rc::new(Self {
            changes: Changes::new(clock.clone()),
            held: RefCell::default(),
            retrying: Cell::new(false),
            store,
            clock,
        })
    }

    /// While it is not, the rest know only what this page has set.
    pub fn is_readable(&self) -> bool {
        self.store.get("").is_ok()
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let held = self.held.borrow().get(key).map(|held| held.json.clone());
        serde_json::from_slice(held.or_else(|| self.stored_text(key))?.as_bytes()).ok()
    }

    /// As it is in the store. The first release wrote some things as plain text.
    pub fn stored_text(&self, key: &str) -> Option<String> {
        self.store.get(key).ok()?
    }

    /// False if the store refused it. It is then held while this page is open, and offered again.
    pub fn set(self: &Rc<Self>, key: &str, value: &impl Serialize) -> bool {
        serde_json::to_string(value).is_ok_and(|json| self.offer(key, json))
    }

    fn offer(self: &Rc<Self>, key: &str, json: String) -> bool {
        let before = self.held.borrow_mut().remove(key);
        let was_blind = before.as_ref().is_some_and(|held| held.is_blind);
        let is_taken = was_blind && self.stored_text(key).is_some();
        let saved = !is_taken && self.store.set(key, &json).is_ok();
        if !saved && !is_taken {
            let is_blind = !self.is_readable();
            self.held
                .borrow_mut()
                .insert(key.to_owned(), Held { json, is_blind });
            if !self.retrying.replace(true) {
                self.clock.spawn(self.clone().retry());
            }
        }
        if before.is_some() == (saved || is_taken) {
            self.changes.notify();
        }
        saved
    }

    async fn retry(self: Rc<Self>) {
        self.clock.sleep(RETRY_MS).await;
        self.retrying.set(false);
        let held = self.held.borrow().clone();
        for (key, held) in held {
            self.offer(&key, held.json);
        }
    }

    /// Whether the store is refusing any key that starts with this.
    pub fn is_unsaved(&self, prefix: &str) -> bool {
        self.changes.track();
        self.held.borrow().keys().any(|key| key.starts_with(prefix))
    }

    pub fn remove(&self, key: &str) {
        self.held.borrow_mut().remove(key);
        _ = self.store.remove(key);
    }

    /// The rest of each key that starts with `prefix`.
    pub fn keys(&self, prefix: &str) -> BTreeSet<String> {
        let (held, stored) = (self.held.borrow(), self.store.keys().unwrap_or_default());
        let rests = held
            .keys()
            .chain(&stored)
            .filter_map(|key| key.strip_prefix(prefix));
        rests.map(str::to_owned).collect()
    }
}
