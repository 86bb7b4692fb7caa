//! Who is at the table, and handing seats from one to another.

use leptos::prelude::*;

use super::{AtTable, SEAT_LINK, invite, join};
use crate::{
    client::{Session, rooms},
    rules::{counted, seat::Seat},
    table::{Code, Command, Member, MemberId, Player, Roster},
    ui::parts::{all, button, confirm, keyed, live, nothing, piece, switch},
};

pub fn people(table: AtTable) -> AnyView {
    let session = table.session;
    let seats = live(move || {
        let Some(view) = session.view.get() else {
            return nothing();
        };
        all(Seat::all(view.roster.seats.len()).map(|seat| seat_row(session, &view.roster, seat)))
    });
    view! {
        {join::join_form(session)}
        {all(session.room.map(invite::invite))}
        <h3>"Seats"</h3>
        <ul class="people">{seats}</ul>
        {all(session.room.map(|code| in_room(session, code)))}
    }
    .into_any()
}

fn seat_row(session: Session, roster: &Roster, seat: Seat) -> AnyView {
    let place = &roster.seats[seat.index()];
    let (you, present) = (session.you.get(), session.presence.get().members);
    let state = match place.player {
        Player::Person(member) if Some(member) == you => "On this device".to_owned(),
        Player::Person(member) if present.contains(&member) => {
            format!("{} is connected", roster.name_of(member))
        }
        Player::Person(member) => format!("{} is away", roster.name_of(member)),
        Player::StandIn(member) if Some(member) != you => {
            format!("A bot, until {} is back", roster.name_of(member))
        }
        Player::StandIn(_) | Player::Bot => "A bot".to_owned(),
        Player::Nobody => "Empty".to_owned(),
    };
    let mut offers = Vec::new();
    if you.is_some_and(|you| roster.may_hand(you, &present, seat).is_ok()) {
        let hand = |label: String, to| {
            button(label)
                .class("small")
                .on(move || session.send(Command::Hand { seat, to }))
        };
        for member in roster.members.iter().filter(|member| {
            present.contains(&member.id) && place.player != Player::Person(member.id)
        }) {
            let label = match Some(member.id) == you {
                true => format!("Play {} here", place.name),
                false => format!("Give {} to {}", place.name, roster.name_of(member.id)),
            };
            offers.push(hand(label, Some(member.id)));
        }
        if !place.player.is_bot() {
            offers.push(hand(format!("Let a bot play {}", place.name), None));
        }
    }
    row(piece(seat), &place.name, state, offers)
}

fn row(mark: AnyView, name: &str, state: String, offers: Vec<AnyView>) -> AnyView {
    view! { <li>{mark}<span><b><bdi>{name.to_owned()}</bdi></b><small>{state}</small></span><div class="row">{all(offers)}</div></li> }.into_any()
}

fn in_room(session: Session, code: Code) -> AnyView {
    let removing = RwSignal::new(None::<MemberId>);
    let members = live(move || {
        let Some(view) = session.view.get() else {
            return nothing();
        };
        let (roster, presence, you) = (&view.roster, session.presence.get(), session.you.get());
        let in_charge = you.is_some() && roster.in_charge(&presence.members) == you;
        let member_row = |Member { id, .. }: &Member| {
            let (id, here) = (*id, presence.members.contains(id));
            let name = roster.name_of(id);
            let role = if id == Roster::HOST {
                "Host"
            } else if roster.is_seated(id) {
                "Playing"
            } else {
                "Watching"
            };
            let removable = in_charge && Some(id) != you && id != Roster::HOST;
            let remove = removable.then(|| {
                button(format!("Remove {name} from the room"))
                    .icon_only("trash")
                    .class("small quiet")
                    .on(move || removing.set(Some(id)))
            });
            let light =
                view! { <span class=if here { "light on" } else { "light" }></span> }.into_any();
            row(
                light,
                name,
                format!("{role}, {}", if here { "connected" } else { "away" }),
                remove.into_iter().collect(),
            )
        };
        let guests = (presence.guests > 0)
            .then(|| format!("And {} looking on.", counted(presence.guests, "guest")));
        let lock = in_charge.then(|| {
            switch(
                "Lock the room",
                "Nobody new can join or watch.",
                roster.locked,
                move |locked| session.send(Command::Lock(locked)),
            )
        });
        view! { <ul class="people members">{all(roster.members.iter().map(member_row))}</ul><p class="muted">{guests.unwrap_or_default()}</p>{all(lock)} }.into_any()
    });
    let question = keyed(
        move || removing.get(),
        move |member| {
            member.map_or_else(nothing, |member| {
                let answer = Callback::new(move |yes| {
                    removing.set(None);
                    if yes {
                        session.send(Command::Remove(member));
                    }
                });
                confirm(
                    "Remove them?",
                    "They lose their seats. Lock the room too if they should not come back.".into(),
                    "Remove",
                    answer,
                )
            })
        },
    );
    view! {
        <h3>"In the room"</h3>
        {members}
        {question}
        {live(move || all(session.you.get().map(|_| seat_link(code))))}
    }
    .into_any()
}

fn seat_link(code: Code) -> AnyView {
    let link = format!("{}#{SEAT_LINK}{}", invite::link(code), rooms::token(code));
    view! {
        <details>
            <summary>"Move to another device"</summary>
            <p>"Open this private link there, and your seats go with you. It works once. Give it to nobody else."</p>
            <div class="invite">{invite::qr_code(&link, "QR code of your private link")}<div>{invite::link_to_share(link, "Private link")}</div></div>
        </details>
    }
    .into_any()
}
