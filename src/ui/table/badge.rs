//! Marks a bot's seat, and this device's own among other people's.

use leptos::prelude::*;

use super::AtTable;
use crate::{
    rules::seat::Seat,
    table::Player,
    ui::{components::Art, flow::Show},
    wording::t,
};

#[component]
pub fn SeatBadge(seat: Seat) -> impl IntoView {
    let table = AtTable::get();
    let session = table.session;
    view! {
        <Show when=move || session.player(seat).is_some_and(Player::is_bot)>
            <Art name="icon-bot" class="icon badge" />
            <span class="unseen">{t!("badge-bot")}</span>
        </Show>
        <Show when=move || session.room.is_some() && table.plays(seat)>
            <span class="badge">{t!("seat-you")}</span>
        </Show>
    }
}
