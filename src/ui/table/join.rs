//! Joining a room: a name, and nothing else.

use leptos::prelude::*;

use crate::{
    client::{Session, rooms::OWN_NAME, storage},
    table::Command,
    ui::parts::{all, button, when},
};

/// Shown until this device has joined.
pub fn join_form(session: Session) -> AnyView {
    let stranger = move || {
        let view = session.view.read();
        let member = view
            .as_ref()
            .zip(session.you.get())
            .and_then(|(view, you)| view.roster.member(you));
        session.room.is_some() && member.is_none_or(|member| member.name.is_empty())
    };
    when(stranger, move || {
        let name = RwSignal::new(storage::read(OWN_NAME).unwrap_or_default());
        let join = move |watch| {
            let name = name.get_untracked();
            storage::write(OWN_NAME, &name);
            storage::ask_to_persist();
            session.send(Command::Join { name, watch });
        };
        let in_lobby = session
            .view
            .read()
            .as_ref()
            .is_some_and(|view| view.game.is_none());
        view! {
            <form class="panel join" on:submit=move |event| { event.prevent_default(); join(false); }>
                <label>
                    "Your name"
                    <input type="text" dir="auto" autocomplete="nickname" enterkeyhint="go" placeholder="One word" value=name.get_untracked()
                        on:input=move |event| name.set(event_target_value(&event)) />
                </label>
                {button("Join").class("primary").on(move || join(false))}
                {all(in_lobby.then(|| button("Just watch").class("quiet small").on(move || join(true))))}
            </form>
        }
        .into_any()
    })
}
