//! Showing what has just happened: the walk, the card that turns over, and their sounds.
//! The game has already moved on, so nothing here holds up a tap.

use leptos::prelude::*;

use super::{bits::after, shore::Shore};
use crate::{
    client::{browser, sound::Sound},
    rules::{
        castaway::{Card, Event, SIDE, Square},
        seat::Seat,
    },
    table::{self, Entry},
    ui::parts::{all, art, block, card_face, effect, keyed, text},
};

/// A walk of any length takes about this long, so the card and the token can wait for it.
const WALK_MS: u32 = 480;
const CARD_MS: u32 = 3200;

#[derive(Clone, Copy)]
pub struct Motion {
    /// Who is walking (nobody means the Dog), and the squares still to step on, last first.
    walk: RwSignal<(Option<Seat>, Vec<Square>)>,
    /// The card on show, with the version of the entry that drew it.
    card: RwSignal<Option<(u32, Seat, Card)>>,
}

impl Motion {
    pub fn new(shore: Shore) -> Self {
        let motion = Self {
            walk: RwSignal::default(),
            card: RwSignal::default(),
        };
        let replay = shore.table.replay;
        shore.table.on_news(move |entry| {
            if !replay.is_on() {
                motion.perform(entry);
            }
        });
        let mut shown = None;
        effect(move || {
            let entry = replay.entry();
            let version = entry.as_ref().map(|entry| entry.version);
            let before = std::mem::replace(&mut shown, version);
            if version < before {
                motion.put_card_away();
            } else if let Some(entry) = entry.filter(|_| before.is_some() && version > before) {
                untrack(|| motion.perform(&entry));
            }
        });
        motion
    }

    fn perform(self, entry: &Entry) {
        for event in &entry.events {
            let table::Event::Castaway(event) = event else {
                continue;
            };
            match *event {
                Event::Rolled(..) => {
                    self.put_card_away();
                    Sound::Dice.play();
                }
                Event::Walked(seat, ref route) => self.set_off(Some(seat), route),
                Event::DogRan(_, ref route) => self.set_off(None, route),
                Event::Drew(seat, Some(card)) => self.turn_over(entry.version, seat, card),
                Event::LetterPlaced(..) | Event::SignalLit(_) | Event::Rescued(..) => {
                    Sound::Good.play()
                }
                Event::Attacked(_) => Sound::Bad.play(),
                Event::Undone(..) => self.walk.set((None, Vec::new())),
                _ => {}
            }
        }
    }

    fn set_off(self, who: Option<Seat>, route: &[Square]) {
        Sound::Step.play();
        if browser::is_hidden() || browser::matches_media("(prefers-reduced-motion: reduce)") {
            return;
        }
        self.walk.set((who, route.iter().rev().copied().collect()));
        self.step_on((WALK_MS / route.len().max(1) as u32).min(110));
    }

    fn step_on(self, pace: u32) {
        let walk = self.walk.get_untracked();
        after(pace, move || {
            if !walk.1.is_empty() && self.walk.try_get_untracked() == Some(walk) {
                self.walk.update(|(_, ahead)| _ = ahead.pop());
                self.step_on(pace);
            }
        });
    }

    /// Where a piece, or with no seat the Dog, has got to in a walk.
    pub fn stride(self, who: Option<Seat>) -> Option<Square> {
        let walk = self.walk.read();
        walk.1.last().copied().filter(|_| walk.0 == who)
    }

    fn turn_over(self, version: u32, seat: Seat, card: Card) {
        self.card.set(Some((version, seat, card)));
        let bad = card.is_event() && card != Card::Dog;
        after(WALK_MS, move || {
            if bad { Sound::Bad } else { Sound::Good }.play()
        });
        after(CARD_MS, move || {
            self.card
                .try_update(|shown| shown.take_if(|(drawn, ..)| *drawn == version));
        });
    }

    pub fn put_card_away(self) {
        self.card.set(None);
    }

    /// Over the half of the island that its drawer is not on.
    pub fn drawn_card(self, shore: Shore) -> AnyView {
        let show = move |(_, seat, card): (u32, Seat, Card)| {
            let view = shore.view.get();
            let side = if view.player(seat).at.column() < SIDE / 2 {
                "new-card east"
            } else {
                "new-card"
            };
            let face = card_face(card, view.setting.deck.hands(card));
            let flipping = block(
                "flipping",
                [block("card-back", [art("card-back", "")]), face],
            );
            block(side, [text("finder", &shore.name(seat)), flipping])
        };
        keyed(move || self.card.get(), move |card| all(card.map(show)))
    }
}
