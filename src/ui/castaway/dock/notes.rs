//! What the player should know before their next tap.

use leptos::{either::Either, prelude::*};

use crate::{
    ui::{
        castaway::{
            model::{
                notes::{Note, last_card, pressing_notes},
                tips::tips,
            },
            parts::{Captioned, Controls, latest},
            state::{CastawayTable, castaway_event},
        },
        components::Tip,
    },
    wording::t,
};

#[component]
pub fn Notes() -> impl IntoView {
    let game = CastawayTable::get();
    let notes = Memo::new(move |_| pressing_notes(&game.here.read(), &game.aim.read()));
    let tips = Memo::new(move |_| tips(&game.here.read()));
    let last_card = Memo::new(move |_| {
        let journal = game.table.session.journal.read();
        let events = journal.iter().flat_map(|entry| &entry.events);
        last_card(&game.here.read(), events.rev().filter_map(castaway_event))
    });

    view! {
        <div class="notes" tabindex="0" role="group" aria-label=t!("castaway-notes")>
            <div class="pressing" aria-live="polite">
                <For each=move || notes.get() key=|note| note.subject let:first>
                    <PressingNote note=latest(
                        notes,
                        first,
                        |one, other| one.subject == other.subject,
                    ) />
                </For>
            </div>
            <ShowLet some=last_card let:caption>
                <Captioned caption />
            </ShowLet>
            <Tip among=tips />
        </div>
    }
}

#[component]
fn PressingNote(note: Memo<Note>) -> impl IntoView {
    let caption = move || note.read().caption.clone();
    if note.read_untracked().answers.is_empty() {
        return Either::Left(view! { <Captioned caption /> });
    }
    Either::Right(view! {
        <div class="offer">
            <Captioned caption />
            <Controls controls=move || note.read().answers.clone() />
        </div>
    })
}
