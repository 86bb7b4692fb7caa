//! Creations that come from elsewhere. Each is kept beside what is here, never in its place.

use crate::{
    client::{creations::Creation, packing},
    table::{ContentKind, saved::Save},
    wording::t,
};

/// A file with mistakes is taken too: the editor is where to mend it.
pub fn from_file(text: &str) -> Result<Creation, String> {
    match ContentKind::of(text) {
        Ok(kind) => Ok(Creation::keep(kind, text)),
        Err(_) if Save::read(text).is_ok() => Err(t!("workshop-file-is-a-game")),
        Err(mistake) => Err(mistake.to_string()),
    }
}

/// Takes what a shared link's fragment holds.
pub async fn from_link(fragment: &str) -> Result<Creation, String> {
    let (key, packed) = fragment.split_once('=').unwrap_or_default();
    let kind = ContentKind::ALL.into_iter().find(|kind| kind.key() == key);
    let kind = kind.ok_or_else(|| t!("workshop-link-not-here"))?;
    let text = packing::unpack(packed)
        .await
        .map_err(|failure| failure.why())?;
    Ok(Creation::keep(kind, &text))
}
