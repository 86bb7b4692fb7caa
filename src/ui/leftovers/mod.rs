//! The screens of The Leftovers.

mod board;
mod dice;
mod draft;
pub mod dungeon;
mod ending;
mod gifts;
mod party;
mod stone;
mod words;
mod writing;

use std::sync::Arc;

use leptos::prelude::*;

use self::draft::Drafts;
use super::{
    parts::{button, confirm, keyed, live, nothing, tip, when},
    table::{AtTable, Screens, side_feed},
};
use crate::{
    client::sound::Sound,
    rules::{
        counted,
        leftovers::{Action, Event, LeftoversView, Phase, Retelling, Role},
        seat::Seat,
    },
    table::{self, GameView},
};

pub const SCREENS: Screens = Screens {
    board: screen,
    status,
};

/// What every part of the screen is given.
#[derive(Clone, Copy)]
struct Dungeon {
    table: AtTable,
    view: Memo<Arc<LeftoversView>>,
    /// The game as it is drawn: now, or at the replay's move.
    retelling: Memo<Retelling>,
    drafts: Drafts,
    giving: RwSignal<bool>,
}

fn current(table: AtTable) -> Option<Arc<LeftoversView>> {
    match table.session.view.read().as_ref()?.game.as_ref()? {
        GameView::Leftovers(view) => Some(view.clone()),
        GameView::Castaway(_) => None,
    }
}

fn status(table: AtTable) -> String {
    let Some(view) = current(table) else {
        return String::new();
    };
    let (ours, theirs) = match (view.position.phase, view.writer()) {
        (Phase::Won, _) => return "Everyone got out!".into(),
        (Phase::Lost(_), _) => return "Everyone perished".into(),
        (Phase::Rescue, _) => ("Too many tokens: share them", "Holding too many tokens"),
        (_, Some(Role::Storyteller)) if view.position.dice.is_bust() => {
            return "Bust! Enter The Monster".into();
        }
        (_, Some(Role::Storyteller)) => ("Begin the sentence", "Beginning the sentence"),
        (_, Some(Role::RightAlly)) => ("Continue the sentence", "Continuing the sentence"),
        (_, Some(Role::LeftAlly)) => ("End the sentence", "Ending the sentence"),
        (_, None) if view.position.dice.rolled() == 0 => ("Roll for words", "About to roll"),
        (_, None) => ("Roll again, or stop", "Rolling for words"),
    };
    if view.waiting_on().is_some_and(|seat| table.plays(seat)) {
        ours
    } else {
        theirs
    }
    .into()
}

fn screen(table: AtTable) -> AnyView {
    let Some(first) = current(table) else {
        return nothing();
    };
    // When the table changes game, this screen sees its last view until it is taken down.
    let view = Memo::new(move |last: Option<&Arc<LeftoversView>>| {
        current(table).unwrap_or_else(|| last.unwrap_or(&first).clone())
    });
    let retelling = Memo::new(move |_| {
        if !table.replay.is_on() {
            return view.read().retelling();
        }
        let mut retelling = Retelling::default();
        table.replay.fold(&mut |event| {
            if let table::Event::Leftovers(event) = event {
                retelling.apply(event);
            }
        });
        retelling
    });
    let dungeon = Dungeon {
        table,
        view,
        retelling,
        drafts: Drafts::new(table.session, view),
        giving: RwSignal::new(false),
    };
    table.on_news(|entry| {
        entry
            .events
            .iter()
            .find_map(sound)
            .into_iter()
            .for_each(Sound::play)
    });
    keyed(
        move || view.read().outcome().filter(|_| !table.replay.is_on()),
        move |outcome| match outcome {
            Some(outcome) => ending::ending(dungeon, outcome),
            None => dungeon.in_play(),
        },
    )
}

fn sound(event: &table::Event) -> Option<Sound> {
    match event {
        table::Event::Leftovers(Event::Rolled { .. }) => Some(Sound::Dice),
        table::Event::Leftovers(Event::Wrote(_)) => Some(Sound::Step),
        table::Event::Leftovers(Event::Gave { .. }) => Some(Sound::Good),
        _ => None,
    }
}

impl Dungeon {
    fn in_play(self) -> AnyView {
        let dock = when(
            move || !self.table.replay.is_on(),
            move || {
                let turn = keyed(
                    move || {
                        (
                            self.view.read().position.phase,
                            self.view.read().writer().is_some(),
                        )
                    },
                    move |turn| match turn {
                        (Phase::Rescue, _) => self.rescue(),
                        (_, true) => writing::writing(self),
                        (_, false) => dice::rolling(self),
                    },
                );
                view! { <section class="quill-dock" aria-label="This turn">{tip(move || self.tips())}{dice::trays(self)}{turn}</section> }.into_any()
            },
        );
        view! {
            <div class="crawl">
                <div class="crawl-side">{party::party(self)}{side_feed(self.table)}</div>
                {board::board(self)}
                {dock}
                {when(move || self.giving.get(), move || gifts::gifts(self))}
            </div>
        }
        .into_any()
    }

    /// The seat that the game is waiting for, if this device plays it.
    fn acting(self) -> Option<Seat> {
        self.view
            .read()
            .waiting_on()
            .filter(|seat| self.table.plays(*seat))
    }

    /// Whose part is being written. Between sentences, it is the Storyteller's that comes next.
    fn writer(self) -> Role {
        self.view.read().writer().unwrap_or(Role::Storyteller)
    }

    fn play(self, seat: Seat, action: Action) {
        self.table
            .session
            .play(seat, table::Action::Leftovers(action));
    }

    fn why_not(self, seat: Seat, action: &Action) -> Option<String> {
        self.view
            .read()
            .check(seat, action)
            .err()
            .map(|refusal| refusal.to_string())
    }

    fn rescue(self) -> AnyView {
        let asking = RwSignal::new(false);
        let offer = live(move || {
            let (view, session) = (self.view.get(), self.table.session);
            let teller = view.position.storyteller;
            let gifts = view
                .rescue()
                .into_iter()
                .map(|gift| format!("{} to {}", gift.tokens, session.name_of(gift.to)));
            let plight = format!(
                "{} has {}, and ten is deadly. Giving {} saves everyone.",
                session.name_of(teller),
                counted(view.position.tokens(teller).into(), "token"),
                gifts.collect::<Vec<_>>().join(" and "),
            );
            let buttons = self.acting().map_or_else(nothing, |seat| {
                view! {
                    {button("Share the tokens").icon("gift").class("primary next").on(move || self.play(seat, Action::Rescue))}
                    <div class="row center">
                        {button("Choose the gifts").class("small").on(move || self.giving.set(true))}
                        {button("Keep them and perish").class("small quiet").on(move || asking.set(true))}
                    </div>
                }
                .into_any()
            });
            view! { <p class="verdict grave">{plight}</p>{buttons} }.into_any()
        });
        let answer = Callback::new(move |perish| {
            asking.set(false);
            if let Some(seat) = untrack(|| self.acting()).filter(|_| perish) {
                self.play(seat, Action::Perish);
            }
        });
        let question = when(
            move || asking.get(),
            move || {
                confirm(
                    "Perish?",
                    "The game ends, and nobody gets out.".into(),
                    "Perish",
                    answer,
                )
            },
        );
        view! { {offer}{question} }.into_any()
    }

    fn tips(self) -> Vec<&'static str> {
        let view = self.view.read();
        let (position, writer) = (&view.position, view.writer());
        let printed_near = view
            .map()
            .next_printed(view.pen())
            .is_some_and(|(at, _)| at < view.pen() + 5);
        let has_tokens = position.tokens(position.storyteller) > 0;
        let opening = writer == Some(Role::Storyteller);
        let tips = [
            (
                writer.is_none() && position.dice.rolled() == 0,
                "Each die is one word of the next sentence. Fill the stones as far as the exit to win.",
            ),
            (
                writer.is_none() && position.dice.rolled() > 0,
                "More dice go further, but a fourth AND or BUT is a bust, and feeds The Monster.",
            ),
            (
                opening && position.dice.is_bust(),
                "After a bust, the tokens that you earn go to The Monster. At ten, it eats you all.",
            ),
            (
                opening && has_tokens,
                "Each token is an extra word, but ten is deadly. Tap the party to give some away.",
            ),
            (
                writer.is_some() && printed_near,
                "A printed word is near. Type it just as you reach it, and it is yours to use again free.",
            ),
            (
                opening,
                "Every BLANK buys you a word, and your name is free. Each BLANK that you use earns a token.",
            ),
            (
                writer.is_some() && !opening,
                "An Ally gets a word for every die that they hold, plus a free “and” or “but”.",
            ),
        ];
        let playing = self.acting().is_some() && position.phase != Phase::Rescue;
        tips.into_iter()
            .filter(|(applies, _)| *applies && playing)
            .map(|(_, tip)| tip)
            .collect()
    }
}
