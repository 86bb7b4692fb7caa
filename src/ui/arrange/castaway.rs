//! The options of Castaway.

use std::sync::Arc;

use leptos::prelude::*;

use super::{current, offered};
use crate::{
    client::Session,
    rules::{
        castaway::{self, Mode, Square},
        counted,
        seat::Seat,
    },
    table::{Command, Content, Setting},
    ui::parts::{all, art_href, choice, live, nothing, piece, seat_class, switch, terrain},
};

/// Draws one group of options from the setting as it stands.
type Options = fn(Session, &castaway::Setting) -> AnyView;

pub fn form(session: Session) -> AnyView {
    let part = |draw: Options| {
        live(move || chosen(session).map_or_else(nothing, |setting| draw(session, &setting)))
    };
    view! {
        {all([part(islands), part(decks), part(modes), part(length)])}
        <details><summary>"Starting squares"</summary>{part(starts)}</details>
    }
    .into_any()
}

fn chosen(session: Session) -> Option<Arc<castaway::Setting>> {
    match current(session)? {
        Setting::Castaway(setting) => Some(setting),
        Setting::Leftovers(_) => None,
    }
}

fn change(session: Session, edit: &dyn Fn(&mut castaway::Setting)) {
    if let Some(mut setting) = untrack(|| chosen(session)) {
        edit(Arc::make_mut(&mut setting));
        session.send(Command::Choose(Setting::Castaway(setting)));
    }
}

fn tile(picture: AnyView, name: &str, about: &str) -> AnyView {
    view! { {picture}<b><bdi>{name.to_owned()}</bdi></b><small>{about.to_owned()}</small> }
        .into_any()
}

/// A choice among islands or among decks.
fn shelf(
    session: Session,
    legend: &str,
    class: &str,
    (offered, at): (Vec<Content>, usize),
) -> AnyView {
    let tiles = offered.iter().map(|content| match content {
        Content::Island(island) => tile(terrain(island.sketch()), island.name(), ""),
        Content::Deck(deck) => tile(nothing(), deck.name(), &counted(deck.cards().len(), "card")),
        Content::Map(_) => nothing(),
    });
    choice(legend, class, tiles.collect(), Some(at), move |at| {
        change(session, &|setting| match offered[at].clone() {
            Content::Island(island) => (setting.island, setting.starts) = (*island, Vec::new()),
            Content::Deck(deck) => setting.deck = deck,
            Content::Map(_) => {}
        });
    })
}

fn islands(session: Session, setting: &castaway::Setting) -> AnyView {
    let chosen = Content::Island(Box::new(setting.island.clone()));
    shelf(session, "Island", "islands", offered(chosen))
}

fn decks(session: Session, setting: &castaway::Setting) -> AnyView {
    match offered(Content::Deck(setting.deck.clone())) {
        (only, _) if only.len() == 1 => nothing(),
        several => shelf(session, "Deck", "", several),
    }
}

fn modes(session: Session, setting: &castaway::Setting) -> AnyView {
    let tiles = Mode::ALL.map(|mode| {
        let about = match mode {
            Mode::Easy => "No beasts, pits or wildfire.",
            Mode::Standard => "The whole deck.",
            Mode::Hard => "Less food, water and gear.",
        };
        tile(nothing(), mode.name(), about)
    });
    let at = Mode::ALL.iter().position(|mode| *mode == setting.mode);
    choice("Difficulty", "", tiles.into(), at, move |at| {
        change(session, &|setting| setting.mode = Mode::ALL[at])
    })
}

fn length(session: Session, setting: &castaway::Setting) -> AnyView {
    let about = "All four letters are in the top 36 cards.";
    switch("Short game", about, setting.short, move |short| {
        change(session, &|setting| setting.short = short)
    })
}

fn starts(session: Session, setting: &castaway::Setting) -> AnyView {
    let names = session.names();
    let starts = setting.starts_for(names.len());
    let seats = || Seat::all(names.len()).zip(starts.iter().copied());
    let pieces = seats().map(|(seat, at)| {
        let (class, x, y) = (seat_class(seat), at.column() * 20, at.row() * 20);
        let href = art_href(&class);
        format!(r#"<use class="{class}" href="{href}" x="{x}" y="{y}" width="20" height="20"/>"#)
    });
    let fields = seats().map(|(seat, _)| start(session, setting, seat, &starts));
    view! {
        <div class="landing">
            {terrain(setting.island.sketch())}
            <svg class="pieces" viewBox="0 0 400 400" aria-hidden="true" inner_html={pieces.collect::<String>()}></svg>
        </div>
        <div class="starts">{all(fields)}</div>
    }
    .into_any()
}

fn start(session: Session, setting: &castaway::Setting, seat: Seat, starts: &[Square]) -> AnyView {
    let (own, starts) = (starts[seat.index()], starts.to_vec());
    let free = (setting.island.landing().iter())
        .filter(|square| *square == own || !starts.contains(square));
    let option = |square: Square| {
        let selected = if square == own { " selected" } else { "" };
        format!("<option{selected}>{square}</option>")
    };
    let options: String = free.map(option).collect();
    let pick = move |event| {
        let name = event_target_value(&event);
        change(session, &|setting| {
            setting.starts.clone_from(&starts);
            setting.starts[seat.index()] = Square::all()
                .find(|square| square.to_string() == name)
                .unwrap_or(own);
        });
    };
    let label = format!("{} starts on", session.name_of(seat));
    view! { <label>{piece(seat)}<select aria-label=label inner_html=options on:change=pick></select></label> }.into_any()
}
