//! In each seat's colour: the way to its flag, and where a bot has just walked.

use leptos::prelude::*;

use super::{
    marks::{Layer, path_through},
    sprite::Sprite,
};
use crate::{
    rules::seat::Seat,
    ui::{
        castaway::{
            model::plans::{Flag, flags},
            state::CastawayTable,
        },
        components::{Art, seat_class},
        flow::For,
    },
};

#[component]
pub fn Trails() -> impl IntoView {
    let game = CastawayTable::get();
    let flags = Memo::new(move |_| flags(&game.view.read()));
    let seats = Seat::all(game.view.read_untracked().seats());
    view! {
        <Layer>{seats.map(|seat| view! { <SeatTrails seat flags /> }).collect_view()}</Layer>
        <For each=move || flags.get() key=|flag| (flag.seat.index(), flag.at) let:flag>
            <Sprite at=flag.at class=format!("flag {}", seat_class(flag.seat))>
                <Art name="flag" />
            </Sprite>
        </For>
    }
}

#[component]
fn SeatTrails(seat: Seat, flags: Memo<Vec<Flag>>) -> impl IntoView {
    let recaps = CastawayTable::get().recaps;
    let ahead = Memo::new(move |_| {
        let flags = flags.read();
        let own = flags.iter().find(|flag| flag.seat == seat);
        own.map(|flag| path_through(&flag.way))
    });
    let behind = Memo::new(move |_| {
        let recaps = recaps.read();
        let own = recaps.iter().find(|recap| recap.seat == seat);
        own.map(|recap| path_through(&recap.trail))
    });
    view! {
        <g class=seat_class(seat)>
            <path class="walked" d=behind></path>
            <path class="way-edge" d=ahead></path>
            <path class="way" d=ahead></path>
        </g>
    }
}
