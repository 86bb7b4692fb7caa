//! Keeping the library up with a room that is open: its row on the shelf, its records, and each game
//! that ends there.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use super::{Session, replica::Replica};
use crate::{
    client::{
        library::{Library, id_in_room, is_final},
        platform::Network,
    },
    table::{Code, Summary, saved::Save, wire::Failure},
};

const RETRY_MS: u32 = 4000;

pub struct Shelver {
    pub library: Rc<Library>,
    pub network: Rc<dyn Network>,
    pub session: Session,
    pub code: Code,
    pub token: String,
    pub replica: Rc<RefCell<Replica>>,
    /// The furthest that the room is known to have got, as [`crate::table::TableView::ended`].
    pub ended: Cell<u32>,
    pub is_collecting: Cell<bool>,
}

impl Shelver {
    pub fn keep_up(self: &Rc<Self>) {
        let (library, replica) = (&self.library, self.replica.borrow());
        let Some((view, you)) = replica.confirmed().zip(replica.you) else {
            return;
        };
        library.note_visit(self.code, &self.token, Some(Summary::of(view)));
        if view.roster.has_a_say(you) {
            library.note_room(view, &id_in_room(self.code, view.began));
        }
        if view.ended() < self.ended.replace(view.ended()) {
            library.rewind(self.code, view.ended());
        }
        let seen = replica.witnessed();
        if seen.is_some() && self.is_looking() && library.collected(self.code) < view.ended() {
            library.change_visit(self.code, |visit| visit.witnessed = seen);
        }
        self.note_ending_seen();
        if library.collected(self.code) < view.ended() && !self.is_collecting.replace(true) {
            library.clock.spawn(self.clone().collect());
        }
    }

    /// An ending that is on show is no longer news.
    pub fn note_ending_seen(&self) {
        let replica = self.replica.borrow();
        if let Some(view) = replica
            .confirmed()
            .filter(|view| view.outcome().is_some() && self.is_looking())
        {
            self.library.dismiss_news_of(view.id);
        }
    }

    fn is_looking(&self) -> bool {
        !self.session.is_closed() && !self.library.page.is_hidden()
    }

    async fn collect(self: Rc<Self>) {
        while self.library.collected(self.code) < self.ended.get() {
            match self.collect_once().await {
                Ok(()) => self.note_ending_seen(),
                Err(failure) if is_final(&failure) || self.session.is_closed() => break,
                Err(_) => self.library.clock.sleep(RETRY_MS).await,
            }
        }
        self.is_collecting.set(false);
    }

    async fn collect_once(&self) -> Result<(), Failure> {
        let (library, is_looking) = (&self.library, self.is_looking());
        if let Some(save) = self.ending_at_hand() {
            return library.shelve(self.code, save, !is_looking).await;
        }
        library
            .collect(&*self.network, self.code, self.ended.get())
            .await
    }

    /// The game on show, if it is over and is all that there is to shelve. It need not be fetched.
    fn ending_at_hand(&self) -> Option<Save> {
        let (replica, clock) = (self.replica.borrow(), &self.library.clock);
        let (view, you) = replica.confirmed().zip(replica.you)?;
        let is_next =
            self.library.collected(self.code) >= view.began && view.version == self.ended.get();
        (view.outcome().is_some() && view.roster.has_a_say(you) && is_next).then(|| {
            Save::moved(
                view,
                replica.confirmed_journal(),
                clock.fresh_chance(),
                clock.now_in_seconds(),
            )
        })
    }
}
