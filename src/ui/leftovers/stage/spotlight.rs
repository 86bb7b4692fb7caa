//! The moments, drawn over the map.

use leptos::{either::EitherOf3, prelude::*};

use super::{laughing::Audience, line::Line};
use crate::{
    rules::{leftovers::DEADLY, seat::Seat},
    ui::{
        components::{Art, Prose},
        flow::Show,
        leftovers::{context::LeftoversTable, moments::Moment},
        table::Spotlight,
    },
    wording::{isolated, t},
};

#[component]
pub fn Spotlit() -> impl IntoView {
    let game = LeftoversTable::get();
    // A phone holds a sentence under the map instead, beside the button that laughs at it.
    let is_lit =
        move || game.table.is_tv() || !matches!(game.moments.now(), Some(Moment::Sentence(_)));
    let draw = |moment| match moment {
        Moment::Sentence(at) => EitherOf3::A(view! {
            <Line at />
            <Audience sentence=at />
        }),
        Moment::Bust(seat) => EitherOf3::B(view! { <Bust seat /> }),
        Moment::Growth(from, to) => EitherOf3::C(view! { <Growth from to /> }),
    };
    view! {
        <Show when=is_lit>
            <Spotlight moments=game.moments children=draw />
        </Show>
    }
}

#[component]
fn Bust(seat: Seat) -> impl IntoView {
    let name = untrack(|| LeftoversTable::get().table.session.name_of(seat));
    view! {
        <div class="menace busting">
            <Art name="monster" />
            <div>
                <strong>{t!("stage-bust")}</strong>
                <Prose text=t!("stage-bust.why", name = isolated(&name)) />
            </div>
        </div>
    }
}

#[component]
fn Growth(from: u8, to: u8) -> impl IntoView {
    let (headline, detail) = match DEADLY.saturating_sub(to) {
        0 => (t!("stage-monster-full"), t!("stage-monster-full.detail")),
        left => (
            t!("stage-monster-grows"),
            t!("stage-monster-grows.detail", left),
        ),
    };
    let token = |nth: u8| {
        let (is_eaten, is_fresh) = (nth <= to, nth > from);
        view! {
            <i class:eaten=is_eaten class:fresh=is_fresh>
                <Art name="token" />
            </i>
        }
    };
    view! {
        <div
            class="menace growth"
            style:--from=from.to_string()
            style:--to=to.min(DEADLY).to_string()
        >
            <Art name="monster" />
            <div>
                <strong>{headline}</strong>
                <span class="belly">{(1..=DEADLY).map(token).collect_view()}</span>
                {detail}
            </div>
        </div>
    }
}
