//! Takes a room's code, or its whole link.

use leptos::{ev::SubmitEvent, prelude::*};

use crate::{
    table::Code,
    ui::{
        Route,
        components::Button,
        context::{Router, Toasts},
    },
    wording::t,
};

#[component]
pub fn CodeForm() -> impl IntoView {
    let (router, toasts) = (Router::get(), Toasts::get());
    let typed = RwSignal::new(String::new());
    let enter = move || match Code::read(&typed.get_untracked()) {
        Ok(code) => router.go(&Route::Room(code.to_string())),
        Err(why) => toasts.warn(why.to_string()),
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        enter();
    };

    view! {
        <form class="code-form" on:submit=submit>
            <label>
                {t!("code-form")}
                <input
                    type="text"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    enterkeyhint="go"
                    placeholder="ACFH 3467"
                    bind:value=typed
                />
            </label>
            <Button label=t!("code-form.go") on_press=enter />
        </form>
    }
}
