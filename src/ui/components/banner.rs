//! A strip for what needs saying until it is put right.

use leptos::prelude::*;

use super::Prose;

#[component]
pub fn Banner(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] warning: bool,
    /// Buttons that put it right.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="banner" class:warning=warning role="status">
            <span>
                <Prose text />
            </span>
            {children.map(|buttons| buttons())}
        </div>
    }
}
