//! When moves are not reaching the room, or the browser's storage.

use leptos::prelude::*;

use crate::{
    client::{Link, shelf},
    ui::{
        components::{Banner, Button},
        table::AtTable,
    },
    wording::t,
};

#[component]
pub fn ConnectionBanner() -> impl IntoView {
    let session = AtTable::get().session;
    let reconnecting = move || {
        if session.is_waiting() {
            t!("banner-reconnecting-with-move")
        } else {
            t!("banner-reconnecting")
        }
    };
    view! {
        <Show when=move || session.link.get() == Link::Reconnecting>
            <Banner text=reconnecting warning=true />
        </Show>
        <Show when=move || session.link.get() == Link::Device { saved: false }>
            <Banner text=t!("banner-not-saved") warning=true>
                <Button
                    label=t!("banner-export")
                    class="small"
                    on_press=move || shelf::export_open(session)
                />
            </Banner>
        </Show>
        <Show when=move || session.is_seat_at_risk()>
            <Banner text=t!("seat-not-kept") warning=true />
        </Show>
    }
}
