//! When moves are not reaching the room, or the browser's storage.

use leptos::prelude::*;

use crate::{
    client::Link,
    ui::{
        components::{Banner, Button},
        table::{AtTable, menu::export},
    },
    wording::t,
};

#[component]
pub fn ConnectionBanner() -> impl IntoView {
    let session = AtTable::get().session;
    let reconnecting = move || {
        if session.busy.get() {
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
                <Button label=t!("banner-export") class="small" on_press=move || export(session) />
            </Banner>
        </Show>
    }
}
