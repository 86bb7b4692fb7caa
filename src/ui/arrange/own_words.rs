//! Typing the three free words, for a language that is not listed.

use leptos::prelude::*;
use web_sys::SubmitEvent;

use crate::{
    client::settings,
    rules::leftovers::{FreeWord, Joining, OwnWords, StoryLanguage, Typography},
    ui::components::{Choice, Sheet, Switch, Tile},
    wording::t,
};

/// The words that were last typed on this device, so that nobody types them twice.
const KEPT: &str = "set-up.own-words";

#[component]
pub fn OwnWordsSheet(
    before: Option<OwnWords>,
    /// Told the language, or none if the sheet was closed.
    #[prop(into)]
    on_done: Callback<Option<StoryLanguage>>,
) -> impl IntoView {
    let words = RwSignal::new(before.or_else(|| settings::get(KEPT)).unwrap_or_default());
    let keep = |words: &OwnWords, _: Option<&_>, _| _ = settings::set(KEPT, words);
    Effect::watch(move || words.get(), keep, false);
    let tried = RwSignal::new(false);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match StoryLanguage::typed(&words.get_untracked()) {
            Ok(language) => on_done.run(Some(language)),
            Err(_) => tried.set(true),
        }
    };
    let joining = move |joining: Joining| {
        let label = match joining {
            Joining::Spaces => t!("story-joining.spaces"),
            Joining::None => t!("story-joining.none"),
            Joining::Prefix => t!("story-joining.prefix"),
        };
        view! {
            <Tile
                chosen=move || words.read().joining == joining
                on_choose=move || words.write().joining = joining
            >
                <p>{label}</p>
            </Tile>
        }
    };

    view! {
        <Sheet title=t!("story-words") on_close=move || on_done.run(None)>
            <form class="stack own-words" on:submit=submit>
                <p>{t!("story-words.about")}</p>
                {FreeWord::ALL.map(|word| view! { <WordField word words tried /> })}
                <Switch
                    label=t!("story-right-to-left")
                    about=t!("story-right-to-left.about")
                    checked=move || words.read().right_to_left
                    on_change=move |is_on| words.write().right_to_left = is_on
                />
                <Choice legend=t!(
                    "story-joining"
                )>{[Joining::Spaces, Joining::None, Joining::Prefix].map(joining)}</Choice>
                <button class="button primary">{t!("story-words.done")}</button>
            </form>
        </Sheet>
    }
}

#[component]
fn WordField(word: FreeWord, words: RwSignal<OwnWords>, tried: RwSignal<bool>) -> impl IntoView {
    let label = match word {
        FreeWord::And => t!("story-words.and"),
        FreeWord::But => t!("story-words.but"),
        FreeWord::Monster => t!("story-words.monster"),
    };
    let text = Memo::new(move |_| field(&mut words.get(), word).clone());
    let fault = Memo::new(move |_| {
        let refusal = OwnWords::forms(&text.read()).err();
        refusal.filter(|_| tried.get()).map(|it| it.to_string())
    });
    let type_in = move |event| retype(&mut words.write(), word, event_target_value(&event));

    view! {
        <label>
            {label}
            <input
                type="text"
                dir="auto"
                autocapitalize="none"
                autocomplete="off"
                aria-invalid=move || fault.read().is_some().then_some("true")
                value=text.get_untracked()
                on:input=type_in
            /> <small role="alert">{fault}</small>
        </label>
    }
}

fn field(words: &mut OwnWords, word: FreeWord) -> &mut String {
    match word {
        FreeWord::And => &mut words.and,
        FreeWord::But => &mut words.but,
        FreeWord::Monster => &mut words.monster,
    }
}

/// A change of script suggests the direction and the joining, which stay the player's to change.
fn retype(words: &mut OwnWords, word: FreeWord, text: String) {
    let script = |it: &OwnWords| Typography::of(&[&*it.and, &it.but, &it.monster].concat());
    let before = script(words);
    *field(words, word) = text;
    if let Some(script) = script(words).filter(|now| Some(*now) != before) {
        words.right_to_left = script.is_right_to_left;
        words.joining = match script.is_spaced {
            true => Joining::Spaces,
            false => Joining::None,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_script_suggests_a_direction_and_more_of_it_overrules_nobody() {
        let mut words = OwnWords::default();
        retype(&mut words, FreeWord::And, "און".into());
        assert!(words.right_to_left);
        words.joining = Joining::Prefix;
        retype(&mut words, FreeWord::But, "אָבער".into());
        assert_eq!(words.joining, Joining::Prefix);
    }
}
