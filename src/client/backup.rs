//! Everything on this device as one file, and merging such a file back in. docs/formats.md
//! describes it.

use serde::{Deserialize, Serialize};

use super::{
    files,
    storage::{
        self,
        deleted::Thing,
        games::{self, StoredGame},
        index::{self, GAME, Kept, Merged},
        reader::Reader,
        records::{self, Pooled},
        texts,
        visits::{self, Visit},
    },
};
use crate::{table::Code, wording::t};

/// Raised only for a change that an older build would misread. It skips a new section by itself.
const FORMAT: u32 = 1;
pub const MAX_BYTES: usize = 256 << 20;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Backup {
    stragglers_backup: u32,
    games: Vec<BackedUpGame>,
    creations: Vec<BackedUpCreation>,
    seats: Vec<BackedUpSeat>,
    records: Pooled,
}

#[derive(Serialize, Deserialize)]
struct BackedUpGame {
    id: String,
    game: StoredGame,
    moved_to: Option<String>,
    deleted: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct BackedUpCreation {
    key: String,
    text: String,
    name: Option<String>,
    deleted: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct BackedUpSeat {
    room: String,
    visit: Visit,
}

#[derive(Default)]
pub struct Tally {
    pub games: usize,
    pub creations: usize,
    pub seats: usize,
    pub records: usize,
    /// What could not be read, or could not be taken without overwriting.
    pub left_out: usize,
}

/// Returns how many games could not be read, and so are missing from the file.
pub async fn download() -> usize {
    let mut backup = Backup {
        stragglers_backup: FORMAT,
        records: records::pooled(),
        ..Backup::default()
    };
    let mut left_out = 0;
    for (item, listing) in index::all() {
        let (id, deleted) = (item.strip_prefix(GAME).unwrap_or(&item), listing.deleted);
        match listing.kept.clone() {
            Kept::Game(listed) => match games::load(id).await {
                Ok(game) => backup.games.push(BackedUpGame {
                    id: id.to_owned(),
                    game,
                    moved_to: listed.moved_to,
                    deleted,
                }),
                Err(_) => left_out += 1,
            },
            Kept::Creation(listed) => backup.creations.push(BackedUpCreation {
                key: item,
                text: listed.text,
                name: listed.name,
                deleted,
            }),
        }
    }
    for (code, visit) in visits::all() {
        if visit.joined.is_some() {
            let room = code.to_string();
            backup.seats.push(BackedUpSeat { room, visit });
        }
    }
    let text = serde_json::to_string(&backup).expect("a backup is plain data");
    let today = String::from(js_sys::Date::new_0().to_iso_string());
    let title = t!("file-backup", date = today.get(..10).unwrap_or_default());
    files::download(&title, "json", &text);
    left_out
}

/// The error is a clause.
fn read(text: &str) -> Result<Backup, String> {
    #[derive(Deserialize)]
    struct Heading {
        stragglers_backup: Option<u32>,
        stragglers: Option<u32>,
    }
    let damaged = |error: serde_json::Error| match error.is_eof() {
        true => t!("backup-cut-short"),
        false => t!(
            "backup-garbled",
            line = error.line(),
            column = error.column()
        ),
    };
    if !text.trim_start().starts_with('{') {
        return Err(t!("backup-not-one"));
    }
    let heading: Heading = serde_json::from_slice(text.as_bytes()).map_err(damaged)?;
    match heading.stragglers_backup {
        Some(1..=FORMAT) => serde_json::from_slice(text.as_bytes()).map_err(damaged),
        None if heading.stragglers.is_some() => Err(t!("backup-is-a-game")),
        None | Some(0) => Err(t!("backup-not-one")),
        Some(_) => Err(t!("backup-newer")),
    }
}

/// Adds what this device lacks, and counts that. The error is a clause.
pub async fn restore(text: &str) -> Result<Tally, String> {
    let (backup, reader) = (read(text)?, Reader::fetch().await?);
    let mut added = Tally::default();
    for one in backup.games {
        let was_here = games::listed(&one.id).is_some();
        let Merged { place, is_new } = games::merge(&one.id, &one.game, reader).await;
        if let Some(room) = one.moved_to.filter(|_| is_new) {
            games::change_listing(&place, |listed| listed.moved_to = Some(room));
        }
        let deleted = one.deleted.filter(|_| !(is_new && was_here));
        added.games += usize::from(settle(games::item(&place), is_new, deleted));
    }
    for one in backup.creations {
        let Some((kind, name)) = texts::split(&one.key) else {
            added.left_out += 1;
            continue;
        };
        let Merged { place, is_new } = texts::merge(kind, name, &one.text, false);
        if is_new && one.deleted.is_some() {
            texts::name(&place, one.name.unwrap_or_default());
        }
        added.creations += usize::from(settle(place, is_new, one.deleted));
    }
    for BackedUpSeat { room, visit } in backup.seats {
        match Code::read(&room).map(|code| (code, visits::get(code))) {
            Ok((_, Some(here))) if here.joined.is_some() && here.token != visit.token => {
                added.left_out += 1;
            }
            Ok((_, Some(here))) if here.joined.is_some() && here.deleted.is_none() => {}
            Ok((code, _)) => {
                visits::put(code, &visit);
                added.seats += usize::from(visit.deleted.is_none());
            }
            Err(_) => added.left_out += 1,
        }
    }
    for (key, record) in backup.records {
        match records::merge(&key, &record) {
            Some(is_new) => added.records += usize::from(is_new),
            None => added.left_out += 1,
        }
    }
    storage::ask_to_persist();
    Ok(added)
}

/// What was deleted when the backup was made arrives deleted, and what has been deleted since is
/// put back. True if the player now sees something more.
fn settle(item: String, is_new: bool, deleted: Option<u32>) -> bool {
    let deleted_here = index::get(&item).is_some_and(|listing| listing.deleted.is_some());
    let thing = Thing::Listed(item);
    match deleted {
        Some(_) if is_new => thing.delete(),
        None if deleted_here => thing.put_back(),
        _ => {}
    }
    deleted.is_none() && (is_new || deleted_here)
}

#[cfg(test)]
mod tests {
    use serde_json::value::RawValue;

    use super::*;
    use crate::table::records::{Attempt, Finish};

    #[test]
    fn a_file_that_is_no_backup_is_explained() {
        for (text, cause) in [
            ("", "not a backup"),
            ("name: The Larder", "not a backup"),
            ("{}", "not a backup"),
            (r#"{"stragglers":1}"#, "Import a game"),
            (r#"{"stragglers_backup":1,"games":[{"id""#, "cut short"),
            (r#"{"stragglers_backup":1,"games":[7]}"#, "line 1"),
            (r#"{"stragglers_backup":2,"games":7}"#, "newer"),
        ] {
            let why = read(text).err().unwrap();
            assert!(why.contains(cause), "{text}: {why}");
        }
    }

    #[test]
    fn the_first_records_that_were_backed_up_are_still_read() {
        let text = include_str!("../../tests/fixtures/records.v1.backup.json");
        let records = read(text).unwrap().records;
        let is_read = |key: &str, json: &RawValue| match key.starts_with("day.") {
            true => serde_json::from_str::<Attempt>(json.get()).is_ok(),
            false => serde_json::from_str::<Finish>(json.get()).is_ok(),
        };
        assert!(records.len() > 10 && records.iter().all(|(key, json)| is_read(key, json)));
    }

    #[test]
    fn a_section_from_a_later_version_does_not_stop_the_rest() {
        let text =
            r#"{"stragglers_backup":1,"trophies":[1],"creations":[{"key":"map.1","text":"3"}]}"#;
        assert_eq!(read(text).unwrap().creations.len(), 1);
    }
}
