//! A game's set-up page. Each way to play starts at once, with whatever is chosen below it.

use leptos::prelude::*;

use super::{NO_ROOMS, frame, pitch};
use crate::{
    client::{Session, browser, creations::Creation, rooms, shelf, storage},
    rules::{leftovers::NAMES, seat::SEATS},
    table::{Command, Kind, spare_name, wire::Opening},
    ui::{
        App, Route, Site, arrange,
        parts::{art, button, effect, icon},
    },
};

pub fn set_up(kind: Kind) -> AnyView {
    let app = App::get();
    let session = Session::draft(kind, Callback::new(move |why| app.warn(why)));
    // The workshop sends people here with one of their creations in the fragment.
    effect(move || {
        let creation = Creation::at(&app.fragment.read());
        if let Some(content) = creation.and_then(|creation| creation.read().ok()) {
            untrack(|| session.send(Command::Choose(content.setting())));
        }
    });
    let start = move |alone: bool| {
        let Some(view) = session
            .view
            .get_untracked()
            .filter(|_| arrange::names_are_sound(app))
        else {
            return;
        };
        let mut seats: Vec<(String, bool)> = view
            .roster
            .seats
            .into_iter()
            .map(|place| (place.name, place.player.is_bot()))
            .collect();
        if alone {
            seats = with_two_bots(seats);
        }
        match shelf::start(view.setting, &seats) {
            Ok(id) => app.go(&Route::Play(id)),
            Err(refusal) => app.warn(refusal.to_string()),
        }
    };
    let way = |label, symbol, about: &'static str| {
        button(label)
            .icon(symbol)
            .class("way")
            .after(view! { <small>{about}</small> }.into_any())
    };
    let room = if Site::get().exported {
        view! { <p class="muted">{NO_ROOMS}</p> }.into_any()
    } else {
        way("Create a room", "share", "Send friends a link").on(move || {
            if let Some(view) = session.view.get_untracked() {
                let first = view.roster.names().into_iter().next();
                if let Some(typed) = first.filter(|name| !NAMES.contains(&name.as_str())) {
                    storage::write(rooms::OWN_NAME, &typed);
                }
                open_room(app, Opening::Setting(view.setting));
            }
        })
    };
    let slug = kind.slug();
    let body = view! {
        <section class=format!("panel game-card {slug}")>
            {art(&format!("hero-{slug}"), "scene")}
            <h1>{art(&format!("title-{slug}"), "lettering")}<span class="unseen">{kind.title()}</span></h1>
            <p>{pitch(kind)}</p>
            <div class="ways">
                {way("Play on this device", "people", "Pass it round").class("primary").on(move || start(false))}
                {room}
                {way("Play alone", "bot", "With two bots").on(move || start(true))}
            </div>
            <a class="button small quiet" href=Route::Rules(kind).href()>{icon("rules")}"Read the rules, or learn as you play"</a>
        </section>
        <div class="stack">
            {arrange::seats(session)}
            {arrange::setting(session)}
            <div class="start"><small class="grow">"On this device, as set here."</small>{button("Start game").class("primary").on(move || start(false))}</div>
        </div>
    };
    frame("two-columns set-up", body.into_any())
}

/// The first seat as a person's, and two bots.
fn with_two_bots(seats: Vec<(String, bool)>) -> Vec<(String, bool)> {
    let mut names: Vec<String> = seats
        .into_iter()
        .map(|(name, _)| name)
        .take(*SEATS.start())
        .collect();
    while names.len() < *SEATS.start() {
        names.push(spare_name(&names).to_owned());
    }
    names
        .into_iter()
        .enumerate()
        .map(|(at, name)| (name, at > 0))
        .collect()
}

/// Makes a room and goes there.
pub fn open_room(app: App, opening: Opening) {
    thread_local! {
        static ASKING: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
    }
    if ASKING.replace(true) {
        return;
    }
    browser::spawn(async move {
        match rooms::create(opening).await {
            Ok(code) => app.go(&Route::Room(code.to_string())),
            Err(failure) => app.warn(format!("No room was made. {failure}")),
        }
        ASKING.set(false);
    });
}
