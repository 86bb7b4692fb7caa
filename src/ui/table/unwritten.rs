//! Words that were typed and never got where they were meant for, offered until used or dismissed.

use leptos::prelude::*;

use super::{AtTable, at_table::Panel};
use crate::{
    client::tables::Unwritten,
    table::Command,
    ui::{
        components::{Banner, Button},
        context::Toasts,
        flow::{For, Show},
    },
    wording::{isolated, t},
};

/// Where a part's words could go now. A game that has a box for them provides it.
#[derive(Clone, Copy)]
pub struct UnwrittenPart {
    pub has_room: Signal<bool>,
    pub write: Callback<String>,
}

#[component]
pub fn UnwrittenWords(
    /// For the chat's sheet, which covers the table.
    #[prop(optional)]
    only_chat: bool,
) -> impl IntoView {
    let table = AtTable::get();
    let all = Memo::new(move |_| {
        let is_in_sheet =
            |words: &Unwritten| words.is_chat && table.open.get() == Some(Panel::Feed);
        let mut all = table.session.unwritten.get();
        all.retain(|words| is_in_sheet(words) == only_chat);
        all
    });
    view! {
        <Show when=move || !all.read().is_empty() && !table.is_tv()>
            <div class="unwritten">
                <For each=move || all.get() key=Clone::clone let:words>
                    <Offer words />
                </For>
            </div>
        </Show>
    }
}

#[component]
fn Offer(words: Unwritten) -> impl IntoView {
    let (session, toasts) = (AtTable::get().session, Toasts::get());
    let (part, is_chat) = (use_context::<UnwrittenPart>(), words.is_chat);
    let (told, action) = match (is_chat, isolated(&words.text)) {
        (true, text) => (t!("unwritten-chat", text), t!("unwritten-send")),
        (false, text) => (t!("unwritten-part", text), t!("unwritten-use")),
    };
    let words = StoredValue::new(words);
    let text = move || words.read_value().text.clone();
    let dismiss = move || session.dismiss(&words.get_value());
    let can_use = move || match is_chat {
        true => session.you.read().is_some() && !session.with_roster(|roster| roster.chat_off),
        false => part.is_some_and(|part| part.has_room.get()),
    };
    let use_now = move || {
        let text = text();
        dismiss();
        match part.filter(|_| !is_chat) {
            Some(part) => part.write.run(text),
            None => session.send(Command::Say(text)),
        }
    };

    view! {
        <Banner text=told>
            <Show when=can_use>
                <Button label=action.clone() class="small" on_press=use_now />
            </Show>
            <Button
                label=t!("unwritten-copy")
                icon="copy"
                icon_only=true
                class="small quiet"
                on_press=move || toasts.copy(text(), t!("unwritten-copy.done"))
            />
            <Button
                label=t!("dismiss")
                icon="close"
                icon_only=true
                class="small quiet"
                on_press=dismiss
            />
        </Banner>
    }
}
