//! The dice: who holds each one, and the choice to roll more.

use leptos::prelude::*;

use super::Dungeon;
use crate::{
    rules::leftovers::{Action, BUST, MAX_ROLL, Odds, Role},
    ui::parts::{all, button, live, nothing, piece, seat_class},
};

/// One tray for each writer, in writing order. A die tumbles in as it is added.
pub fn trays(game: Dungeon) -> AnyView {
    live(move || {
        let view = game.view.get();
        let tray = |role: Role| {
            let (seat, held, face) = (view.seat_of(role), view.dice_of(role), role.face().name());
            let die = |_| view! { <i class="die" data-face=face></i> }.into_any();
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
            view! {
                <li class=format!("tray {}{state}{writing}", seat_class(seat))>
                    <span class="holder">{piece(seat)}<bdi>{game.table.session.name_of(seat)}</bdi></span>
                    <span class="rolled" role="img" aria-label=format!("{}: {held} {face}", role.name()) data-gets=format!("gets {face}s")>
                        {all((0..held).map(die))}
                    </span>
                </li>
            }
            .into_any()
        };
        view! { <ol class="trays">{all(Role::ALL.map(tray))}</ol> }.into_any()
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
        view! {
            <p class="unseen">{spoken.join(" ")}</p>
            <div class="rolls">
                {all((1..=MAX_ROLL).map(roll))}
                {stop.unless(game.why_not(seat, &Action::Stop)).on(move || game.play(seat, Action::Stop))}
            </div>
        }
        .into_any()
    })
}

fn odds(odds: Odds) -> String {
    match odds.ways {
        0 => "safe".to_owned(),
        ways => format!("bust {ways}/{} ({}%)", odds.of, odds.percent()),
    }
}
