//! What the library is made of.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use futures_util::lock::Mutex;

use super::{changes::Changes, listing::Listing, small::Small, writes::Writes};
use crate::client::platform::{Clock, Database, Page};

pub struct Platform {
    pub database: Rc<dyn Database>,
    pub small: Rc<Small>,
    pub clock: Rc<dyn Clock>,
    pub page: Rc<dyn Page>,
    /// The address of the server that this copy of the app talks to.
    pub server: String,
}

pub struct Library {
    pub clock: Rc<dyn Clock>,
    pub page: Rc<dyn Page>,
    pub small: Rc<Small>,
    pub changes: Rc<Changes>,
    pub(super) server: String,
    pub(super) database: Rc<dyn Database>,
    pub(super) writes: Rc<Writes>,
    /// One for each game and creation. All are held in memory, so that pages can read them at once.
    pub(super) listings: RefCell<BTreeMap<String, Rc<Listing>>>,
    /// Until it is, `listings` holds only what this page has made.
    pub(super) is_read: Cell<bool>,
    /// Held from looking for a game's other copies until it is stored.
    pub(super) merging: Mutex<()>,
}

impl Library {
    pub fn new(platform: Platform) -> Rc<Self> {
        let Platform {
            database,
            small,
            clock,
            page,
            server,
        } = platform;
        let changes = small.changes.clone();
        Rc::new(Self {
            writes: Writes::new(database.clone(), clock.clone(), changes.clone()),
            listings: RefCell::default(),
            is_read: Cell::new(false),
            merging: Mutex::new(()),
            database,
            small,
            changes,
            clock,
            page,
            server,
        })
    }
}
