//! The set-up page's table: a lobby held in memory, so that it is arranged like any other.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::*;

use super::{
    Session,
    session::{Backend, Then},
};
use crate::{
    rules::{chance::Seeded, seat::SEATS},
    table::{Command, Kind, Roster, Sender, Table},
};

pub struct Draft {
    session: Session,
    table: RefCell<Table>,
}

impl Draft {
    pub fn open(session: Session, kind: Kind) -> Rc<Self> {
        // This table never starts, so it never rolls.
        let table = Table::new(kind.default_setting(), Seeded::from_number(0));
        let draft = Rc::new(Self {
            session,
            table: RefCell::new(table),
        });
        session.you.set(Some(Roster::HOST));
        for _ in 0..*SEATS.start() {
            let name = draft.table.borrow().roster().spare_name().to_owned();
            draft
                .clone()
                .send(0, Command::AddSeat { name, bot: false }, Box::new(drop));
        }
        draft
    }
}

impl Backend for Draft {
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
