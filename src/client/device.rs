//! A table on this device. Each move goes to storage before it is shown, with the dice to come, so a
//! reload never rerolls. Another tab's move is read back from there.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use leptos::prelude::*;

use super::{
    browser,
    preferences::Preference,
    records,
    session::{Backend, Link, Session, Then},
    shelf,
    storage::{
        self, Summary,
        games::{self, Missing},
        reader::Reader,
        writes,
    },
};
use crate::{
    table::{Command, Entry, Refusal, Roster, Sender, Table, saved::Save},
    wording::t,
};

/// Names the tab that was used last, which alone moves the bots.
const DRIVER: &str = "driver";

/// How often bots look whether their phrases have come.
const PHRASES_MS: u32 = 250;

/// Opens a saved game, for as long as the current component lives.
pub fn open(id: &str, complain: Callback<String>) -> Session {
    let session = Session::new(None, id.to_owned(), complain);
    session.you.set(Some(Roster::HOST));
    (session.presence).update(|presence| presence.members.push(Roster::HOST));
    let device = Rc::new(Device {
        session,
        id: id.to_owned(),
        tab: browser::random_id(8),
        table: RefCell::new(None),
        revision: RefCell::new(None),
        changes: Cell::new(0),
    });
    device.become_driver();
    let this = device.clone();
    Effect::new(move || {
        storage::track();
        untrack(|| this.follow_storage());
    });
    let this = device.clone();
    browser::listen("visibilitychange", move |_| {
        if !browser::is_hidden() {
            this.become_driver();
            this.wake_bots();
        }
    });
    session.attach(device)
}

struct Device {
    session: Session,
    id: String,
    tab: String,
    table: RefCell<Option<Table>>,
    /// Of the stored game, as last read or written.
    revision: RefCell<Option<String>>,
    /// Counts changes, so that a bot's pause is abandoned when something else happens first.
    changes: Cell<u32>,
}

impl Device {
    fn become_driver(&self) {
        if storage::get(DRIVER).as_ref() != Some(&self.tab) {
            storage::set(DRIVER, &self.tab);
        }
    }

    /// Notes the stored game's revision. True if it is not the one last seen.
    fn note_revision(&self) -> bool {
        let stored = games::listed(&self.id).unwrap_or_default().revision;
        self.revision.replace(Some(stored.clone())) != Some(stored)
    }

    fn follow_storage(self: &Rc<Self>) {
        if self.note_revision() {
            browser::spawn(self.clone().load());
        } else if matches!(self.session.link.get(), Link::Device { .. }) {
            self.say_whether_saved();
        }
    }

    fn say_whether_saved(&self) {
        let saved = !writes::is_unsaved(&games::item(&self.id));
        self.session.set_link(Link::Device { saved });
    }

    async fn load(self: Rc<Self>) {
        let revision = self.revision.borrow().clone();
        let stored = games::load(&self.id).await;
        if self.session.is_closed() || *self.revision.borrow() != revision {
            return;
        }
        let why = match stored.map(|stored| stored.read(Reader::linked())) {
            Ok(Ok(save)) => return self.take_up(save),
            // Deleted for good in another tab. The next move here saves it again.
            Err(_) if self.table.borrow().is_some() => return,
            Err(Missing::NotHere) => t!("game-not-here"),
            Err(Missing::Blocked) => t!("game-storage-blocked"),
            Ok(Err(why)) => t!("game-unreadable", why = why.to_string()),
        };
        self.table.take();
        self.session.set_link(Link::Closed(why));
    }

    fn take_up(self: &Rc<Self>, save: Save) {
        let session = self.session;
        if self.table.borrow().is_some() {
            let known = session.journal.read_untracked();
            match save.journal.strip_prefix(&known[..]) {
                Some(news) => session.announce(news.to_vec()),
                None => session.complain(t!("game-parted")),
            }
        }
        // An earlier version may have been unable to read it.
        if games::listed(&self.id).is_some_and(|listed| listed.summary.is_none()) {
            let summary = Some(Summary::of(&save.table.view()));
            games::change_listing(&self.id, |listed| listed.summary = summary);
        }
        session.journal.set(save.journal);
        self.show(save.table);
    }

    fn show(self: &Rc<Self>, table: Table) {
        self.session.view.set(Some(table.view()));
        self.table.replace(Some(table));
        untrack(|| self.say_whether_saved());
        self.wake_bots();
    }

    fn apply(self: &Rc<Self>, sender: Sender, step: u32, command: &Command) -> Result<(), String> {
        let session = self.session;
        let mut table = (self.table.borrow().clone()).ok_or_else(|| t!("game-not-open"))?;
        let entry = match session.sequel.get_untracked() {
            None => table.apply(sender, step, command),
            Some(_) => Err(Refusal::TooLate),
        };
        let entry = entry.map_err(|refusal| refusal.to_string())?;
        if matches!(command, Command::Again(_)) {
            // The finished game is not touched, so nothing can overwrite it.
            let id = shelf::add(&as_of_now(table, vec![entry]));
            session.sequel.set(Some(id));
            return Ok(());
        }
        session.journal.write().push(entry.clone());
        self.store(&table, &entry);
        if matches!(command, Command::Play { .. }) {
            records::note_move(&table.view(), &self.id);
        }
        session.announce(vec![entry]);
        self.show(table);
        Ok(())
    }

    fn store(&self, table: &Table, entry: &Entry) {
        if games::listed(&self.id).is_some() {
            let (entries, now) = (std::slice::from_ref(entry), browser::now_in_seconds());
            games::append(&self.id, entries, table, now);
        } else {
            let journal = self.session.journal.get_untracked();
            games::create(&self.id, &as_of_now(table.clone(), journal));
        }
        self.note_revision();
    }

    fn wake_bots(self: &Rc<Self>) {
        let change = self.changes.get() + 1;
        self.changes.set(change);
        let table = self.table.borrow();
        let Some(table) = table.as_ref().filter(|table| table.has_bots_playing()) else {
            return;
        };
        let pause = table.bot_pause() / if Preference::QuickBots.is_on() { 8 } else { 1 };
        let (this, language) = (self.clone(), untrack(|| self.session.story_language()));
        browser::spawn(async move {
            browser::sleep(pause).await;
            let is_undisturbed = || !this.session.is_closed() && this.changes.get() == change;
            // The page is fetching their phrases.
            while language.missing_asset().is_some() && is_undisturbed() {
                browser::sleep(PHRASES_MS).await;
            }
            let driving = storage::get(DRIVER).is_none_or(|tab: String| tab == this.tab);
            if driving && is_undisturbed() && !browser::is_hidden() {
                this.move_a_bot();
            }
        });
    }

    fn move_a_bot(self: &Rc<Self>) {
        let wanted = (self.table.borrow().as_ref())
            .and_then(|table| Some((table.step(), table.bot_command()?)));
        if let Some((step, command)) = wanted
            && let Err(why) = self.apply(Sender::Bot, step, &command)
        {
            self.session.complain(why);
        }
    }
}

fn as_of_now(table: Table, journal: Vec<Entry>) -> Save {
    Save {
        table,
        journal,
        played: browser::now_in_seconds(),
    }
}

impl Backend for Device {
    fn send(self: Rc<Self>, step: u32, command: Command, then: Then) {
        self.become_driver();
        then(self.apply(Sender::alone(), step, &command));
    }
}
