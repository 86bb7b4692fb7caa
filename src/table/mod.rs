//! A table: who sits at it, what they are playing, and the one way to change either.

mod applying;
mod awaiting;
mod billing;
mod bot_seats;
mod choosing;
mod code;
mod command;
mod content;
mod daily;
mod delivered;
mod dispatch;
mod hosting;
mod identity;
mod journal;
mod kind;
mod laughs;
mod link;
mod lobby;
pub mod prediction;
pub mod records;
mod refusal;
mod rematch;
mod roster;
pub mod saved;
mod seating;
pub mod souvenir;
mod spelling;
mod state;
mod summary;
#[cfg(test)]
pub mod tests;
mod timer;
mod view;
pub mod wire;

pub use self::{
    applying::{MAX_CHAT, NAMELESS_HOST, check_chat},
    billing::{Billing, Venue},
    code::{Code, CodeMistake},
    command::{Command, Next, Sender},
    content::{Content, ContentKind},
    dispatch::{Game, GameView},
    identity::GameId,
    journal::{Entry, Event, Notice},
    kind::{Action, Kind, Setting},
    laughs::{Laugh, Laughs, best_line},
    link::{LONG_LINK, RESULT_LINK, SEAT_LINK, SharedLink, TV, TV_WITHOUT_CODE, is_tv},
    refusal::Refusal,
    roster::{
        MAX_MEMBERS, MAX_ROOM_NAME, Member, MemberId, Place, Player, Roster, TIMER_SECONDS, Timer,
    },
    state::{MAX_LIST, Table},
    summary::{Progress, Summary},
    timer::Timed,
    view::TableView,
    wire::{Absorbed, Update},
};
