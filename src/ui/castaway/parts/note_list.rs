//! Notes, each with the answers that it asks for.

use leptos::{either::Either, prelude::*};

use super::{captioned::Captioned, controls::Controls, rows::latest};
use crate::ui::{castaway::model::notes::Note, flow::For};

#[component]
pub fn NoteList(notes: Memo<Vec<Note>>) -> impl IntoView {
    let same = |one: &Note, other: &Note| one.subject == other.subject;
    view! {
        <For each=move || notes.get() key=|note| note.subject let:first>
            <OneNote note=latest(notes, first, same) />
        </For>
    }
}

#[component]
fn OneNote(note: Memo<Note>) -> impl IntoView {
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
