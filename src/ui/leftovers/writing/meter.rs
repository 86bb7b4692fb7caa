//! The words left and the next printed word, and what is wrong with the part.

use leptos::{either::Either, prelude::*};

use crate::{
    rules::leftovers::{Ink, LeftoversView, Map, Preview, Refusal, Warning},
    ui::{
        flow::For,
        leftovers::{
            context::LeftoversTable,
            printed_word::{PrintedWord, ink_class},
        },
    },
    wording::t,
};

/// Holds the printed word's place in a sentence.
const GAP: &str = "\u{fffc}";

/// What the pen comes to next, in runs of text. The one with an ink is a printed word.
fn ahead(map: &Map, pen: usize) -> Vec<(String, Option<Ink>)> {
    let Some((space, printed)) = map.next_printed(pen) else {
        let spaces = map.spaces().len().saturating_sub(pen);
        return vec![(t!("leftovers-exit-ahead", spaces), None)];
    };
    let sentence = t!("leftovers-printed-ahead", word = GAP, spaces = space - pen);
    let (before, after) = sentence.split_once(GAP).unwrap_or((&sentence, ""));
    vec![
        (before.to_owned(), None),
        (printed.word.clone(), Some(printed.ink)),
        (after.to_owned(), None),
    ]
}

/// A writer is told why their part would be refused, or would be fatal. Once a fatal opening is
/// written everyone is, as it can be taken back and the Allies may yet reach the exit.
fn verdict(view: &LeftoversView, preview: &Preview, is_ours: bool) -> Option<String> {
    let refusal = preview.refusal.as_ref();
    if let Some(refusal) = refusal.filter(|refusal| is_ours && **refusal != Refusal::NoWords) {
        return Some(refusal.to_string());
    }
    let warning = if view.position.parts.is_empty() {
        preview.warning.filter(|_| is_ours)
    } else {
        let is_short_of_exit = preview.pen < view.map().spaces().len();
        view.doom(view.earned())
            .filter(|_| is_short_of_exit)
            .map(Warning)
    };
    warning.map(|warning| warning.to_string())
}

#[component]
pub fn Meter() -> impl IntoView {
    let game = LeftoversTable::get();
    let typed = game.drafts.in_box;
    let words_left = Memo::new(move |_| typed.read().preview.words_left);
    let pen = Memo::new(move |_| typed.read().preview.pen);
    let verdict = Memo::new(move |_| {
        verdict(
            &game.view.get(),
            &typed.read().preview,
            game.drafts.role.get().is_some(),
        )
    });
    let allowance = move || match game.is_early() {
        true => t!("stage-draft-words-left", words = words_left.get()),
        false => t!("leftovers-words-left", words = words_left.get()),
    };

    view! {
        <p class="meter">
            <b>{allowance}</b>
            <span class="row">
                <For
                    each=move || ahead(game.view.get().map(), pen.get()).into_iter().enumerate()
                    key=|(at, (text, ink))| (*at, text.clone(), ink.map(ink_class))
                    let((_, (text, ink)))
                >
                    {match ink {
                        Some(ink) => Either::Left(view! { <PrintedWord ink word=text /> }),
                        None => Either::Right(text),
                    }}
                </For>
            </span>
        </p>
        <p class="verdict grave" role="status">
            {verdict}
        </p>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::leftovers::samples::{map, write, writing_on};

    #[test]
    fn the_next_printed_word_is_counted_down_to_and_then_the_exit() {
        let map = map("3 *mop 20");
        let said = |pen| {
            ahead(&map, pen)
                .into_iter()
                .map(|(text, _)| text)
                .collect::<String>()
        };
        assert_eq!(said(1), "mop after 2 more");
        assert_eq!(said(3), "mop is next");
        assert_eq!(said(23), "1 space to the exit");
        assert_eq!(said(24), "The exit is reached!");
    }

    #[test]
    fn a_fatal_warning_stays_up_for_the_allies_until_they_reach_the_exit() {
        let mut view = writing_on("20", [2, 4, 0]);
        (view.position.monster, view.position.filled) = (8, 12);
        let warns = |view: &LeftoversView, text, is_ours| {
            verdict(view, &view.preview(text, &[]), is_ours)
                .is_some_and(|said| said.contains("tenth token"))
        };
        assert!(warns(&view, "The Monster smells meat", true));
        assert!(!warns(&view, "The Monster smells meat", false));
        assert!(!warns(&view, "The Monster sniffs", true));

        write(&mut view, "The Monster smells meat");
        assert!(warns(&view, "", true) && warns(&view, "and drools", false));
        assert!(!warns(&view, "and we run away", true));
    }
}
