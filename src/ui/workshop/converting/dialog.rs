//! The dialog itself: the source, the guess and the way to accept it.

use leptos::prelude::*;

use super::{
    columns::ColumnTable,
    outcome::{LeftOut, Outcome},
    questions::{KindChoice, ListOptions, Questions},
};
use crate::{
    importing::{Choices, Import},
    table::ContentKind,
    ui::{
        components::{Button, Icon, Sheet},
        flow::Show,
    },
    wording::{names, t},
};

/// With nothing decided but the kind, if that is known.
pub fn choices_for(kind: Option<ContentKind>) -> Choices {
    Choices {
        kind,
        untitled: Some(|kind| t!("creation-untitled", kind = kind.key())),
        ..Choices::default()
    }
}

#[component]
pub fn Converter(
    source: String,
    /// Unless it is given, it is guessed and may be changed.
    kind: Option<ContentKind>,
    /// Gets the kind and the plain text.
    #[prop(into)]
    on_accept: Callback<(ContentKind, String)>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (source, choices) = (RwSignal::new(source), RwSignal::new(choices_for(kind)));
    let read = Memo::new(move |_| Import::of(&source.read(), &choices.read()));
    let import = Memo::new(move |_| read.get().ok());
    // What stands in the way of accepting, and then what can still be mended afterwards.
    let obstacle = Memo::new(move |_| match &*read.read() {
        _ if source.read().trim().is_empty() => Some(t!("import-nothing-yet")),
        Err(mistake) => Some(mistake.to_string()),
        Ok(import) if import.is_partial => import.content.as_ref().err().map(ToString::to_string),
        Ok(import) => import
            .open_question
            .as_ref()
            .map(|_| t!("import-answer-first")),
    });
    let verdict = Memo::new(move |_| match (obstacle.get(), &*import.read()) {
        (None, Some(import)) => {
            (import.content.as_ref().map(names::sizes)).map_err(ToString::to_string)
        }
        (obstacle, _) => Err(obstacle.unwrap_or_default()),
    });
    let is_faulty = move || verdict.read().is_err() && !source.read().trim().is_empty();
    let accept = move || {
        if let Some(import) = import.get_untracked() {
            on_accept.run((import.kind, import.text));
        }
    };

    view! {
        <Sheet title=t!("import-title") on_close>
            <div class="converter">
                <div class="stack guess">
                    <Source source />
                    <Show when=move || kind.is_none() && !source.read().trim().is_empty()>
                        <KindChoice import choices />
                    </Show>
                    <Questions import choices />
                    <ColumnTable import choices />
                    <ListOptions import choices />
                    <LeftOut import />
                </div>
                <Outcome import />
            </div>
            <div class="start verdict" class:unplayable=is_faulty>
                <div class="readiness" role="status">
                    <Show when=move || verdict.read().is_ok() || is_faulty()>
                        <Icon name=move || {
                            if is_faulty() { "warning" } else { "check" }.to_owned()
                        } />
                    </Show>
                    <p class:faulty=is_faulty>{move || verdict.get().unwrap_or_else(|why| why)}</p>
                </div>
                <Button
                    label=t!("import-accept")
                    class="primary"
                    why_not=obstacle
                    on_press=accept
                />
            </div>
        </Sheet>
    }
}

#[component]
fn Source(source: RwSignal<String>) -> impl IntoView {
    let text = source.get_untracked();
    let is_empty = text.is_empty();
    view! {
        <details class="source" open=is_empty>
            <summary>{t!("import-source")}</summary>
            <textarea
                aria-label=t!("import-source")
                placeholder=t!("import-source.placeholder")
                autofocus=is_empty
                rows="6"
                wrap="off"
                dir="auto"
                spellcheck="false"
                autocapitalize="off"
                prop:value=text
                on:input=move |event| source.set(event_target_value(&event))
            ></textarea>
        </details>
    }
}
