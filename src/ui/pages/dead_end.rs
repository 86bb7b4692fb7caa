//! A page that cannot be shown, with the ways out of it.

use leptos::prelude::*;

use super::{PageFrame, code_form::CodeForm};
use crate::{
    ui::{Route, Site, components::Art, flow::Show},
    wording::t,
};

#[component]
pub fn DeadEnd(title: String, why: String) -> impl IntoView {
    view! {
        <PageFrame class="lost">
            <Art name="lost-way" class="scene" />
            <h1>{title}</h1>
            <p>{why}</p>
            <Show when=|| !Site::get().exported>
                <CodeForm />
            </Show>
            <a class="button primary" href=Route::Home.href()>
                {t!("go-home")}
            </a>
        </PageFrame>
    }
}
