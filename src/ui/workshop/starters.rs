//! Texts to start from: a blank, a copy of a built-in, or a surprise.

use leptos::prelude::*;

use super::{div, map, panel, work::Work};
use crate::{
    client::browser,
    rules::{
        castaway::Island,
        leftovers::{Map, Theme},
        typed,
    },
    table::{Content, ContentKind},
    ui::{App, parts::button},
};

const SEED_NOTE: &str = "# A surprise from seed ";

/// The least that can be played.
pub fn blank(kind: ContentKind) -> String {
    match kind {
        ContentKind::Map => "name: My Dungeon\ntheme: spleen\n\n[The Way In]\n20\n".into(),
        ContentKind::Island => format!(
            "name: My Island\n{}{shore}{}{shore}",
            "....................\n".repeat(15),
            "::::HH:EE:LL:PP:::::\n".repeat(3),
            shore = "::::::::::::::::::::\n"
        ),
        ContentKind::Deck => {
            "name: My Deck\n1 Letter H\n1 Letter E\n1 Letter L\n1 Letter P\n1 Fire\n1 Branches\n"
                .into()
        }
    }
}

pub fn copy(built_in: &Content) -> String {
    let name = format!("My {}", built_in.name().trim_start_matches("The "));
    typed::with_header(&built_in.to_string(), "name", &name)
}

/// Short enough to tell a friend.
pub fn fresh_seed() -> u64 {
    browser::random_number() % 100_000
}

/// A map in the theme, or else an island.
pub fn surprise(theme: Option<Theme>, seed: u64) -> String {
    let text = match theme {
        Some(theme) => Map::surprise(theme, seed).to_string(),
        None => Island::surprise(seed).to_string(),
    };
    format!("{SEED_NOTE}{seed}\n{text}")
}

pub fn surprise_panel(work: Work) -> AnyView {
    let app = App::get();
    let seed = move || {
        let text = work.text();
        let seed = text.lines().find_map(|line| line.strip_prefix(SEED_NOTE));
        seed.unwrap_or_default().to_owned()
    };
    let grow = move |from: u64| {
        if seed().is_empty() {
            app.say("Surprise! Undo brings back what you had.");
        }
        let theme = (work.kind == ContentKind::Map).then(|| map::theme(&work.text()));
        work.change(surprise(theme, from));
    };
    let typed_seed = move |event| match event_target_value(&event).trim().parse() {
        Ok(seed) => grow(seed),
        Err(_) => app.warn("A seed is a whole number, such as 42."),
    };
    let field = view! {
        <label>"Seed"<input type="text" inputmode="numeric" placeholder="any number" prop:value=seed on:change=typed_seed /></label>
    };
    let roll = button("Surprise me")
        .icon("dice")
        .class("repeats")
        .on(move || grow(fresh_seed()));
    panel(
        "Out of ideas?",
        vec![div("code-form", vec![field.into_any(), roll])],
    )
}
