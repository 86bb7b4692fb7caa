//! A game's name, as lettering.

use leptos::prelude::*;

use super::Art;
use crate::{table::Kind, wording::names};

#[component]
pub fn GameTitle(kind: Kind) -> impl IntoView {
    let name = names::game(kind);
    // The lettering is of the English name, so any other is written under it.
    let is_drawn = name.to_lowercase().ends_with(kind.slug());
    view! {
        <Art name=format!("title-{}", kind.slug()) class="lettering" />
        <span class=if is_drawn { "unseen" } else { "subtitle" }>{name}</span>
    }
}
