//! Every button in the app.

use std::cell::Cell;

use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

use super::Icon;
use crate::{client::browser, ui::context::Toasts};

/// How long after a tap a second one is a slip of the finger.
const DOUBLE_TAP_MS: f64 = 400.0;

#[component]
pub fn Button(
    /// What it says, and its accessible name.
    #[prop(into)]
    label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    /// Its look: `primary`, `quiet`, `small`, `danger` or `chip`.
    #[prop(optional, into)]
    class: Signal<String>,
    #[prop(optional, into)] icon: Option<Signal<String>>,
    /// Keeps the label for screen readers and as a tooltip.
    #[prop(optional)]
    icon_only: bool,
    /// Shown instead of the label, where the rest of that is plain to see.
    #[prop(optional, into)]
    short: Option<Signal<String>>,
    /// A small line after the label, and no part of the name.
    #[prop(optional, into)]
    detail: Option<Signal<String>>,
    /// With a reason, the button is unavailable, and pressing it gives the reason.
    #[prop(optional, into)]
    why_not: Signal<Option<String>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    /// Whether it takes the focus when the game moves on.
    #[prop(optional, into)]
    next: Signal<bool>,
    /// Lets double taps and a held key through.
    #[prop(optional)]
    repeats: bool,
    /// A picture before the label, and no part of the name.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let toasts = Toasts::get();
    let shortened = icon_only || short.is_some();
    let has_extras = shortened || icon.is_some() || detail.is_some() || children.is_some();
    let click = move |click: MouseEvent| match why_not.get_untracked() {
        _ if !repeats && is_double_tap(&click) => {}
        Some(why) => toasts.say(why),
        None => on_press.run(()),
    };
    let key_down = move |key: KeyboardEvent| {
        if !repeats && key.repeat() && key.key() == "Enter" {
            key.prevent_default();
        }
    };

    view! {
        <button
            type="button"
            class=move || {
                format!("button {}{}", class.get(), if icon_only { " icon-only" } else { "" })
            }
            aria-label=move || has_extras.then(|| label.get())
            aria-disabled=move || why_not.read().is_some().then_some("true")
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            title=move || why_not.get().or_else(|| shortened.then(|| label.get()))
            data-next=next
            on:click=click
            on:keydown=key_down
        >
            {icon.map(|name| view! { <Icon name /> })}
            {children.map(|picture| picture())}
            {(!icon_only).then(|| view! { <bdi>{short.unwrap_or(label)}</bdi> })}
            {detail.map(|detail| view! { <small>{detail}</small> })}
        </button>
    }
}

/// A move is answered at once, so a double tap would land on whichever button came next.
fn is_double_tap(click: &MouseEvent) -> bool {
    thread_local! {
        static LAST_TAP: Cell<f64> = const { Cell::new(0.0) };
    }
    // By when the finger landed: a slow phone may be long in drawing the first tap's result.
    let double = click.detail() > 1 && click.time_stamp() - LAST_TAP.get() < DOUBLE_TAP_MS;
    if !double {
        LAST_TAP.set(click.time_stamp());
    }
    double
}

/// Once the screen has caught up, moves the focus to the control that has `next` or `data-next`.
/// It stays where it is inside a sheet, or inside anything marked `data-keeps-focus`.
pub fn focus_next_soon() {
    request_animation_frame(|| {
        if browser::find("dialog[open], [data-keeps-focus] :focus").is_none()
            && let Some(next) = browser::find("[data-next]:not([aria-disabled])")
        {
            drop(next.focus());
        }
    });
}
