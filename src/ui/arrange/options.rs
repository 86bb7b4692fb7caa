//! The options of the game that the table is set for.

use leptos::prelude::*;

use super::{castaway::CastawayOptions, leftovers::LeftoversOptions};
use crate::{client::Session, table::Setting, ui::flow::Show};

#[component]
pub fn GameOptions() -> impl IntoView {
    let session: Session = expect_context();
    let setting = move || Some(session.view.read().as_ref()?.setting.clone());
    // Each keeps its last value while the other game is chosen, until its options are taken down.
    let leftovers = Memo::new(move |last: Option<&_>| match setting() {
        Some(Setting::Leftovers(setting)) => setting,
        _ => last.cloned().unwrap_or_default(),
    });
    let castaway = Memo::new(move |last: Option<&_>| match setting() {
        Some(Setting::Castaway(setting)) => setting,
        _ => last.cloned().unwrap_or_default(),
    });

    view! {
        <section class="panel">
            <fieldset class="stack" role="none" disabled=move || !session.may_arrange()>
                <Show when=move || matches!(setting(), Some(Setting::Leftovers(_)))>
                    <LeftoversOptions setting=leftovers />
                </Show>
                <Show when=move || matches!(setting(), Some(Setting::Castaway(_)))>
                    <CastawayOptions setting=castaway />
                </Show>
            </fieldset>
        </section>
    }
}
