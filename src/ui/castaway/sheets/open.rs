//! Whichever sheet is open.

use leptos::{either::EitherOf5, prelude::*};

use super::{deck::DeckSheet, hands::HandsSheet, trade::TradeSheet};
use crate::{
    rules::{castaway::Action, seat::Seat},
    ui::{
        castaway::{
            model::{press::OpenSheet, warning::Warning},
            state::{CastawayTable, ask_for_room},
        },
        components::Confirm,
    },
    wording::t,
};

#[component]
pub fn Sheets() -> impl IntoView {
    let game = CastawayTable::get();
    ask_for_room(game);
    on_cleanup(move || _ = game.sheet.try_set(None));
    let open = Memo::new(move |_| game.sheet.get());
    move || {
        Some(match open.get()? {
            OpenSheet::Player(seat) => EitherOf5::A(
                view! { <HandsSheet seat title=move || game.here.read().name(seat) /> },
            ),
            OpenSheet::TooFull(seat) => {
                EitherOf5::B(view! { <HandsSheet seat title=t!("castaway-hands-too-full") /> })
            }
            OpenSheet::Trade(from, to) => EitherOf5::C(view! { <TradeSheet from to /> }),
            OpenSheet::Deck => EitherOf5::D(view! { <DeckSheet /> }),
            OpenSheet::Confirm(seat, action, warning) => {
                EitherOf5::E(view! { <SecondThoughts seat action warning /> })
            }
        })
    }
}

#[component]
fn SecondThoughts(seat: Seat, action: Action, warning: Warning) -> impl IntoView {
    let game = CastawayTable::get();
    let Warning {
        title,
        question,
        go_ahead,
    } = warning;
    let on_answer = move |agreed: bool| {
        game.close_sheet();
        if agreed {
            game.send(seat, action.clone());
        }
    };
    view! { <Confirm title question go_ahead on_answer /> }
}
