//! Joining a room: a name, and nothing else.

use leptos::{ev::SubmitEvent, prelude::*};

use crate::{
    ui::{components::Button, flow::Show},
    wording::t,
};

#[component]
pub fn NameForm(
    #[prop(optional)] name: RwSignal<String>,
    #[prop(into)] may_sit: Signal<bool>,
    /// Told whether they came only to watch.
    #[prop(into)]
    on_join: Callback<(bool,)>,
) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_join.run((false,));
    };
    view! {
        <form class="panel join" on:submit=submit>
            <label>
                {t!("join-name")}
                <input
                    type="text"
                    dir="auto"
                    autocomplete="nickname"
                    enterkeyhint="go"
                    placeholder=t!("join-placeholder")
                    data-early="name"
                    bind:value=name
                />
            </label>
            <Button
                label=t!("join")
                class="primary"
                attr:data-early="join"
                on_press=move || on_join.run((false,))
            />
            <Show when=move || may_sit.get()>
                <Button
                    label=t!("join-to-watch")
                    class="quiet small"
                    on_press=move || on_join.run((true,))
                />
            </Show>
        </form>
    }
}

/// The form as the server sends it, to be filled in while the wasm comes. early.js works it.
#[cfg(feature = "ssr")]
#[component]
pub fn Doorstep() -> impl IntoView {
    provide_context(crate::ui::context::Toasts::default());
    provide_context(crate::ui::context::PlayerNames::default());
    view! {
        <div class="doorstep">
            <NameForm may_sit=false on_join=|_: bool| {} />
        </div>
    }
}
