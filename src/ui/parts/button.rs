//! Every button in the app.

use leptos::prelude::*;

use super::{all, icon, steady};
use crate::ui::App;

#[derive(Default)]
pub struct Button {
    label: String,
    class: String,
    before: Vec<AnyView>,
    after: Vec<AnyView>,
    /// How many of the label's words are shown, if not all.
    words_shown: Option<usize>,
    why_not: Option<String>,
    pressed: Option<bool>,
}

/// The label is also the accessible name. Finish with [`Button::on`].
pub fn button(label: impl Into<String>) -> Button {
    Button {
        label: label.into(),
        ..Button::default()
    }
}

impl Button {
    /// Styles are `primary`, `quiet`, `small`, `danger` and `chip`. `next` takes the focus when a
    /// turn moves on, and `repeats` lets double taps through.
    pub fn class(mut self, class: &str) -> Self {
        self.class = format!("{} {class}", self.class);
        self
    }

    pub fn icon(self, name: &str) -> Self {
        self.before(icon(name))
    }

    /// Shows the icon alone, keeping the label for screen readers and as a tooltip.
    pub fn icon_only(self, name: &str) -> Self {
        self.brief(0).icon(name).class("icon-only")
    }

    /// Shows only the label's first words, where the rest is plain to see.
    pub fn brief(mut self, words: usize) -> Self {
        self.words_shown = Some(words);
        self
    }

    /// Shown before the label, and no part of the name.
    pub fn before(mut self, view: AnyView) -> Self {
        self.before.push(view);
        self
    }

    /// Shown after the label, and no part of the name.
    pub fn after(mut self, view: AnyView) -> Self {
        self.after.push(view);
        self
    }

    /// With a reason, the button is unavailable, and pressing it gives the reason.
    pub fn unless(mut self, why_not: Option<String>) -> Self {
        self.why_not = why_not;
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.pressed = Some(pressed);
        self
    }

    pub fn on(self, press: impl Fn() + 'static) -> AnyView {
        self.draw(Box::new(press))
    }

    fn draw(self, press: Box<dyn Fn()>) -> AnyView {
        let Self {
            label,
            class,
            before,
            after,
            words_shown,
            why_not,
            pressed,
        } = self;
        let app = App::get();
        let has_extras = !(before.is_empty() && after.is_empty());
        let tooltip = why_not.clone().or(words_shown.map(|_| label.clone()));
        let disabled = if why_not.is_some() { "true" } else { "" };
        let pressed = pressed.map_or(String::new(), |pressed| pressed.to_string());
        let shown: String = label
            .split_inclusive(' ')
            .take(words_shown.unwrap_or(usize::MAX))
            .collect();
        let words = (!shown.is_empty()).then(|| view! { <bdi>{shown}</bdi> }.into_any());
        let click = move |_| why_not.clone().map_or_else(&press, |why| app.say(why));
        let inside = all([all(before), all(words), all(after)]);
        steady(
            view! { <button on:click=click>{inside}</button> },
            &format!("button{class}"),
        )
        .with("type", "button")
        .with(
            "data-next",
            if class.split(' ').any(|word| word == "next") {
                "true"
            } else {
                ""
            },
        )
        .with("aria-label", if has_extras { &label } else { "" })
        .with("aria-disabled", disabled)
        .with("aria-pressed", &pressed)
        .with("title", &tooltip.unwrap_or_default())
        .draw()
    }
}
