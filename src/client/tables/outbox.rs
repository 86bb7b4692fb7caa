//! Commands that a room has not answered, kept so that they outlive a reload. Tabs share the list,
//! so each adds and removes only what it knows of.

use super::replica::Outgoing;
use crate::{client::library::Library, table::Code};

fn key(code: Code) -> String {
    format!("outbox.{code}")
}

pub fn list(library: &Library, code: Code) -> Vec<Outgoing> {
    library.small.get(&key(code)).unwrap_or_default()
}

pub fn add(library: &Library, code: Code, outgoing: &Outgoing) {
    let mut all = list(library, code);
    all.push(outgoing.clone());
    library.small.set(&key(code), &all);
}

pub fn remove(library: &Library, code: Code, id: &str) {
    let mut all = list(library, code);
    all.retain(|outgoing| outgoing.id != id);
    if all.is_empty() {
        library.small.remove(&key(code));
        library.changes.notify();
    } else {
        library.small.set(&key(code), &all);
    }
}
