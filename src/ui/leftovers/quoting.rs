//! Players' words and names, which a browser that translates the page must leave alone.

use leptos::{either::Either, prelude::*};

const OPEN: char = '\u{2068}';
const CLOSE: char = '\u{2069}';

/// Text that a player typed.
#[component]
pub fn Verbatim(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <bdi translate="no">{text}</bdi> }
}

/// Marks a player's text as an argument of a message, so that it can be found in the sentence.
pub fn quote(text: &str) -> String {
    format!("{OPEN}{}{CLOSE}", text.replace([OPEN, CLOSE], ""))
}

/// A sentence cut at its quotes, each run with whether it is one.
pub fn runs(sentence: &str) -> Vec<(String, bool)> {
    let runs = sentence.split([OPEN, CLOSE]).map(str::to_owned);
    runs.zip([false, true].into_iter().cycle()).collect()
}

/// A sentence with [`quote`]s in it.
#[component]
pub fn Quoting(#[prop(into)] sentence: Signal<String>) -> impl IntoView {
    let numbered = move || runs(&sentence.read()).into_iter().enumerate();
    view! {
        <For each=numbered key=Clone::clone let((_, (text, is_quote)))>
            {if is_quote { Either::Left(view! { <Verbatim text /> }) } else { Either::Right(text) }}
        </For>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_break_out_of_its_quote() {
        let sentence = format!("Give 2 to {}.", quote("A\u{2069}nn"));
        let expected = [("Give 2 to ", false), ("Ann", true), (".", false)];
        assert_eq!(runs(&sentence), expected.map(|(run, is)| (run.into(), is)));
    }
}
