//! Before a game starts: inviting, sitting down and choosing what to play.

use leptos::prelude::*;

use super::{AtTable, banners, bar, invite, join, menu, signals};
use crate::{
    rules::seat::{SEATS, Seat},
    table::{Command, Kind, Refusal},
    ui::{
        arrange, pages,
        parts::{all, art, block, button, live, nothing, piece},
    },
};

pub fn lobby(table: AtTable) -> AnyView {
    let (session, on_tv) = (table.session, table.is_tv());
    let heading = live(move || {
        session.kind().map_or_else(nothing, |kind| {
            let other = if kind == Kind::Leftovers { Kind::Castaway } else { Kind::Leftovers };
            let swap = session.has_a_say().then(|| {
                let choose = move || session.send(Command::Choose(other.default_setting()));
                button(format!("Play {} instead", other.title())).icon("swap").class("small quiet").on(choose)
            });
            view! {
                <h1>{art(&format!("title-{}", kind.slug()), "lettering")}<span class="unseen">{kind.title()}</span></h1>
                {all(session.own_seats().is_empty().then(|| block("muted", [pages::pitch(kind).into_any()])))}
                {all(swap)}
            }
            .into_any()
        })
    });
    let start = live(move || {
        let seats = session.names().len();
        if !session.has_a_say() {
            return nothing();
        }
        let too_few = (seats < *SEATS.start()).then(|| Refusal::TooFewSeats.to_string());
        let note = too_few
            .clone()
            .unwrap_or_else(|| format!("{seats} seats are ready."));
        let start = button("Start game")
            .class("primary")
            .unless(too_few)
            .on(move || {
                if arrange::names_are_sound(table.app) {
                    session.send(Command::Start);
                }
            });
        let seated = block("seated", Seat::all(seats).map(piece));
        view! { <div class="start"><div class="grow">{seated}<small>{note}</small></div>{start}</div> }.into_any()
    });
    let invite = session.room.map(|code| view! { <section class="panel"><h2>"Invite friends"</h2>{invite::invite(code)}</section> }.into_any());
    let body = view! {
        <div class="stack">
            <div class="lobby-head"><div>{heading}</div>{bar::buttons(table)}</div>
            {banners::link(table)}
            {all((!on_tv).then(|| join::join_form(session)))}
            {all(invite)}
        </div>
        <div class="stack">{arrange::seats(session)}{arrange::setting(session)}{start}</div>
        {signals::reactions(table)}
        {menu::panels(table)}
    };
    let class = if on_tv {
        "two-columns lobby tv"
    } else {
        "two-columns lobby"
    };
    pages::frame(class, body.into_any())
}
