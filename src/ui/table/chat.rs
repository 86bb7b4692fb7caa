//! Saying something to the room.

use leptos::{ev::SubmitEvent, prelude::*};

use super::AtTable;
use crate::{
    client::settings,
    table::{Command, check_chat},
    ui::{components::Button, context::Toasts},
    wording::t,
};

#[component]
pub fn ChatForm() -> impl IntoView {
    let (session, toasts) = (AtTable::get().session, Toasts::get());
    // What is typed outlives the sheet that holds this form, and a reload.
    let key = StoredValue::new(format!("chat.{}", session.name()));
    let typed = RwSignal::new(settings::get::<String>(&key.read_value()).unwrap_or_default());
    Effect::new(move || match &*typed.read() {
        text if text.is_empty() => settings::remove(&key.read_value()),
        text => _ = settings::set(&key.read_value(), text),
    });
    let send = move || {
        // A line that the server refuses later comes back among the unwritten words.
        match check_chat(&typed.get_untracked()).map(drop) {
            Ok(()) => session.send(Command::Say(std::mem::take(&mut *typed.write()))),
            Err(refusal) => toasts.warn(refusal.to_string()),
        }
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
