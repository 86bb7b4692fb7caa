//! What the three editors share: the name, the tools, and the bar that says whether it can be played.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::{
    deck, div, href, island, map, paragraph, print, share, starters, trial, typing, work::Work,
};
use crate::{
    client::{browser, creations::Creation},
    rules::typed,
    table::{ContentKind, Kind},
    ui::{
        App, Route,
        parts::{button, effect, icon, live, nothing, when},
    },
};

pub fn editor(creation: Creation) -> AnyView {
    let work = Work::open(creation);
    let text = typing::page(work);
    let (class, first, second, mut extras) = match work.kind {
        ContentKind::Map => (
            "easel of-map",
            map::board(work),
            text,
            vec![map::themes(work)],
        ),
        ContentKind::Island => ("easel of-island", island::board(work), text, Vec::new()),
        ContentKind::Deck => ("easel of-deck", text, deck::board(work), Vec::new()),
    };
    extras.push(trial::panel(work));
    if work.kind != ContentKind::Deck {
        extras.push(starters::surprise_panel(work));
    }
    let (print, sheets) = print::on_paper(work);
    view! {
        <div class="editor-head">
            <a class="button icon-only quiet" href=Route::Workshop.href() aria-label="Back to the workshop">{icon("left")}</a>
            {name(work)}
            {div("row", vec![undo(work), share(work), print])}
        </div>
        {when(move || work.creation.read().is_unsaved(), move || unsaved(work))}
        {div(class, vec![first, second, div("stack extras", extras)])}
        {state(work)}
        {sheets}
    }
    .into_any()
}

fn name(work: Work) -> AnyView {
    // Not while it is being typed in, or a space at its end would be tidied away.
    effect(move || {
        let name = work.creation.read().name();
        if let Some(field) = browser::find(".editor-head input:not(:focus)") {
            field.unchecked_into::<HtmlInputElement>().set_value(&name);
        }
    });
    let rename = move |event| {
        work.set(typed::with_header(
            &work.text(),
            "name",
            &event_target_value(&event),
        ))
    };
    view! {
        <h1 class="unseen">{format!("Edit your {}", work.kind.noun())}</h1>
        <input type="text" aria-label="Name" autocomplete="off" dir="auto" maxlength=typed::MAX_NAME.to_string()
            on:focus=move |_| work.begin_step() on:input=rename />
    }
    .into_any()
}

fn undo(work: Work) -> AnyView {
    live(move || {
        let why_not = (!work.can_undo()).then(|| "There is nothing to undo.".into());
        button("Undo")
            .icon("undo")
            .class("small repeats")
            .unless(why_not)
            .on(move || work.undo())
    })
}

fn share(work: Work) -> AnyView {
    let sharing = RwSignal::new(false);
    let close = Callback::new(move |()| sharing.set(false));
    vec![
        button("Share")
            .icon("share")
            .class("small")
            .on(move || sharing.set(true)),
        when(
            move || sharing.get(),
            move || share::offer(work.creation.get(), close),
        ),
    ]
    .into_any()
}

fn unsaved(work: Work) -> AnyView {
    view! {
        <div class="refusal row between" role="alert">
            "This browser's storage is full or blocked, so your work will go when the page closes."
            {button("Download the file").icon("download").class("small").on(move || share::download(&work.creation.read()))}
        </div>
    }
    .into_any()
}

fn state(work: Work) -> AnyView {
    let app = App::get();
    let game = if work.kind == ContentKind::Map {
        Kind::Leftovers
    } else {
        Kind::Castaway
    };
    let words = live(move || match &*work.checked.read() {
        Ok(content) => vec![icon("check"), paragraph("", content.sizes())].into_any(),
        Err(mistake) => vec![icon("warning"), paragraph("faulty", mistake.to_string())].into_any(),
    });
    let action = live(move || match work.mistake().map(|mistake| mistake.line) {
        None => button("Play it")
            .icon("play")
            .class("primary")
            .on(move || app.go_to(&href(Route::SetUp(game), &work.creation.read()))),
        Some(Some(line)) => button("Show me").on(move || typing::show_line(&work.text(), line)),
        Some(None) => nothing(),
    });
    view! { <div class="start"><div class="readiness" id="readiness" role="status">{words}</div>{action}</div> }.into_any()
}
