//! Saying something to the room.

use leptos::{ev::SubmitEvent, prelude::*};

use super::AtTable;
use crate::{client::storage, table::Command, ui::components::Button, wording::t};

#[component]
pub fn ChatForm() -> impl IntoView {
    let session = AtTable::get().session;
    // What is typed outlives the sheet that holds this form, and a reload.
    let key = StoredValue::new(format!("chat.{}", session.name()));
    let typed = RwSignal::new(storage::get::<String>(&key.read_value()).unwrap_or_default());
    Effect::new(move || match &*typed.read() {
        text if text.is_empty() => storage::remove(&key.read_value()),
        text => _ = storage::set(&key.read_value(), text),
    });
    let send = move || {
        let text = std::mem::take(&mut *typed.write());
        session.send_then(Command::Say(text.clone()), move |applied| {
            if !applied {
                typed.try_update(|typed| typed.insert_str(0, &text));
            }
        });
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        send();
    };

    view! {
        <form class="row chat" on:submit=submit>
            <input
                type="text"
                class="grow"
                aria-label=t!("chat-message")
                placeholder=t!("chat-placeholder")
                dir="auto"
                autocomplete="off"
                enterkeyhint="send"
                bind:value=typed
            />
            <Button label=t!("chat-send") class="small" on_press=send />
        </form>
    }
}
