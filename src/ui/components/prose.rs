//! Players' names and words, which a browser's translation must leave alone.

use leptos::prelude::*;

use crate::{
    rules::leftovers::is_unspaced,
    ui::{context::PlayerNames, flow::For},
};

/// How the catalogues quote what a player wrote.
const QUOTES: [(char, char); 4] = [('“', '”'), ('„', '“'), ('«', '»'), ('「', '」')];

/// Text that a player typed.
#[component]
pub fn Verbatim(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <bdi translate="no">{text}</bdi> }
}

/// A sentence with names or quotations in it.
#[component]
pub fn Prose(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let PlayerNames(names) = PlayerNames::get();
    let runs = Memo::new(move |_| runs(&text.read(), &names.read()));
    view! {
        <For each=move || runs.get() key=Clone::clone let:run>
            <span translate=run.theirs.then_some("no")>{run.text}</span>
        </For>
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Run {
    start: usize,
    text: String,
    /// Whether players wrote it.
    theirs: bool,
}

fn runs(text: &str, names: &[String]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let theirs = players_text_at(text, start, names);
        let piece = &text[start..start + theirs.unwrap_or(first.len_utf8())];
        match runs.last_mut() {
            Some(run) if run.theirs == theirs.is_some() => run.text += piece,
            _ => runs.push(Run {
                start,
                text: piece.to_owned(),
                theirs: theirs.is_some(),
            }),
        }
        start += piece.len();
    }
    runs
}

/// The length of the quotation or the whole name that starts here.
fn players_text_at(text: &str, start: usize, names: &[String]) -> Option<usize> {
    let (before, rest) = text.split_at(start);
    if let Some((_, close)) = QUOTES.iter().find(|(open, _)| rest.starts_with(*open)) {
        return Some(rest.rfind(*close)? + close.len_utf8());
    }
    let is_in_word = |c: char| c.is_alphanumeric() && !is_unspaced(c);
    let is_here = |name: &&String| {
        let after = rest
            .strip_prefix(name.as_str())
            .filter(|_| !name.is_empty());
        after.is_some_and(|after| !after.starts_with(is_in_word))
    };
    let longest = names.iter().filter(is_here).map(String::len).max();
    longest.filter(|_| !before.ends_with(is_in_word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wording::{Language, t};

    #[test]
    fn whole_names_and_quotations_are_the_players_own() {
        let text = "Step's Steps: Step-II writes “a mop” by DoorStep";
        let runs = runs(text, &["Step".into(), "Step-II".into(), String::new()]);
        let theirs: Vec<&str> = runs
            .iter()
            .filter(|run| run.theirs)
            .map(|run| &*run.text)
            .collect();
        assert_eq!(theirs, ["Step", "Step-II", "“a mop”"]);
        assert_eq!(
            runs.into_iter().map(|run| run.text).collect::<String>(),
            text
        );
    }

    #[test]
    fn they_are_found_in_a_log_line_of_every_language() {
        for language in Language::ALL {
            let line = language.write(|| t!("log-spends", name = "Step", word = "mop"));
            let runs = runs(&line, &["Step".into()]);
            let ours: String = (runs.into_iter().filter(|run| !run.theirs))
                .map(|run| run.text)
                .collect();
            assert!(!ours.contains("Step") && !ours.contains("mop"), "{ours}");
        }
    }
}
