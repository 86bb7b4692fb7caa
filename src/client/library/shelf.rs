//! Putting games on this device's shelf, and taking them off as files.

use std::rc::Rc;

use super::{
    Library,
    backup::is_a_backup,
    deleted::Thing,
    games,
    merging::{Merged, Source},
};
use crate::{
    table::{Code, Refusal, Setting, Table, TableView, saved::Save},
    wording::t,
};

impl Library {
    /// Shelves a game that has just begun, and returns its id.
    pub fn add(self: &Rc<Self>, save: &Save) -> String {
        let id = self.clock.random_id(10);
        self.create(&id, save);
        self.ask_to_persist();
        id
    }

    /// Starts a game. Each seat is a name and whether a bot plays it.
    pub fn start(
        self: &Rc<Self>,
        setting: Setting,
        seats: &[(String, bool)],
    ) -> Result<String, Refusal> {
        let (table, journal) = Table::on_one_device(setting, seats, self.clock.fresh_chance())?;
        let played = self.clock.now_in_seconds();
        Ok(self.add(&Save {
            table,
            journal,
            played,
        }))
    }

    /// Shelves a game from a file, with every person's seat played on this device. The error is a
    /// clause.
    pub async fn import(self: &Rc<Self>, text: &str) -> Result<Merged, String> {
        let save = Save::read(text).map_err(|why| match is_a_backup(text) {
            true => t!("import-is-a-backup"),
            false => why.to_string(),
        })?;
        let played = self.clock.now_in_seconds();
        let save = match save.table.roster().members.len() {
            1 => Save { played, ..save },
            _ => Save::moved(
                &save.table.view(),
                &save.journal,
                self.clock.fresh_chance(),
                played,
            ),
        };
        Ok(self.take_in(&save).await)
    }

    /// Shelves a game that may be here already, to be played now.
    pub async fn take_in(self: &Rc<Self>, save: &Save) -> Merged {
        let id = self.clock.random_id(10);
        let merged = self.merge(&id, &save.write().into(), Source::Copy).await;
        let mut merged = merged.ok().flatten().unwrap_or_else(|| {
            // It can be played even though the shelf cannot be read. A double is folded away later.
            self.create(&id, save);
            Merged {
                place: id,
                is_new: true,
                was_here: false,
                is_saved: false,
            }
        });
        self.put_back_game(&merged.place);
        self.change_game(&merged.place, |listed| listed.moved_to = None);
        self.ask_to_persist();
        merged.is_saved = self.saved_game(&merged.place).await;
        merged
    }

    pub(super) fn put_back_game(&self, id: &str) {
        self.put_back(&Thing::Listed(games::item(id)));
    }

    pub(super) async fn saved_game(&self, id: &str) -> bool {
        self.writes.saved(&games::item(id)).await
    }

    /// A shelved game as it stands. None if it cannot be read.
    pub async fn view(&self, id: &str) -> Option<TableView> {
        let stored = self.load(id).await.ok()?;
        Some(stored.read().ok()?.table.view())
    }

    /// Records that a game has gone on in a room, so that the shelf can say so.
    pub fn note_moved(&self, id: &str, room: Code) {
        self.change_game(id, |listed| listed.moved_to = Some(room.to_string()));
    }

    /// A shelved game exactly as saved, even if it is damaged. The error is a clause.
    pub async fn export(&self, id: &str) -> Result<GameFile, String> {
        let stored = self.load(id).await.map_err(|_| t!("storage-unreadable"))?;
        Ok(match stored.read() {
            Ok(save) => GameFile::of(&save),
            Err(_) => GameFile {
                title: t!("file-unreadable-game"),
                text: stored.latest_text().to_owned(),
            },
        })
    }
}

pub struct GameFile {
    pub title: String,
    pub text: String,
}

impl GameFile {
    pub const ENDING: &str = "stragglers.json";

    pub fn of(save: &Save) -> Self {
        let setting = save.table.view().setting;
        Self {
            title: format!("{} {}", setting.kind().slug(), setting.place()),
            text: save.write(),
        }
    }
}
