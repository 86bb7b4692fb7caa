//! The words that cost the writer nothing, as chips to tap.

use leptos::prelude::*;

use crate::{
    rules::leftovers::{Ink, Payer, StoryLanguage},
    ui::{
        components::Button,
        flow::{For, Show},
        leftovers::{context::LeftoversTable, drafts::TypedPart, printed_word::InkMark},
    },
    wording::t,
};

/// One of a writer's pink words. They may own several that are the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct PinkWord {
    word: String,
    copies_before: usize,
}

impl PinkWord {
    fn list(owned: &[String]) -> Vec<Self> {
        let numbered = owned.iter().enumerate().map(|(at, word)| Self {
            word: word.clone(),
            copies_before: owned[..at].iter().filter(|other| *other == word).count(),
        });
        numbered.collect()
    }

    fn copies_spent(&self, typed: &TypedPart) -> usize {
        typed.spend.iter().filter(|it| **it == self.word).count()
    }

    fn is_spent(&self, typed: &TypedPart) -> bool {
        self.copies_spent(typed) > self.copies_before
    }

    /// The words to spend once this one is tapped, and whether the text needs it added.
    fn toggled(&self, typed: &TypedPart, language: &StoryLanguage) -> (Vec<String>, bool) {
        let mut spend = typed.spend.clone();
        match spend.iter().position(|word| *word == self.word) {
            Some(at) if self.is_spent(typed) => {
                spend.remove(at);
                (spend, false)
            }
            _ => {
                spend.push(self.word.clone());
                (
                    spend,
                    times_typed(typed, &self.word, language) <= self.copies_spent(typed),
                )
            }
        }
    }
}

fn times_typed(typed: &TypedPart, word: &str, language: &StoryLanguage) -> usize {
    typed
        .words()
        .filter(|it| language.is_form(word, it))
        .count()
}

/// Pink words wrap, so that none is out of sight when it is wanted. Black ones scroll.
#[component]
pub fn FreeWords(
    /// Puts a word in the text box.
    #[prop(into)]
    insert: Callback<String>,
) -> impl IntoView {
    let game = LeftoversTable::get();
    let typed = game.drafts.in_box;
    let allowance = Memo::new(move |_| game.view.get().allowance(game.drafter()));
    let free = move || allowance.read().free.clone();
    let why_not = Memo::new(move |_| {
        let words = &typed.read().preview.words;
        let is_used = words.iter().any(|word| word.paid == Ok(Payer::Free));
        is_used.then(|| t!("leftovers-free-used"))
    });

    view! {
        <div class="chips">
            <small>{t!("leftovers-free")}</small>
            <Button
                label=free
                class="chip"
                attr:lang=game.lang()
                why_not
                on_press=move || insert.run(untrack(free))
                attr:translate="no"
            />
            <For each=move || PinkWord::list(&allowance.read().pink) key=Clone::clone let:pink>
                <PinkChip pink insert />
            </For>
            <Show when=move || !allowance.read().black.is_empty()>
                <div class="black-words">
                    <For each=move || allowance.read().black.clone() key=Clone::clone let:word>
                        <BlackChip word insert />
                    </For>
                </div>
            </Show>
        </div>
    }
}

#[component]
fn PinkChip(pink: PinkWord, insert: Callback<String>) -> impl IntoView {
    let LeftoversTable { drafts, view, .. } = LeftoversTable::get();
    let label = t!("leftovers-spend", word = &pink.word);
    let pink = StoredValue::new(pink);
    let toggle = move || {
        let pink = pink.get_value();
        let (spend, is_missing) = pink.toggled(
            &drafts.in_box.get_untracked(),
            view.get_untracked().language(),
        );
        drafts.spend(spend);
        if is_missing {
            insert.run(pink.word);
        }
    };

    view! {
        <Button
            label
            class="chip pink"
            pressed=Memo::new(move |_| pink.read_value().is_spent(&drafts.in_box.read()))
            on_press=toggle
            attr:translate="no"
        >
            <InkMark ink=Ink::Pink />
        </Button>
    }
}

#[component]
fn BlackChip(word: String, insert: Callback<String>) -> impl IntoView {
    let game = LeftoversTable::get();
    let typed = game.drafts.in_box;
    let word = Signal::stored(word);
    let why_not = Memo::new(move |_| {
        (times_typed(&typed.read(), &word.read(), game.view.read().language()) > 0)
            .then(|| t!("leftovers-free-used"))
    });

    view! {
        <Button
            label=word
            class="chip black"
            why_not
            on_press=move || insert.run(word.get_untracked())
            attr:translate="no"
        >
            <InkMark ink=Ink::Black />
        </Button>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::leftovers::samples::writing_on;

    #[test]
    fn each_copy_of_a_pink_word_is_spent_by_its_own_chip() {
        let mut view = writing_on("30", [2, 0, 0]);
        let mops = |count| vec!["mop".to_owned(); count];
        view.position.leftovers[0].pink = mops(2);
        let chips = PinkWord::list(&mops(2));
        let typed = |text: &str, spent| TypedPart::new(&view, (text.into(), mops(spent), None));

        assert_eq!(
            chips[0].toggled(&typed("Ann", 0), view.language()),
            (mops(1), true)
        );
        assert_eq!(
            chips[0].toggled(&typed("Ann Mop!", 0), view.language()),
            (mops(1), false)
        );
        assert_eq!(
            chips[1].toggled(&typed("Ann mop", 1), view.language()),
            (mops(2), true)
        );
        assert_eq!(
            chips[0].toggled(&typed("Ann mop", 1), view.language()),
            (mops(0), false)
        );
    }
}
