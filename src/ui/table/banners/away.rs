//! When the game is waiting for someone who has gone, the table is offered a way on.

use leptos::prelude::*;

use crate::{
    client::{Session, browser},
    rules::seat::Seat,
    table::{Command, Player},
    ui::{
        components::{Banner, Button},
        table::{AtTable, at_table::Panel},
    },
    wording::{isolated, t},
};

/// A reload should not make the table think that someone has left.
const AWAY_AFTER_MS: u64 = 5000;

#[component]
pub fn SomeoneAway() -> impl IntoView {
    let table = AtTable::get();
    let session = table.session;
    let absent = Memo::new(move |_| absent_seat(table));
    let long_gone = RwSignal::new(None);
    Effect::new(move || {
        long_gone.set(None);
        if let Some(seat) = absent.get() {
            browser::after(AWAY_AFTER_MS, move || long_gone.set(Some(seat)));
        }
    });

    view! {
        <ShowLet some=long_gone let:seat>
            <Banner text=move || t!("banner-away", name = isolated(&player_name(session, seat)))>
                <Button
                    label=t!("banner-let-bot")
                    class="small"
                    on_press=move || session.send(Command::Hand { seat, to: None })
                />
                <Button
                    label=t!("banner-hand-over")
                    class="small"
                    on_press=move || table.open.set(Some(Panel::People))
                />
            </Banner>
        </ShowLet>
    }
}

fn player_name(session: Session, seat: Seat) -> String {
    let other = session.with_roster(|roster| Some(roster.other_player(seat)?.name.clone()));
    other.unwrap_or_else(|| session.name_of(seat))
}

fn absent_seat(table: AtTable) -> Option<Seat> {
    let session = table.session;
    let seat = session.waiting_on()?;
    let absent = match session.player(seat)? {
        Player::Person(member) => {
            !session.holds(seat) && !session.presence.read().members.contains(&member)
        }
        Player::Nobody => true,
        Player::Bot | Player::StandIn(_) => false,
    };
    (absent && session.may_arrange() && !table.is_tv()).then_some(seat)
}
