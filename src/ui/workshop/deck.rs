//! A deck laid out: every kind of card, with how many there are and the hands that each takes.

use leptos::prelude::*;

use super::{div, paragraph, work::Work};
use crate::{
    rules::{
        castaway::{Card, DeckRow, Decklist},
        counted,
    },
    ui::{
        App,
        parts::{all, button, card_face, live},
    },
};

pub fn row(list: &Decklist, card: Card) -> DeckRow {
    list.every_row()[card as usize]
}

pub fn board(work: Work) -> AnyView {
    let list = Memo::new(move |last: Option<&Option<Decklist>>| {
        Decklist::read(&work.text()).ok().or_else(|| last?.clone())
    });
    let group = move |title: &'static str, belongs: fn(Card) -> bool| {
        live(move || {
            let rows = list
                .read()
                .as_ref()
                .map(Decklist::every_row)
                .unwrap_or_default();
            let rows: Vec<DeckRow> = rows.into_iter().filter(|row| belongs(row.card)).collect();
            let total = rows
                .iter()
                .fold(0, |total, row| row.count.saturating_add(total));
            let faulty = faulty_card(work);
            let cards = all(rows
                .into_iter()
                .map(|row| card(work, row, faulty == Some(row.card))));
            view! { <h2>{title}<small class="muted">{counted(total as usize, "card")}</small></h2><ul class="spread">{cards}</ul> }.into_any()
        })
    };
    let groups = vec![
        group("Events", Card::is_event),
        group("Items", |card| !card.is_event() && !card.is_letter()),
        group("Letters", Card::is_letter),
    ];
    div("stack laid-out", groups)
}

/// The card on the line at fault, or the one that the deck is told to add.
fn faulty_card(work: Work) -> Option<Card> {
    let (mistake, text) = (work.mistake()?, work.text());
    let line = match mistake.line {
        Some(line) => text.lines().nth(line - 1)?,
        None => mistake.message.split('\'').nth(1)?,
    };
    Some(Decklist::read(line).ok()?.rows.first()?.card)
}

fn card(work: Work, row: DeckRow, is_faulty: bool) -> AnyView {
    let (app, DeckRow { card, count, hands }) = (App::get(), row);
    let name = card.name();
    // Changing a text that cannot be read would lose it.
    let change = move |count, hands| match Decklist::read(&work.text()) {
        Ok(mut list) => {
            list.rows = list.every_row();
            list.rows[card as usize] = DeckRow { card, count, hands };
            list.rows.retain(|row| row.count > 0);
            work.begin_step();
            work.reprint(&list.to_string());
        }
        Err(_) => app.warn(work.unplayable().unwrap_or_default()),
    };
    let tool = |label: String, icon| button(label).icon_only(icon).class("small repeats");
    let none = || (count == 0).then(|| format!("The deck has no {name} card."));
    let mut tools = vec![
        tool(format!("Fewer {name}"), "minus")
            .unless(none())
            .on(move || change(count - 1, hands)),
        paragraph("copies", count.to_string()),
        tool(format!("More {name}"), "plus").on(move || change(count.saturating_add(1), hands)),
    ];
    if !card.is_event() && !card.is_letter() {
        let label = format!("Change the hands for {name}, now {hands}");
        tools.push(
            tool(label, "hand")
                .unless(none())
                .on(move || change(count, (hands.min(2) + 1) % 3)),
        );
    }
    let class = match count {
        _ if is_faulty => "at-fault",
        0 => "left-out",
        1 => "",
        _ => "several",
    };
    view! { <li class=class>{card_face(card, hands.min(3).into())}{div("counter", tools)}</li> }
        .into_any()
}
