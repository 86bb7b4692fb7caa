//! What either game's ending offers to send.

use leptos::prelude::*;

use super::{
    buttons::{CopyLinkButton, ShareButton},
    spelling::SpellingButton,
};
use crate::{client::Session, table::souvenir::Souvenir, ui::flow::Show};

/// None unless the game is over.
fn souvenir_of(session: Session) -> Option<Memo<Souvenir>> {
    let current = move || Souvenir::of(session.view.read().as_ref()?);
    let first = untrack(current)?;
    // When the table plays again, the ending sees its last game until it is taken down.
    Some(Memo::new(move |last: Option<&Souvenir>| {
        current().unwrap_or_else(|| last.unwrap_or(&first).clone())
    }))
}

/// Goes beside the way to play on, which stays in sight however long the story is.
#[component]
pub fn ShareGame(session: Session) -> impl IntoView {
    souvenir_of(session).map(|souvenir| view! { <ShareButton souvenir /> })
}

#[component]
pub fn AfterGame(session: Session) -> impl IntoView {
    let souvenir = souvenir_of(session)?;
    Some(view! {
        <div class="row center send-it">
            // Someone who only watched has no way to play on, and so no Share beside it.
            <Show when=move || !session.may_arrange()>
                <ShareButton souvenir />
            </Show>
            <CopyLinkButton souvenir />
            <SpellingButton session />
        </div>
    })
}
