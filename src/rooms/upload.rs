//! Taking in a saved game, which may have been written by anyone.

use serde::Serialize;
use serde_json::Value;
use tokio::{sync::Semaphore, task};

use super::{record::MAX_SNAPSHOT, to_json};
use crate::{
    rules::{Damage, chance::Seeded, ensure},
    table::{
        MAX_LIST,
        saved::{Save, Unreadable},
        wire::{Failure, Fault},
    },
    wording::{Language, t},
};

/// A large game takes long enough to read to hold up other rooms' moves, and many times its size in
/// memory. So it is read on another thread, and one at a time.
pub async fn read(text: String, chance: Seeded) -> Result<Save, Failure> {
    static TURNS: Semaphore = Semaphore::const_new(1);
    let turn = TURNS.acquire().await;
    let language = Language::current();
    let reading = task::spawn_blocking(move || {
        let _turn = turn;
        language.write(|| read_now(&text, chance))
    });
    reading
        .await
        .unwrap_or_else(|_| Err(refusal(Damage::Senseless.into())))
}

fn read_now(text: &str, chance: Seeded) -> Result<Save, Failure> {
    let save = Save::read(text).map_err(refusal)?;
    let save = Save::moved(&save.table.view(), &save.journal, chance, save.played);
    let bounded = is_bounded(&save.table) && save.journal.iter().all(is_bounded);
    ensure(bounded, Damage::LongList).map_err(|why| refusal(why.into()))?;
    Ok(save)
}

/// Judged on the JSON, so that a list added to the rules later is bounded too.
fn is_bounded(part: &impl Serialize) -> bool {
    to_json(part).len() <= MAX_SNAPSHOT
        && serde_json::to_value(part).is_ok_and(|part| has_short_lists(&part))
}

fn has_short_lists(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.len() <= MAX_LIST && items.iter().all(has_short_lists),
        Value::Object(fields) => fields.values().all(has_short_lists),
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => true,
    }
}

fn refusal(why: Unreadable) -> Failure {
    let fault = match why {
        Unreadable::TooBig | Unreadable::Damaged(Damage::LongList) => Fault::TooLarge,
        _ => Fault::Malformed,
    };
    fault.saying(t!("failure-bad-upload", why = why.to_string()))
}
