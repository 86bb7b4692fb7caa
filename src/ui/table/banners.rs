//! Strips under the bar, for what needs saying until it is put right.

use leptos::prelude::*;

use super::{AtTable, Panel, menu};
use crate::{
    client::{Link, browser},
    rules::{counted, seat::Seat},
    table::{Command, Player},
    ui::parts::{all, button, effect, live, nothing},
};

/// A reload should not make the table think that someone has left.
const AWAY_AFTER_MS: u32 = 5000;

fn banner(class: &str, text: String, buttons: Vec<AnyView>) -> AnyView {
    view! { <div class=format!("banner {class}") role="status"><span>{text}</span>{all(buttons)}</div> }.into_any()
}

pub fn link(table: AtTable) -> AnyView {
    let session = table.session;
    live(move || match session.link.get() {
        Link::Reconnecting if session.busy.get() => banner(
            "warning",
            "Reconnecting… Your move will be sent.".into(),
            Vec::new(),
        ),
        Link::Reconnecting => banner(
            "warning",
            "Reconnecting… Nothing is lost.".into(),
            Vec::new(),
        ),
        Link::Device { saved: false } => banner(
            "warning",
            "This game is not being saved: the browser's storage is blocked or full.".into(),
            vec![
                button("Export game")
                    .class("small")
                    .on(move || menu::export(session)),
            ],
        ),
        _ => nothing(),
    })
}

pub fn in_game(table: AtTable) -> AnyView {
    all([
        own_standing(table),
        someone_away(table),
        missed_moves(table),
    ])
}

fn own_standing(table: AtTable) -> AnyView {
    let session = table.session;
    live(move || {
        let Some(view) = session.view.get().filter(|view| view.outcome().is_none()) else {
            return nothing();
        };
        let you = session.you.get();
        let people = |label| {
            button(label)
                .class("small")
                .on(move || table.open.set(Some(Panel::People)))
        };
        let kept_warm = view
            .roster
            .seats_where(|player| you.map(Player::StandIn) == Some(player))
            .next();
        match (session.room, kept_warm) {
            (Some(code), _) if table.is_tv() => banner(
                "",
                format!("Room {} · {}", code.spoken(), super::invite::link(code)),
                Vec::new(),
            ),
            _ if !session.own_seats().is_empty() => nothing(),
            (_, Some(seat)) => {
                let back = button("Take it back")
                    .class("small")
                    .on(move || session.send(Command::Hand { seat, to: you }));
                banner("", "A bot is playing your seat.".into(), vec![back])
            }
            (Some(_), None) if you.is_none() => {
                banner("", "You are watching.".into(), vec![people("Join in")])
            }
            (Some(_), None) => banner(
                "",
                "You are watching. A player can hand you a seat.".into(),
                Vec::new(),
            ),
            (None, None) => banner(
                "",
                "Bots are playing every seat.".into(),
                vec![people("Take a seat")],
            ),
        }
    })
}

/// When the game is waiting for someone who has gone, the table is offered a way on.
fn someone_away(table: AtTable) -> AnyView {
    let session = table.session;
    let absent = Memo::new(move |_| {
        let seat = session
            .waiting_on()
            .filter(|_| session.has_a_say() && !table.is_tv())?;
        match session.player(seat)? {
            Player::Person(member)
                if !session.holds(seat) && !session.presence.read().members.contains(&member) =>
            {
                Some(seat)
            }
            Player::Nobody => Some(seat),
            _ => None,
        }
    });
    let long_gone = RwSignal::new(None::<Seat>);
    effect(move || {
        let seat = absent.get();
        long_gone.set(None);
        browser::spawn(async move {
            browser::sleep(AWAY_AFTER_MS).await;
            if absent.try_get_untracked() == Some(seat) {
                long_gone.set(seat);
            }
        });
    });
    live(move || {
        long_gone.get().map_or_else(nothing, |seat| {
            let bot = button("Let a bot play")
                .class("small")
                .on(move || session.send(Command::Hand { seat, to: None }));
            let hand = button("Hand over the seat")
                .class("small")
                .on(move || table.open.set(Some(Panel::People)));
            banner(
                "",
                format!("{} is away.", session.name_of(seat)),
                vec![bot, hand],
            )
        })
    })
}

/// On coming back to a live game: what has happened since this device's last move.
fn missed_moves(table: AtTable) -> AnyView {
    let session = table.session;
    let missed = RwSignal::new(0);
    let count = move || {
        let (own, journal) = (session.own_seats(), session.journal.read());
        let moves = journal.iter().rev().filter_map(|entry| entry.seat);
        let playing = !own.is_empty() && session.waiting_on().is_some();
        if playing {
            moves.take_while(|seat| !own.contains(seat)).count()
        } else {
            0
        }
    };
    missed.set(untrack(count));
    let version = move || {
        session
            .view
            .read_untracked()
            .as_ref()
            .map_or(0, |view| view.version)
    };
    let left_at = std::cell::Cell::new(version());
    browser::listen("visibilitychange", move |_| {
        if !browser::is_hidden() && left_at.get() != version() {
            missed.set(untrack(count));
        }
        left_at.set(version());
    });
    // A page that slept, or lost its connection, hears of several moves at once.
    let mut known = version();
    effect(move || {
        session.view.track();
        if version() > std::mem::replace(&mut known, version()) + 2 || untrack(count) == 0 {
            missed.set(untrack(count));
        }
    });
    live(move || match missed.get() {
        0 => nothing(),
        moves => {
            let watch = button("Watch").class("small").on(move || {
                table.replay.play_last(untrack(count));
                missed.set(0);
            });
            let dismiss = button("Dismiss")
                .icon_only("close")
                .class("small quiet")
                .on(move || missed.set(0));
            banner(
                "",
                format!("{} since your last turn.", counted(moves, "move")),
                vec![watch, dismiss],
            )
        }
    })
}
