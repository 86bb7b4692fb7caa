//! Getting a player's attention: the tab, sounds, notifications and announcements.

use leptos::prelude::*;
use web_sys::{Notification, NotificationPermission};

use super::AtTable;
use crate::{
    client::{
        browser,
        preferences::Preference,
        sound::{self, Sound},
    },
    rules::Outcome,
    table::Kind,
    ui::Site,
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
    sound::resume_on_taps();
    on_cleanup(|| set_icon("icon.svg"));

    let nudge_on_turn = |now: &bool, before: Option<&bool>, _| {
        if *now && before == Some(&false) {
            nudge();
        }
    };
    Effect::watch(move || yours.get(), nudge_on_turn, false);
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

fn nudge() {
    Sound::YourTurn.play();
    if Preference::Vibration.is_on() && can_vibrate() {
        window().navigator().vibrate_with_duration(120);
    }
    if Preference::Notifications.is_on()
        && browser::is_hidden()
        && can_notify()
        && Notification::permission() == NotificationPermission::Granted
    {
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

pub fn can_notify() -> bool {
    window().is_secure_context() && browser::has(&window(), "Notification")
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
