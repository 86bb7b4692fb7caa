//! What the screens that are not yet components call.

use leptos::prelude::*;

use super::{AtTable, Ending, SeatBadge, SideFeed};
use crate::{
    rules::{Outcome, seat::Seat},
    ui::{App, components::LinkToShare},
};

pub struct Screens {
    pub board: fn(AtTable) -> AnyView,
    pub status: fn(AtTable) -> String,
}

pub struct OldEnding {
    pub outcome: Outcome,
    pub headline: String,
    pub body: AnyView,
    pub onward: Option<String>,
}

pub fn old_ending(
    _: AtTable,
    OldEnding {
        outcome,
        headline,
        body,
        onward,
    }: OldEnding,
) -> AnyView {
    view! {
        <Ending outcome headline onward>
            {body}
        </Ending>
    }
    .into_any()
}

pub fn side_feed(_: AtTable) -> AnyView {
    view! { <SideFeed /> }.into_any()
}

pub fn copy(app: App, text: String, done: &str) {
    app.toasts.copy(text, done.into());
}

pub fn link_to_share(link: String, label: &str) -> AnyView {
    view! { <LinkToShare link label=label.to_owned() /> }.into_any()
}

pub fn frame(class: &'static str, body: AnyView) -> AnyView {
    view! { <crate::ui::pages::PageFrame class>{body}</crate::ui::pages::PageFrame> }.into_any()
}

impl AtTable {
    pub fn badge(self, seat: Seat) -> AnyView {
        view! { <SeatBadge seat /> }.into_any()
    }
}
