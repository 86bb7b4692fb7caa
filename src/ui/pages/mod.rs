//! The pages that the server can draw, and the frame that they share.

mod home;
mod rules;
mod set_up;
mod shelf;

use leptos::prelude::*;

pub use self::{
    home::{home, pitch},
    rules::{rules, rules_text},
    set_up::{open_room, set_up},
    shelf::export,
};
use super::{
    App, Route, Site,
    context::Offline,
    parts::{art, button, effect, icon, live, nothing},
};
use crate::{client::browser, table::Code};

pub const NO_ROOMS: &str = "This copy of Stragglers has no server behind it, so it has no rooms: everyone plays on one device.";

/// A page under the site's header. Its controls are disabled until the wasm can answer them.
pub fn frame(class: &str, body: AnyView) -> AnyView {
    let app = App::get();
    // After a change of page, a keyboard or screen reader starts from its content.
    if app.ready.get_untracked() {
        effect(|| {
            drop(browser::find("main").map(|main| main.focus()));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        });
    }
    view! {
        <header class="masthead">
            <a href=Route::Home.href() aria-label="Stragglers home">{art("title-stragglers", "wordmark")}</a>
            <a class="button small quiet" href=Route::Workshop.href()>{icon("pencil")}"Workshop"</a>
        </header>
        <main class=format!("page {class}") tabindex="-1">
            <fieldset role="none" disabled=move || !app.ready.get()>{body}</fieldset>
            {offline_note()}
        </main>
    }
    .into_any()
}

/// Says when the app has been kept for offline use.
pub fn offline_note() -> AnyView {
    let app = App::get();
    let offline = live(move || match app.offline.get() {
        Offline::NotYet => nothing(),
        _ => view! { {icon("check")}"Ready to play offline" }.into_any(),
    });
    view! { <p class="offline" role="status">{offline}</p> }.into_any()
}

pub fn waiting(message: &str) -> AnyView {
    view! { <main class="waiting">{art("seat-0", "piece seat-0")}<h1 aria-live="polite">{message.to_owned()}</h1></main> }.into_any()
}

/// A dead end, with the ways out of it.
pub fn lost(title: &str, why: &str) -> AnyView {
    let body = view! {
        {art("lost-way", "scene")}
        <h1>{title.to_owned()}</h1>
        <p>{why.to_owned()}</p>
        {code_form()}
        <a class="button primary" href=Route::Home.href()>"Go to the home page"</a>
    };
    frame("lost", body.into_any())
}

/// Takes a room's code, or its whole link.
fn code_form() -> AnyView {
    if Site::get().exported {
        return nothing();
    }
    let app = App::get();
    let typed = RwSignal::new(String::new());
    let enter = move || match Code::read(&typed.read_untracked()) {
        Ok(code) => app.go(&Route::Room(code.to_string())),
        Err(why) => app.warn(why),
    };
    view! {
        <form class="code-form" on:submit=move |event| { event.prevent_default(); enter(); }>
            <label>
                "Room code or link"
                <input type="text" autocomplete="off" autocapitalize="characters" spellcheck="false" enterkeyhint="go"
                    placeholder="ACFH 3467" on:input=move |event| typed.set(event_target_value(&event)) />
            </label>
            {button("Go to room").on(enter)}
        </form>
    }
    .into_any()
}
