//! Taking a game from this device to a room, or back, with whatever is half typed.

use std::rc::Rc;

use super::{Session, drafts::Notepad};
use crate::{
    client::{
        library::{Library, Merged},
        platform::Network,
    },
    table::{
        Code,
        wire::{Failure, Fault, Opening},
    },
    wording::t,
};

pub async fn move_to_room(
    library: &Rc<Library>,
    network: &impl Network,
    session: Session,
) -> Result<Code, Failure> {
    let save = session.copy(&*library.clock);
    let save = save.ok_or_else(|| Fault::Refused.saying(t!("game-not-open")))?;
    let id = session.name();
    let code = library
        .create_room(network, Opening::Save(save.write()))
        .await?;
    library.note_moved(&id, code);
    let left = Notepad::open(library.small.clone(), &id);
    left.copy_to(&Notepad::open(library.small.clone(), code.as_str()));
    left.clear();
    Ok(code)
}

/// None until the room has been reached.
pub async fn copy_to_device(library: &Rc<Library>, session: Session) -> Option<Merged> {
    let (save, code) = (session.copy(&*library.clock)?, session.name());
    let merged = library.take_in(&save).await;
    let open = |name: &str| Notepad::open(library.small.clone(), name);
    open(&code).copy_to(&open(&merged.place));
    Some(merged)
}
