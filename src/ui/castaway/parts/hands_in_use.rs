//! "1/2", beside a hand.

use leptos::prelude::*;

use crate::{rules::castaway::Hands, ui::components::Icon, wording::t};

#[component]
pub fn HandsInUse(#[prop(into)] hands: Signal<Hands>) -> impl IntoView {
    let hands = Memo::new(move |_| hands.get());
    let is_over = move || hands.get().excess() > 0;
    let fraction = move || hands.with(|Hands { used, capacity }| format!("{used}/{capacity}"));
    let sentence = move || {
        let Hands { used, capacity } = hands.get();
        t!("castaway-hands-in-use", used, capacity)
    };

    view! {
        <div class="load" class:over=is_over>
            <Icon name="hand" />
            <span aria-hidden="true">{fraction}</span>
            <span class="unseen">{sentence}</span>
        </div>
    }
}
