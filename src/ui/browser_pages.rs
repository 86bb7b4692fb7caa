//! The pages that only a browser can draw.

use leptos::{either::EitherOf4, prelude::*};

use super::{
    Route, Site, castaway, leftovers,
    pages::DeadEnd,
    table::{AtTable, DevicePage, GameFrame, RoomPage},
    workshop,
};
use crate::{
    table::{Code, Kind},
    wording::t,
};

#[component]
pub fn BrowserPage(route: Route) -> impl IntoView {
    let dead_end = |title, why| EitherOf4::A(view! { <DeadEnd title why /> });
    match route {
        Route::Play(id) => EitherOf4::B(view! { <DevicePage id game /> }),
        Route::Room(_) if Site::get().exported => dead_end(t!("no-rooms"), t!("no-rooms.why")),
        Route::Room(typed) => match Code::read(&typed) {
            Ok(code) => EitherOf4::C(view! { <RoomPage code game /> }),
            Err(why) => dead_end(t!("not-a-room"), why.to_string()),
        },
        _ => EitherOf4::D(workshop::page()),
    }
}

fn game(kind: Kind) -> AnyView {
    let table = AtTable::get();
    let screens = match kind {
        Kind::Leftovers => leftovers::SCREENS,
        Kind::Castaway => castaway::SCREENS,
    };
    view! { <GameFrame status=move || (screens.status)(table)>{(screens.board)(table)}</GameFrame> }
        .into_any()
}
