//! The panel itself.

use leptos::prelude::*;

use super::calls::{Call, Urgency, calls};
use crate::{
    client::{
        away, browser,
        inventory::{self, What},
        push, records,
    },
    table::Kind,
    ui::{
        Site,
        components::{Art, Icon, NotificationSwitch},
    },
    wording::t,
};

#[component]
pub fn Panel() -> impl IntoView {
    let has_server = !Site::get().exported;
    let rooms = Memo::new(move |_| has_server.then(away::rooms).unwrap_or_default());
    let (glances, unreachable) = (RwSignal::new(Vec::new()), RwSignal::new(false));
    let ask = move || {
        browser::spawn(async move {
            let answer = away::glance().await;
            unreachable.try_set(answer.is_err());
            glances.try_set(answer.unwrap_or_default());
        });
    };
    if has_server {
        ask();
        for event in ["visibilitychange", "online"] {
            browser::listen(event, move |_| _ = (!browser::is_hidden()).then(ask));
        }
        // A room that is forgotten, or put back, stops or starts pushing.
        let count = Memo::new(move |_| rooms.read().len());
        let keep_up = |_: &usize, _: Option<&usize>, _| {
            browser::spawn(async { drop(push::keep_up(None).await) })
        };
        Effect::watch(move || count.get(), keep_up, true);
    }
    let calls = Memo::new(move |_| {
        let mut kept = inventory::list();
        // Today's games have a panel of their own.
        kept.retain(|it| !matches!(&it.what, What::Game { id, .. } if records::is_todays(id)));
        calls(&rooms.read(), &glances.read(), &kept)
    });
    let could_notify = push::obstacle().is_none() && !push::is_on();

    view! {
        <Show when=move || !calls.read().is_empty()>
            <section class="panel returning" aria-labelledby="returning">
                <h2 id="returning">{t!("returning")}</h2>
                <ul>
                    <For each=move || calls.get() key=Clone::clone let:call>
                        <CallRow call />
                    </For>
                </ul>
                <Show when=move || unreachable.get()>
                    <p class="muted">{t!("returning-unreachable")}</p>
                </Show>
                <Show when=move || could_notify && !rooms.read().is_empty()>
                    <NotificationSwitch room=None />
                </Show>
            </section>
        </Show>
    }
}

#[component]
fn CallRow(call: Call) -> impl IntoView {
    let picture = match call.game {
        Kind::Leftovers => "monster",
        Kind::Castaway => "palm",
    };
    let unread = |text| {
        view! {
            <small class="chat-waiting">
                <Icon name="chat" />
                {text}
            </small>
        }
    };
    view! {
        <li>
            <a
                class="button call"
                class:primary=call.urgency == Urgency::Needed
                href=call.route.href()
            >
                <Art name=picture />
                <span>
                    <b translate="no">{call.title}</b>
                    <small>{call.about}</small>
                    {call.unread.map(unread)}
                </span>
            </a>
        </li>
    }
}
