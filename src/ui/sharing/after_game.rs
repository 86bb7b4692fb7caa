//! What either game's ending offers to send.

use leptos::prelude::*;

use super::{buttons::ShareButtons, spelling::SpellingButton};
use crate::{client::Session, table::souvenir::Souvenir};

#[component]
pub fn AfterGame(session: Session) -> impl IntoView {
    let current = move || Souvenir::of(session.view.read().as_ref()?);
    let first = untrack(current)?;
    // When the table plays again, the ending sees its last game until it is taken down.
    let souvenir = Memo::new(move |last: Option<&Souvenir>| {
        current().unwrap_or_else(|| last.unwrap_or(&first).clone())
    });
    Some(view! {
        <div class="row center send-it">
            <ShareButtons souvenir />
            <SpellingButton session />
        </div>
    })
}
