//! The bar along the top: who must do what, and the way to everything else.

use leptos::prelude::*;

use super::{AtTable, Panel};
use crate::{
    client::Session,
    rules::seat::Seat,
    ui::parts::{all, button, live, piece, seat_class, steady},
};

pub fn bar(table: AtTable, status: fn(AtTable) -> String) -> AnyView {
    let session = table.session;
    let line = live(move || {
        let seat = session.waiting_on().filter(|_| !table.replay.is_on());
        let class = match seat {
            Some(seat) if session.holds(seat) => format!("status yours {}", seat_class(seat)),
            _ => "status".to_owned(),
        };
        let what = if table.replay.is_on() {
            "Replay".to_owned()
        } else {
            status(table)
        };
        let line = view! {
            <div>
                {all(seat.map(piece))}
                <p><small>{seat.map(|seat| whose_turn(session, seat)).unwrap_or_default()}</small><b>{what}</b></p>
            </div>
        };
        steady(line, &class).with("role", "status").draw()
    });
    view! { <div class="bar">{line}{buttons(table)}</div> }.into_any()
}

fn whose_turn(session: Session, seat: Seat) -> String {
    // Isolated, so that a right-to-left name leaves the sentence in order.
    let name = format!("\u{2068}{}\u{2069}", session.name_of(seat));
    match session.own_seats()[..] {
        [own] if own == seat => "Your turn".to_owned(),
        _ if session.holds(seat) && super::feed::is_wide() => format!("{name}'s turn"),
        _ if session.holds(seat) => format!("{name}'s turn to hold the phone"),
        _ if session.player(seat).is_some_and(|player| player.is_bot()) => {
            format!("{name} is a bot")
        }
        _ => format!("Waiting for {name}"),
    }
}

pub fn buttons(table: AtTable) -> AnyView {
    let in_room = table.session.room.is_some();
    let unread = RwSignal::new(false);
    table.on_news(move |entry| {
        let feed_in_sight = table.open.get() == Some(Panel::Feed) || super::feed::is_at_the_side();
        if let Some((name, text)) = entry.said().filter(|_| !feed_in_sight) {
            unread.set(true);
            table.app.say(format!("\u{2068}{name}\u{2069}: {text}"));
        }
    });
    let feed = live(move || {
        let (label, symbol) = if in_room {
            ("Chat and log", "chat")
        } else {
            ("Log", "log")
        };
        button(label)
            .icon_only(symbol)
            .class(if unread.get() {
                "quiet unread"
            } else {
                "quiet"
            })
            .on(move || {
                unread.set(false);
                table.open.set(Some(Panel::Feed));
            })
    });
    let menu = button("Menu")
        .icon_only("menu")
        .class("quiet")
        .on(move || table.open.set(Some(Panel::Menu)));
    view! { <div class="bar-buttons">{feed}{menu}</div> }.into_any()
}
