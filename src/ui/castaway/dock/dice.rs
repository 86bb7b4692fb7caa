//! This turn's roll.

use leptos::prelude::*;

use crate::{
    ui::{castaway::state::CastawayTable, flow::For},
    wording::t,
};

#[component]
pub fn Dice() -> impl IntoView {
    let view = CastawayTable::get().view;
    let roll = move || view.with(|view| [(view.turn().index(), view.now().dice.clone())]);
    // Each roll has new elements, which tumble in.
    view! {
        <For each=roll key=|roll| roll.clone() let((_, faces))>
            {faces.into_iter().map(|face| view! { <Die face /> }).collect_view()}
        </For>
    }
}

#[component]
fn Die(face: u8) -> impl IntoView {
    view! {
        <div class=format!("d6 face-{face}")>
            <span class="unseen">{t!("castaway-die", face)}</span>
        </div>
    }
}
