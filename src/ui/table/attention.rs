//! Getting a player's attention: the tab, sounds, notifications and announcements.

use leptos::prelude::*;
use web_sys::Notification;

use super::AtTable;
use crate::{
    client::{
        browser,
        preferences::Preference,
        push,
        sound::{self, Sound},
    },
    rules::Outcome,
    table::{Code, Kind},
    ui::{Site, context::use_library},
    wording::{log, names, t},
};

/// On your turn a background tab changes its title and icon, and does whatever else was asked for.
pub fn call_for_turns(table: AtTable) {
    let session = table.session;
    let kind = Memo::new(move |_| session.kind());
    let yours = Memo::new(move |_| session.waiting_on().is_some_and(|seat| session.holds(seat)));
    let calling = move || session.room.is_some() && yours.get() && browser::is_hidden();
    let update_tab = move || dress_tab(kind.get(), calling());
    Effect::new(update_tab);
    browser::listen("visibilitychange", move |_| untrack(update_tab));
    if let Some(code) = session.room {
        keep_pushes_coming(table, code);
    }
    sound::resume_on_taps();
    on_cleanup(|| set_icon("icon.svg"));

    let alert_on_turn = move |now: &bool, before: Option<&bool>, _| {
        if *now && before == Some(&false) {
            alert(session.room);
        }
    };
    Effect::watch(move || yours.get(), alert_on_turn, false);
    table.on_news(move |entry| {
        match session.view.read().as_ref().and_then(|view| view.outcome()) {
            Some(Outcome::Won) if entry.seat.is_some() => Sound::Won.play(),
            // Castaway sounds it when the fatal card turns over.
            Some(Outcome::Lost) if session.kind() == Some(Kind::Castaway) => {}
            Some(Outcome::Lost) if entry.seat.is_some() => Sound::Lost.play(),
            _ => {}
        }
    });
}

fn keep_pushes_coming(table: AtTable, code: Code) {
    let library = use_library();
    let has_joined = Memo::new(move |_| table.session.you.read().is_some());
    let dismiss = move || {
        if has_joined.get() && !browser::is_hidden() {
            browser::spawn(async move { _ = push::dismiss(code).await });
        }
    };
    Effect::new(move || {
        dismiss();
        if has_joined.get() {
            browser::spawn(async move { drop(push::keep_up(&library, Some(code)).await) });
        }
    });
    browser::listen("visibilitychange", move |_| untrack(dismiss));
}

fn dress_tab(kind: Option<Kind>, calling: bool) {
    document().set_title(&match kind.map(names::game) {
        Some(game) if calling => t!("title-your-turn", game),
        Some(game) => t!("title-game", game),
        None => t!("title-plain"),
    });
    set_icon(if calling { "icon-turn.svg" } else { "icon.svg" });
}

fn set_icon(name: &str) {
    let href = format!("{}/{name}", Site::get().assets);
    if let Some(link) = browser::find("link[rel=icon]")
        && link.get_attribute("href").as_ref() != Some(&href)
    {
        drop(link.set_attribute("href", &href));
    }
}

fn alert(room: Option<Code>) {
    Sound::YourTurn.play();
    if Preference::Vibration.is_on() && can_vibrate() {
        window().navigator().vibrate_with_duration(120);
    }
    if push::is_on() && browser::is_hidden() && !room.is_some_and(push::is_pushing) {
        notify(&t!("notification-your-turn"));
    }
}

fn notify(text: &str) {
    // Phones allow notifications only from the service worker, which boot.js speaks to.
    if Notification::new(text).is_err() {
        let init = web_sys::CustomEventInit::new();
        init.set_detail(&text.into());
        let event = web_sys::CustomEvent::new_with_event_init_dict("notifyturn", &init);
        drop(event.map(|event| window().dispatch_event(&event)));
    }
}

pub fn can_vibrate() -> bool {
    browser::has(&window().navigator(), "vibrate")
}

/// Reads rolls, draws and the rest of the log to a screen reader as they happen.
#[component]
pub fn Announcer() -> impl IntoView {
    let table = AtTable::get();
    let news = RwSignal::new(String::new());
    table.on_news(move |entry| {
        news.set(
            log::lines(
                entry,
                &table.session.names(),
                &table.session.story_language(),
            )
            .join(" "),
        )
    });
    view! {
        <p class="unseen announcer" aria-live="polite">
            {news}
        </p>
    }
}
