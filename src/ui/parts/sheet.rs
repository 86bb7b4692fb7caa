//! Dialogs: a sheet that rises from the bottom of a phone, or sits in the middle of a desktop.

use leptos::{html::Dialog, prelude::*};

use super::{all, button, effect, toasts};
use crate::ui::App;

/// Open for as long as it is drawn. Without `close`, it is a decision that cannot be put off.
pub fn sheet(title: &str, close: Option<Callback<()>>, body: AnyView) -> AnyView {
    let dialog = NodeRef::<Dialog>::new();
    effect(move || drop(dialog.get().map(|dialog| dialog.show_modal())));
    let open_sheets = App::get().toasts.open_sheets;
    open_sheets.update(|open| *open += 1);
    // Closing, unlike being removed, gives the focus back.
    on_cleanup(move || {
        open_sheets.try_update(|open| *open -= 1);
        dialog
            .try_get_untracked()
            .flatten()
            .iter()
            .for_each(|dialog| dialog.close())
    });
    let dismiss = move || match (
        dialog
            .try_get_untracked()
            .flatten()
            .filter(|dialog| dialog.is_connected()),
        close,
    ) {
        (Some(_), Some(close)) => close.run(()),
        (Some(dialog), None) if !dialog.open() => drop(dialog.show_modal()),
        _ => {}
    };
    let on_backdrop = move |click: web_sys::MouseEvent| {
        if click.target() == click.current_target() {
            dismiss();
        }
    };
    view! {
        <dialog class="sheet" node_ref=dialog aria-label=title.to_owned() on:close=move |_| dismiss() on:click=on_backdrop>
            <div class="sheet-head">
                <h2>{title.to_owned()}</h2>
                {all(close.map(|close| button("Close").icon_only("close").class("quiet").on(move || close.run(()))))}
            </div>
            <div class="sheet-body" tabindex="0">{body}</div>
            {toasts()}
        </dialog>
    }
    .into_any()
}

/// Asks before something that cannot be undone. `answer` is told whether to go ahead.
pub fn confirm(title: &str, question: String, go_ahead: &str, answer: Callback<bool>) -> AnyView {
    let body = view! {
        <p>{question}</p>
        <div class="row end">
            {button("Cancel").on(move || answer.run(false))}
            {button(go_ahead).class("danger").on(move || answer.run(true))}
        </div>
    };
    sheet(
        title,
        Some(Callback::new(move |()| answer.run(false))),
        body.into_any(),
    )
}
