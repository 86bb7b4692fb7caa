//! Choosing where on the beach each castaway starts.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    client::Session,
    rules::{
        castaway::{Setting, Square, SquareSet},
        seat::Seat,
    },
    ui::{
        components::{IslandTerrain, Piece, art_href, seat_class},
        flow::For,
    },
    wording::{isolated, t},
};

#[component]
pub fn StartingSquares(
    setting: Memo<Arc<Setting>>,
    #[prop(into)] on_change: Callback<Vec<Square>>,
) -> impl IntoView {
    let session: Session = expect_context();
    let starts = Memo::new(move |_| setting.read().starts_for(session.names().len()));
    let sketch = Memo::new(move |_| setting.read().island.sketch().clone());
    let landing = Memo::new(move |_| setting.read().island.landing());
    let seats = move || Seat::all(starts.read().len());

    view! {
        <div class="landing">
            <IslandTerrain sketch />
            <svg class="pieces" viewBox="0 0 400 400" aria-hidden="true">
                <For each=move || seats().zip(starts.get()) key=|placed| *placed let:((seat, at))>
                    <use
                        class=seat_class(seat)
                        href=art_href(&seat_class(seat))
                        x=at.column() * 20
                        y=at.row() * 20
                        width="20"
                        height="20"
                    ></use>
                </For>
            </svg>
        </div>
        <div class="starts">
            <For each=seats key=|seat| *seat let:seat>
                <StartField seat starts landing on_change />
            </For>
        </div>
    }
}

#[component]
fn StartField(
    seat: Seat,
    starts: Memo<Vec<Square>>,
    landing: Memo<SquareSet>,
    on_change: Callback<Vec<Square>>,
) -> impl IntoView {
    let session: Session = expect_context();
    let own = move || starts.read().get(seat.index()).copied();
    let free = move || {
        let others = starts
            .get()
            .into_iter()
            .filter(|start| Some(*start) != own());
        (landing.get() - others.collect())
            .iter()
            .collect::<Vec<_>>()
    };
    let pick = move |event| {
        let (name, mut starts) = (event_target_value(&event), starts.get_untracked());
        let picked = Square::all().find(|square| square.to_string() == name);
        if let Some((start, picked)) = starts.get_mut(seat.index()).zip(picked) {
            *start = picked;
            on_change.run(starts);
        }
    };

    view! {
        <label>
            <Piece seat />
            <select
                aria-label=move || t!("option-start", name = isolated(&session.name_of(seat)))
                on:change=pick
            >
                <For each=free key=|square| *square let:square>
                    <option prop:selected=move || {
                        own() == Some(square)
                    }>{square.to_string()}</option>
                </For>
            </select>
        </label>
    }
}
