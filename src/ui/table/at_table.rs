//! What every part of a table's page shares.

use leptos::prelude::*;

use super::{pings::Pings, replay::Replay};
use crate::{
    client::Session,
    rules::seat::Seat,
    table::{Entry, TV_WITHOUT_CODE, is_tv},
    ui::context::Router,
};

#[derive(Clone, Copy)]
pub struct AtTable {
    pub session: Session,
    pub replay: Replay,
    pub pings: Pings,
    /// The sheet that is open, if any.
    pub(super) open: RwSignal<Option<Panel>>,
    pub(super) feed_at_side: RwSignal<bool>,
    tv: Memo<bool>,
    pub(super) hides_code: Memo<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Panel {
    Feed,
    People,
    Menu,
    Rules,
    EndGame,
    Earlier,
}

impl AtTable {
    pub(super) fn new(session: Session) -> Self {
        let router = Router::get();
        Self {
            session,
            replay: Replay::new(session),
            pings: Pings::new(session),
            open: RwSignal::new(None),
            feed_at_side: RwSignal::new(false),
            tv: Memo::new(move |_| is_tv(&router.fragment.read())),
            hides_code: Memo::new(move |_| *router.fragment.read() == TV_WITHOUT_CODE),
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn is_tv(self) -> bool {
        self.tv.get()
    }

    /// Whether this screen plays the seat. A shared one never does.
    pub fn plays(self, seat: Seat) -> bool {
        self.session.holds(seat) && !self.is_tv()
    }

    /// Calls `hear` with each entry as it happens, but not with history or a backlog.
    pub fn on_news(self, hear: impl Fn(&Entry) + 'static) {
        self.session.on_news(Box::new(hear));
    }
}
