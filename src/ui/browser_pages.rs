//! The pages that only a browser can draw, each in a chunk of its own.

use leptos::{
    either::{Either, EitherOf4},
    prelude::*,
    wasm_split::wasm_split,
};

use super::{
    Route, Site,
    castaway::CastawayScreen,
    chunk::{Chunk, Fetched},
    context::{Readiness, Router},
    daily::DailyPage,
    leftovers::LeftoversScreen,
    pages::DeadEnd,
    records::RecordsPage,
    sharing::{BookPage, ResultPage},
    table::{DevicePage, RoomPage},
    workshop::Workshop,
};
use crate::{
    client::browser,
    table::{Code, Kind},
    wording::t,
};

#[wasm_split(table, wasm_split_path = leptos::wasm_split, fallible)]
fn table_chunk() -> Fetched<Route> {
    Ok(|route| view! { <TableRoute route /> }.into_any())
}

#[wasm_split(leftovers, wasm_split_path = leptos::wasm_split, fallible)]
fn leftovers_chunk() -> Fetched<()> {
    Ok(|()| view! { <LeftoversScreen /> }.into_any())
}

#[wasm_split(castaway, wasm_split_path = leptos::wasm_split, fallible)]
fn castaway_chunk() -> Fetched<()> {
    Ok(|()| view! { <CastawayScreen /> }.into_any())
}

#[wasm_split(workshop, wasm_split_path = leptos::wasm_split, fallible)]
fn workshop_chunk() -> Fetched<()> {
    Ok(|()| view! { <Workshop /> }.into_any())
}

#[wasm_split(sharing, wasm_split_path = leptos::wasm_split, fallible)]
fn sharing_chunk() -> Fetched<Route> {
    Ok(|route| match route {
        Route::Book => view! { <BookPage /> }.into_any(),
        _ => view! { <ResultPage /> }.into_any(),
    })
}

#[wasm_split(daily, wasm_split_path = leptos::wasm_split, fallible)]
fn daily_chunk() -> Fetched<Route> {
    let draw = |route| {
        let table = |id| {
            view! { <Chunk fetch=|| Box::pin(table_chunk()) props=Route::Play(id) /> }.into_any()
        };
        match route {
            Route::Daily(kind, when) => view! { <DailyPage kind when table /> }.into_any(),
            _ => ().into_any(),
        }
    };
    Ok(draw)
}

#[wasm_split(records, wasm_split_path = leptos::wasm_split, fallible)]
fn records_chunk() -> Fetched<()> {
    Ok(|()| view! { <RecordsPage /> }.into_any())
}

#[component]
pub fn BrowserPage(route: Route) -> impl IntoView {
    match route {
        Route::Workshop => {
            Either::Left(view! { <Chunk fetch=|| Box::pin(workshop_chunk()) props=() /> })
        }
        Route::Records => {
            Either::Left(view! { <Chunk fetch=|| Box::pin(records_chunk()) props=() /> })
        }
        Route::Daily(..) => {
            Either::Right(view! { <Chunk fetch=|| Box::pin(daily_chunk()) props=route /> })
        }
        Route::Result(_) | Route::Book => {
            Either::Right(view! { <Chunk fetch=|| Box::pin(sharing_chunk()) props=route /> })
        }
        _ => Either::Right(view! { <Chunk fetch=|| Box::pin(table_chunk()) props=route /> }),
    }
}

#[component]
fn TableRoute(route: Route) -> impl IntoView {
    let game = |kind| match kind {
        Kind::Leftovers => {
            view! { <Chunk fetch=|| Box::pin(leftovers_chunk()) props=() /> }.into_any()
        }
        Kind::Castaway => {
            view! { <Chunk fetch=|| Box::pin(castaway_chunk()) props=() /> }.into_any()
        }
    };
    let dead_end = |title, why| EitherOf4::A(view! { <DeadEnd title why /> });
    match route {
        Route::Play(id) => EitherOf4::B(view! { <DevicePage id game /> }),
        Route::Room(_) if Site::get().exported => dead_end(t!("no-rooms"), t!("no-rooms.why")),
        Route::Room(typed) => match Code::read(&typed) {
            Ok(code) => EitherOf4::C(view! { <RoomPage code game /> }),
            Err(why) => dead_end(t!("not-a-room"), why.to_string()),
        },
        _ => EitherOf4::D(()),
    }
}

/// Fetches the chunks that come next while a set-up page or a lobby is being read. A failure can
/// wait to be told until the chunk is needed.
pub fn fetch_ahead() {
    let (router, awake) = (Router::get(), Readiness::get().awake);
    Effect::new(move || {
        let games = match router.route() {
            Route::SetUp(kind) | Route::Daily(kind, _) if awake.get() => vec![kind],
            Route::Room(_) => Kind::ALL.to_vec(),
            _ => return,
        };
        browser::spawn(async move {
            drop(table_chunk().await);
            for kind in games {
                drop(match kind {
                    Kind::Leftovers => leftovers_chunk().await,
                    Kind::Castaway => castaway_chunk().await,
                });
            }
        });
    });
}
