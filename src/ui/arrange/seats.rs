//! The list of seats: naming, ordering, adding and removing.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::{
    client::{Session, browser},
    rules::seat::{SEATS, Seat},
    table::{Command, Kind, Player, Refusal, Roster},
    ui::{
        App,
        parts::{all, button, effect, live, nothing, piece},
    },
};

pub fn seats(session: Session) -> AnyView {
    let list = live(move || {
        let Some(view) = session.view.get() else {
            return nothing();
        };
        let roster = &view.roster;
        let rows = all(Seat::all(roster.seats.len()).map(|seat| row(session, roster, seat)));
        let full = (roster.seats.len() >= *SEATS.end()).then(|| Refusal::NoSeatLeft.to_string());
        let name = roster.spare_name();
        let add = |label: &str, symbol, bot| {
            let add = move || {
                session.send(Command::AddSeat {
                    name: name.to_owned(),
                    bot,
                })
            };
            button(label)
                .icon(symbol)
                .class("small")
                .unless(full.clone())
                .on(add)
        };
        let joined = session
            .you
            .get()
            .and_then(|you| roster.member(you))
            .is_some_and(|you| !you.name.is_empty());
        let adders = match (session.room, joined) {
            (None, _) => vec![
                add("Add a player", "plus", false),
                add("Add a bot", "bot", true),
            ],
            (Some(_), true) => vec![
                add("Add a seat on this device", "plus", false),
                add("Add a bot", "bot", true),
            ],
            (Some(_), false) => Vec::new(),
        };
        let order = match view.setting.kind() {
            Kind::Leftovers => "Who is the youngest? They start, so move them to the top.",
            Kind::Castaway => "Play goes down the list.",
        };
        view! {
            <p class="muted">{format!("Three to six seats. {order}")}</p>
            <ol class="seats">{rows}</ol>
            <div class="row">{all(adders)}</div>
        }
        .into_any()
    });
    view! { <section class="panel"><h2>"Seats"</h2>{list}</section> }.into_any()
}

fn row(session: Session, roster: &Roster, seat: Seat) -> AnyView {
    let place = &roster.seats[seat.index()];
    let (name, present) = (&place.name, session.presence.get().members);
    let you = session.you.get().filter(|_| session.has_a_say());
    let may_change = you.is_some_and(|you| roster.may_change(you, &present, seat).is_ok());
    let note = match place.player {
        Player::Person(_) if session.room.is_none() => "",
        Player::Person(member) if Some(member) == you => "you",
        Player::Person(member) if present.contains(&member) => "here",
        Player::Person(_) | Player::Nobody => "away",
        Player::Bot | Player::StandIn(_) => "bot",
    };
    let rename = move |event| {
        let input: HtmlInputElement = event_target(&event);
        session.send_then(
            Command::RenameSeat {
                was: None,
                seat,
                name: input.value(),
            },
            move |applied| {
                drop(input.set_attribute("aria-invalid", if applied { "false" } else { "true" }));
            },
        );
    };
    // The field is rewritten only when the name changes, so an arrival never wipes what is being typed.
    let field = if may_change {
        let shown = name.clone();
        let input = NodeRef::<leptos::html::Input>::new();
        effect(move || {
            if let Some(input) = input
                .get()
                .filter(|input| input.get_attribute("data-name").as_ref() != Some(&shown))
            {
                input.set_value(&shown);
                drop(
                    input
                        .set_attribute("data-name", &shown)
                        .and(input.remove_attribute("aria-invalid")),
                );
            }
        });
        view! {
            <input type="text" class="grow" dir="auto" autocomplete="off" node_ref=input value=name.clone()
                aria-label=format!("Name of seat {}", seat.0 + 1) on:change=rename />
        }
        .into_any()
    } else {
        view! { <b class="grow"><bdi>{name.clone()}</bdi></b> }.into_any()
    };
    let up = you.map(|_| {
        let first = (seat.0 == 0).then(|| format!("{name} goes first already."));
        let up = move || {
            session.send(Command::MoveSeat {
                seat,
                to: Seat(seat.0.saturating_sub(1)),
            })
        };
        button(format!("Move {name} up"))
            .icon_only("up")
            .class("quiet")
            .unless(first)
            .on(up)
    });
    let remove = may_change.then(|| {
        button(format!("Remove {name}"))
            .icon_only("close")
            .class("quiet")
            .on(move || session.send(Command::RemoveSeat(seat)))
    });
    view! { <li>{piece(seat)}{field}<small class=format!("note {note}")>{note}</small>{all(up)}{all(remove)}</li> }.into_any()
}

/// False, with the reason shown, while a field holds a name that was refused.
pub fn names_are_sound(app: App) -> bool {
    let Some(field) = browser::find(".seats [aria-invalid=true]") else {
        return true;
    };
    app.warn("Change that name first. Each is one word, and no two are the same.");
    drop(field.focus());
    false
}
