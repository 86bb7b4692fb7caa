//! The screens of Castaway: the island, and beside it the team and the controls.

mod bits;
mod camera;
mod deck;
mod deeds;
mod dock;
mod finale;
mod grid;
mod hands;
mod island;
mod marks;
mod motion;
mod notes;
mod pace;
mod sheets;
mod shore;
mod sprites;
mod task;
mod team;
mod trade;
mod words;

use leptos::prelude::*;

use self::{camera::Camera, shore::Shore};
use super::{
    parts::{all, block, nothing, when},
    table::{AtTable, Screens, side_feed},
};

pub const SCREENS: Screens = Screens {
    board,
    status: words::status,
};

fn board(table: AtTable) -> AnyView {
    let Some(shore) = untrack(|| Shore::new(table)) else {
        return nothing();
    };
    pace::end_idle_turns(shore);
    pace::ask_for_room(shore);
    let over = pace::curtain(shore);
    let in_play = move || {
        let camera = Camera::new();
        let parts = [
            team::progress(shore, camera),
            island::island(shore, camera),
            dock::dock(shore),
            team::team(shore),
            side_feed(table),
        ];
        all([block("shore", parts), sheets::sheets(shore)])
    };
    all([
        when(move || !over.get(), in_play),
        when(move || over.get(), move || finale::finale(shore)),
    ])
}
