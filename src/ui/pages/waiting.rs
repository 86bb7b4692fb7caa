//! A page for while there is nothing to show yet.

use leptos::prelude::*;

use crate::{
    rules::seat::Seat,
    ui::{Route, components::Piece, flow::Show},
    wording::t,
};

#[component]
pub fn Waiting(
    #[prop(into)] message: Signal<String>,
    /// For a wait that may be long.
    #[prop(optional, into)]
    way_home: Signal<bool>,
    /// Other ways out, shown beside the way home.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    view! {
        <main class="waiting">
            <Piece seat=Seat(0) />
            <h1 aria-live="polite">{message}</h1>
            <Show when=move || {
                way_home.get()
            }>
                {children.as_ref().map(|ways| ways())} <a class="button" href=Route::Home.href()>
                    {t!("go-home")}
                </a>
            </Show>
        </main>
    }
}
