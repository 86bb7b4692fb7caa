//! The address's fragment says what is open: nothing, a creation, or a link that holds one.

use leptos::prelude::*;

use super::{bench::Bench, editor::Editor, surprise::PassingSurprise};
use crate::ui::{
    context::{Router, use_library},
    flow::{For, Show},
};

#[component]
pub fn Workshop() -> impl IntoView {
    let (library, fragment) = (use_library(), Router::get().fragment);
    let open = Memo::new(move |_| {
        let key = fragment.get();
        untrack(|| library.creation(&key))
    });
    provide_context(PassingSurprise::default());

    view! {
        <Show when=move || open.read().is_none()>
            <Bench />
        </Show>
        <For each=move || open.get() key=|creation| creation.key.clone() let:creation>
            <Editor creation />
        </For>
    }
}
