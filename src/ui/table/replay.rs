//! Stepping and scrubbing through a game, drawn from its journal's events.

use leptos::prelude::*;

use crate::{
    client::{Session, browser},
    table::{Entry, Event},
    ui::parts::{button, effect, live, when},
};

const MOVE_MS: u32 = 900;

#[derive(Clone, Copy)]
pub struct Replay {
    session: Session,
    /// The move on show, the opening position being 0.
    cursor: RwSignal<Option<usize>>,
    playing: RwSignal<bool>,
}

impl Replay {
    pub(super) fn new(session: Session) -> Self {
        Self {
            session,
            cursor: RwSignal::new(None),
            playing: RwSignal::new(false),
        }
    }

    /// While it is, a game draws the replayed scene and offers no moves.
    pub fn is_on(self) -> bool {
        self.cursor.get().is_some()
    }

    /// Gives `show` every event up to the move on show.
    pub fn fold(self, show: &mut dyn FnMut(&Event)) {
        let shown = self.cursor.get().map_or(0, |cursor| cursor + 1);
        let journal = self.session.journal.read();
        journal
            .iter()
            .filter(|entry| entry.is_play())
            .take(shown)
            .flat_map(|entry| &entry.events)
            .for_each(show);
    }

    /// The move on show.
    pub fn entry(self) -> Option<Entry> {
        self.session
            .journal
            .read()
            .iter()
            .filter(|entry| entry.is_play())
            .nth(self.cursor.get()?)
            .cloned()
    }

    fn last(self) -> usize {
        self.session
            .journal
            .read()
            .iter()
            .filter(|entry| entry.is_play())
            .count()
            .saturating_sub(1)
    }

    pub fn start(self) {
        self.play_last(usize::MAX);
    }

    pub(super) fn play_last(self, moves: usize) {
        self.cursor
            .set(Some(untrack(|| self.last()).saturating_sub(moves)));
        self.playing.set(true);
    }

    pub(super) fn stop(self) {
        self.playing.set(false);
        self.cursor.set(None);
    }

    fn seek(self, to: usize) {
        self.playing.set(false);
        self.cursor.set(Some(to.min(untrack(|| self.last()))));
    }

    fn advance_while_playing(self) {
        let timer = std::rc::Rc::new(std::cell::Cell::new(0));
        effect(move || {
            let (timer, mine) = (timer.clone(), timer.get() + 1);
            timer.set(mine);
            let Some(cursor) = self.cursor.get().filter(|_| self.playing.get()) else {
                return;
            };
            browser::spawn(async move {
                browser::sleep(MOVE_MS).await;
                if timer.get() != mine || self.playing.try_get_untracked() != Some(true) {
                } else if cursor < untrack(|| self.last()) {
                    self.cursor.set(Some(cursor + 1));
                } else if untrack(|| self.session.waiting_on()).is_some() {
                    self.stop();
                } else {
                    self.playing.set(false);
                }
            });
        });
    }

    pub(super) fn controls(self) -> AnyView {
        when(
            move || self.is_on(),
            move || {
                self.advance_while_playing();
                let cursor = move || self.cursor.get().unwrap_or(0);
                let told = move || {
                    self.entry()
                        .map(|entry| entry.tell(&self.session.names()).join(" "))
                        .unwrap_or_default()
                };
                let play = live(move || match self.playing.get() {
                    true => button("Pause")
                        .icon_only("pause")
                        .class("next")
                        .on(move || self.playing.set(false)),
                    false if cursor() >= self.last() => button("Play")
                        .icon_only("play")
                        .class("next")
                        .on(move || self.start()),
                    false => button("Play")
                        .icon_only("play")
                        .class("next")
                        .on(move || self.playing.set(true)),
                });
                view! {
                    <section class="replay" aria-label="Replay">
                        <p aria-live="polite">{told}</p>
                        <input type="range" aria-label="Move" min="0" max=move || self.last().to_string() prop:value=move || cursor().to_string()
                            on:input=move |event| self.seek(event_target_value(&event).parse().unwrap_or(0)) />
                        <div class="row">
                            {button("Previous move").icon_only("left").class("repeats").on(move || self.seek(untrack(cursor).saturating_sub(1)))}
                            {play}
                            {button("Next move").icon_only("right").class("repeats").on(move || self.seek(untrack(cursor) + 1))}
                            {button("Leave replay").class("grow").on(move || self.stop())}
                        </div>
                    </section>
                }
                .into_any()
            },
        )
    }
}
