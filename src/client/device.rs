//! A table on this device. Storage is the truth: it is read before every command and written
//! before the result is shown, so two tabs stay in step and a reload never rerolls.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::{
    Link, Session, browser,
    preferences::Preference,
    session::{Backend, Then},
    shelf, storage,
};
use crate::table::{Command, Roster, Sender, save::Save};

/// Names the tab that was used last, which alone moves the bots.
const DRIVER: &str = "driver";

/// Opens a saved game, for as long as the current component lives.
pub fn open(id: &str, complain: Callback<String>) -> Session {
    let session = Session::new(None, id.to_owned(), complain);
    session.attach(Device::open(session, id))
}

struct Device {
    session: Session,
    key: String,
    tab: String,
    /// The game, and its text as last read or written.
    held: RefCell<Option<(Save, String)>>,
    /// Counts changes, so that a bot's pause is abandoned when something else happens first.
    changes: Cell<u32>,
}

impl Device {
    pub fn open(session: Session, id: &str) -> Rc<Self> {
        let device = Rc::new(Self {
            session,
            key: shelf::key(id),
            tab: browser::random_id(8),
            held: RefCell::new(None),
            changes: Cell::new(0),
        });
        session.you.set(Some(Roster::HOST));
        session
            .presence
            .update(|presence| presence.members.push(Roster::HOST));
        device.come_back();
        let this = device.clone();
        browser::listen("storage", move |event| {
            if event.unchecked_into::<StorageEvent>().key() == Some(storage::full_key(&this.key)) {
                this.refresh();
            }
        });
        let this = device.clone();
        browser::listen("visibilitychange", move |_| {
            if !browser::is_hidden() {
                this.come_back();
            }
        });
        device
    }

    fn come_back(self: &Rc<Self>) {
        storage::write(DRIVER, &self.tab);
        self.refresh();
        self.wake_bots();
    }

    /// Takes up what is in storage. False if that is no game, in which case it is left alone.
    fn refresh(self: &Rc<Self>) -> bool {
        let stored = storage::read(&self.key);
        let known = self
            .held
            .borrow()
            .as_ref()
            .map(|(_, text)| stored.as_ref().is_none_or(|stored| stored == text));
        let why = match (known, stored) {
            (Some(true), _) => return true,
            (_, None) => "This game is not saved in this browser. Games played on one device stay there; export one to move it.".into(),
            (_, Some(text)) => match Save::read(&text) {
                Ok(save) => {
                    self.show(save, text);
                    return true;
                }
                Err(why) => format!("This game cannot be opened: {why}. It has been kept, and can be exported from the home page."),
            },
        };
        self.session.set_link(Link::Closed(why));
        false
    }

    fn show(self: &Rc<Self>, save: Save, text: String) {
        self.session.journal.set(save.journal.clone());
        self.session.view.set(Some(save.table.view()));
        self.session.set_link(Link::Device {
            saved: !storage::is_unsaved(&self.key),
        });
        self.held.replace(Some((save, text)));
        self.wake_bots();
    }

    fn saved(self: &Rc<Self>) -> Option<Save> {
        self.refresh()
            .then(|| self.held.borrow().as_ref().map(|(save, _)| save.clone()))?
    }

    fn apply(
        self: &Rc<Self>,
        mut save: Save,
        sender: Sender,
        step: u32,
        command: &Command,
    ) -> Result<(), String> {
        let finished = matches!(command, Command::Again(_)).then(|| save.clone());
        let entry =
            (save.table.apply(sender, step, command)).map_err(|refusal| refusal.to_string())?;
        if let Some(finished) = finished {
            shelf::add(&finished);
            save.journal.clear();
        }
        save.journal.push(entry);
        save.played = browser::now_in_seconds();
        let text = save.write();
        storage::write(&self.key, &text);
        self.show(save, text);
        Ok(())
    }

    fn wake_bots(self: &Rc<Self>) {
        let change = self.changes.get() + 1;
        self.changes.set(change);
        let held = self.held.borrow();
        let Some((Save { table, .. }, _)) = held
            .as_ref()
            .filter(|(save, _)| save.table.has_bots_playing())
        else {
            return;
        };
        let pause = table.bot_pause() / if Preference::QuickBots.is_on() { 8 } else { 1 };
        let this = self.clone();
        browser::spawn(async move {
            browser::sleep(pause).await;
            let driving =
                storage::read(DRIVER).is_none_or(|tab| tab == this.tab) && !browser::is_hidden();
            if driving
                && !this.session.is_closed()
                && this.changes.get() == change
                && let Some(save) = this.saved()
                && let Some(command) = save.table.bot_command()
            {
                let step = save.table.step();
                if let Err(why) = this.apply(save, Sender::Bot, step, &command) {
                    this.session.complain.run(why);
                }
            }
        });
    }
}

impl Backend for Device {
    fn send(self: Rc<Self>, step: u32, command: Command, then: Then) {
        storage::write(DRIVER, &self.tab);
        let save = self.saved().ok_or("This game cannot be opened.".to_owned());
        then(save.and_then(|save| self.apply(save, Sender::alone(), step, &command)));
    }
}
