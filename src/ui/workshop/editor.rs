//! The frame of the three editors: the name, the tools, and where each kind's own parts go.

use leptos::{either::EitherOf3, html::Input, prelude::*};

use super::{
    converting::Converter,
    deck::DeckSpread,
    island::IslandPainting,
    map::{LanguageChoice, MapPreview, ThemeChoice, TrackAdditions},
    printout::{PrintButton, Printout},
    readiness::ReadinessBar,
    share::{DownloadButton, ShareButton},
    surprise::SurprisePanel,
    trial::TrialPanel,
    typing::TypingPanel,
    work::Work,
};
use crate::{
    client::library::Creation,
    rules::typed,
    table::ContentKind,
    ui::{
        Route,
        components::{Button, Icon},
        flow::Show,
        pages::PageFrame,
    },
    wording::t,
};

#[component]
pub fn Editor(creation: Creation) -> impl IntoView {
    let work = Work::open(creation);
    provide_context(work);
    let printing = RwSignal::new(false);
    let convert = Callback::new(move |(_, text)| {
        work.change(text);
        work.is_converting.set(false);
    });

    view! {
        <PageFrame class="workshop editing">
            <div class="editor-head">
                <a
                    class="button icon-only quiet"
                    href=Route::Workshop.href()
                    aria-label=t!("workshop-back")
                >
                    <Icon name="left" />
                </a>
                <h1 class="unseen">{t!("workshop-edit", kind = work.kind.key())}</h1>
                <NameField />
                <div class="row">
                    <UndoButtons />
                    <ShareButton />
                    <PrintButton printing />
                </div>
            </div>
            <Show when=move || work.library.is_unsaved(&work.creation.read())>
                <div class="refusal row between" role="alert">
                    {t!("workshop-unsaved")}
                    <DownloadButton class="small" />
                </div>
            </Show>
            <Show when=move || work.is_converting.get()>
                <Converter
                    source=untrack(|| work.text())
                    kind=Some(work.kind)
                    on_accept=convert
                    on_close=move || work.is_converting.set(false)
                />
            </Show>
            {match work.kind {
                ContentKind::Map => EitherOf3::A(view! { <MapEasel /> }),
                ContentKind::Island => EitherOf3::B(view! { <IslandEasel /> }),
                ContentKind::Deck => EitherOf3::C(view! { <DeckEasel /> }),
            }}
            <ReadinessBar />
            <Show when=move || printing.get()>
                <Printout />
            </Show>
        </PageFrame>
    }
}

#[component]
fn MapEasel() -> impl IntoView {
    view! {
        <div class="easel of-map">
            <MapPreview />
            <TypingPanel title=t!("workshop-map-text") key=t!("workshop-map-text.key")>
                <TrackAdditions />
            </TypingPanel>
            <div class="stack extras">
                <ThemeChoice />
                <LanguageChoice />
                <TrialPanel />
                <SurprisePanel />
            </div>
        </div>
    }
}

#[component]
fn IslandEasel() -> impl IntoView {
    view! {
        <div class="easel of-island">
            <IslandPainting />
            <TypingPanel title=t!("workshop-island-text") key=t!("workshop-island-text.key") />
            <div class="stack extras">
                <TrialPanel />
                <SurprisePanel />
            </div>
        </div>
    }
}

#[component]
fn DeckEasel() -> impl IntoView {
    view! {
        <div class="easel of-deck">
            <TypingPanel title=t!("workshop-deck-text") key=t!("workshop-deck-text.key") />
            <DeckSpread />
            <div class="stack extras">
                <TrialPanel />
            </div>
        </div>
    }
}

#[component]
fn NameField() -> impl IntoView {
    let work = Work::get();
    let field = NodeRef::<Input>::new();
    // Not while it is being typed in, or a space at its end would be tidied away.
    Effect::new(move || {
        let name = work.creation.read().name();
        if let Some(field) = field
            .get()
            .filter(|field| field.matches(":focus") != Ok(true))
        {
            field.set_value(&name);
        }
    });
    let rename = move |event| {
        let text = untrack(|| work.text());
        work.continue_step(typed::with_header(
            &text,
            "name",
            &event_target_value(&event),
        ));
    };

    view! {
        <input
            type="text"
            node_ref=field
            aria-label=t!("workshop-name")
            autocomplete="off"
            dir="auto"
            maxlength=typed::MAX_NAME
            on:focus=move |_| work.begin_step()
            on:input=rename
        />
    }
}

/// Undo can take back a long spell of typing, so it can be taken back itself.
#[component]
fn UndoButtons() -> impl IntoView {
    let work = Work::get();
    let why_not = Memo::new(move |_| {
        let can_undo = work.history.read().can_undo(&work.creation.read().text);
        (!can_undo).then(|| t!("workshop-nothing-to-undo"))
    });

    view! {
        <Button
            label=t!("undo")
            icon="undo"
            class="small"
            repeats=true
            why_not
            on_press=move || work.undo()
        />
        <Button
            label=t!("workshop-redo")
            icon="undo"
            icon_only=true
            class="small redo"
            repeats=true
            why_not=move || {
                (!work.history.read().can_redo()).then(|| t!("workshop-nothing-to-redo"))
            }
            on_press=move || work.redo()
        />
    }
}
