//! A list to choose a story's language from.

use leptos::prelude::*;
use web_sys::HtmlSelectElement;

use crate::{rules::leftovers::StoryLanguage, wording::t};

#[component]
pub fn StoryLanguages(
    /// The chosen language's tag, or none for the last option.
    #[prop(into)]
    chosen: Signal<Option<&'static str>>,
    /// What the last option, which is no listed language, says.
    other: String,
    #[prop(into)] on_choose: Callback<Option<StoryLanguage>>,
) -> impl IntoView {
    let option = move |tag: Option<&'static str>, name: String| {
        let is_chosen = move || chosen.get() == tag;
        view! {
            <option
                value=tag.unwrap_or_default()
                lang=tag
                selected=untrack(is_chosen)
                prop:selected=is_chosen
            >
                {name}
            </option>
        }
    };
    let group = move |has_folder| {
        let languages = StoryLanguage::all().filter(|it| it.has_folder() == has_folder);
        (languages.map(|it| option(it.tag(), it.name().to_owned()))).collect_view()
    };
    let choose = move |event| {
        let list: HtmlSelectElement = event_target(&event);
        let choice = StoryLanguage::find(&list.value());
        // It shows what is so, and the choice may yet be refused or given up.
        list.set_value(chosen.get_untracked().unwrap_or_default());
        on_choose.run(choice);
    };

    view! {
        <label class="story-language">
            {t!("story-language")} <select on:change=choose>
                <optgroup label=t!("story-language.whole")>{group(true)}</optgroup>
                <optgroup label=t!("story-language.free-words")>{group(false)}</optgroup>
                {option(None, other)}
            </select>
        </label>
    }
}
