//! Saying something to the room.

use leptos::{ev::SubmitEvent, prelude::*};

use super::AtTable;
use crate::{table::Command, ui::components::Button, wording::t};

#[component]
pub fn ChatForm() -> impl IntoView {
    let session = AtTable::get().session;
    let typed = RwSignal::new(String::new());
    let send = move || {
        let text = typed.get_untracked();
        session.send_then(Command::Say(text.clone()), move |applied| {
            // Whatever was typed while this was on its way stays.
            if applied {
                typed
                    .try_update(|typed| *typed = typed.strip_prefix(&text).unwrap_or(typed).into());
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
