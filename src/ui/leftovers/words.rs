//! The story as it reads: each author's words in their colour, after their mark.

use leptos::prelude::*;

use super::{Dungeon, draft::Draft};
use crate::{
    rules::{
        leftovers::{Passage, Role},
        seat::Seat,
    },
    ui::parts::{all, live, piece, seat_class, steady},
};

pub fn passages(passages: Vec<Passage>) -> AnyView {
    all(passages
        .into_iter()
        .map(|Passage { seat, text }| passage(seat, vec![word(text + " ", false)])))
}

fn passage(author: Seat, words: Vec<AnyView>) -> AnyView {
    let passage = view! { <span>{piece(author)}<bdi>{all(words)}</bdi></span> };
    steady(passage, &format!("passage {}", seat_class(author))).draw()
}

fn word(text: String, extra: bool) -> AnyView {
    if extra {
        view! { <del>{text}</del> }.into_any()
    } else {
        text.into_any()
    }
}

/// The sentence under way, with the draft on the end and its extra words marked.
pub fn sentence_so_far(game: Dungeon) -> AnyView {
    live(move || {
        let (view, role) = (game.view.get(), game.writer());
        let Draft { text, preview, .. } = &*game.drafts.current.read();
        let typed = preview.words.iter().flat_map(|typed| {
            [
                word(text[typed.range.clone()].to_owned(), typed.paid.is_err()),
                word(" ".into(), false),
            ]
        });
        let mut typed: Vec<AnyView> = typed.collect();
        if typed.is_empty() {
            let prompt = match preview.words_left {
                0 => "No words to spend: use a free one, or pass.",
                _ => prompt(role, view.position.dice.is_bust()),
            };
            typed.push(view! { <em>{prompt}</em> }.into_any());
        }
        let (written, typed) = (
            passages(view.position.passages()),
            passage(view.seat_of(role), typed),
        );
        steady(view! { <p>{written}{typed}</p> }, "so-far").draw()
    })
}

fn prompt(role: Role, bust: bool) -> &'static str {
    match (role, bust) {
        (Role::Storyteller, false) => "How does our coward creep on?",
        (Role::Storyteller, true) => "What is The Monster up to?",
        (Role::RightAlly, false) => "and what else? Add a detail.",
        (Role::RightAlly, true) => "and what else does it do?",
        (Role::LeftAlly, false) => "but what goes wrong? No fighting.",
        (Role::LeftAlly, true) => "but what gets in its way?",
    }
}
