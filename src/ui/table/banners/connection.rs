//! When moves are not reaching the room, or the browser's storage.

use leptos::prelude::*;

use crate::{
    client::Contact,
    ui::{
        components::{Banner, Button},
        context::use_library,
        flow::Show,
        table::{AtTable, exporting::export},
    },
    wording::t,
};

#[component]
pub fn ConnectionBanner() -> impl IntoView {
    let library = use_library();
    let session = AtTable::get().session;
    let reconnecting = move || {
        if session.is_waiting() {
            t!("banner-reconnecting-with-move")
        } else {
            t!("banner-reconnecting")
        }
    };
    let is_seat_at_risk = move || {
        session.you.read().is_some()
            && session
                .room
                .is_some_and(|code| library.is_seat_at_risk(code))
    };
    view! {
        <Show when=move || session.link.get() == Contact::Reconnecting>
            <Banner text=reconnecting warning=true />
        </Show>
        <Show when=move || session.link.get() == Contact::Device { saved: false }>
            <Banner text=t!("banner-not-saved") warning=true>
                <Button
                    label=t!("banner-export")
                    class="small"
                    on_press=move || export(library, session)
                />
            </Banner>
        </Show>
        <Show when=is_seat_at_risk>
            <Banner text=t!("seat-not-kept") warning=true />
        </Show>
    }
}
