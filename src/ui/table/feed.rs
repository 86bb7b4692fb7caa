//! The log and the chat, as one feed.

use leptos::prelude::*;

use super::{AtTable, signals};
use crate::{
    client::browser,
    table::Command,
    ui::parts::{all, button, live, nothing, steady, when},
};

/// The side of a wide screen shows only the end of the log; its sheet shows all of it.
const RECENT: usize = 30;

/// Whether the screen has a side column, as in the style sheets.
pub fn is_wide() -> bool {
    browser::matches_media("(min-width: 60rem) and (min-height: 34rem)")
}

/// For a game's side column. A phone is spared drawing it.
pub fn side_feed(table: AtTable) -> AnyView {
    let wide = RwSignal::new(is_wide());
    browser::listen("resize", move |_| wide.set(is_wide()));
    when(
        move || wide.get(),
        move || {
            view! { <section class="side-feed" aria-label="Log">{feed(table, RECENT)}</section> }
                .into_any()
        },
    )
}

pub fn is_at_the_side() -> bool {
    browser::find(".side-feed").is_some()
}

pub fn feed(table: AtTable, most: usize) -> AnyView {
    let session = table.session;
    let lines = live(move || {
        let (journal, names) = (session.journal.read(), session.names());
        // A replay's log stops at the move on show.
        let shown = table.replay.entry().map_or(u32::MAX, |entry| entry.version);
        let journal = &journal[..journal.partition_point(|entry| entry.version <= shown)];
        let mut lines = Vec::new();
        for entry in &journal[journal.len().saturating_sub(most)..] {
            match entry.said() {
                Some((name, text)) => lines.push(line("said", name, text.to_owned())),
                None => lines.extend(
                    entry
                        .tell(&names)
                        .into_iter()
                        .map(|told| line("", "", told)),
                ),
            }
        }
        all(lines)
    });
    let may_talk = move || session.room.is_some() && session.you.get().is_some() && !table.is_tv();
    // The outer box stacks in reverse, which keeps it scrolled to the newest line.
    view! {
        <div class="feed" tabindex="0" role="group" aria-label="What has happened"><ol>{lines}</ol></div>
        {when(may_talk, move || all([signals::signal_buttons(table), chat_form(table)]))}
    }
    .into_any()
}

fn line(class: &'static str, name: &str, text: String) -> AnyView {
    let name = if name.is_empty() {
        nothing()
    } else {
        view! { <b><bdi>{name.to_owned()}</bdi></b> }.into_any()
    };
    let text = steady(view! { <span>{text}</span> }, "")
        .with("dir", if class.is_empty() { "ltr" } else { "auto" });
    steady(view! { <li>{name}{text.draw()}</li> }, class).draw()
}

fn chat_form(table: AtTable) -> AnyView {
    let field = NodeRef::<leptos::html::Input>::new();
    let send = move || {
        let Some(field) = field.get_untracked() else {
            return;
        };
        let text = field.value();
        table
            .session
            .send_then(Command::Say(text.clone()), move |applied| {
                // Whatever was typed while this was on its way stays.
                if let Some(rest) = field.value().strip_prefix(&text).filter(|_| applied) {
                    field.set_value(rest);
                }
            });
    };
    view! {
        <form class="row chat" on:submit=move |event| { event.prevent_default(); send(); }>
            <input type="text" class="grow" node_ref=field aria-label="Message" placeholder="Say something" dir="auto" autocomplete="off" enterkeyhint="send" />
            {button("Send").class("small").on(send)}
        </form>
    }
    .into_any()
}
