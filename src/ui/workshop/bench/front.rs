//! The page itself, which also takes in files and links.

use leptos::prelude::*;

use super::{creations::Creations, starting::WaysToStart};
use crate::{
    client::browser,
    rules::{seat::Seat, typed},
    table::ContentKind,
    ui::{
        components::{Art, FileButton, Piece},
        context::{LibraryHandle, Router, Toasts, use_library},
        pages::PageFrame,
        workshop::{address, receiving},
    },
    wording::{isolated, t},
};

/// UTF-16 takes two bytes to a letter.
const LARGEST_FILE: usize = 2 * typed::MAX_BYTES;

#[component]
pub fn Bench() -> impl IntoView {
    let library = use_library();
    let (router, toasts) = (Router::get(), Toasts::get());
    let refusal = RwSignal::new(None);
    let open_file = move |(name, text): (String, Result<String, String>)| match text
        .and_then(|text| receiving::from_file(&library, &text))
    {
        Ok(creation) => address::edit(router, &creation),
        Err(why) => refusal.set(Some(t!(
            "workshop-file-refused",
            name = isolated(&name),
            why
        ))),
    };
    Effect::new(move || {
        let fragment = router.fragment.get();
        // A kept creation's key may arrive just before this page gives way to its editor.
        if !fragment.is_empty() && untrack(|| library.creation(&fragment)).is_none() {
            browser::spawn(open_link(library, fragment, router, toasts, refusal));
        }
    });

    view! {
        <PageFrame class="workshop">
            <div class="bench-head">
                <div class="makers">
                    <Maker seat=Seat(0) tool="quill" />
                    <Maker seat=Seat(1) tool="card-machete" />
                    <Maker seat=Seat(2) tool="card-branches" />
                </div>
                <h1>{t!("workshop-title")}</h1>
                <p class="muted">{t!("workshop-about")}</p>
                <FileButton label=t!("workshop-open-file") limit=LARGEST_FILE on_open=open_file />
            </div>
            <p class="refusal" role="alert">
                {refusal}
            </p>
            <Creations />
            <div class="benches">{ContentKind::ALL.map(|kind| view! { <WaysToStart kind /> })}</div>
        </PageFrame>
    }
}

async fn open_link(
    library: LibraryHandle,
    fragment: String,
    router: Router,
    toasts: Toasts,
    refusal: RwSignal<Option<String>>,
) {
    let received = receiving::from_link(&library, &fragment).await;
    if refusal.is_disposed() || router.fragment.get_untracked() != fragment {
        return;
    }
    router.drop_fragment();
    match received {
        Ok(creation) => {
            address::edit(router, &creation);
            // If it is not saved, the editor says so.
            if library.saved(&creation).await {
                toasts.say(t!(
                    "workshop-link-opened",
                    name = isolated(&creation.name())
                ));
            }
        }
        Err(why) => refusal.set(Some(t!("workshop-link-refused", why))),
    }
}

#[component]
fn Maker(seat: Seat, tool: &'static str) -> impl IntoView {
    view! {
        <div class="maker">
            <Piece seat />
            <Art name=tool class="tool" />
        </div>
    }
}
