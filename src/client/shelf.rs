//! The games saved on this device.

use super::{browser, files, session::Session, storage};
use crate::table::{
    Refusal, Setting, Table,
    save::{Save, Unreadable},
};

const GAMES: &str = "game.";

pub fn key(id: &str) -> String {
    format!("{GAMES}{id}")
}

pub struct Shelved {
    pub id: String,
    /// Exactly as stored, so that even a damaged game can be exported or put back.
    pub text: String,
    pub save: Result<Save, Unreadable>,
}

/// Most recently played first.
pub fn list() -> Vec<Shelved> {
    let mut games: Vec<Shelved> = Vec::new();
    for id in storage::keys(GAMES) {
        let text = storage::read(&key(&id)).unwrap_or_default();
        let game = Shelved {
            save: Save::read(&text),
            id,
            text,
        };
        let played = |game: &Shelved| game.save.as_ref().map_or(0, |save| save.played);
        games.insert(
            games.partition_point(|other| played(other) >= played(&game)),
            game,
        );
    }
    games
}

/// Shelves a game under a new id, and returns the id.
pub fn add(save: &Save) -> String {
    let id = browser::random_id(10);
    storage::write(&key(&id), &save.write());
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

/// Shelves a game from a file, with every person's seat played on this device.
pub fn import(text: &str) -> Result<String, Unreadable> {
    let save = Save::read(text)?;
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

/// Downloads the open game: one on this device exactly as saved, and a room's with its deck dealt
/// afresh.
pub fn export_open(session: Session) {
    let own = storage::read(&key(&session.name())).and_then(|text| Save::read(&text).ok());
    if let Some(save) = own.or_else(|| session.copy()) {
        let setting = save.table.view().setting;
        let title = format!("{} {}", setting.kind().slug(), setting.place());
        files::download(&title, "stragglers.json", &save.write());
    }
}
