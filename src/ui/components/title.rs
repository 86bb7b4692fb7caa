//! A game's name, as lettering.

use leptos::prelude::*;

use super::Art;
use crate::{table::Kind, wording::names};

#[component]
pub fn GameTitle(kind: Kind) -> impl IntoView {
    view! {
        <Art name=format!("title-{}", kind.slug()) class="lettering" />
        <span class="unseen">{names::game(kind)}</span>
    }
}
