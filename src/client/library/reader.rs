//! Reading saved games, which takes much code that the home page can do without. It comes in the
//! table's chunk, which is fetched when a game is first imported, exported or merged.

use leptos::wasm_split::{SplitLoaderError, wasm_split};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    client::platform::Clock,
    table::{
        Entry,
        saved::{self, FORMAT, Kinship, Laughter, Save, Unreadable},
    },
    wording::t,
};

const RETRY_MS: u32 = 3000;

#[derive(Clone, Copy)]
pub struct Reader {
    pub save: fn(&str) -> Result<Save, Unreadable>,
    pub entry: fn(&str) -> Option<Entry>,
    pub kinship: fn(&Save, &Save, Laughter) -> Kinship,
}

#[wasm_split(table, wasm_split_path = leptos::wasm_split, fallible)]
fn saves_chunk() -> Result<Reader, SplitLoaderError> {
    Ok(Reader::linked())
}

impl Reader {
    /// For a table's code, which is never in the first chunk.
    pub fn linked() -> Self {
        Self {
            save: Save::read,
            entry: read_entry,
            kinship: Save::kinship,
        }
    }

    /// The error is a clause.
    pub async fn fetch() -> Result<Self, String> {
        saves_chunk().await.map_err(|_| t!("reader-not-fetched"))
    }

    /// For work that nobody is waiting on.
    pub async fn fetch_patiently(clock: &dyn Clock) -> Self {
        loop {
            match saves_chunk().await {
                Ok(reader) => return reader,
                Err(_) => clock.sleep(RETRY_MS).await,
            }
        }
    }
}

/// One game's entries may have been written by several releases.
#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    entry: T,
}

pub fn write_entry(entry: &Entry) -> String {
    let format = FORMAT;
    serde_json::to_string(&Versioned { format, entry }).expect("an entry is plain data")
}

fn read_entry(text: &str) -> Option<Entry> {
    let stored: Versioned<&RawValue> = serde_json::from_str(text).ok()?;
    saved::read(stored.format, stored.entry.get()).ok()
}
