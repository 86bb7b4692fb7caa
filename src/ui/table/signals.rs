//! Reactions, and pings on the board. Neither is stored.

use leptos::prelude::*;

use super::AtTable;
use crate::{
    client::{Link, Session, browser},
    table::{
        MemberId,
        wire::{Reaction, Signal},
    },
    ui::parts::{all, art, button, effect, keyed, live, nothing},
};

const SHOWN_MS: u32 = 3000;

const REACTIONS: [(Reaction, &str, &str); 5] = [
    (Reaction::Laugh, "Laugh", "react-laugh"),
    (Reaction::Cheer, "Cheer", "react-cheer"),
    (Reaction::Gasp, "Gasp", "react-gasp"),
    (Reaction::Love, "Love", "react-love"),
    (Reaction::Think, "Think", "react-think"),
];

/// A signal for as long as it is on show: its number, who sent it, and what it carried.
type Flash = Option<(u32, String, u16)>;

/// Shows, for a few seconds, each signal that `wanted` makes a number of.
fn flashes(session: Session, wanted: fn(&Signal) -> Option<u16>) -> RwSignal<Flash> {
    let flash = RwSignal::new(None);
    let mut count = 0;
    effect(move || {
        let Some((from, value)) = session
            .heard
            .get()
            .and_then(|(from, signal)| Some((from, wanted(&signal)?)))
        else {
            return;
        };
        count += 1;
        let number = count;
        flash.set(Some((number, member_name(session, from), value)));
        browser::spawn(async move {
            browser::sleep(SHOWN_MS).await;
            flash.try_update(|flash: &mut Flash| flash.take_if(|(shown, ..)| *shown == number));
        });
    });
    flash
}

fn member_name(session: Session, member: MemberId) -> String {
    let view = session.view.read_untracked();
    view.as_ref()
        .map(|view| view.roster.name_of(member).to_owned())
        .unwrap_or_default()
}

/// "Look here", on a square of the island or a space of the map.
#[derive(Clone, Copy)]
pub struct Pings {
    session: Session,
    aiming: RwSignal<bool>,
    shown: RwSignal<Flash>,
}

impl Pings {
    pub(super) fn new(session: Session) -> Self {
        let shown = flashes(session, |signal| {
            if let Signal::Ping(at) = signal {
                Some(*at)
            } else {
                None
            }
        });
        Self {
            session,
            aiming: RwSignal::new(false),
            shown,
        }
    }

    /// Whether the player has asked for their next tap on the board to be a ping.
    pub fn is_aiming(self) -> bool {
        self.aiming.get()
    }

    pub fn send(self, at: usize) {
        self.aiming.set(false);
        self.session.signal(Signal::Ping(at as u16));
    }

    /// Who is pointing, and at which index. The board must check that the index is on it.
    pub fn shown(self) -> Option<(String, usize)> {
        self.shown.get().map(|(_, name, at)| (name, at.into()))
    }
}

pub fn signal_buttons(table: AtTable) -> AnyView {
    let session = table.session;
    live(move || {
        let why_not = (session.link.get() != Link::Live)
            .then(|| "Reactions and pings need a live connection.".to_owned());
        let react = REACTIONS.map(|(reaction, label, drawing)| {
            button(label)
                .before(art(drawing, ""))
                .class("quiet reaction")
                .unless(why_not.clone())
                .on(move || {
                    table.open.set(None);
                    session.signal(Signal::React(reaction));
                })
        });
        let ping = session.waiting_on().map(|_| {
            button("Ping the board")
                .icon_only("ping")
                .class("quiet")
                .unless(why_not)
                .on(move || {
                    table.open.set(None);
                    table.pings.aiming.set(true);
                    table
                        .app
                        .say("Tap the board where you want everyone to look.");
                })
        });
        view! { <div class="row reactions">{all(react)}{all(ping)}</div> }.into_any()
    })
}

/// The latest reaction, floating up the screen.
pub fn reactions(table: AtTable) -> AnyView {
    let shown = flashes(table.session, |signal| {
        REACTIONS
            .iter()
            .position(|(reaction, ..)| *signal == Signal::React(*reaction))
            .map(|at| at as u16)
    });
    let floating = keyed(
        move || shown.get(),
        |shown| {
            shown.map_or_else(nothing, |(_, name, at)| {
                let (_, label, drawing) = REACTIONS[usize::from(at)];
                view! { <p class="floating">{art(drawing, "")}<bdi>{name}</bdi><span class="unseen">{format!(": {label}")}</span></p> }.into_any()
            })
        },
    );
    view! { <div class="floaters" aria-live="polite">{floating}</div> }.into_any()
}
