//! The ways to start each kind of creation.

use leptos::prelude::*;

use super::picture::Picture;
use crate::{
    client::language,
    rules::leftovers::{Map, Theme},
    table::{Content, ContentKind},
    ui::{
        components::Button,
        context::{Router, Stories, use_library},
        flow::{For, Show},
        workshop::{address, starters},
    },
    wording::{names, t},
};

#[component]
pub fn WaysToStart(kind: ContentKind) -> impl IntoView {
    let library = use_library();
    let router = Router::get();
    let start = move |text: String| address::edit(router, &library.keep(kind, &text));
    let surprise = move || {
        let seed = starters::fresh_seed();
        let theme = Theme::ALL[seed as usize % Theme::ALL.len()];
        start(starters::surprise(
            (kind == ContentKind::Map).then_some(theme),
            &language::of_stories(),
            seed,
        ));
    };
    let (stories, story) = (Stories::get(), language::of_stories());
    let built_in = Memo::new(move |_| match kind {
        ContentKind::Map if stories.has(&story) => {
            let maps = Map::built_in_for(&story);
            maps.into_iter().map(Content::Map).collect()
        }
        _ => kind.built_in(),
    });
    let sample = built_in
        .read_untracked()
        .iter()
        .take(3)
        .next_back()
        .map(Content::to_string);
    let copy = move |content: Content| {
        let label = names::place(content.name());
        view! { <Button label class="chip" on_press=move || start(starters::copy(&content)) /> }
    };
    let title = t!("workshop-start", kind = kind.key());

    view! {
        <section class="panel" aria-label=title.clone()>
            <Picture kind text=sample.unwrap_or_default() />
            <h2>{title.clone()}</h2>
            <p>{t!("workshop-start-about", kind = kind.key())}</p>
            <div class="row">
                <Button
                    label=t!("workshop-new", kind = kind.key())
                    icon="plus"
                    class="primary"
                    on_press=move || start(starters::blank(kind))
                />
                <Show when=move || kind != ContentKind::Deck>
                    <Button label=t!("workshop-surprise") icon="dice" on_press=surprise />
                </Show>
            </div>
            <p class="muted">{t!("workshop-copy-of")}</p>
            <div class="row">
                <For each=move || built_in.get() key=Content::to_string children=copy />
            </div>
        </section>
    }
}
