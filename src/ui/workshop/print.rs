//! Sheets for a real table. Everything fits the area that A4 and Letter have in common.

use leptos::prelude::*;

use super::{div, island::coordinates, paragraph, work::Work};
use crate::{
    client::browser,
    rules::castaway::{Deck, Island, SIDE, TOKENS},
    table::Content,
    ui::{
        leftovers::dungeon,
        parts::{art, button, card_face, live, nothing, terrain},
    },
};

/// Stones wide enough to write on.
const COLUMNS: usize = 7;

const CARDS_TO_A_SHEET: usize = 20;

/// The Print button, and the sheets, which are drawn only while they are wanted.
pub fn on_paper(work: Work) -> (AnyView, AnyView) {
    let printing = RwSignal::new(false);
    browser::listen("beforeprint", move |_| printing.set(true));
    browser::listen("afterprint", move |_| printing.set(false));
    let print = live(move || {
        button("Print")
            .icon("print")
            .class("small")
            .unless(work.unplayable())
            .on(move || {
                printing.set(true);
                browser::spawn(async {
                    // Gives the sheets their turn to be drawn.
                    browser::sleep(0).await;
                    drop(window().print());
                });
            })
    });
    let sheets = live(move || match printing.get().then(|| work.checked.get()) {
        Some(Ok(content)) => div("printout", sheets(&content)),
        _ => nothing(),
    });
    (print, sheets)
}

fn sheets(content: &Content) -> Vec<AnyView> {
    match content {
        Content::Map(map) => vec![
            paragraph(
                "",
                format!("The Leftovers · {} · one word to a stone", content.sizes()),
            ),
            dungeon::preview(map, COLUMNS),
        ],
        Content::Island(island) => {
            let mut sheets = vec![overview(island)];
            sheets.extend((0..4).map(|part| quarter(island, part)));
            sheets.extend(cards(&Deck::default()));
            sheets
        }
        Content::Deck(deck) => cards(deck),
    }
}

fn overview(island: &Island) -> AnyView {
    let parts = vec![
        paragraph("caption", format!("Castaway: {}", island.name())),
        div("canvas", vec![terrain(island.sketch()), coordinates()]),
        paragraph(
            "",
            "Cut out the next four sheets and join them for a full-size board, on which a card covers 2 by 3 squares. You also need a piece each, two six-sided dice, a twenty-sided die and these tokens.",
        ),
        div("row", (0..TOKENS).map(|_| art("token", "")).collect()),
    ];
    div("leaf", parts)
}

/// Numbered on both edges, because a token's place is rolled on two d20.
fn quarter(island: &Island, part: usize) -> AnyView {
    let numbers = |half: usize| {
        (1..=SIDE / 2)
            .map(|at| paragraph("", (half * SIDE / 2 + at).to_string()))
            .collect()
    };
    let (name, class) = [
        ("north-west", "quarter"),
        ("north-east", "quarter east"),
        ("south-west", "quarter south"),
        ("south-east", "quarter south east"),
    ][part];
    let board = vec![
        terrain(island.sketch()),
        div("across", numbers(part % 2)),
        div("down", numbers(part / 2)),
    ];
    div(
        "leaf",
        vec![
            paragraph("caption", format!("{}, {name}", island.name())),
            div(class, board),
        ],
    )
}

fn cards(deck: &Deck) -> Vec<AnyView> {
    let kinds = deck.cards().kinds();
    let cards: Vec<_> = kinds
        .flat_map(|(card, count)| std::iter::repeat_n(card, count))
        .collect();
    let sheets = cards
        .chunks(CARDS_TO_A_SHEET)
        .zip(1..)
        .map(|(cards, number)| {
            let faces = cards.iter().map(|card| card_face(*card, deck.hands(*card)));
            div(
                "leaf",
                vec![
                    paragraph("", format!("{}, sheet {number}", deck.name())),
                    div("cut-outs", faces.collect()),
                ],
            )
        });
    sheets.collect()
}
