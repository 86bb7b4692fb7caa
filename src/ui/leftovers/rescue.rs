//! The Storyteller has ten tokens: share them, or perish.

use leptos::prelude::*;

use super::context::LeftoversTable;
use crate::{
    rules::{
        leftovers::{Action, LeftoversView},
        seat::Seat,
    },
    ui::{
        components::{Button, Confirm, Prose},
        flow::Show,
    },
    wording::{isolated, list, t},
};

fn plight(view: &LeftoversView) -> String {
    let position = &view.position;
    let name = |seat: Seat| isolated(position.leftover(seat).map_or("", |it| &it.name));
    let gifts = (view.rescue().into_iter()).map(|gift| {
        t!(
            "leftovers-rescue-gift",
            tokens = gift.tokens,
            name = name(gift.to)
        )
    });
    t!(
        "leftovers-rescue-plight",
        name = name(position.storyteller),
        tokens = position.tokens(position.storyteller),
        gifts = list(gifts),
    )
}

#[component]
pub fn Rescue() -> impl IntoView {
    let game = LeftoversTable::get();
    let asking = RwSignal::new(false);
    let answer = move |perish| {
        asking.set(false);
        if perish {
            game.act(Action::Perish);
        }
    };

    view! {
        <p class="verdict grave">
            <Prose text=move || plight(&game.view.read()) />
        </p>
        <Show when=move || game.acting.get().is_some()>
            <Button
                label=t!("leftovers-rescue-share")
                icon="gift"
                class="primary"
                next=true
                on_press=move || game.act(Action::Rescue)
            />
            <div class="row center">
                <Button
                    label=t!("leftovers-rescue-choose")
                    class="small"
                    on_press=move || game.giving.set(true)
                />
                <Button
                    label=t!("leftovers-rescue-keep")
                    class="small quiet"
                    on_press=move || asking.set(true)
                />
            </div>
        </Show>
        <Show when=move || asking.get()>
            <Confirm
                title=t!("leftovers-perish.title")
                question=t!("leftovers-perish.question")
                go_ahead=t!("leftovers-perish")
                on_answer=answer
            />
        </Show>
    }
}
