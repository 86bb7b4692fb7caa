//! Parts of the wasm that are fetched only when they are wanted.

use std::pin::Pin;

use leptos::{either::Either, prelude::*, wasm_split::SplitLoaderError};

use super::{components::Button, pages::Waiting};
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
        None => Either::Right(view! { <Loading failed=move || { failures.get() > 0 } /> }),
    }
}

#[component]
fn Loading(#[prop(into)] failed: Signal<bool>) -> impl IntoView {
    let message = move || match failed.get() {
        true => t!("loading-part-failed"),
        false => t!("loading"),
    };
    // After an upgrade the server no longer has this build's chunks, and only a reload helps.
    view! {
        <Waiting message way_home=failed>
            <Button label=t!("reload") on_press=|| drop(window().location().reload()) />
        </Waiting>
    }
}
