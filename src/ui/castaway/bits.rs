//! The few shapes of markup that these screens are built from. Each new shape adds to the wasm.

use leptos::prelude::*;

use crate::{
    client::browser,
    rules::castaway::Hands,
    ui::parts::{block, icon, text},
};

pub fn heading(words: &str) -> AnyView {
    view! { <h3>{words.to_owned()}</h3> }.into_any()
}

/// A picture, with a line in bold and more beneath it.
pub fn slip(class: &str, picture: AnyView, lead: &str, more: &str) -> AnyView {
    let words = block("words", [text("strong", lead), text("", more)]);
    block(&format!("slip {class}"), [picture, words])
}

/// "1/2", beside a hand.
pub fn load(hands: Hands) -> AnyView {
    let class = if hands.excess() > 0 {
        "load over"
    } else {
        "load"
    };
    let fraction = format!("{}/{}", hands.used, hands.capacity);
    block(
        class,
        [
            icon("hand"),
            text("", &fraction),
            text("unseen", " hands in use"),
        ],
    )
}

/// For changes that are no move in the game, which the table does not follow by itself.
pub fn focus_soon(selector: &'static str) {
    request_animation_frame(move || drop(browser::find(selector).map(|found| found.focus())));
}

/// Runs `work` after a pause. Its signals may be gone by then.
pub fn after(ms: u32, work: impl FnOnce() + 'static) {
    fn erased(ms: u32, work: Box<dyn FnOnce()>) {
        browser::spawn(async move {
            browser::sleep(ms).await;
            untrack(work);
        });
    }
    erased(ms, Box::new(work));
}
