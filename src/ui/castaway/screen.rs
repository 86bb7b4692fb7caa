//! A game of Castaway, from its first roll to its ending.

use leptos::prelude::*;

use super::{
    dock::Dock,
    ending::CastawayEnding,
    island::Board,
    model::status::status,
    sheets::Sheets,
    state::{Camera, CastawayTable, ending_on_show},
    team::{Goals, Team},
};
use crate::ui::table::{AtTable, GameFrame, SideFeed};

#[component]
pub fn CastawayScreen() -> impl IntoView {
    let game = untrack(|| CastawayTable::new(AtTable::get()))?;
    provide_context(game);
    let status = Memo::new(move |_| status(&game.here.read()));
    let ending = ending_on_show(game.table);

    Some(view! {
        <GameFrame status>
            <ShowLet some=ending fallback=InPlay let:outcome>
                <CastawayEnding outcome />
            </ShowLet>
        </GameFrame>
    })
}

#[component]
fn InPlay() -> impl IntoView {
    let camera = Camera::new(CastawayTable::get());
    view! {
        <div class="expedition">
            <Goals camera />
            <Board camera />
            <Dock />
            <Team />
            <SideFeed />
        </div>
        <Sheets />
    }
}
