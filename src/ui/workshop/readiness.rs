//! The bar that says whether the creation can be played.

use leptos::prelude::*;

use super::{address::href, work::Work};
use crate::{
    table::{ContentKind, Kind},
    ui::{
        Route,
        components::{Button, Icon},
        context::Router,
        flow::Show,
    },
    wording::{names, t},
};

#[component]
pub fn ReadinessBar() -> impl IntoView {
    let (work, router) = (Work::get(), Router::get());
    let is_faulty = Memo::new(move |_| work.problem.read().is_some());
    let place = move || work.problem.read().as_ref()?.place;
    let sentence = Memo::new(move |_| match work.problem.get() {
        Some(problem) => problem.sentence,
        None => work
            .checked
            .read()
            .as_ref()
            .map(names::sizes)
            .unwrap_or_default(),
    });
    let game = match work.kind {
        ContentKind::Map => Kind::Leftovers,
        ContentKind::Island | ContentKind::Deck => Kind::Castaway,
    };
    let play = move || router.go_to(&href(Route::SetUp(game), &work.creation.get_untracked()));

    view! {
        <div class="start" class:unplayable=is_faulty>
            <div class="readiness" id="readiness" role="status">
                <Icon name=move || if is_faulty.get() { "warning" } else { "check" }.to_owned() />
                <p class:faulty=is_faulty>{sentence}</p>
            </div>
            <Show when=move || !is_faulty.get()>
                <Button label=t!("workshop-play") icon="play" class="primary" on_press=play />
            </Show>
            <Show when=move || work.is_convertible.get()>
                <Button
                    label=t!("import-convert")
                    class="primary"
                    on_press=move || work.is_converting.set(true)
                />
            </Show>
            <Show when=move || place().is_some() && !work.is_convertible.get()>
                <Button
                    label=t!("workshop-show-mistake")
                    on_press=move || work.sought.set(untrack(place))
                />
            </Show>
        </div>
    }
}
