//! A picture, with a line in bold and more beneath it.

use leptos::prelude::*;

use super::illustration::Illustration;
use crate::ui::{castaway::model::caption::Caption, components::Prose};

#[component]
pub fn Captioned(#[prop(into)] caption: Signal<Caption>) -> impl IntoView {
    view! {
        <div class=move || format!("captioned {}", caption.read().look)>
            <Illustration picture=move || Some(caption.read().picture) />
            <div class="words">
                <span class="strong">
                    <Prose text=move || caption.read().lead.clone() />
                </span>
                <span>
                    <Prose text=move || caption.read().more.clone() />
                </span>
            </div>
        </div>
    }
}
