//! Saved games. Each is the file that it arrived as, a record for each entry since, and the table as
//! it now stands. So a move writes as much late in a game as early.

use serde::{Deserialize, Serialize};

use super::{
    batch::{Batch, Change, Records},
    database,
    index::{self, GAME, Kept, ListedGame, Listing, Merged},
    reader::{Reader, write_entry},
    summary::Summary,
    writes,
};
use crate::{
    client::browser,
    table::{
        Code, Entry, Table, TableView,
        saved::{Save, Unreadable},
    },
};

/// A game exactly as stored, so that even a damaged one can be backed up and put back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredGame {
    pub file: String,
    #[serde(default)]
    moves: Vec<String>,
    /// A saved game with no journal.
    #[serde(default)]
    table: Option<String>,
}

pub enum Missing {
    NotHere,
    /// The database cannot be read.
    Blocked,
}

impl From<String> for StoredGame {
    fn from(file: String) -> Self {
        Self {
            file,
            moves: Vec::new(),
            table: None,
        }
    }
}

impl From<&Save> for StoredGame {
    fn from(save: &Save) -> Self {
        save.write().into()
    }
}

impl StoredGame {
    fn among(id: &str, mut records: Records) -> Option<Self> {
        Some(Self {
            file: records.remove(&key(id, "file"))?,
            table: records.remove(&key(id, "table")),
            moves: records.into_values().collect(),
        })
    }

    pub fn read(&self, reader: Reader) -> Result<Save, Unreadable> {
        let first = (reader.save)(&self.file)?;
        let Some(table) = &self.table else {
            return Ok(first);
        };
        let mut journal = first.journal;
        // The table is the truth. An entry that cannot be read costs a line of the log.
        journal.extend(self.moves.iter().filter_map(|text| (reader.entry)(text)));
        Ok(Save {
            journal,
            ..(reader.save)(table)?
        })
    }

    /// The part that says how the game stands, for when it cannot be read as a whole.
    pub fn latest_text(&self) -> &str {
        self.table.as_ref().unwrap_or(&self.file)
    }
}

/// What a room's game is shelved as.
pub fn id_in_room(room: Code, view: &TableView) -> String {
    format!("{room}-{}", view.began)
}

pub fn item(id: &str) -> String {
    format!("{GAME}{id}")
}

fn key(id: &str, part: &str) -> String {
    format!("{GAME}{id}/{part}")
}

fn move_key(id: &str, number: u32) -> String {
    key(id, &format!("move/{number:010}"))
}

pub fn of(listing: &Listing) -> Option<&ListedGame> {
    match &listing.kept {
        Kept::Game(listed) => Some(listed),
        Kept::Creation(_) => None,
    }
}

pub fn listed(id: &str) -> Option<ListedGame> {
    of(index::get(&item(id)).as_deref()?).cloned()
}

pub fn change_listing(id: &str, change: impl FnOnce(&mut ListedGame)) {
    index::change(&item(id), |listing| {
        if let Kept::Game(listed) = &mut listing.kept {
            change(listed);
        }
    });
}

pub async fn load(id: &str) -> Result<StoredGame, Missing> {
    match writes::read(&key(id, "")).await {
        Ok(records) => StoredGame::among(id, records).ok_or(Missing::NotHere),
        Err(queued) => StoredGame::among(id, queued).ok_or(Missing::Blocked),
    }
}

/// Stores a game under an id that no other has.
pub fn create(id: &str, save: &Save) {
    put(id, &save.into(), Some(save));
}

fn put(id: &str, game: &StoredGame, save: Option<&Save>) {
    let mut batch = Batch::default();
    batch.push(key(id, "file"), Change::Add(game.file.clone()));
    for (number, text) in (0..).zip(&game.moves) {
        batch.push(move_key(id, number), Change::Put(text.clone()));
    }
    if let Some(table) = &game.table {
        batch.push(key(id, "table"), Change::Put(table.clone()));
    }
    list(id, save.map(|save| (&save.table, save.played)), batch);
}

/// Adds entries, and the table that they led to. Each is keyed by its version, so of two tabs that
/// move at once, one clashes.
pub fn append(id: &str, entries: &[Entry], table: &Table, played: u32) {
    let mut batch = Batch::default();
    for entry in entries {
        batch.push(move_key(id, entry.version), Change::Add(write_entry(entry)));
    }
    let bare = Save {
        table: table.clone(),
        journal: Vec::new(),
        played,
    };
    batch.push(key(id, "table"), Change::Put(bare.write()));
    list(id, Some((table, played)), batch);
}

fn list(id: &str, state: Option<(&Table, u32)>, batch: Batch) {
    let kept = Kept::Game(ListedGame {
        summary: state.map(|(table, _)| Summary::of(&table.view())),
        played: state.map_or(0, |(_, played)| played),
        moved_to: listed(id).and_then(|listed| listed.moved_to),
        revision: browser::random_id(8),
    });
    let deleted = None;
    index::put(&item(id), Listing { kept, deleted }, batch, Some(keep_both));
}

/// Another tab moved first. What this one played becomes a game of its own, unless it is the same.
fn keep_both(item: &str, ours: Batch) {
    let (item, id) = (item.to_owned(), item[GAME.len()..].to_owned());
    browser::spawn(async move {
        let prefix = key(&id, "");
        let mut records = database::read(&prefix).await.unwrap_or_default();
        let mut added = ours
            .changes()
            .filter(|(_, change)| matches!(change, Change::Add(_)));
        if let Some((parting, _)) = added.next() {
            records.retain(|key, _| key < parting);
        }
        ours.lay_over(&prefix, &mut records);
        index::refresh(&item).await;
        if let Some(game) = StoredGame::among(&id, records) {
            merge(&id, &game, Reader::fetch_patiently().await).await;
        }
    });
}

/// How a game compares with one that has its id.
#[derive(Debug, PartialEq)]
enum Kinship {
    /// It is the same, or an earlier state of it.
    Contained,
    /// It goes on from it, after this many entries.
    Continues(usize),
    Different,
}

fn kinship(arriving: &Save, here: &Save) -> Kinship {
    if arriving.table.began() != here.table.began() {
        Kinship::Different
    } else if is_touched_up(arriving, here) {
        Kinship::Continues(here.journal.len())
    } else if here.journal.starts_with(&arriving.journal) {
        Kinship::Contained
    } else if arriving.journal.starts_with(&here.journal) {
        Kinship::Continues(here.journal.len())
    } else {
        Kinship::Different
    }
}

/// A room's copy has no entries for the laughs and corrections that came after its ending.
fn is_touched_up(arriving: &Save, here: &Save) -> bool {
    let (new, old) = (arriving.table.view(), here.table.view());
    let is_later = old.outcome().is_some() && new.version > old.version;
    is_later && arriving.journal == here.journal && (new.game, new.laughs) != (old.game, old.laughs)
}

/// Takes in a game from elsewhere, and overwrites nothing. Moves that the game here lacks are
/// added to it; a game that has gone another way is kept beside it.
pub async fn merge(id: &str, game: &StoredGame, reader: Reader) -> Merged {
    let (save, mut places) = (game.read(reader).ok(), index::places(id));
    loop {
        let place = places.next().expect("there is no end of places");
        let is_new = match load(&place).await {
            Err(_) => {
                put(&place, game, save.as_ref());
                true
            }
            Ok(here) if here == *game => false,
            Ok(here) => {
                let Some((save, here)) = save.as_ref().zip(here.read(reader).ok()) else {
                    continue;
                };
                match kinship(save, &here) {
                    Kinship::Contained => false,
                    Kinship::Continues(known) => {
                        append(&place, &save.journal[known..], &save.table, save.played);
                        true
                    }
                    Kinship::Different => continue,
                }
            }
        };
        return Merged { place, is_new };
    }
}

/// Whether the database itself, and not only its queue, has all of the game.
pub async fn reads_back(id: &str, game: &StoredGame, reader: Reader) -> bool {
    let records = database::read(&key(id, "")).await.unwrap_or_default();
    StoredGame::among(id, records).is_some_and(|here| {
        let mut both = game.read(reader).into_iter().zip(here.read(reader));
        here == *game || both.any(|(game, here)| kinship(&game, &here) == Kinship::Contained)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::chance::Seeded,
        table::{Kind, Sender},
    };

    fn played(seed: u64, moves: usize) -> Save {
        let seats = ["Step", "Clik", "Ohno"].map(|name| (name.to_owned(), true));
        let setting = Kind::Leftovers.default_setting();
        let (mut table, mut journal) =
            Table::on_one_device(setting, &seats, Seeded::from_number(seed)).unwrap();
        for _ in 0..moves {
            let command = table.bot_command().unwrap();
            journal.push(table.apply(Sender::Bot, table.step(), &command).unwrap());
        }
        Save {
            table,
            journal,
            played: 0,
        }
    }

    #[test]
    fn a_game_is_known_from_its_past_and_its_future_but_not_from_another_branch() {
        let here = played(1, 10);
        assert_eq!(kinship(&played(1, 4), &here), Kinship::Contained);
        assert_eq!(kinship(&here, &here), Kinship::Contained);
        assert_eq!(kinship(&played(1, 12), &here), Kinship::Continues(11));
        assert_eq!(kinship(&played(2, 12), &here), Kinship::Different);
    }

    #[test]
    fn a_file_and_its_moves_read_as_the_whole_game_and_a_damaged_move_costs_only_its_entry() {
        let whole = played(1, 10);
        let bare = Save {
            journal: Vec::new(),
            ..whole.clone()
        };
        let mut game = StoredGame {
            file: played(1, 3).write(),
            moves: whole.journal[4..].iter().map(write_entry).collect(),
            table: Some(bare.write()),
        };
        assert!(game.read(Reader::linked()).unwrap() == whole);
        game.moves[2].truncate(9);
        let read = game.read(Reader::linked()).unwrap();
        assert!(read.table == whole.table && read.journal.len() == 10);
    }
}
