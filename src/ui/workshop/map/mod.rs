//! A map's own tools: the dungeon that is drawn as you type, its theme, and pieces of track to add.

mod preview;
mod text;
mod tools;

pub use self::{
    preview::MapPreview,
    text::{drawable, language_of, theme_of},
    tools::{LanguageChoice, ThemeChoice, TrackAdditions},
};
