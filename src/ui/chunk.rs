//! Parts of the wasm that are fetched only when they are wanted.

use std::pin::Pin;

use leptos::{either::Either, prelude::*, wasm_split::SplitLoaderError};

use super::{Site, components::Button, pages::Waiting};
use crate::{client::browser, wording::t};

const RETRY_MS: u64 = 3000;

/// What a chunk holds: a function that draws one screen.
pub type Fetched<Props> = Result<fn(Props) -> AnyView, SplitLoaderError>;

pub type Fetching<Props> = Pin<Box<dyn Future<Output = Fetched<Props>>>>;

/// Draws a chunk's screen once it has come. Leptos's own `#[lazy]` would panic if it did not.
#[component]
pub fn Chunk<Props>(fetch: fn() -> Fetching<Props>, props: Props) -> impl IntoView
where
    Props: Clone + Send + Sync + 'static,
{
    let screen = RwSignal::new(None);
    let failures = RwSignal::new(0);
    let attempt = move || {
        browser::spawn(async move {
            match fetch().await {
                Ok(draw) => _ = screen.try_set(Some(draw)),
                Err(_) => _ = failures.try_update(|failures| *failures += 1),
            }
        });
    };
    attempt();
    Effect::new(move || {
        if failures.get() > 0 {
            browser::after(RETRY_MS, attempt);
        }
    });

    move || match screen.get() {
        Some(draw) => Either::Left(untrack(|| draw(props.clone()))),
        None => Either::Right(view! { <Loading failures /> }),
    }
}

#[component]
fn Loading(failures: RwSignal<u32>) -> impl IntoView {
    // After an upgrade the server no longer has this build's chunks, and only a reload helps.
    let is_outdated = RwSignal::new(false);
    Effect::new(move || {
        if failures.get() > 0 {
            browser::spawn(async move { _ = is_outdated.try_set(Site::get().is_outdated().await) });
        }
    });
    let message = move || match failures.get() {
        0 => t!("loading"),
        _ if is_outdated.get() => t!("update-needed"),
        _ => t!("loading-part-failed"),
    };
    let label = move || {
        if is_outdated.get() {
            t!("update")
        } else {
            t!("reload")
        }
    };
    let failed = move || failures.get() > 0;
    view! {
        <Waiting message way_home=failed>
            <Button label on_press=|| drop(window().location().reload()) />
        </Waiting>
    }
}
