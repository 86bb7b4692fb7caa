//! Giving tokens, in turn or out of it.

use leptos::prelude::*;

use super::{Dungeon, party::owned_words};
use crate::{
    rules::{counted, leftovers::Action, seat::Seat},
    ui::parts::{all, button, choice, live, piece, sheet},
};

pub fn gifts(game: Dungeon) -> AnyView {
    let session = game.table.session;
    let richest = session
        .own_seats()
        .into_iter()
        .rev()
        .max_by_key(|seat| game.view.read().position.tokens(*seat));
    let giver = RwSignal::new(richest);
    let body = live(move || {
        let (view, own) = (game.view.get(), session.own_seats());
        let from = giver.get().filter(|seat| own.contains(seat));
        let tile = |seat: &Seat| {
            view! { {piece(*seat)}<b><bdi>{session.name_of(*seat)}</bdi></b> }.into_any()
        };
        let whose = (own.len() > 1).then(|| {
            let (tiles, chosen) = (
                own.iter().map(tile).collect(),
                own.iter().position(|seat| Some(*seat) == from),
            );
            choice("From", "givers", tiles, chosen, move |at| {
                giver.set(own.get(at).copied())
            })
        });
        let rows = Seat::all(view.seats()).zip(&view.position.leftovers).map(|(to, leftover)| {
            view! {
                <li>
                    {piece(to)}
                    <span><b><bdi>{leftover.name.clone()}</bdi></b>" has "{counted(leftover.tokens.into(), "token")}{owned_words(leftover)}</span>
                    <div class="row">{all(from.filter(|from| *from != to).map(|from| amounts(game, from, to)))}</div>
                </li>
            }
            .into_any()
        });
        view! {
            <p class="muted">"A token is an extra word each time that its holder begins a sentence. Nobody may end their turn with ten."</p>
            {all(whose)}
            <ul class="people gifts">{all(rows)}</ul>
        }
        .into_any()
    });
    sheet(
        "Give tokens",
        Some(Callback::new(move |()| game.giving.set(false))),
        body,
    )
}

/// A button for each gift that `from` could make, or the reason that there is none.
fn amounts(game: Dungeon, from: Seat, to: Seat) -> AnyView {
    if let Some(why_not) = game.why_not(from, &Action::Give { to, tokens: 1 }) {
        return view! { <small>{why_not}</small> }.into_any();
    }
    let name = game.table.session.name_of(to);
    let allowed = (1..).take_while(|tokens| {
        game.why_not(
            from,
            &Action::Give {
                to,
                tokens: *tokens,
            },
        )
        .is_none()
    });
    all(allowed.map(|tokens| {
        let amount = view! { <b>{format!("+{tokens}")}</b> }.into_any();
        button(format!("Give {tokens} to {name}"))
            .before(amount)
            .class("small amount")
            .on(move || {
                game.giving.set(false);
                game.play(from, Action::Give { to, tokens });
            })
    }))
}
