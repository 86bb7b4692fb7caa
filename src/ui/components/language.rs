//! Choosing the language of the screens.

use leptos::prelude::*;

use super::{Button, Sheet};
use crate::{
    client::{browser, language},
    ui::{
        Site,
        context::{Readiness, Router, ScreenLanguage, Toasts},
    },
    wording::{Language, isolated, t},
};

/// A globe, which a visitor can find without reading anything.
#[component]
pub fn LanguagePicker(
    #[prop(optional)] icon_only: bool,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let (awake, open) = (Readiness::get().awake, RwSignal::new(false));
    view! {
        <fieldset role="none" class="picker" disabled=move || !awake.get()>
            <Button
                label=t!("language")
                icon="globe"
                icon_only
                class
                on_press=move || open.set(true)
            />
        </fieldset>
        <Show when=move || open.get()>
            <Sheet title=t!("language") on_close=move || open.set(false)>
                <div class="languages">
                    <For
                        each=|| Language::ALL.iter().copied()
                        key=|language| language.tag
                        let:language
                    >
                        <LanguageButton language on_chosen=move || open.set(false) />
                    </For>
                </div>
                <p class="muted">{t!("language.about")}</p>
            </Sheet>
        </Show>
    }
}

#[component]
fn LanguageButton(language: Language, #[prop(into)] on_chosen: Callback<()>) -> impl IntoView {
    let (ScreenLanguage(shown), router, toasts) =
        (ScreenLanguage::get(), Router::get(), Toasts::get());
    let choose = move || {
        browser::spawn(async move {
            if language::choose(language, &Site::get().assets)
                .await
                .is_none()
            {
                return toasts.warn(t!("language.failed", language = isolated(language.name)));
            }
            on_chosen.try_run(());
            toasts.clear();
            document().set_title(&untrack(|| router.route()).title());
            shown.set(language);
        });
    };
    view! {
        <Button
            label=language.name.to_owned()
            pressed=language == Language::current()
            attr:lang=language.tag
            attr:translate="no"
            on_press=choose
        />
    }
}
