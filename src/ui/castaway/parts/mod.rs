//! Small parts that several of Castaway's screens use.

mod captioned;
mod controls;
mod hands_in_use;
mod illustration;
mod note_list;
mod rows;

pub use self::{
    captioned::Captioned, controls::Controls, hands_in_use::HandsInUse, illustration::Illustration,
    note_list::NoteList, rows::latest,
};
