//! The card that has just been drawn, turning over.

use leptos::prelude::*;

use crate::{
    rules::castaway::SIDE,
    ui::{
        castaway::state::{CastawayTable, DrawnCard},
        components::{Art, CardFace},
    },
};

/// It lies over the half of the island that its finder is not on.
#[component]
pub fn NewCard(drawn: DrawnCard) -> impl IntoView {
    let here = CastawayTable::get().here.get_untracked();
    let DrawnCard { finder, card, .. } = drawn;
    let east = here.view.player(finder).at.column() < SIDE / 2;
    let hands = here.view.setting.deck.hands(card);

    view! {
        <div class="new-card" class:east=east>
            <span class="finder" translate="no">
                {here.name(finder)}
            </span>
            <div class="flipping">
                <div class="card-back">
                    <Art name="card-back" />
                </div>
                <CardFace card hands />
            </div>
        </div>
    }
}
