//! What was being typed when the turn timer ran out, kept until it is used or dismissed.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::context::LeftoversTable;
use crate::{
    client::storage,
    rules::seat::Seat,
    table::Entry,
    ui::{
        components::{Banner, Button},
        context::Toasts,
    },
    wording::{isolated, t},
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Kept {
    /// A seat's text, and the table's version when it was last in the box.
    typing: Option<(Seat, u32, String)>,
    overtaken: Option<String>,
}

impl Kept {
    fn follow(&mut self, journal: &[Entry], typing: Option<(Seat, u32, String)>) {
        let was_overtaken = |(seat, version, text): &mut (Seat, u32, String)| {
            let later = &journal[journal.partition_point(|entry| entry.version <= *version)..];
            let next_move = later.iter().find(|entry| entry.seat == Some(*seat));
            !text.trim().is_empty() && next_move.is_some_and(|it| it.timed_out() == Some(false))
        };
        if let Some((_, _, text)) = self.typing.take_if(was_overtaken) {
            self.overtaken = Some(text);
        }
        self.typing = typing.or(self.typing.take());
    }
}

#[component]
pub fn OvertakenWords() -> impl IntoView {
    let (game, toasts) = (LeftoversTable::get(), Toasts::get());
    let session = game.table.session;
    let key = StoredValue::new(format!("overtaken.{}", session.name()));
    let kept = RwSignal::new(storage::get::<Kept>(&key.read_value()).unwrap_or_default());
    let change = move |change: &dyn Fn(&mut Kept)| {
        let mut now = kept.get_untracked();
        change(&mut now);
        if now != *kept.read_untracked() {
            match now == Kept::default() {
                true => storage::remove(&key.read_value()),
                false => _ = storage::set(&key.read_value(), &now),
            }
            kept.set(now);
        }
    };
    Effect::new(move || {
        if session.with_roster(|roster| roster.timer.is_some()) && !game.table.replay.is_on() {
            let writer = game
                .acting
                .get()
                .filter(|_| game.view.read().writer().is_some());
            let version = session.view.read().as_ref().map_or(0, |view| view.version);
            let typing =
                writer.map(|seat| (seat, version, game.drafts.current.read().text.clone()));
            change(&|kept| kept.follow(&session.journal.read(), typing.clone()));
        }
    });
    let words = Memo::new(move |_| kept.read().overtaken.clone());
    let dismiss = move || change(&|kept| kept.overtaken = None);
    let text = move || words.get_untracked().unwrap_or_default();
    let use_now = move || {
        game.drafts.write(untrack(|| game.drafter()), text());
        dismiss();
    };
    let box_is_empty =
        move || game.drafts.role.read().is_some() && game.drafts.in_box.read().text.is_empty();

    view! {
        <Show when=move || words.read().is_some() && !game.table.is_tv()>
            <div class="overtaken">
                <Banner text=move || {
                    t!("timer-words-kept", text = isolated(&words.get().unwrap_or_default()))
                }>
                    <Show when=box_is_empty>
                        <Button label=t!("timer-words-use") class="small" on_press=use_now />
                    </Show>
                    <Button
                        label=t!("timer-words-copy")
                        icon="copy"
                        icon_only=true
                        class="small quiet"
                        on_press=move || toasts.copy(text(), t!("timer-words-copy.done"))
                    />
                    <Button
                        label=t!("dismiss")
                        icon="close"
                        icon_only=true
                        class="small quiet"
                        on_press=dismiss
                    />
                </Banner>
            </div>
        </Show>
    }
}
