//! Something on one square. It keeps its element, so a change of square is a glide.

use leptos::prelude::*;

use crate::rules::castaway::Square;

#[component]
pub fn Sprite(
    #[prop(into)] at: Signal<Square>,
    #[prop(optional, into)] class: Signal<String>,
    children: Children,
) -> impl IntoView {
    let place = move || at.with(|at| format!("{}% {}%", at.column() * 100, at.row() * 100));
    view! {
        <div
            class=move || format!("sprite {}", class.get())
            style:translate=place
            aria-hidden="true"
        >
            {children()}
        </div>
    }
}
