//! Getting a player's attention, and guiding it: the tab, announcements and the focus.

use leptos::prelude::*;
use web_sys::{Notification, NotificationPermission};

use super::AtTable;
use crate::{
    client::{browser, preferences::Preference, sound::Sound},
    rules::Outcome,
    ui::{Site, parts::effect},
};

/// On your turn a background tab changes its title and icon, and does whatever else was asked for.
pub fn call_for_turns(table: AtTable) {
    let session = table.session;
    let yours = Memo::new(move |_| session.waiting_on().is_some_and(|seat| session.holds(seat)));
    let dress_tab = move || {
        let calling = yours.get() && browser::is_hidden() && session.room.is_some();
        let title = session.kind().map_or("Stragglers", |kind| kind.title());
        document().set_title(&if calling {
            format!("Your turn! · {title}")
        } else {
            format!("{title} · Stragglers")
        });
        set_icon(if calling { "icon-turn.svg" } else { "icon.svg" });
    };
    effect(dress_tab);
    browser::listen("visibilitychange", move |_| untrack(dress_tab));
    on_cleanup(|| set_icon("icon.svg"));

    let mut was_yours = true;
    effect(move || {
        if !std::mem::replace(&mut was_yours, yours.get()) && was_yours {
            nudge();
        }
    });
    table.on_news(move |entry| {
        match session.view.read().as_ref().and_then(|view| view.outcome()) {
            Some(Outcome::Won) if entry.seat.is_some() => Sound::Won.play(),
            Some(Outcome::Lost) if entry.seat.is_some() => Sound::Lost.play(),
            _ => {}
        }
    });
}

fn set_icon(name: &str) {
    let href = format!("{}/{name}", Site::get().assets);
    if let Some(link) = browser::find("link[rel=icon]")
        .filter(|link| link.get_attribute("href").as_ref() != Some(&href))
    {
        drop(link.set_attribute("href", &href));
    }
}

fn nudge() {
    Sound::YourTurn.play();
    let navigator = window().navigator();
    if Preference::Vibration.is_on() && browser::has(&navigator, "vibrate") {
        navigator.vibrate_with_duration(120);
    }
    if Preference::Notifications.is_on()
        && browser::is_hidden()
        && can_notify()
        && Notification::permission() == NotificationPermission::Granted
    {
        // Phones allow notifications only from the service worker, which boot.js speaks to.
        if Notification::new("Your turn in Stragglers").is_err() {
            drop(web_sys::Event::new("notifyturn").map(|event| window().dispatch_event(&event)));
        }
    }
}

pub fn can_notify() -> bool {
    window().is_secure_context() && browser::has(&window(), "Notification")
}

/// Reads rolls, draws and the rest of the log to a screen reader as they happen.
pub fn announcer(table: AtTable) -> AnyView {
    let news = RwSignal::new(String::new());
    table.on_news(move |entry| news.set(entry.tell(&table.session.names()).join(" ")));
    view! { <p class="unseen announcer" aria-live="polite">{move || news.get()}</p> }.into_any()
}

/// When the game moves on, the focus goes to the control marked `next`, unless it is busy elsewhere.
pub fn follow_with_focus(table: AtTable) {
    let moment = Memo::new(move |_| (table.session.step(), table.replay.is_on()));
    effect(move || {
        moment.get();
        request_animation_frame(|| {
            let busy = browser::find("dialog[open], .side-feed :focus, .replay :focus");
            if let Some(next) =
                browser::find(".next:not([aria-disabled])").filter(|_| busy.is_none())
            {
                drop(next.focus());
            }
        });
    });
}
