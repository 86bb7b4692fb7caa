//! The text itself, on ruled paper. A copy behind the field carries the line numbers and highlights.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::{div, map, paragraph, work::Work};
use crate::{
    client::browser,
    rules::{
        castaway::{Decklist, Sketch},
        typed::MAX_BYTES,
    },
    table::ContentKind,
    ui::parts::{effect, live, nothing},
};

/// More than any map has. Past it the field scrolls instead.
const MOST_RULED: usize = 700;

pub fn page(work: Work) -> AnyView {
    let (title, key) = match work.kind {
        ContentKind::Map => (
            "The track",
            "A number is that many blank spaces. A word is printed in black, and a *starred one in pink. A [Title] starts a chamber.",
        ),
        ContentKind::Island => (
            "Type or paste it",
            "Twenty rows of twenty: . grass, : beach, X brush, ~ water, and H, E, L and P for the slots.",
        ),
        ContentKind::Deck => (
            "Type or paste it",
            "A count and a card on each line, like 2 Machete, 2 hands. Rows from a spreadsheet work too.",
        ),
    };
    // A text that the other tools cannot read can be mended only here.
    effect(move || {
        let text = work.text();
        let unreadable = match work.kind {
            ContentKind::Map => true,
            ContentKind::Island => Sketch::read(&text).is_err(),
            ContentKind::Deck => Decklist::read(&text).is_err(),
        };
        if unreadable {
            unfold();
        }
    });
    let typed = move |event| {
        let field: HtmlTextAreaElement = event_target(&event);
        let caret = field.selection_start().ok().flatten().unwrap_or_default();
        let titles_above = field
            .value()
            .encode_utf16()
            .take(caret as usize)
            .filter(|unit| *unit == u16::from(b'['))
            .count();
        work.set(field.value());
        map::show_chamber(titles_above);
    };
    let field = view! {
        <textarea aria-label=format!("The {} as text", work.kind.noun()) aria-describedby="readiness"
            spellcheck="false" autocapitalize="off" autocomplete="off" prop:value=move || work.text()
            on:focus=move |_| work.begin_step() on:input=typed />
    };
    let mistake = live(move || {
        paragraph(
            "faulty at-hand",
            work.mistake()
                .map(|mistake| mistake.to_string())
                .unwrap_or_default(),
        )
    });
    view! {
        <details class="panel typing" open=browser::matches_media("(min-width: 46rem)")>
            <summary><h2>{title}</h2></summary>
            <div class="stack">
                {div("ruled", vec![live(move || ruling(work)), field.into_any()])}
                <div aria-hidden="true">{mistake}</div>
                {if work.kind == ContentKind::Map { map::additions(work) } else { nothing() }}
                {paragraph("muted key", key)}
            </div>
        </details>
    }
    .into_any()
}

fn ruling(work: Work) -> AnyView {
    let (text, faulty) = (work.text(), work.mistake().and_then(|mistake| mistake.line));
    let text = if text.len() > MAX_BYTES { "" } else { &text };
    let lines = text.split('\n').zip(1..=MOST_RULED).map(|(line, number)| {
        let pieces: Vec<&str> = match line.contains('*') {
            true => line.split_inclusive(' ').collect(),
            false => vec![line],
        };
        let class = if faulty == Some(number) {
            "line at-fault"
        } else {
            "line"
        };
        div(class, pieces.into_iter().map(highlighted).collect())
    });
    view! { <div aria-hidden="true">{lines.collect::<Vec<_>>()}</div> }.into_any()
}

fn highlighted(piece: &str) -> AnyView {
    let class = match piece.chars().next() {
        Some('*') => "starred",
        Some('[') => "titled",
        _ => "",
    };
    let (word, gap) = piece.split_at(piece.trim_end().len());
    view! { <span><span class=class>{word.to_owned()}</span>{gap.to_owned()}</span> }.into_any()
}

fn unfold() {
    drop(browser::find(".typing").map(|details| details.set_attribute("open", "")));
}

/// Puts the caret at the end of a line, counted from 1.
pub fn show_line(text: &str, line: usize) {
    unfold();
    let lengths = text
        .split('\n')
        .take(line)
        .map(|line| line.encode_utf16().count() as u32 + 1);
    let end = lengths.sum::<u32>().saturating_sub(1);
    if let Some(field) = browser::find(".ruled textarea") {
        let field: HtmlTextAreaElement = field.unchecked_into();
        drop(field.set_selection_range(end, end).and(field.focus()));
    }
    if let Some(line) = browser::find(".line.at-fault") {
        line.scroll_into_view_with_bool(false);
    }
}
