//! Commands that a room has not answered, kept so that they outlive a reload. Tabs share the list,
//! so each adds and removes only what it knows of.

use super::{changes, small};
use crate::{client::replica::Outgoing, table::Code};

fn key(code: Code) -> String {
    format!("outbox.{code}")
}

pub fn list(code: Code) -> Vec<Outgoing> {
    small::get(&key(code)).unwrap_or_default()
}

/// Asks without reading the commands, which would take the rules.
pub fn has_any(code: Code) -> bool {
    small::get::<serde::de::IgnoredAny>(&key(code)).is_some()
}

pub fn add(code: Code, outgoing: &Outgoing) {
    let mut all = list(code);
    all.push(outgoing.clone());
    small::set(&key(code), &all);
}

pub fn remove(code: Code, id: &str) {
    let mut all = list(code);
    all.retain(|outgoing| outgoing.id != id);
    if all.is_empty() {
        erase(code);
    } else {
        small::set(&key(code), &all);
    }
}

pub fn erase(code: Code) {
    small::remove(&key(code));
    changes::notify();
}
