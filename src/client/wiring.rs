//! The library, joined to a real browser.

use std::rc::Rc;

use leptos::prelude::window_event_listener_untyped;

use super::{
    library::{Library, Platform},
    platform::browser::{BrowserClock, BrowserPage, IndexedDb, Server},
    settings,
};

pub async fn open_library() -> Rc<Library> {
    let database = Rc::new(IndexedDb::new());
    let library = Library::new(Platform {
        database: database.clone(),
        small: settings::small(),
        clock: Rc::new(BrowserClock),
        page: Rc::new(BrowserPage),
        server: Server::address(),
    });
    let follower = library.clone();
    database.follow_other_tabs(move |item| follower.follow_other_tab(item));
    let listen = |event, hear: fn(&Rc<Library>, web_sys::Event)| {
        let library = library.clone();
        // The listener outlives its handle.
        drop(window_event_listener_untyped(event, move |event| {
            hear(&library, event)
        }));
    };
    for event in ["visibilitychange", "online", "pageshow"] {
        listen(event, |library, _| library.wake());
    }
    listen("storage", |library, _| library.changes.notify());
    listen("pagehide", |library, _| library.leave());
    listen("beforeunload", |library, leaving| {
        if library.has_unsaved() {
            leaving.prevent_default();
        }
    });
    library.open().await;
    library
}
