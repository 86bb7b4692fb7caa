//! The browser's side: a table on this device or in a room behind one type, and what the browser
//! keeps. Nothing here may be called while a page is first rendered, as the server renders it too.

pub mod away;
pub mod backup;
pub mod browser;
pub mod canvas;
mod connection;
pub mod creations;
pub mod daily;
pub mod device;
pub mod files;
pub mod formats;
mod importer;
pub mod inventory;
pub mod language;
pub mod packing;
pub mod preferences;
pub mod push;
pub mod records;
mod replica;
mod requests;
pub mod room;
pub mod rooms;
pub mod segmenter;
mod session;
pub mod set_up;
pub mod shelf;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod tips;

pub use session::{Link, Session};
