//! Small parts that every page is made of.

mod art;
mod banner;
mod button;
mod card;
mod fields;
mod language;
mod notifications;
mod once_awake;
mod prose;
mod share;
mod sheet;
mod story_languages;
mod terrain;
mod tip;
mod title;
mod toaster;

pub use self::{
    art::{Art, Icon, Piece, art_href, seat_class},
    banner::Banner,
    button::{Button, focus_next_soon},
    card::{CardArt, CardFace},
    fields::{Choice, FileButton, Switch, Tile},
    language::LanguagePicker,
    notifications::NotificationSwitch,
    once_awake::OnceAwake,
    prose::{Prose, Verbatim},
    share::{LinkToShare, QrCode},
    sheet::{Confirm, Sheet},
    story_languages::StoryLanguages,
    terrain::{IslandTerrain, outline},
    tip::Tip,
    title::GameTitle,
    toaster::Toaster,
};
