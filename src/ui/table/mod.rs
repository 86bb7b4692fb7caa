//! What both games share at a table: the lobby, the bar, the log and chat, the menu and the replay.

mod attention;
mod banners;
mod bar;
mod ending;
mod feed;
mod invite;
mod join;
mod lobby;
mod menu;
mod people;
mod replay;
mod signals;

use leptos::prelude::*;

pub use self::{
    ending::{Ending, ending},
    feed::side_feed,
    invite::{SEAT_LINK, copy, link_to_share},
    replay::Replay,
    signals::Pings,
};
use super::{
    App, pages,
    parts::{all, art, effect, keyed, nothing, text},
};
use crate::{
    client::{Link, Session},
    rules::seat::Seat,
    table::{Entry, Kind},
};

/// The fragment that turns a room into a spectator's view for a shared screen.
const TV: &str = "tv";

/// What a game gives the table to show.
#[derive(Clone, Copy)]
pub struct Screens {
    /// Everything under the bar. Drawn once for each game.
    pub board: fn(AtTable) -> AnyView,
    /// Who must do what, in one line. It may read signals.
    pub status: fn(AtTable) -> String,
}

/// What a game's screens are given.
#[derive(Clone, Copy)]
pub struct AtTable {
    pub app: App,
    pub session: Session,
    pub replay: Replay,
    pub pings: Pings,
    /// The sheet that is open, if any.
    open: RwSignal<Option<Panel>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    Feed,
    People,
    Menu,
    Rules,
}

#[derive(Clone, PartialEq)]
enum Showing {
    Waiting(&'static str),
    Closed(String),
    Lobby,
    /// The game, and the version that it began at.
    Game(Kind, u32),
}

pub fn page(session: Session, screens: fn(Kind) -> Screens) -> AnyView {
    let table = AtTable {
        app: App::get(),
        session,
        replay: Replay::new(session),
        pings: Pings::new(session),
        open: RwSignal::new(None),
    };
    attention::call_for_turns(table);
    keyed(
        move || showing(session),
        move |showing| match showing {
            Showing::Waiting(message) => pages::waiting(message),
            Showing::Closed(why) if session.room.is_some() => {
                pages::lost("You cannot get into this room", &why)
            }
            Showing::Closed(why) => pages::lost("This game is not here", &why),
            Showing::Lobby => lobby::lobby(table),
            Showing::Game(kind, _) => game(table, kind, screens(kind)),
        },
    )
}

fn showing(session: Session) -> Showing {
    match (session.link.get(), &*session.view.read()) {
        (Link::Closed(why), _) => Showing::Closed(why),
        (Link::Reconnecting, None) => Showing::Waiting(
            "You are offline, or the server is. This room will open by itself once it can be reached.",
        ),
        (_, None) => Showing::Waiting("Finding the room…"),
        (_, Some(view)) if view.game.is_none() => Showing::Lobby,
        (_, Some(view)) => Showing::Game(view.setting.kind(), view.began),
    }
}

fn game(table: AtTable, kind: Kind, screens: Screens) -> AnyView {
    table.replay.stop();
    table.open.set(None);
    attention::follow_with_focus(table);
    let class = move || {
        let tv = if table.is_tv() { " tv" } else { "" };
        let replaying = if table.replay.is_on() {
            " replaying"
        } else {
            ""
        };
        format!("table {}{tv}{replaying}", kind.slug())
    };
    view! {
        <main class=class data-step=move || table.session.step().to_string()>
            <h1 class="unseen">{kind.title()}</h1>
            {bar::bar(table, screens.status)}
            <div class="banners">{banners::link(table)}{banners::in_game(table)}</div>
            {(screens.board)(table)}
            {table.replay.controls()}
            {signals::reactions(table)}
            {attention::announcer(table)}
            {menu::panels(table)}
        </main>
    }
    .into_any()
}

impl AtTable {
    pub fn is_tv(self) -> bool {
        *self.app.fragment.read() == TV
    }

    /// Whether this screen plays the seat. A shared one never does.
    pub fn plays(self, seat: Seat) -> bool {
        self.session.holds(seat) && !self.is_tv()
    }

    /// Marks a bot's seat, and this device's own among other people's.
    pub fn badge(self, seat: Seat) -> AnyView {
        match self.session.player(seat) {
            Some(player) if player.is_bot() => {
                all([art("icon-bot", "icon badge"), text("unseen", "A bot.")])
            }
            _ if self.session.room.is_some() && self.plays(seat) => text("badge", "you"),
            _ => nothing(),
        }
    }

    /// Calls `hear` with each entry as it happens, but not with history or a backlog.
    pub fn on_news(self, hear: impl Fn(&Entry) + 'static) {
        self.hear_news(Box::new(hear));
    }

    fn hear_news(self, hear: Box<dyn Fn(&Entry)>) {
        const BACKLOG: usize = 4;
        let journal = self.session.journal;
        let latest = move || journal.read().last().map_or(0, |entry| entry.version);
        let mut known = untrack(latest);
        effect(move || {
            let before = std::mem::replace(&mut known, latest());
            let news: Vec<Entry> = journal
                .read()
                .iter()
                .filter(|entry| entry.version > before)
                .cloned()
                .collect();
            if news.len() <= BACKLOG {
                untrack(|| news.iter().for_each(&hear));
            }
        });
    }
}
