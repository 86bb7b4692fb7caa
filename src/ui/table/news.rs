//! Entries as they happen, for whatever moves, sounds or speaks when they do.

use leptos::prelude::*;

use crate::{client::Session, table::Entry};

/// More than this many at once are a catching up, which is not worth performing.
const BACKLOG: usize = 4;

pub fn listen(session: Session, hear: Box<dyn Fn(&Entry)>) {
    let journal = session.journal;
    let latest = move || journal.read().last().map_or(0, |entry| entry.version);
    let mut known = untrack(latest);
    Effect::new(move || {
        let before = std::mem::replace(&mut known, latest());
        let news = journal.with(|journal| {
            journal[journal.partition_point(|entry| entry.version <= before)..].to_vec()
        });
        if news.len() <= BACKLOG {
            untrack(|| news.iter().for_each(&hear));
        }
    });
}
