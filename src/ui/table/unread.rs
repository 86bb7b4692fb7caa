//! Whether the room has chat that this device has not shown. The home page asks the same.

use leptos::prelude::*;

use super::{AtTable, at_table::Panel};
use crate::{client::browser, ui::context::use_library};

pub fn has_unread_chat(table: AtTable) -> Memo<bool> {
    let (session, library) = (table.session, use_library());
    let latest = Memo::new(move |_| {
        let journal = session.journal.read();
        let line = journal.iter().rfind(|entry| entry.said().is_some());
        line.map_or(0, |line| line.version)
    });
    // What was said before a first visit is history, not news.
    let read = session.room.and_then(|code| library.visit(code)?.read);
    let read = RwSignal::new(read.unwrap_or_else(|| latest.get_untracked()));
    let shown = Trigger::new();
    browser::listen("visibilitychange", move |_| shown.notify());
    Effect::new(move || {
        shown.track();
        let in_sight = table.open.get() == Some(Panel::Feed) || table.feed_at_side.get();
        if in_sight && !browser::is_hidden() {
            read.set(latest.get());
        }
    });
    Effect::new(move || {
        if let Some(code) = session.room.filter(|_| !table.is_tv()) {
            let read = Some(read.get());
            library.change_visit(code, |visit| visit.read = read);
        }
    });
    Memo::new(move |_| latest.get() > read.get())
}
