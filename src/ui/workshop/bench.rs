//! The workshop's front page: what you have made, and the ways to start something.

use leptos::prelude::*;

use super::{deck, div, href, map, open, paragraph, starters};
use crate::{
    client::{browser, creations::Creation},
    rules::{
        castaway::{Card, Decklist, Sketch},
        leftovers::Theme,
        seat::Seat,
        typed,
    },
    table::{ContentKind, save::Save},
    ui::{
        App, Route,
        parts::{all, art, button, card_art, file_button, live, nothing, piece, terrain},
    },
};

pub fn bench(refusal: RwSignal<String>) -> AnyView {
    let app = App::get();
    let opened = Callback::new(move |(name, text): (String, Result<String, String>)| {
        match text.and_then(|text| take_in(&text)) {
            Ok(creation) => open(app, &creation),
            Err(why) => refusal.set(format!("{name} cannot be opened: {why}.")),
        }
    });
    let makers = [(0, "quill"), (1, "card-machete"), (2, "card-branches")]
        .map(|(seat, tool)| div("maker", vec![piece(Seat(seat)), art(tool, "tool")]));
    view! {
        <div class="bench-head">
            {div("makers", makers.into())}
            <h1>"The workshop"</h1>
            <p class="muted">"Make something to get lost in, or type in the boards that you own. It stays on this device until you share it."</p>
            // UTF-16 takes two bytes to a letter.
            {file_button("Open a file", 2 * typed::MAX_BYTES, opened)}
        </div>
        <p class="refusal" role="alert">{move || refusal.get()}</p>
        {creations()}
        {div("benches", ContentKind::ALL.map(ways_to_start).into())}
    }
    .into_any()
}

/// A file with mistakes is taken too: the editor is where to mend it.
fn take_in(text: &str) -> Result<Creation, String> {
    match ContentKind::of(text) {
        Ok(kind) => Ok(Creation::keep(kind, text)),
        Err(_) if Save::read(text).is_ok() => {
            Err("it is a saved game; import it on the home page".into())
        }
        Err(mistake) => Err(mistake.to_string()),
    }
}

fn ways_to_start(kind: ContentKind) -> AnyView {
    let app = App::get();
    let (title, about) = match kind {
        ContentKind::Map => (
            "Dig a dungeon",
            "For The Leftovers. Type a track, and litter it with words.",
        ),
        ContentKind::Island => (
            "Paint an island",
            "For Castaway. Brush on thickets, lagoons and beaches.",
        ),
        ContentKind::Deck => (
            "Stack a deck",
            "For Castaway. Decide what is lying about, and what bites.",
        ),
    };
    let start = move |text: &str| open(app, &Creation::keep(kind, text));
    let mut fresh = vec![
        button(format!("New {}", kind.noun()))
            .icon("plus")
            .class("primary")
            .on(move || start(&starters::blank(kind))),
    ];
    if kind != ContentKind::Deck {
        fresh.push(button("Surprise me").icon("dice").on(move || {
            let seed = starters::fresh_seed();
            let theme = Theme::ALL[seed as usize % Theme::ALL.len()];
            start(&starters::surprise(
                (kind == ContentKind::Map).then_some(theme),
                seed,
            ));
        }));
    }
    let built_in = kind.built_in();
    let sample = built_in
        .get(2)
        .or(built_in.first())
        .map(ToString::to_string);
    let copies = built_in.into_iter().map(|content| {
        button(content.name())
            .class("chip")
            .on(move || start(&starters::copy(&content)))
    });
    view! {
        <section class="panel" aria-label=title>
            {picture(kind, &sample.unwrap_or_default())}
            <h2>{title}</h2>
            <p>{about}</p>
            {div("row", fresh)}
            {paragraph("muted", "Or change a copy of")}
            {div("row", copies.collect())}
        </section>
    }
    .into_any()
}

fn picture(kind: ContentKind, text: &str) -> AnyView {
    match kind {
        ContentKind::Map => div(
            "picture",
            vec![art(&format!("map-{}", map::theme(text).key()), "strip")],
        ),
        ContentKind::Island => div(
            "picture isle",
            vec![
                Sketch::read(text)
                    .map_or_else(|_| art("palm", "card-art"), |sketch| terrain(&sketch)),
            ],
        ),
        ContentKind::Deck => {
            let list = Decklist::read(text).ok();
            let held = |card: &Card| {
                list.as_ref()
                    .is_some_and(|list| deck::row(list, *card).count > 0)
            };
            let showy = [
                Card::Dog,
                Card::Machete,
                Card::Snakebite,
                Card::Food,
                Card::Fire,
                Card::Branches,
            ];
            let fan = showy.into_iter().filter(held).chain(Card::LETTERS).take(5);
            div("picture fan", fan.map(card_art).collect())
        }
    }
}

fn creations() -> AnyView {
    // The app's toast outlives this screen, and may undo a deletion from another.
    let changed = ArcTrigger::new();
    let heard = changed.clone();
    browser::listen("storage", move |_| heard.notify());
    live(move || {
        changed.track();
        let made = ContentKind::ALL.into_iter().flat_map(Creation::list);
        let tiles: Vec<AnyView> = made
            .map(|creation| tile(creation, changed.clone()))
            .collect();
        if tiles.is_empty() {
            return nothing();
        }
        view! { <h2>"Your creations"</h2><ul class="creations">{all(tiles)}</ul> }.into_any()
    })
}

fn tile(creation: Creation, changed: ArcTrigger) -> AnyView {
    let (app, name) = (App::get(), creation.name());
    let state = match creation.read() {
        _ if creation.is_unsaved() => paragraph("faulty", "Not saved: open it and download it"),
        Ok(content) => paragraph("muted", content.sizes()),
        Err(_) => paragraph("faulty", "Has a mistake to put right"),
    };
    let (picture, link) = (
        picture(creation.kind, &creation.text),
        href(Route::Workshop, &creation),
    );
    let delete = button(format!("Delete {name}"))
        .icon_only("trash")
        .class("quiet")
        .on(move || {
            let (creation, changed) = (creation.clone(), changed.clone());
            creation.delete();
            changed.notify();
            app.offer_undo(format!("{} is deleted.", creation.name()), move || {
                creation.save();
                changed.notify();
            });
        });
    view! { <li>{picture}<div class="grow"><a href=link><bdi>{name}</bdi></a>{state}</div>{delete}</li> }.into_any()
}
