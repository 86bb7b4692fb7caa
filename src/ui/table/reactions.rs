//! Reactions: sending them, and seeing them float up the screen.

use leptos::prelude::*;

use super::{AtTable, flash::flashes};
use crate::{
    client::Contact,
    table::wire::{self, Reaction},
    ui::{
        components::{Art, Button},
        context::Toasts,
        flow::{For, Show},
    },
    wording::t,
};

const REACTIONS: [Reaction; 5] = [
    Reaction::Laugh,
    Reaction::Cheer,
    Reaction::Gasp,
    Reaction::Love,
    Reaction::Think,
];

/// Its label and its drawing.
fn face(reaction: Reaction) -> (String, &'static str) {
    match reaction {
        Reaction::Laugh => (t!("react-laugh"), "react-laugh"),
        Reaction::Cheer => (t!("react-cheer"), "react-cheer"),
        Reaction::Gasp => (t!("react-gasp"), "react-gasp"),
        Reaction::Love => (t!("react-love"), "react-love"),
        Reaction::Think => (t!("react-think"), "react-think"),
    }
}

#[component]
pub fn ReactionButtons() -> impl IntoView {
    let (table, toasts) = (AtTable::get(), Toasts::get());
    let session = table.session;
    let why_not =
        Memo::new(move |_| (session.link.get() != Contact::Live).then(|| t!("react-offline")));
    let button = move |reaction| {
        let (label, name) = face(reaction);
        let send = move || {
            table.open.set(None);
            session.signal(wire::Signal::React(reaction));
        };
        view! {
            <Button label class="quiet reaction" why_not on_press=send>
                <Art name />
            </Button>
        }
    };
    let aim_ping = move || {
        table.open.set(None);
        table.pings.aim();
        toasts.say(t!("ping-prompt"));
    };

    view! {
        <div class="row reactions">
            {REACTIONS.into_iter().map(button).collect_view()}
            <Show when=move || session.waiting_on().is_some()>
                <Button
                    label=t!("ping")
                    icon="ping"
                    icon_only=true
                    class="quiet"
                    why_not
                    on_press=aim_ping
                />
            </Show>
        </div>
    }
}

#[component]
pub fn FloatingReactions() -> impl IntoView {
    let shown = flashes(AtTable::get().session, |signal| match signal {
        wire::Signal::React(reaction) => Some(reaction),
        _ => None,
    });
    view! {
        <div class="floaters" aria-live="polite">
            <For each=move || shown.get() key=|flash| flash.number let:flash>
                <p class="floating">
                    <Art name=face(flash.content).1 />
                    <bdi translate="no">{flash.from}</bdi>
                    <span class="unseen">
                        {t!("react-spoken", reaction = face(flash.content).0)}
                    </span>
                </p>
            </For>
        </div>
    }
}
