//! Writing a part: one text box, with what it costs and the words that are free.

use leptos::{html::Textarea, prelude::*};
use web_sys::KeyboardEvent;

use super::{
    Dungeon,
    draft::Draft,
    stone::{inked, mark},
    words,
};
use crate::{
    bots,
    client::browser,
    rules::{
        counted,
        leftovers::{Action, Ink, Payer, Refusal, Role, same_word},
    },
    ui::parts::{all, block, button, effect, keyed, live, nothing, steady},
};

/// What browsers report for a key that an input method has taken.
const COMPOSING: u32 = 229;

/// The box stays from one part to the next, so that a shared phone's keyboard stays up.
#[derive(Clone, Copy)]
struct Desk {
    game: Dungeon,
    field: NodeRef<Textarea>,
}

pub fn writing(game: Dungeon) -> AnyView {
    let desk = keyed(
        move || game.acting().is_some(),
        move |ours| match ours {
            true => Desk {
                game,
                field: NodeRef::new(),
            }
            .draw(),
            false => block("row end", [take_back(game)]),
        },
    );
    view! { {words::sentence_so_far(game)}{meter(game)}{desk} }.into_any()
}

/// The words left and the next printed word, or what is wrong.
fn meter(game: Dungeon) -> AnyView {
    let counts = live(move || {
        let (view, preview) = (game.view.get(), &game.drafts.current.read().preview);
        let next = match view.map().next_printed(preview.pen) {
            Some((at, printed)) => {
                let distance = if at == preview.pen {
                    "is next".to_owned()
                } else {
                    format!("after {} more", at - preview.pen)
                };
                all([inked(printed.ink, &printed.word), distance.into_any()])
            }
            None => match view.map().spaces().len().saturating_sub(preview.pen) {
                0 => "The exit is reached!".to_owned(),
                left => format!("{} to the exit", counted(left, "space")),
            }
            .into_any(),
        };
        let next = steady(view! { <span>{next}</span> }, "row").draw();
        view! { <b>{counted(preview.words_left, "word")}" left"</b>{next} }.into_any()
    });
    let verdict = move || {
        let preview = &game.drafts.current.read().preview;
        let refusal = preview
            .refusal
            .as_ref()
            .filter(|refusal| **refusal != Refusal::NoWords);
        let said = refusal
            .map(Refusal::to_string)
            .or(preview.warning.map(|warning| warning.to_string()));
        said.filter(|_| game.acting().is_some()).unwrap_or_default()
    };
    view! { <p class="meter">{counts}</p><p class="verdict grave" role="status">{verdict}</p> }
        .into_any()
}

fn take_back(game: Dungeon) -> AnyView {
    live(move || {
        let parts = game.view.read().position.parts.clone();
        let Some(part) = parts
            .last()
            .cloned()
            .filter(|part| game.table.plays(part.seat))
        else {
            return nothing();
        };
        let role = Role::ALL[parts.len() - 1];
        button("Take back")
            .icon("undo")
            .class("small quiet")
            .on(move || {
                if !part.is_pass() {
                    game.drafts.write(role, part.text.clone());
                }
                game.play(part.seat, Action::TakeBack);
            })
    })
}

impl Desk {
    fn draw(self) -> AnyView {
        let Self { game, field } = self;
        // Setting the value while it is being composed would cancel the composition.
        effect(move || {
            let text = &game.drafts.current.read().text;
            field
                .get()
                .filter(|field| field.value() != *text)
                .into_iter()
                .for_each(|field| field.set_value(text));
        });
        let enter = move |key: KeyboardEvent| {
            if key.key() == "Enter" && !key.is_composing() && key.key_code() != COMPOSING {
                key.prevent_default();
                self.submit();
            }
        };
        view! {
            <div class="chips">{live(move || self.chips())}</div>
            <div class="desk">
                <textarea class="next" node_ref=field rows="1" dir="auto" aria-label="Your words" placeholder="Your words" enterkeyhint="send"
                    autocapitalize=move || if game.writer() == Role::Storyteller { "sentences" } else { "none" }
                    on:input=move |event| self.type_in(event_target_value(&event)) on:keydown=enter></textarea>
                {button("Write").class("primary").on(move || self.submit())}
            </div>
            <div class="row between asides">
                {button("Idea").icon("hint").class("small quiet repeats").on(move || self.suggest())}
                {take_back(game)}
                {button("Pass").class("small quiet").on(move || self.play(Action::Pass))}
            </div>
        }
        .into_any()
    }

    fn play(self, action: Action) {
        self.game.table.app.calm();
        if let Some(seat) = untrack(|| self.game.acting()) {
            self.game.play(seat, action);
        }
    }

    fn type_in(self, text: String) {
        self.game.table.app.calm();
        self.game.drafts.write(untrack(|| self.game.writer()), text);
    }

    fn submit(self) {
        let Draft {
            text,
            spend,
            preview,
        } = self.game.drafts.current.get_untracked();
        match preview.refusal {
            Some(refusal) => self.game.table.app.warn(refusal.to_string()),
            None => self.play(Action::Write { text, spend }),
        }
    }

    fn suggest(self) {
        let (game, role) = (self.game, untrack(|| self.game.writer()));
        let Some(idea) =
            bots::leftovers::idea(&game.view.read_untracked(), browser::random_number())
        else {
            return game
                .table
                .app
                .say("Nothing fits in so few words. You can pass.");
        };
        let before = game.drafts.current.read_untracked().text.clone();
        game.drafts.write(role, idea);
        if !before.trim().is_empty() {
            game.table
                .app
                .offer_undo("The idea replaced your words.".into(), move || {
                    if game
                        .view
                        .try_read_untracked()
                        .is_some_and(|view| view.writer() == Some(role))
                    {
                        game.drafts.write(role, before.clone());
                    }
                });
        }
    }

    fn chips(self) -> AnyView {
        let game = self.game;
        let allowance = game.view.get().allowance(game.writer());
        let draft = game.drafts.current.get();
        let has_free = draft
            .preview
            .words
            .iter()
            .any(|word| word.paid == Ok(Payer::Free));
        let typed = |word: &str| {
            draft
                .preview
                .words
                .iter()
                .any(|typed| same_word(&draft.text[typed.range.clone()], word))
        };
        let used = |used: bool| used.then(|| "It is free once, and you have used it.".to_owned());
        let free = allowance.free;
        let mut chips = vec![
            button(&free)
                .class("chip")
                .unless(used(has_free))
                .on(move || self.insert(&free)),
        ];
        for word in allowance.black {
            chips.push(
                button(&word)
                    .before(mark(Ink::Black))
                    .class("chip black")
                    .unless(used(typed(&word)))
                    .on(move || self.insert(&word)),
            );
        }
        for word in allowance.pink {
            let (chosen, typed, mut spend) = (
                draft.spend.contains(&word),
                typed(&word),
                draft.spend.clone(),
            );
            spend.retain(|spent| *spent != word);
            spend.extend((!chosen).then(|| word.clone()));
            chips.push(
                button(format!("Spend {word}"))
                    .before(mark(Ink::Pink))
                    .class("chip pink")
                    .pressed(chosen)
                    .on(move || {
                        game.drafts.spend(spend.clone());
                        if !chosen && !typed {
                            self.insert(&word);
                        }
                    }),
            );
        }
        all([view! { <small>"Free"</small> }.into_any(), all(chips)])
    }

    /// Puts a word at the caret, with spaces round it.
    fn insert(self, word: &str) {
        let Some(field) = self.field.get_untracked() else {
            return;
        };
        let text: Vec<u16> = field.value().encode_utf16().collect();
        let caret = field.selection_end().ok().flatten().unwrap_or(0);
        let after_a_word = caret
            .checked_sub(1)
            .and_then(|at| text.get(at as usize))
            .is_some_and(|unit| *unit != u16::from(b' '));
        let spaced = format!("{}{word} ", if after_a_word { " " } else { "" });
        drop(
            field
                .set_range_text_with_start_and_end_and_mode(&spaced, caret, caret, "end")
                .and(field.focus()),
        );
        self.type_in(field.value());
    }
}
