//! The shelf: rooms to go back to, games to resume and stories to reread.

use leptos::prelude::*;

use crate::{
    client::{
        browser, files, rooms,
        shelf::{self, Shelved},
        storage,
    },
    rules::{Outcome, counted},
    table::{
        Code, Kind,
        save::{self, Save},
    },
    ui::{
        App, Route,
        parts::{all, art, button, effect, file_button, icon, live},
    },
};

const FILE_ENDING: &str = "stragglers.json";

pub fn export(save: &Save) {
    let setting = save.table.view().setting;
    files::download(
        &format!("{} {}", setting.kind().slug(), setting.place()),
        FILE_ENDING,
        &save.write(),
    );
}

pub fn shelf() -> AnyView {
    let app = App::get();
    // The app's toast outlives this page, and may undo a deletion from another.
    let changed = ArcTrigger::new();
    let hear = changed.clone();
    effect(move || {
        let changed = hear.clone();
        browser::listen("storage", move |_| changed.notify());
    });
    let imported =
        Callback::new(move |(name, text): (String, Result<String, String>)| {
            match text.and_then(|text| shelf::import(&text).map_err(|why| why.to_string())) {
                Ok(id) => app.go(&Route::Play(id)),
                Err(why) => app.warn(format!("{name} cannot be imported: {why}.")),
            }
        });
    let rows = live(move || {
        changed.track();
        let mut rows = Vec::new();
        if app.ready.get() {
            rows.extend(
                rooms::joined()
                    .into_iter()
                    .map(|(code, kind, seen)| room(code, kind, seen, &changed)),
            );
            rows.extend(
                shelf::list()
                    .into_iter()
                    .map(|shelved| game(shelved, &changed)),
            );
        }
        if rows.is_empty() {
            return view! { <p class="muted">"Every game is saved as you play, and waits for you here."</p> }.into_any();
        }
        view! { <ul class="shelf">{all(rows)}</ul> }.into_any()
    });
    view! {
        <section class="panel">
            <div class="row between"><h2>"Your games"</h2>{file_button("Import a game", 2 * save::MAX_BYTES, imported)}</div>
            {rows}
        </section>
    }
    .into_any()
}

fn room(code: Code, kind: Kind, seen: u32, changed: &ArcTrigger) -> AnyView {
    let title = format!("Room {}", code.spoken());
    let buttons = vec![
        link("Return", &title, &Route::Room(code.to_string())),
        remove("Forget", &title, rooms::key(code), changed),
    ];
    row(
        picture(kind),
        title,
        format!("{} · {}", kind.title(), ago(seen)),
        buttons,
    )
}

fn game(Shelved { id, text, save }: Shelved, changed: &ArcTrigger) -> AnyView {
    let save = match save {
        Ok(save) => save,
        Err(why) => {
            let title = "A game that cannot be opened";
            let keep = button("Export it")
                .icon_only("download")
                .class("quiet")
                .on(move || files::download("unreadable game", FILE_ENDING, &text));
            let buttons = vec![keep, remove("Delete", title, shelf::key(&id), changed)];
            return row(
                icon("warning"),
                title.into(),
                format!("It has been kept, but {why}."),
                buttons,
            );
        }
    };
    let view = save.table.view();
    let (kind, title) = (view.setting.kind(), view.setting.place().to_owned());
    let (verb, state) = match (view.outcome(), kind) {
        (None, _) => ("Resume", ""),
        (Some(Outcome::Won), Kind::Leftovers) => ("Reread", "Escaped · "),
        (Some(Outcome::Lost), Kind::Leftovers) => ("Reread", "Perished · "),
        (Some(Outcome::Won), Kind::Castaway) => ("Review", "Rescued · "),
        (Some(Outcome::Lost), Kind::Castaway) => ("Review", "Lost · "),
    };
    let about = format!(
        "{state}{} · {}",
        view.roster.names().join(", "),
        ago(save.played)
    );
    let buttons = vec![
        link(verb, &title, &Route::Play(id.clone())),
        button(format!("Export {title}"))
            .icon_only("download")
            .class("quiet")
            .on(move || export(&save)),
        remove("Delete", &title, shelf::key(&id), changed),
    ];
    row(picture(kind), title, about, buttons)
}

fn picture(kind: Kind) -> AnyView {
    art(
        if kind == Kind::Leftovers {
            "monster"
        } else {
            "palm"
        },
        "",
    )
}

fn link(verb: &'static str, title: &str, route: &Route) -> AnyView {
    view! { <a class="button small" href=route.href()>{verb}<span class="unseen">{format!(" {title}")}</span></a> }.into_any()
}

fn remove(verb: &str, title: &str, key: String, changed: &ArcTrigger) -> AnyView {
    let (app, changed, done) = (
        App::get(),
        changed.clone(),
        format!("{title} is off the shelf."),
    );
    button(format!("{verb} {title}"))
        .icon_only("trash")
        .class("quiet")
        .on(move || {
            let (key, changed, text) = (
                key.clone(),
                changed.clone(),
                storage::read(&key).unwrap_or_default(),
            );
            storage::remove(&key);
            changed.notify();
            app.offer_undo(done.clone(), move || {
                storage::write(&key, &text);
                changed.notify();
            });
        })
}

fn row(picture: AnyView, title: String, about: String, buttons: Vec<AnyView>) -> AnyView {
    view! { <li>{picture}<span class="grow"><b><bdi>{title}</bdi></b><small>{about}</small></span><span class="row">{all(buttons)}</span></li> }.into_any()
}

fn ago(then: u32) -> String {
    match browser::now_in_seconds().saturating_sub(then) as usize / 60 {
        0 => "just now".into(),
        minutes @ 1..60 => counted(minutes, "minute") + " ago",
        minutes @ 60..1440 => counted(minutes / 60, "hour") + " ago",
        minutes => counted(minutes / 1440, "day") + " ago",
    }
}
