//! A table in a room: sending commands until they are answered, and taking in what the server says.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use leptos::prelude::*;

use super::{
    Link, Session, browser,
    connection::Line,
    rooms::{self, answered},
    session::{Backend, Then},
    shelf, storage,
};
use crate::{
    api,
    table::{
        Absorbed, Code, Command, Player, Update,
        wire::{self, Call, Fault, Reply},
    },
};

/// How long to wait for an answer before asking again.
pub(super) const PATIENCE_MS: u32 = 6000;

/// Opens a room. `old_token` comes from a private link that moves a seat here.
pub fn open(code: Code, old_token: Option<String>, complain: Callback<String>) -> Session {
    let session = Session::new(Some(code), code.to_string(), complain);
    session.attach(Room::open(session, code, old_token))
}

pub struct Room {
    pub(super) session: Session,
    pub(super) code: Code,
    pub(super) token: String,
    pub(super) line: Line,
    /// Sent one at a time, in order. The first is on its way.
    outbox: RefCell<VecDeque<Pending>>,
    /// A command that the server may have half saved. Sent again, it keeps its id.
    unsure: RefCell<Option<(String, Command)>>,
    /// The game that has been shelved since it ended.
    shelved: Cell<Option<u32>>,
}

struct Pending {
    id: String,
    step: u32,
    command: Command,
    then: Then,
}

impl Room {
    pub fn open(session: Session, code: Code, old_token: Option<String>) -> Rc<Self> {
        let room = Rc::new(Self {
            session,
            code,
            token: rooms::token(code),
            line: Line::default(),
            outbox: RefCell::default(),
            unsure: RefCell::default(),
            shelved: Cell::new(None),
        });
        room.stay_in_touch();
        if let Some(old_token) = old_token {
            browser::spawn(room.clone().take_seat(old_token));
        }
        room
    }

    async fn take_seat(self: Rc<Self>, old_token: String) {
        while !self.session.is_closed() {
            let asking =
                api::change_device(self.code.to_string(), old_token.clone(), self.token.clone());
            match answered(PATIENCE_MS, asking).await {
                Ok(reply) => return self.take_reply(None, reply),
                Err(failure) if failure.error == Fault::Unreachable => browser::sleep(1000).await,
                Err(failure) => {
                    self.session.complain.try_run(failure.message);
                    return;
                }
            }
        }
    }

    pub(super) fn version(&self) -> Option<u32> {
        self.session
            .view
            .try_with_untracked(|view| view.as_ref().map(|view| view.version))?
    }

    /// Takes in the answer to a request made at version `since`.
    pub(super) fn take_reply(self: &Rc<Self>, since: Option<u32>, reply: Reply) {
        let session = self.session;
        if session.is_closed() {
            return;
        }
        // An answer that was overtaken on its way says nothing about who we are now.
        let answered_at = reply.update.as_ref().map(|update| update.version).or(since);
        let restored_from_backup = answered_at < since;
        if restored_from_backup {
            session.view.set(None);
        } else if answered_at < self.version() {
            return;
        }
        if session.you.get_untracked() != reply.you {
            session.you.set(reply.you);
        }
        if !self.line.is_live() && *session.presence.read_untracked() != reply.presence {
            session.presence.set(reply.presence);
        }
        if let Some(update) = reply.update {
            self.take_update(update);
        }
    }

    pub(super) fn take_update(self: &Rc<Self>, update: Update) {
        let session = self.session;
        let absorbed = match session.view.get_untracked() {
            Some(view) if update.version <= view.version => Absorbed::AlreadyKnown,
            Some(mut view) => {
                let absorbed = view.absorb(&mut session.journal.write(), update);
                session.view.set(Some(view));
                absorbed
            }
            None => update
                .into_first()
                .map_or(Absorbed::Gap, |(view, journal)| {
                    session.journal.set(journal);
                    session.view.set(Some(view));
                    Absorbed::Newer
                }),
        };
        match absorbed {
            Absorbed::Newer => untrack(|| self.keep_what_matters()),
            Absorbed::Gap => self.poll(),
            Absorbed::AlreadyKnown => {}
        }
    }

    /// The home page lists the room, and a finished game goes on the shelf before a rematch
    /// replaces it.
    fn keep_what_matters(&self) {
        let session = self.session;
        let Some((view, you)) = session.view.get().zip(session.you.get()) else {
            return;
        };
        rooms::remember(self.code, &self.token, Some(view.setting.kind()));
        if view.outcome().is_some()
            && view.roster.is_seated(you)
            && self.shelved.replace(Some(view.began)) != Some(view.began)
            && let Some(save) = session.copy()
        {
            storage::write(
                &shelf::key(&format!("{}-{}", self.code, view.began)),
                &save.write(),
            );
        }
    }

    /// Someone who has come back relieves the bot that stood in for them.
    pub(super) fn relieve_stand_ins(&self) {
        let session = self.session;
        if let Some((view, you)) = session
            .view
            .get_untracked()
            .zip(session.you.get_untracked())
        {
            for seat in view
                .roster
                .seats_where(|player| player == Player::StandIn(you))
            {
                session.send(Command::Hand {
                    seat,
                    to: Some(you),
                });
            }
        }
    }

    async fn empty_outbox(self: Rc<Self>) {
        let first = || {
            self.outbox
                .borrow()
                .front()
                .map(|next| (next.id.clone(), next.step, next.command.clone()))
        };
        while let Some((id, step, command)) = first().filter(|_| !self.session.is_closed()) {
            let since = self.version();
            let sending = api::send_command(
                self.code.to_string(),
                self.token.clone(),
                id.clone(),
                step,
                command.clone(),
                since,
            );
            let answer = answered(PATIENCE_MS, sending).await;
            let applied = match answer {
                Ok(reply) => {
                    self.take_reply(since, reply);
                    Ok(())
                }
                Err(failure) if failure.error == Fault::Unreachable => {
                    self.doubt_line();
                    browser::sleep(1000).await;
                    continue;
                }
                Err(failure) => {
                    self.unsure
                        .replace((failure.error == Fault::Storage).then_some((id, command)));
                    self.poll();
                    Err(failure.message)
                }
            };
            let done = self.outbox.borrow_mut().pop_front();
            let idle = self.outbox.borrow().is_empty();
            if let Some(done) = done.filter(|_| !self.session.is_closed()) {
                self.session.busy.set(!idle);
                (done.then)(applied);
            }
            if idle {
                return;
            }
        }
    }
}

impl Backend for Room {
    fn send(self: Rc<Self>, step: u32, command: Command, then: Then) {
        let mut outbox = self.outbox.borrow_mut();
        let decided_twice = |waiting: &Pending| {
            waiting.step == step && waiting.command.is_decision() && command.is_decision()
        };
        let repeated = |waiting: &Pending| !command.is_decision() && waiting.command == command;
        if outbox
            .iter()
            .any(|waiting| decided_twice(waiting) || repeated(waiting))
        {
            return;
        }
        let unsure = self
            .unsure
            .take()
            .filter(|(_, earlier)| *earlier == command);
        let id = unsure.map_or_else(|| browser::random_id(16), |(id, _)| id);
        outbox.push_back(Pending {
            id,
            step,
            command,
            then,
        });
        if outbox.len() == 1 {
            self.session.busy.set(true);
            browser::spawn(self.clone().empty_outbox());
        }
    }

    fn signal(&self, signal: wire::Signal) {
        if self.session.link.get_untracked() == Link::Live {
            self.line.say(&Call::Signal(signal));
        }
    }
}
