//! A map's own tools: the dungeon that is drawn as you type, its theme, and pieces of track to add.

use leptos::prelude::*;

use super::{div, paragraph, work::Work};
use crate::{
    client::browser,
    rules::{
        chance::pick,
        leftovers::{Ink, Map, Theme},
        typed,
    },
    ui::{
        leftovers::dungeon,
        parts::{all, art, button, choice, effect, live},
    },
};

const COLUMNS: usize = 5;

/// The dungeon waits for a pause this long, so that drawing a big one never holds up a keystroke.
const PAUSE_MS: u32 = 80;

/// The theme that a text asks for, even while it has mistakes.
pub fn theme(text: &str) -> Theme {
    let (_, typed) = typed::header(text, "theme").unwrap_or_default();
    let found = Theme::ALL
        .into_iter()
        .find(|theme| theme.key().eq_ignore_ascii_case(&typed));
    found.unwrap_or(Theme::Spleen)
}

/// Half-way through a word the track ends on it, and that should be drawn too.
fn drawable(text: &str) -> Option<Map> {
    Map::parse(text)
        .or_else(|_| Map::parse(&format!("{text}\n_")))
        .ok()
}

pub fn board(work: Work) -> AnyView {
    let drawn = RwSignal::new(drawable(&work.text()));
    effect(move || {
        let text = work.text();
        browser::spawn(async move {
            browser::sleep(PAUSE_MS).await;
            let is_current = work
                .creation
                .try_read_untracked()
                .is_some_and(|now| now.text == text);
            if let Some(map) = is_current.then(|| drawable(&text)).flatten() {
                drawn.set(Some(map));
            }
        });
    });
    let dungeon = live(move || {
        all(drawn
            .read()
            .as_ref()
            .map(|map| dungeon::preview(map, COLUMNS)))
    });
    let complaint = live(move || {
        all(work.mistake().map(|mistake| {
            let words = match mistake.line {
                Some(line) => format!("Something on line {line} disagrees with me."),
                None => "I can't lurk in this yet.".into(),
            };
            div("complaint", vec![art("monster", ""), paragraph("", words)])
        }))
    });
    view! { <section class="drawn" aria-label="The dungeon as drawn" tabindex="0">{complaint}{dungeon}</section> }.into_any()
}

/// Once the dungeon is redrawn, brings the chamber with this title into view. They count from 1.
pub fn show_chamber(title: usize) {
    browser::spawn(async move {
        browser::sleep(2 * PAUSE_MS).await;
        let chamber = browser::find(&format!(".drawn .chamber:nth-child({title} of :has(h3))"));
        if let Some((frame, chamber)) = browser::find(".drawn").zip(chamber) {
            let head = chamber.offset_top();
            let foot = head + chamber.offset_height() - frame.client_height();
            frame.set_scroll_top(frame.scroll_top().min(head).max(foot));
        }
    });
}

pub fn themes(work: Work) -> AnyView {
    let tile = |theme: Theme| {
        vec![
            art(&format!("map-{}", theme.key()), "strip"),
            paragraph("", theme.key()),
        ]
        .into_any()
    };
    let tiles = live(move || {
        let chosen = theme(&work.text());
        let at = Theme::ALL.iter().position(|theme| *theme == chosen);
        choice(
            "Theme",
            "themes",
            Theme::ALL.map(tile).into(),
            at,
            move |at| work.change_header("theme", Theme::ALL[at].key()),
        )
    });
    div("panel", vec![tiles])
}

/// Stars and brackets are a nuisance on a phone's keyboard.
pub fn additions(work: Work) -> AnyView {
    let add = move |piece: &str| {
        work.change(format!("{}{piece}7\n", work.text().trim_end()));
        show_chamber(work.text().matches('[').count());
    };
    let add_word = move |star: &str, ink| {
        let nouns = theme(&work.text()).nouns(ink);
        add(&format!(
            " {star}{} ",
            pick(&mut browser::fresh_chance(), &nouns)
        ));
    };
    let chip = |label: &str, class| {
        button(label)
            .icon("plus")
            .class("chip repeats")
            .class(class)
    };
    div(
        "row",
        vec![
            chip("Pink word", "pink").on(move || add_word("*", Ink::Pink)),
            chip("Black word", "black").on(move || add_word("", Ink::Black)),
            chip("Chamber", "").on(move || add("\n[Deeper Still]\n")),
        ],
    )
}
