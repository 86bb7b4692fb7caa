//! The buttons for a list of controls.

use leptos::prelude::*;

use super::{illustration::Illustration, rows::latest};
use crate::ui::{
    castaway::{model::control::Control, state::CastawayTable},
    components::Button,
    flow::For,
};

#[component]
pub fn Controls(#[prop(into)] controls: Signal<Vec<Control>>) -> impl IntoView {
    view! {
        <For each=move || controls.get() key=|control| control.key.clone() let:first>
            <ControlButton control=latest(controls, first, |one, other| one.key == other.key) />
        </For>
    }
}

#[component]
fn ControlButton(control: Memo<Control>) -> impl IntoView {
    let game = CastawayTable::get();
    let first = control.get_untracked();
    let short = move || control.read().short.clone().unwrap_or_default();
    let pressed = move || control.read().pressed == Some(true);

    view! {
        <Button
            label=move || control.read().label.clone()
            class=move || control.read().look.to_owned()
            why_not=move || control.read().why_not.clone()
            next=move || control.read().next
            nostrip:short=first.short.map(|_| Signal::derive(short))
            nostrip:pressed=first.pressed.map(|_| Signal::derive(pressed))
            icon_only=first.icon_only
            repeats=first.repeats
            on_press=move || game.press(control.get_untracked().press)
        >
            <Illustration picture=move || control.read().picture />
        </Button>
    }
}
