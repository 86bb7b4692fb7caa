//! All that surrounds a game's own screen.

use leptos::prelude::*;

use super::{
    AtTable,
    attention::Announcer,
    banners::{ConnectionBanner, MissedMoves, Newcomer, OwnStanding, SomeoneAway},
    bar::Bar,
    panels::Panels,
    reactions::FloatingReactions,
    replay::ReplayControls,
};
use crate::{
    ui::{components::focus_next_soon, phone::keep_screen_awake},
    wording::names,
};

#[component]
pub fn GameFrame(
    /// Who must do what, in one line.
    #[prop(into)]
    status: Signal<String>,
    children: Children,
) -> impl IntoView {
    let table = AtTable::get();
    let AtTable {
        session, replay, ..
    } = table;
    let kind = untrack(|| session.kind())?;
    let moment = Memo::new(move |_| (session.step(), replay.is_on()));
    Effect::watch(move || moment.get(), |_, _, _| focus_next_soon(), true);
    keep_screen_awake(Memo::new(move |_| session.waiting_on().is_some()));

    Some(view! {
        <main
            class=format!("table {}", kind.slug())
            class:tv=move || table.is_tv()
            class:replaying=move || replay.is_on()
            data-step=move || session.confirmed_step()
        >
            <h1 class="unseen">{names::game(kind)}</h1>
            <Bar status />
            <div class="banners">
                <ConnectionBanner />
                <OwnStanding />
                <SomeoneAway />
                <Newcomer />
                <MissedMoves />
            </div>
            {children()}
            <Show when=move || replay.is_on()>
                <ReplayControls replay />
            </Show>
            <FloatingReactions />
            <Announcer />
            <Panels />
        </main>
    })
}
