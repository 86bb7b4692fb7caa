//! The sentence under way, with the draft on the end and its extra words marked.

use leptos::{either::Either, prelude::*};

use crate::{
    rules::leftovers::{LeftoversView, Role},
    ui::leftovers::{
        context::LeftoversTable,
        passages::{Authored, Passages},
    },
    wording::t,
};

/// What to write about, until something is typed.
fn prompt(view: &LeftoversView, role: Role) -> String {
    match (role, view.position.dice.is_bust()) {
        _ if view.allowance(role).words() == 0 => t!("leftovers-prompt-no-words"),
        (Role::Storyteller, false) => t!("leftovers-prompt-begin"),
        (Role::Storyteller, true) => t!("leftovers-prompt-begin.bust"),
        (Role::RightAlly, false) => t!("leftovers-prompt-continue"),
        (Role::RightAlly, true) => t!("leftovers-prompt-continue.bust"),
        (Role::LeftAlly, false) => t!("leftovers-prompt-end"),
        (Role::LeftAlly, true) => t!("leftovers-prompt-end.bust"),
    }
}

#[component]
pub fn SentenceSoFar() -> impl IntoView {
    let game = LeftoversTable::get();
    let typed = game.drafts.current;
    let words = Memo::new(move |_| {
        let words = &typed.read().preview.words;
        let extra = words.iter().map(|word| word.paid.is_err());
        extra.enumerate().collect::<Vec<_>>()
    });

    view! {
        <p class="so-far">
            <Passages passages=move || game.view.read().position.passages() />
            <Authored author=Memo::new(move |_| game.view.read().seat_of(game.writer()))>
                <Show when=move || words.read().is_empty()>
                    <em>{move || prompt(&game.view.get(), game.writer())}</em>
                </Show>
                <bdi translate="no">
                    <For each=move || words.get() key=|word| *word let((index, is_extra))>
                        <TypedWord index is_extra />
                    </For>
                </bdi>
            </Authored>
        </p>
    }
}

#[component]
fn TypedWord(index: usize, is_extra: bool) -> impl IntoView {
    let typed = LeftoversTable::get().drafts.current;
    let word = move || typed.read().word(index);
    match is_extra {
        true => Either::Left(view! {
            <del>{word}</del>
            " "
        }),
        false => Either::Right(view! {
            {word}
            " "
        }),
    }
}
