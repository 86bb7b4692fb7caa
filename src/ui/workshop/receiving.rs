//! Creations that come from elsewhere. Each is kept beside what is here, never in its place.

use super::converting::choices_for;
use crate::{
    client::{library::Library, packing},
    importing::Import,
    table::{ContentKind, saved::Save},
    wording::t,
};

pub enum Received {
    /// To be kept. It may have mistakes: the editor is where to mend them.
    Plain(ContentKind, String),
    /// To be shown with the importer's guess first. A link says what kind it is.
    Doubtful(Option<ContentKind>, String),
}

fn receive(kind: Option<ContentKind>, source: String) -> Result<Received, String> {
    let import = Import::of(&source, &choices_for(kind)).map_err(|mistake| mistake.to_string())?;
    Ok(match import.differs_from(&source) {
        _ if import.is_a_guess() => Received::Doubtful(kind, source),
        true => Received::Plain(import.kind, import.text),
        false => Received::Plain(import.kind, source),
    })
}

pub fn from_file(text: String) -> Result<Received, String> {
    match Save::resembles(&text) && Save::read(&text).is_ok() {
        true => Err(t!("workshop-file-is-a-game")),
        false => receive(None, text),
    }
}

/// Takes what a shared link's fragment holds.
pub async fn from_link(library: &Library, fragment: &str) -> Result<Received, String> {
    let (key, packed) = fragment.split_once('=').unwrap_or_default();
    let kind = ContentKind::ALL.into_iter().find(|kind| kind.key() == key);
    let kind = kind.ok_or_else(|| match library.is_readable() {
        _ if library.is_deleted(fragment) => t!("creation-deleted"),
        true => t!("workshop-link-not-here"),
        false => t!("storage-unreadable"),
    })?;
    let text = packing::unpack(packed)
        .await
        .map_err(|failure| failure.why())?;
    receive(Some(kind), text)
}
