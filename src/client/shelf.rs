//! Putting games on this device's shelf, and taking them off as files.

use super::{
    browser, files,
    session::Session,
    storage::{self, games, reader::Reader},
};
use crate::{
    table::{Code, Refusal, Setting, Table, TableView, saved::Save},
    wording::t,
};

const FILE_ENDING: &str = "stragglers.json";

/// Shelves a game under a new id, and returns the id.
pub fn add(save: &Save) -> String {
    let id = browser::random_id(10);
    games::create(&id, save);
    storage::ask_to_persist();
    id
}

/// Starts a game. Each seat is a name and whether a bot plays it.
pub fn start(setting: Setting, seats: &[(String, bool)]) -> Result<String, Refusal> {
    let (table, journal) = Table::on_one_device(setting, seats, browser::fresh_chance())?;
    Ok(add(&Save {
        table,
        journal,
        played: browser::now_in_seconds(),
    }))
}

/// Shelves a game from a file, with every person's seat played on this device. The error is a
/// clause.
pub async fn import(text: &str) -> Result<String, String> {
    let reader = Reader::fetch().await?;
    let save = (reader.save)(text).map_err(|why| why.to_string())?;
    let played = browser::now_in_seconds();
    if save.table.roster().members.len() == 1 {
        return Ok(add(&Save { played, ..save }));
    }
    Ok(add(&Save::moved(
        &save.table.view(),
        &save.journal,
        browser::fresh_chance(),
        played,
    )))
}

/// A shelved game as it stands. None if it cannot be read. For a chunk, as it links the reader in.
pub async fn view(id: &str) -> Option<TableView> {
    let stored = games::load(id).await.ok()?;
    Some(stored.read(Reader::linked()).ok()?.table.view())
}

/// Records that a game has gone on in a room, so that the shelf can say so.
pub fn note_move(id: &str, room: Code) {
    games::change_listing(id, |listed| listed.moved_to = Some(room.to_string()));
}

/// Downloads a shelved game exactly as saved, even if it is damaged. The error is a clause.
pub async fn export(id: &str) -> Result<(), String> {
    let reader = Reader::fetch().await?;
    let stored = games::load(id)
        .await
        .map_err(|_| t!("storage-unreadable"))?;
    match stored.read(reader) {
        Ok(save) => download(&save),
        Err(_) => files::download(
            &t!("file-unreadable-game"),
            FILE_ENDING,
            stored.latest_text(),
        ),
    }
    Ok(())
}

/// Downloads the open game: one on this device exactly as saved, and a room's with its deck dealt
/// afresh.
pub fn export_open(session: Session) {
    let (id, copy) = (session.name(), session.copy());
    browser::spawn(async move {
        let stored = games::load(&id)
            .await
            .ok()
            .filter(|_| session.room.is_none());
        let own = stored.and_then(|stored| stored.read(Reader::linked()).ok());
        if let Some(save) = own.or(copy) {
            download(&save);
        }
    });
}

fn download(save: &Save) {
    let setting = save.table.view().setting;
    let title = format!("{} {}", setting.kind().slug(), setting.place());
    files::download(&title, FILE_ENDING, &save.write());
}
