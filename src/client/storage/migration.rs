//! Moving games and creations out of localStorage, where the first release kept them. It can stop
//! at any point and run again, because merging the same thing twice adds nothing.

use std::cell::Cell;

use super::{
    games::{self, StoredGame},
    index::{self, GAME},
    reader::Reader,
    small, texts,
};

thread_local! {
    static RUNNING: Cell<bool> = const { Cell::new(false) };
}

pub async fn run() {
    if RUNNING.replace(true) {
        return;
    }
    // A tab that runs the first release may write again while this one is copying.
    let mut tried: Vec<(String, String)> = Vec::new();
    while let Some((key, text)) = left_behind().find(|found| !tried.contains(found)) {
        if copy(&key, &text).await && small::get_text(&key).as_ref() == Some(&text) {
            small::remove(&key);
        } else {
            tried.push((key, text));
        }
    }
    RUNNING.set(false);
}

fn left_behind() -> impl Iterator<Item = (String, String)> {
    let keys = small::keys("").into_iter();
    keys.filter(|key| key.starts_with(GAME) || texts::split(key).is_some())
        .filter_map(|key| small::get_text(&key).map(|text| (key, text)))
}

/// Whether the copy has been read back.
async fn copy(key: &str, text: &str) -> bool {
    if let Some((kind, name)) = texts::split(key) {
        index::refresh(key).await;
        let merged = texts::merge(kind, name, text, true);
        return texts::reads_back(&merged.place, text).await;
    }
    let game = StoredGame::from(text.to_owned());
    let reader = Reader::fetch_patiently().await;
    let merged = games::merge(&key[GAME.len()..], &game, reader).await;
    games::reads_back(&merged.place, &game, reader).await
}
