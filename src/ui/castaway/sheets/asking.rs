//! In a player's sheet: their plans, and what a bot can be asked to do.

use leptos::prelude::*;

use crate::{
    rules::seat::Seat,
    ui::{
        castaway::{
            model::plans::{asks, notes_on},
            parts::{Controls, NoteList},
            state::CastawayTable,
        },
        flow::Show,
    },
    wording::t,
};

#[component]
pub fn Asking(seat: Seat) -> impl IntoView {
    let game = CastawayTable::get();
    let notes = Memo::new(move |_| notes_on(&game.here.read(), seat));
    let asks = Memo::new(move |_| match game.is_bot(seat) {
        true => asks(&game.here.read(), seat),
        false => Vec::new(),
    });
    view! {
        <Show when=move || !asks.read().is_empty()>
            <div class="asking" role="group" aria-label=t!("plan-asking")>
                <span class="strong">{t!("plan-asking")}</span>
                <div class="row">
                    <Controls controls=asks />
                </div>
            </div>
        </Show>
        <div class="plans" aria-live="polite">
            <NoteList notes />
        </div>
    }
}
