//! The table's sheets, and the menu that leads to them.

use leptos::prelude::*;

use super::{AtTable, Panel, TV, attention, feed, invite, people};
use crate::{
    client::{Session, browser, preferences::Preference, shelf, sound::Sound, storage},
    table::{Kind, save::Save, wire::Opening},
    ui::{
        App, Route, Site, pages,
        parts::{all, button, icon, keyed, live, nothing, sheet, switch},
    },
};

pub fn panels(table: AtTable) -> AnyView {
    let close = Some(Callback::new(move |()| table.open.set(None)));
    keyed(
        move || table.open.get(),
        move |open| match open {
            None => nothing(),
            Some(Panel::Feed) if table.session.room.is_some() => {
                sheet("Chat and log", close, feed::feed(table, usize::MAX))
            }
            Some(Panel::Feed) => sheet("Log", close, feed::feed(table, usize::MAX)),
            Some(Panel::People) => sheet("People", close, people::people(table)),
            Some(Panel::Menu) => sheet("Menu", close, menu(table)),
            Some(Panel::Rules) => sheet(
                "Rules",
                close,
                all(table.session.kind().map(pages::rules_text)),
            ),
        },
    )
}

/// A game on this device goes out exactly as saved; a room's, with its deck dealt afresh.
pub fn export(session: Session) {
    let own = storage::read(&shelf::key(&session.name())).and_then(|text| Save::read(&text).ok());
    if let Some(save) = own.or_else(|| session.copy()) {
        pages::export(&save);
    }
}

fn menu(table: AtTable) -> AnyView {
    let AtTable { app, session, .. } = table;
    let item = |label: &str, symbol| button(label).icon(symbol);
    let mut items = vec![
        item(
            if session.room.is_some() {
                "People and invitations"
            } else {
                "Seats and bots"
            },
            "people",
        )
        .on(move || table.open.set(Some(Panel::People))),
        item("Rules", "rules").on(move || table.open.set(Some(Panel::Rules))),
    ];
    if session
        .view
        .read()
        .as_ref()
        .is_some_and(|view| view.game.is_some())
    {
        items.push(item("Replay", "play").on(move || {
            table.open.set(None);
            table.replay.start();
        }));
        items.push(item("Export to a file", "download").on(move || export(session)));
        items.extend(move_elsewhere(app, session));
    }
    if let Some(code) = session.room {
        let href = format!("{}#{TV}", invite::link(code));
        items.push(view! { <a class="button" href=href target="_blank">{icon("tv")}"Open the TV view"</a> }.into_any());
    }
    items.push(
        view! { <a class="button" href=Route::Home.href()>{icon("home")}"Home"</a> }.into_any(),
    );
    view! { <div class="menu">{all(items)}</div><h3>"On this device"</h3>{live(move || preferences(app, session))}{pages::offline_note()} }.into_any()
}

fn move_elsewhere(app: App, session: Session) -> Option<AnyView> {
    if session.room.is_some() {
        return Some(button("Copy to this device").icon("copy").on(move || {
            if let Some(save) = session.copy() {
                app.go(&Route::Play(shelf::add(&save)));
                app.say(
                    "This copy is yours to finish, even offline. The room carries on without it.",
                );
            }
        }));
    }
    (!Site::get().exported).then(|| {
        button("Move to a room").icon("share").on(move || {
            if let Some(save) = session.copy() {
                pages::open_room(app, Opening::Save(save.write()));
            }
        })
    })
}

fn preferences(app: App, session: Session) -> AnyView {
    let on_device = session.room.is_none();
    let offered = [
        (
            Preference::Tips,
            "Tips",
            "A line of help the first few times that a thing matters.",
            true,
        ),
        (
            Preference::EndTurns,
            "End turns by themselves",
            "When nothing useful is left to do.",
            session.kind() == Some(Kind::Castaway),
        ),
        (
            Preference::QuickBots,
            "Quick bots",
            "They hardly pause.",
            on_device,
        ),
        (
            Preference::Sound,
            "Sound",
            "Quiet dice, cards and a chime on your turn.",
            true,
        ),
        (
            Preference::Vibration,
            "Vibration",
            "A buzz on your turn.",
            browser::has(&window().navigator(), "vibrate"),
        ),
        (
            Preference::Notifications,
            "Notifications",
            "When it is your turn and this tab is hidden.",
            !on_device && attention::can_notify(),
        ),
    ];
    all(offered.into_iter().filter(|(.., applies)| *applies).map(
        |(preference, label, about, _)| {
            switch(label, about, app.prefers(preference), move |on| {
                app.prefer(preference, on);
                // Browsers allow both of these only in answer to a tap.
                match preference {
                    Preference::Sound => Sound::Good.play(),
                    Preference::Notifications if on => {
                        drop(web_sys::Notification::request_permission())
                    }
                    _ => {}
                }
            })
        },
    ))
}
