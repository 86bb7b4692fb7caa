//! Creations that come from elsewhere. Each is kept beside what is here, never in its place.

use crate::{
    client::{
        library::{Creation, Library},
        packing,
    },
    table::{ContentKind, saved::Save},
    wording::t,
};

/// A file with mistakes is taken too: the editor is where to mend it.
pub fn from_file(library: &Library, text: &str) -> Result<Creation, String> {
    match ContentKind::of(text) {
        Ok(kind) => Ok(library.keep(kind, text)),
        Err(_) if Save::read(text).is_ok() => Err(t!("workshop-file-is-a-game")),
        Err(mistake) => Err(mistake.to_string()),
    }
}

/// Takes what a shared link's fragment holds.
pub async fn from_link(library: &Library, fragment: &str) -> Result<Creation, String> {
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
    Ok(library.keep(kind, &text))
}
