//! The set-up page's table: a lobby held in memory, so that it is arranged like any other.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::*;

use super::session::{Backend, Session, Then};
use crate::{
    client::language,
    rules::{chance::Seeded, leftovers::StoryLanguage, seat::SEATS},
    table::{Command, Kind, Roster, Sender, Setting, Table},
    wording::names,
};

/// What a game starts out as, in this browser.
pub fn usual_setting(kind: Kind) -> Setting {
    told_in(kind, language::of_new_story())
}

fn told_in(kind: Kind, story: StoryLanguage) -> Setting {
    match kind.default_setting() {
        Setting::Leftovers(it) => Setting::Leftovers(it.told_in(story).into()),
        setting @ Setting::Castaway(_) => setting,
    }
}

/// A lobby that is kept nowhere, for arranging a game before it exists.
pub fn open(kind: Kind, complain: Callback<String>) -> Session {
    let session = Session::new(None, String::new(), None, complain);
    // This table never starts, so it never rolls. It begins as the server drew it.
    let table = Table::new(
        told_in(kind, language::of_stories()),
        Seeded::from_number(0),
    );
    let lobby = Rc::new(Lobby {
        session,
        table: RefCell::new(table),
    });
    session.you.set(Some(Roster::HOST));
    for _ in 0..*SEATS.start() {
        let name = names::spare(&lobby.table.borrow().roster().names());
        let command = Command::AddSeat { name, bot: false };
        lobby.clone().send(0, command, Box::new(drop));
    }
    session.attach(lobby)
}

struct Lobby {
    session: Session,
    table: RefCell<Table>,
}

impl Backend for Lobby {
    fn send(self: Rc<Self>, step: u32, command: Command, then: Then) {
        let applied = self
            .table
            .borrow_mut()
            .apply(Sender::alone(), step, &command);
        if applied.is_ok() {
            self.session.view.set(Some(self.table.borrow().view()));
        }
        then(applied.map(drop).map_err(|refusal| refusal.to_string()));
    }
}
