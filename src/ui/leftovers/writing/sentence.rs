//! The sentence under way, with the draft on the end and its extra words marked.

use leptos::{either::Either, prelude::*};

use crate::{
    rules::leftovers::{LeftoversView, Role, is_unspaced},
    ui::{
        flow::{For, Show},
        leftovers::{
            context::LeftoversTable,
            passages::{Authored, Passages, direction},
        },
    },
    wording::{Language, t},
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
        <p class="so-far" lang=game.lang() dir=move || direction(game.drafts.typography.get())>
            <Passages passages=move || {
                game.view.with(|view| view.position.passages(&typed.read().text, view.language()))
            } />
            <Authored author=Memo::new(move |_| game.view.read().seat_of(game.writer()))>
                <Show when=move || words.read().is_empty()>
                    <em dir="auto" lang=Language::current().tag>
                        {move || prompt(&game.view.get(), game.writer())}
                    </em>
                </Show>
                <span translate="no">
                    <For each=move || words.get() key=|word| *word let((index, is_extra))>
                        <TypedWord index is_extra />
                    </For>
                </span>
            </Authored>
        </p>
    }
}

#[component]
fn TypedWord(index: usize, is_extra: bool) -> impl IntoView {
    let typed = LeftoversTable::get().drafts.current;
    let word = move || typed.read().word(index);
    let abuts = Memo::new(move |_| typed.read().abuts(index));
    // Where no space shows a break, a line does.
    let is_ruled =
        move || abuts.get() && (word() + &typed.read().word(index + 1)).contains(is_unspaced);

    view! {
        <span class:abutting=is_ruled>
            {match is_extra {
                true => Either::Left(view! { <del>{word}</del> }),
                false => Either::Right(word),
            }}
        </span>
        {move || if abuts.get() { "" } else { " " }}
    }
}
