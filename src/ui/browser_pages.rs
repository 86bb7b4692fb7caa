//! The pages that only a browser can draw, in chunks.
//!
//! Each set of chunks that share code gets a file for it, so one more name nearly doubles the
//! files that a game must fetch. Put a new page in a chunk that is already here.

use leptos::{either::EitherOf5, prelude::*, wasm_split::wasm_split};

use super::{
    Route, Site,
    castaway::CastawayScreen,
    chunk::{Chunk, Fetched, Fetching},
    context::{Readiness, Router, use_library},
    daily::DailyPage,
    leftovers::LeftoversScreen,
    pages::{DeadEnd, has_played},
    records::RecordsPage,
    sharing::{BookPage, ResultPage},
    table::{DevicePage, RoomPage, hidden_code},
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

#[wasm_split(extras, wasm_split_path = leptos::wasm_split, fallible)]
fn extras_chunk() -> Fetched<Route> {
    Ok(|route| match route {
        Route::Records => view! { <RecordsPage /> }.into_any(),
        _ => view! { <Workshop /> }.into_any(),
    })
}

#[wasm_split(sharing, wasm_split_path = leptos::wasm_split, fallible)]
fn sharing_chunk() -> Fetched<Route> {
    Ok(|route| match route {
        Route::Book => view! { <BookPage /> }.into_any(),
        _ => view! { <ResultPage /> }.into_any(),
    })
}

#[component]
pub fn BrowserPage(route: Route) -> impl IntoView {
    let fetch: fn() -> Fetching<Route> = match route {
        Route::Workshop | Route::Records => || Box::pin(extras_chunk()),
        Route::Result(_) | Route::Book => || Box::pin(sharing_chunk()),
        _ => || Box::pin(table_chunk()),
    };
    view! { <Chunk fetch props=route /> }
}

fn screen_of(kind: Kind) -> fn() -> Fetching<()> {
    match kind {
        Kind::Leftovers => || Box::pin(leftovers_chunk()),
        Kind::Castaway => || Box::pin(castaway_chunk()),
    }
}

#[component]
fn TableRoute(route: Route) -> impl IntoView {
    let game = |kind| view! { <Chunk fetch=screen_of(kind) props=() /> }.into_any();
    let dead_end = |title, why| EitherOf5::A(view! { <DeadEnd title why /> });
    match route {
        Route::Play(id) => EitherOf5::B(view! { <DevicePage id game /> }),
        Route::Room(_) if Site::get().exported => dead_end(t!("no-rooms"), t!("no-rooms.why")),
        Route::Room(typed) => match Code::read(&typed) {
            Ok(code) => EitherOf5::C(view! { <RoomPage code game /> }),
            Err(why) => dead_end(t!("not-a-room"), why.to_string()),
        },
        Route::Tv => match hidden_code() {
            Some(code) => EitherOf5::C(view! { <RoomPage code game /> }),
            None => dead_end(t!("not-a-room"), t!("tv-forgotten")),
        },
        Route::Daily(kind, when) => {
            let table = move |id| view! { <DevicePage id game /> }.into_any();
            EitherOf5::D(view! { <DailyPage kind when table /> })
        }
        _ => EitherOf5::E(()),
    }
}

/// Fetches the chunks that come next while a page that leads to a game is being read. A failure can
/// wait to be told until the chunk is needed.
pub fn fetch_ahead() {
    let library = use_library();
    let (router, awake) = (Router::get(), Readiness::get().awake);
    Effect::new(move || {
        let games = match router.route() {
            Route::SetUp(kind) | Route::Daily(kind, _) if awake.get() => vec![kind],
            Route::Home | Route::Records if awake.get() && untrack(|| has_played(&library)) => {
                Kind::ALL.to_vec()
            }
            Route::Room(_) => Kind::ALL.to_vec(),
            _ => return,
        };
        browser::spawn(async { drop(table_chunk().await) });
        for kind in games {
            browser::spawn(async move { drop(screen_of(kind)().await) });
        }
    });
}
