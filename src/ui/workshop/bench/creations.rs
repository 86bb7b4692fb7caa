//! What has been made on this device.

use leptos::prelude::*;

use super::picture::Picture;
use crate::{
    client::library::Creation,
    importing,
    table::ContentKind,
    ui::{
        Route,
        components::{Banner, Button},
        context::{Toasts, use_library},
        flow::{For, Show},
        workshop::address::href,
    },
    wording::{isolated, names, t},
};

#[component]
pub fn Creations() -> impl IntoView {
    let library = use_library();
    let toasts = Toasts::get();
    let creations = Memo::new(move |_| {
        ContentKind::ALL
            .into_iter()
            .flat_map(|kind| library.creations(kind))
            .collect::<Vec<_>>()
    });
    let delete = move |creation: Creation| {
        library.delete_creation(&creation);
        toasts.offer_undo(
            t!("workshop-deleted", name = isolated(&creation.name())),
            move || library.save(&creation),
        );
    };

    view! {
        <Show when=move || !library.is_readable()>
            <Banner text=t!("shelf-not-read") warning=true />
        </Show>
        <Show when=move || !creations.read().is_empty()>
            <h2>{t!("workshop-creations")}</h2>
            <ul class="creations">
                <For
                    each=move || creations.get()
                    key=move |creation| (
                        creation.key.clone(),
                        creation.text.clone(),
                        library.is_unsaved(creation),
                    )
                    let:creation
                >
                    <CreationTile creation on_delete=delete />
                </For>
            </ul>
        </Show>
    }
}

#[component]
fn CreationTile(creation: Creation, #[prop(into)] on_delete: Callback<Creation>) -> impl IntoView {
    let library = use_library();
    // An earlier release kept sheets as they were pasted.
    let content = importing::settled(creation.kind, &creation.text);
    let name = (content.as_ref()).map_or_else(|| creation.name(), |it| it.name().to_owned());
    let link = href(Route::Workshop, &creation);
    let text = content
        .as_ref()
        .map_or_else(|| creation.text.clone(), ToString::to_string);
    let (class, state) = match content {
        _ if library.is_unsaved(&creation) => ("faulty", t!("workshop-tile-unsaved")),
        Some(content) => ("muted", names::sizes(&content)),
        None => ("faulty", t!("workshop-tile-faulty")),
    };
    let kind = creation.kind;
    let label = t!("workshop-delete", name = &name);

    view! {
        <li>
            <Picture kind text />
            <div class="grow">
                <a href=link>
                    <bdi translate="no">{name}</bdi>
                </a>
                <p class=class>{state}</p>
            </div>
            <Button
                label
                icon="trash"
                icon_only=true
                class="quiet"
                on_press=move || on_delete.run(creation.clone())
            />
        </li>
    }
}
