//! What the importer asks, and what else may be chosen.

use leptos::prelude::*;

use crate::{
    importing::{Choices, Import, Question},
    rules::{leftovers::SPACES, typed::whole_number},
    table::ContentKind,
    ui::{
        components::{Choice, Switch, Tile},
        flow::{For, Show},
    },
    wording::{isolated, t},
};

#[component]
pub fn KindChoice(import: Memo<Option<Import>>, choices: RwSignal<Choices>) -> impl IntoView {
    let tile = move |kind: ContentKind| {
        // One kind's meanings are no use to another.
        let choose = move || {
            let mut choices = choices.write();
            choices.kind = Some(kind);
            choices.columns.clear();
        };
        view! {
            <Tile
                chosen=move || import.read().as_ref().is_some_and(|it| it.kind == kind)
                on_choose=choose
            >
                {t!("import-kind.name", kind = kind.key())}
            </Tile>
        }
    };
    view! {
        <Choice legend=t!("import-kind") class="readings">
            {ContentKind::ALL.map(tile)}
        </Choice>
    }
}

#[component]
pub fn Questions(import: Memo<Option<Import>>, choices: RwSignal<Choices>) -> impl IntoView {
    let questions = move || {
        import
            .read()
            .as_ref()
            .map(|it| it.questions.clone())
            .unwrap_or_default()
    };
    view! {
        <For each=questions key=Question::clone let:question>
            <Asked question choices />
        </For>
    }
}

#[component]
fn Asked(question: Question, choices: RwSignal<Choices>) -> impl IntoView {
    let (legend, readings) = match &question {
        Question::Column {
            index,
            label,
            readings,
        } => (
            t!(
                "import-ask-column",
                number = index + 1,
                label = isolated(label)
            ),
            readings.map(|meaning| meaning.to_string()),
        ),
        Question::Ink { typed, .. } => (
            t!("import-ask-ink", typed = isolated(typed)),
            [t!("import-ask-ink.black"), t!("import-ask-ink.pink")],
        ),
        Question::FirstRow { text, .. } => (
            t!("import-ask-first-row", text = isolated(text)),
            [
                t!("import-ask-first-row.words"),
                t!("import-ask-first-row.heading"),
            ],
        ),
    };
    let question = StoredValue::new(question);
    let answer = Memo::new(move |_| choices.read().answer_to(&question.read_value()));
    let tile = move |(reading, label): (usize, String)| {
        view! {
            <Tile
                chosen=move || answer.get() == Some(reading)
                on_choose=move || choices.write().answer(&question.read_value(), reading)
            >
                {label}
            </Tile>
        }
    };

    view! {
        <div class="asked" class:open=move || answer.get().is_none()>
            <Choice legend class="readings">
                {readings.into_iter().enumerate().map(tile).collect_view()}
            </Choice>
        </div>
    }
}

#[component]
pub fn ListOptions(import: Memo<Option<Import>>, choices: RwSignal<Choices>) -> impl IntoView {
    let spread = Memo::new(move |_| import.read().as_ref()?.spread);
    let is_titled = Memo::new(move |_| import.read().as_ref()?.first_row_is_heading);
    let least = move || spread.get().map_or(*SPACES.start(), |spread| spread.least);
    // What is being typed stays as it is, even while it is out of range.
    let spaces = move || {
        choices
            .read()
            .spaces
            .or(spread.get().map(|spread| spread.spaces))
    };
    let choose = move |event| {
        if let Some(spaces) = whole_number(&event_target_value(&event)) {
            choices.write().spaces = Some(spaces as usize);
        }
    };
    let about = move || {
        let entries = spread.get().map_or(0, |spread| spread.entries);
        t!(
            "import-length-about",
            entries,
            least = least(),
            most = SPACES.end()
        )
    };

    view! {
        <Show when=move || spread.read().is_some()>
            <label class="length">
                {t!("import-length")}
                <input
                    type="number"
                    min=least
                    max=*SPACES.end()
                    aria-describedby="length-about"
                    prop:value=spaces
                    on:input=choose
                />
            </label>
            <p class="muted" id="length-about">
                {about}
            </p>
        </Show>
        <Show when=move || is_titled.get().is_some()>
            <Switch
                label=t!("import-titled")
                about=t!("import-titled.about")
                checked=move || is_titled.get() == Some(true)
                on_change=move |is_so| choices.write().first_row_is_heading = Some(is_so)
            />
        </Show>
    }
}
