//! A table in a room: sending commands until they are answered, and showing what the server says.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

use leptos::prelude::*;

use super::{
    browser,
    connection::{Connection, Watcher},
    records,
    replica::{Outgoing, Replica, StillWaiting},
    requests::{PATIENCE_MS, answered},
    rooms,
    session::{Backend, Link, Session, Then, set_if_changed},
    storage::{self, Summary, games, outbox, reader::Reader, visits},
};
use crate::{
    api,
    table::{
        Absorbed, Code, Command, Entry, MAX_CHAT, MemberId, Player, Refusal, TableView, Update,
        saved::Save,
        wire::{self, Failure, Fault, Reply},
    },
    wording::t,
};

const RETRY_MS: u32 = 1000;

/// How a page comes to a room.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Entrance {
    Plain,
    /// With the secret from a private link, which moves a seat here.
    SeatLink(String),
    /// As a shared screen, which is nobody and does nothing.
    Screen,
}

pub fn open(code: Code, entrance: Entrance, complain: Callback<String>) -> Session {
    let screen = entrance == Entrance::Screen;
    let session = Session::new(Some(code), code.to_string(), complain);
    let token = rooms::token(code);
    let room = Rc::new_cyclic(|room: &Weak<Room>| Room {
        session,
        code,
        connection: Connection::new(session, code, token.clone(), screen, room.clone()),
        token,
        replica: RefCell::default(),
        askers: RefCell::default(),
        sending: Cell::new(false),
        unsure: RefCell::default(),
        resumed: Cell::new(screen),
        shelved: Cell::new(None),
    });
    room.connection.stay_in_touch();
    if let Entrance::SeatLink(old_token) = entrance {
        browser::spawn(room.clone().take_seat(old_token));
    }
    session.attach(room)
}

struct Room {
    session: Session,
    code: Code,
    token: String,
    connection: Rc<Connection>,
    replica: RefCell<Replica>,
    /// Who is waiting to hear about each command, by its id.
    askers: RefCell<Vec<(String, Then)>>,
    sending: Cell<bool>,
    /// A command that the server may have half saved. Sent again, it keeps its id.
    unsure: RefCell<Option<Outgoing>>,
    /// Whether what an earlier page left unsent has been taken up.
    resumed: Cell<bool>,
    /// The version that was last shelved. Laughs and corrections come after a game has ended.
    shelved: Cell<Option<u32>>,
}

impl Room {
    async fn take_seat(self: Rc<Self>, old_token: String) {
        while !self.session.is_closed() {
            let asking =
                api::change_device(self.code.to_string(), old_token.clone(), self.token.clone());
            match answered(PATIENCE_MS, asking).await {
                Ok(reply) => return self.take_reply(None, reply),
                Err(failure) if failure.error == Fault::Unreachable => {
                    browser::sleep(RETRY_MS).await;
                }
                Err(failure) => return self.session.complain(failure.message),
            }
        }
    }

    fn show(&self) {
        let (session, mut replica) = (self.session, self.replica.borrow_mut());
        set_if_changed(session.you, replica.you);
        set_if_changed(session.journal, replica.journal());
        set_if_changed(session.view, replica.view().cloned());
        set_if_changed(session.busy, replica.next().is_some());
        set_if_changed(session.waiting, replica.is_waiting());
        set_if_changed(session.unsent_chat, replica.unsent_chat());
        set_if_changed(session.confirmed, replica.confirmed().map(|view| view.step));
        set_if_changed(session.has_earlier_chat, replica.chat_before().is_some());
        set_if_changed(session.removed, replica.removed);
        session.announce(replica.take_news());
    }

    fn follow_up(self: &Rc<Self>, absorbed: Absorbed) {
        match absorbed {
            Absorbed::Newer => {
                self.keep_what_matters();
                self.resume();
            }
            Absorbed::Gap => self.connection.poll(),
            Absorbed::AlreadyKnown => {}
        }
        self.show();
    }

    /// The home page lists the room, and a game that is finished or ended early goes on the shelf
    /// before another replaces it.
    fn keep_what_matters(&self) {
        let ended_early = self.replica.borrow_mut().ended_early.take();
        let replica = self.replica.borrow();
        let Some((view, you)) = replica.confirmed().zip(replica.you) else {
            return;
        };
        visits::note(self.code, &self.token, Some(Summary::of(view)));
        if view.roster.is_seated(you) {
            records::note_room(view, &games::id_in_room(self.code, view));
        }
        if let Some((view, journal)) = &ended_early {
            self.shelve(view, journal, you);
        }
        if view.outcome().is_some() {
            self.shelve(view, replica.confirmed_journal(), you);
        }
    }

    fn shelve(&self, view: &TableView, journal: &[Entry], you: MemberId) {
        // A host who only runs the table keeps what they had to stop.
        let theirs =
            view.roster.is_seated(you) || view.outcome().is_none() && view.roster.host == you;
        if theirs && self.shelved.replace(Some(view.version)) != Some(view.version) {
            let (chance, now) = (browser::fresh_chance(), browser::now_in_seconds());
            let save = Save::moved(view, journal, chance, now);
            let id = games::id_in_room(self.code, view);
            browser::spawn(async move {
                drop(games::merge(&id, &(&save).into(), Reader::linked()).await)
            });
            storage::ask_to_persist();
        }
    }

    /// Sends what was still unanswered when the room was last closed. Ids are kept, so whatever did
    /// get through is not made again.
    fn resume(self: &Rc<Self>) {
        if self.resumed.replace(true) {
            return;
        }
        for outgoing in outbox::list(self.code) {
            let id = outgoing.id.clone();
            if !self.replica.borrow_mut().resume(outgoing) {
                outbox::remove(self.code, &id);
                self.session.complain(t!("move-expired"));
            }
        }
        self.start_sending();
    }

    fn start_sending(self: &Rc<Self>) {
        if !self.sending.replace(true) {
            browser::spawn(self.clone().empty_outbox());
        }
    }

    /// Goes on after the player has left the room's page, for as long as the server answers.
    async fn empty_outbox(self: Rc<Self>) {
        let next = || self.replica.borrow().next().cloned();
        while let Some(outgoing) = next() {
            let since = self.version();
            let sending = api::send_command(
                self.code.to_string(),
                self.token.clone(),
                outgoing.id.clone(),
                outgoing.step,
                outgoing.command.clone(),
                since,
            );
            match answered(PATIENCE_MS, sending).await {
                Ok(reply) => {
                    self.clone().take_reply(since, reply);
                    self.replica.borrow_mut().accept(&outgoing.id);
                    self.show();
                    self.finish(&outgoing.id, Ok(()));
                }
                // It stays in storage, for the page that comes next.
                Err(failure) if failure.error == Fault::Outdated => {
                    self.connection.fail(failure);
                    break;
                }
                Err(failure) if failure.error == Fault::Unreachable => {
                    self.replica.borrow_mut().stall();
                    self.show();
                    self.connection.doubt();
                    browser::sleep(RETRY_MS).await;
                    if self.session.is_closed() {
                        break;
                    }
                }
                Err(failure) => self.take_refusal(outgoing, failure),
            }
        }
        self.sending.set(false);
    }

    fn take_refusal(&self, outgoing: Outgoing, failure: Failure) {
        let dropped = self.replica.borrow_mut().refuse(&outgoing.id);
        self.unsure
            .replace((failure.error == Fault::Storage).then_some(outgoing));
        self.show();
        self.connection.poll();
        let why = match dropped.len() - 1 {
            0 => failure.message,
            count => t!("moves-dropped", why = failure.message, count),
        };
        for id in dropped {
            self.finish(&id, Err(why.clone()));
        }
    }

    fn finish(&self, id: &str, answer: Result<(), String>) {
        outbox::remove(self.code, id);
        let asker = (self.askers.borrow_mut())
            .extract_if(.., |(asked, _)| asked == id)
            .next();
        match (asker, answer) {
            _ if self.session.is_closed() => {}
            (Some((_, then)), answer) => then(answer),
            (None, Err(why)) => self.session.complain(why),
            (None, Ok(())) => {}
        }
    }
}

impl Watcher for Room {
    fn version(&self) -> Option<u32> {
        self.replica.borrow().version()
    }

    fn take_reply(self: Rc<Self>, since: Option<u32>, reply: Reply) {
        let presence = reply.presence.clone();
        let Some(absorbed) = self.replica.borrow_mut().take_reply(since, reply) else {
            return;
        };
        if !self.connection.is_live() {
            set_if_changed(self.session.presence, presence);
        }
        self.follow_up(absorbed);
    }

    fn take_update(self: Rc<Self>, update: Update) {
        let absorbed = self.replica.borrow_mut().take_update(update);
        self.follow_up(absorbed);
    }

    /// Someone who has come back relieves the bot that stood in for them, unless they asked for it.
    fn came_back(self: Rc<Self>) {
        self.start_sending();
        let session = self.session;
        let Some((view, you)) = untrack(|| session.view.get().zip(session.you.get())) else {
            return;
        };
        let stood_in = (view.roster).seats_where(|player| player == Player::StandIn(you));
        for seat in stood_in.filter(|seat| !view.roster.seats[seat.index()].bot_asked_for) {
            let to = Some(you);
            session.send_quietly(Command::Hand { seat, to });
        }
    }
}

impl Backend for Room {
    fn send(self: Rc<Self>, step: u32, command: Command, then: Then) {
        // Told at once, while the words are still at hand: the server may not answer for a while.
        if let Command::Say(text) = &command {
            match text.trim().chars().count() {
                0 => return then(Err(Refusal::NothingSaid.to_string())),
                1..=MAX_CHAT => {}
                long => return then(Err(Refusal::ChatTooLong(long).to_string())),
            }
        }
        let unsure = self.unsure.take().filter(|sent| sent.command == command);
        let id = unsure.map_or_else(|| browser::random_id(16), |sent| sent.id);
        let given = {
            let mut replica = self.replica.borrow_mut();
            replica.present = self.session.presence.get_untracked().members;
            if self.session.link.get_untracked() == Link::Reconnecting && replica.next().is_none() {
                replica.stall();
            }
            replica.give(id.clone(), step, command)
        };
        self.show();
        let replaced = match given {
            Ok(replaced) => replaced,
            Err(StillWaiting) => return then(Err(t!("move-still-waiting"))),
        };
        if let Some(outgoing) = self.replica.borrow().last() {
            outbox::add(self.code, outgoing);
        }
        self.askers.borrow_mut().push((id, then));
        for id in replaced {
            self.finish(&id, Err(t!("move-replaced")));
        }
        self.start_sending();
    }

    fn fetch_earlier_chat(self: Rc<Self>) {
        let Some(before) = self.replica.borrow().chat_before() else {
            return;
        };
        let asking = api::read_chat(self.code.to_string(), Some(self.token.clone()), before);
        browser::spawn(async move {
            match answered(PATIENCE_MS, asking).await {
                Ok(page) => self.replica.borrow_mut().take_chat(before, page),
                Err(failure) => self.session.complain(failure.message),
            }
            self.show();
        });
    }

    fn signal(&self, signal: wire::Signal) {
        if self.session.link.get_untracked() == Link::Live {
            self.connection.signal(signal);
        }
    }
}
