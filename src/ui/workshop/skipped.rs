//! Says which rows and columns of the text are not read, so that no guess is silent.

use leptos::prelude::*;

use super::work::Work;
use crate::{
    rules::typed::Skip,
    ui::flow::{For, Show},
    wording::t,
};

#[component]
pub fn SkippedNotice() -> impl IntoView {
    let work = Work::get();
    let skipped = Memo::new(move |_| work.kind.skipped(&work.text()));

    view! {
        <Show when=move || !skipped.read().is_empty()>
            <section class="panel skipped" aria-label=t!("workshop-skipped") tabindex="0">
                <ul>
                    <For each=move || skipped.get() key=Skip::clone let:skip>
                        <li>{skip.to_string()}</li>
                    </For>
                </ul>
            </section>
        </Show>
    }
}
