//! A room as it is stored: the table, and the keys of its members.

use serde::{Deserialize, Serialize};

use super::Key;
use crate::{
    rules::{Damage, ensure},
    store::{Row, Snapshot},
    table::{
        Entry, MemberId, Roster, Table, Update,
        saved::{self, FORMAT, Unreadable},
    },
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    format: u32,
    keys: Vec<(MemberId, Key)>,
    pub table: Table,
}

impl Record {
    pub fn new(table: Table, host: Key) -> Self {
        Self {
            format: FORMAT,
            keys: vec![(Roster::HOST, host)],
            table,
        }
    }

    pub fn read(snapshot: &Snapshot) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Label {
            format: u32,
        }
        let Label { format } = serde_json::from_str(&snapshot.text)?;
        let record: Self = saved::read(format, &snapshot.text)?;
        record.table.validate()?;
        ensure(
            record.table.version() == snapshot.version,
            Damage::Uncommitted,
        )?;
        Ok(Self {
            format: FORMAT,
            ..record
        })
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            version: self.table.version(),
            text: to_json(self),
        }
    }

    /// What takes a watcher from `old` to this record, given the entries between them.
    pub fn update_from(&self, old: &Self, mut entries: Vec<Entry>) -> Update {
        let (mut old, new) = (old.table.view(), self.table.view());
        // A record that another node wrote has its own copy of the same setting.
        if old.setting == new.setting {
            old.setting = new.setting.clone();
        }
        if new.version == old.version + 1
            && let Some(entry) = entries.pop()
        {
            return Update::between(&old, &new, entry);
        }
        Update::whole(&new, old.version, entries)
    }

    pub fn member(&self, key: Option<Key>) -> Option<MemberId> {
        self.keys
            .iter()
            .find(|(_, held)| Some(*held) == key)
            .map(|(id, _)| *id)
    }

    /// Makes `key` the only key of `member`, and drops the keys of anyone who has been removed.
    pub fn set_key(&mut self, member: MemberId, key: Key) {
        let roster = self.table.roster();
        self.keys
            .retain(|(id, held)| *id != member && *held != key && roster.member(*id).is_some());
        if roster.member(member).is_some() {
            self.keys.push((member, key));
        }
    }

    /// Whether anyone's standing in the room differs between the two.
    pub fn admits_as(&self, other: &Self) -> bool {
        self.is_open() == other.is_open()
            && self.keys.len() == other.keys.len()
            && self.keys.iter().all(|pair| other.keys.contains(pair))
    }

    /// Whether someone who has not joined may look on. A finished game is anyone's to see.
    pub fn is_open(&self) -> bool {
        !self.table.roster().locked || self.table.is_over()
    }
}

pub fn row(command_id: String, entry: &Entry) -> Row {
    Row {
        version: entry.version,
        command_id,
        entry: to_json(entry),
        chat: entry.said().is_some(),
    }
}

/// A row that cannot be read costs the log a line; the snapshot is the truth.
pub fn entries(rows: &[Row]) -> Vec<Entry> {
    rows.iter()
        .filter_map(|row| saved::read_entry(&row.entry).ok())
        .collect()
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value)
        .expect("every key in game state is a name, so it always serialises")
}
