//! The dice: who holds each one, and the choice to roll more.

use leptos::prelude::*;

use super::Dungeon;
use crate::{
    rules::leftovers::{Action, BUST, MAX_ROLL, Odds, Role},
    ui::parts::{all, block, button, live, nothing, piece, seat_class, steady, text},
};

/// One tray for each writer, in writing order. A die tumbles in as it is added.
pub fn trays(game: Dungeon) -> AnyView {
    live(move || {
        let view = game.view.get();
        let tray = |role: Role| {
            let (seat, held, face) = (view.seat_of(role), view.dice_of(role), role.face().name());
            let die = |_| {
                steady(view! { <i></i> }, "die")
                    .with("data-face", face)
                    .draw()
            };
            let state = match role {
                _ if role != Role::Storyteller && held >= BUST => " bust",
                _ if role != Role::Storyteller && held == BUST - 1 && view.writer().is_none() => {
                    " brink"
                }
                _ => "",
            };
            let writing = if view.writer() == Some(role) {
                " writing"
            } else {
                ""
            };
            let holder = block(
                "holder",
                [
                    piece(seat),
                    view! { <bdi>{game.table.session.name_of(seat)}</bdi> }.into_any(),
                ],
            );
            let dice = steady(view! { <span>{all((0..held).map(die))}</span> }, "rolled")
                .with("role", "img")
                .with("aria-label", &format!("{}: {held} {face}", role.name()))
                .with("data-gets", &format!("gets {face}s"));
            let class = format!("tray {}{state}{writing}", seat_class(seat));
            steady(view! { <li>{holder}{dice.draw()}</li> }, &class).draw()
        };
        steady(view! { <ol>{all(Role::ALL.map(tray))}</ol> }, "trays").draw()
    })
}

pub fn rolling(game: Dungeon) -> AnyView {
    live(move || {
        let Some(seat) = game.acting() else {
            return nothing();
        };
        let view = game.view.get();
        let open = (1..=MAX_ROLL).filter(|dice| game.why_not(seat, &Action::Roll(*dice)).is_none());
        // The large button is the biggest roll that is nearly safe, or else Stop.
        let sensible = open
            .filter(|dice| view.bust_odds(*dice).percent() < 12)
            .max();
        let emphasis = |on: bool| if on { "primary next" } else { "" };
        let roll = |dice: u8| {
            let odds = view! { <small>{odds(view.bust_odds(dice))}</small> }.into_any();
            let roll = button(format!("Roll {dice}"))
                .after(odds)
                .class(emphasis(sensible == Some(dice)));
            roll.unless(game.why_not(seat, &Action::Roll(dice)))
                .on(move || game.play(seat, Action::Roll(dice)))
        };
        let stop = button("Stop")
            .after(view! { <small>"and write"</small> }.into_any())
            .class(emphasis(sensible.is_none()));
        let spoken: Vec<String> = (1..=MAX_ROLL)
            .map(|dice| format!("Roll {dice}: {}.", odds(view.bust_odds(dice))))
            .collect();
        let stop = stop
            .unless(game.why_not(seat, &Action::Stop))
            .on(move || game.play(seat, Action::Stop));
        all([
            text("unseen", &spoken.join(" ")),
            block("rolls", (1..=MAX_ROLL).map(roll).chain([stop])),
        ])
    })
}

fn odds(odds: Odds) -> String {
    match odds.ways {
        0 => "safe".to_owned(),
        ways => format!("bust {ways}/{} ({}%)", odds.of, odds.percent()),
    }
}
