//! Teaching in place: one sentence, the first few times that a thing matters.

use leptos::prelude::*;

use super::{Button, Icon};
use crate::{
    client::{preferences::Preference, tips},
    ui::{context::Preferences, flow::Show},
    wording::t,
};

/// Enough for each of three players on one phone to meet it.
const SHOWINGS: usize = 3;

/// Shows the first of the tips that apply now which has not yet been seen enough.
#[component]
pub fn Tip(#[prop(into)] among: Signal<Vec<String>>) -> impl IntoView {
    let preferences = Preferences::get();
    let dismissed = RwSignal::new(None);
    let shown = Memo::new(move |showing: Option<&Option<String>>| {
        let showing = showing.cloned().flatten();
        let dismissed = dismissed.get();
        let still_up = showing.filter(|tip| dismissed.as_ref() != Some(tip));
        let fresh =
            |tip: &String| still_up.as_ref() == Some(tip) || tips::times_seen(tip) < SHOWINGS;
        let wanted = preferences.is_on(Preference::Tips);
        among.get().into_iter().find(fresh).filter(|_| wanted)
    });
    Effect::new(move || {
        if let Some(tip) = shown.get() {
            tips::count_as_seen(&tip, 1);
        }
    });
    let dismiss = move || {
        if let Some(tip) = shown.get_untracked() {
            tips::count_as_seen(&tip, SHOWINGS);
            dismissed.set(Some(tip));
        }
    };

    view! {
        <Show when=move || shown.read().is_some()>
            <div class="tip">
                <Icon name="hint" />
                <span>{shown}</span>
                <Button
                    label=t!("tip-dismiss")
                    icon="close"
                    icon_only=true
                    class="quiet small"
                    on_press=dismiss
                />
            </div>
        </Show>
    }
}
