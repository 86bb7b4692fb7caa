//! Controls that need the wasm. Those that can be used before it comes are marked `data-early`.

use leptos::prelude::*;

use crate::ui::context::Readiness;

#[component]
pub fn OnceAwake(children: Children) -> impl IntoView {
    let awake = Readiness::get().awake;
    view! {
        <fieldset role="none" class="once-awake" disabled=move || !awake.get()>
            {children()}
        </fieldset>
    }
}
