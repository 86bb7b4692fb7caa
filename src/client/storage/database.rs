//! IndexedDB, as one store of texts by key.

use std::cell::{Cell, RefCell};

use idb::{Database, KeyRange, ObjectStore, Query, Transaction, TransactionMode};
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::batch::{Batch, Change, Records};

const NAME: &str = "stragglers";
const VERSION: u32 = 1;
const STORE: &str = "kept";

thread_local! {
    static DATABASE: RefCell<Option<Database>> = const { RefCell::new(None) };
    static CONNECTING: Cell<bool> = const { Cell::new(false) };
}

#[derive(PartialEq)]
pub enum Written {
    Saved,
    /// A key to be added was taken: another tab got there first.
    Clashed,
    /// Storage is blocked or full.
    Refused,
}

/// Opens the database, unless it is open. Browsers close it under a page that has slept.
pub async fn connect() {
    if begin(TransactionMode::ReadOnly).is_some() || CONNECTING.replace(true) {
        return;
    }
    let builder = Database::builder(NAME).version(VERSION);
    let opening = builder.add_object_store(ObjectStore::builder(STORE));
    DATABASE.set(opening.build().await.ok());
    CONNECTING.set(false);
}

fn begin(mode: TransactionMode) -> Option<(Transaction, ObjectStore)> {
    let transaction =
        DATABASE.with_borrow(|database| database.as_ref()?.transaction(&[STORE], mode).ok())?;
    let store = transaction.object_store(STORE).ok()?;
    Some((transaction, store))
}

fn under(prefix: &str) -> Result<Query, idb::Error> {
    let last = format!("{prefix}\u{ffff}");
    KeyRange::bound(&prefix.into(), &last.into(), None, None).map(Query::from)
}

/// Every record whose key starts with `prefix`. None if the database cannot be read.
pub async fn read(prefix: &str) -> Option<Records> {
    connect().await;
    let (_transaction, store) = begin(TransactionMode::ReadOnly)?;
    let keys = store.get_all_keys(Some(under(prefix).ok()?), None).ok()?;
    let texts = store.get_all(Some(under(prefix).ok()?), None).ok()?;
    // Both must be listening before either is waited for, and until both have answered.
    let (keys, texts) = (keys.into_future(), texts.into_future());
    let (keys, texts) = (keys.await, texts.await);
    let pairs = keys.ok()?.into_iter().zip(texts.ok()?);
    let records = pairs.filter_map(|(key, text)| key.as_string().zip(text.as_string()));
    Some(records.collect())
}

/// The batch is in the browser's hands when this returns, and is written even if the page closes.
pub fn write(batch: &Batch) -> impl Future<Output = Written> + use<> {
    let submitted = submit(batch);
    async move {
        let Some(mut transaction) = submitted else {
            return Written::Refused;
        };
        // The crate's own future ends at the first error, and drops handlers that are still due.
        let ended = Promise::new(&mut |complete, abort| {
            transaction.on_complete(move |_| drop(complete.call0(&JsValue::NULL)));
            transaction.on_abort(move |_| drop(abort.call0(&JsValue::NULL)));
        });
        match (JsFuture::from(ended).await, transaction.error()) {
            (Ok(_), _) => Written::Saved,
            (_, Some(error)) if error.name() == "ConstraintError" => Written::Clashed,
            _ => Written::Refused,
        }
    }
}

fn submit(batch: &Batch) -> Option<Transaction> {
    let (transaction, store) = begin(TransactionMode::ReadWrite)?;
    let asked = batch.changes().try_for_each(|(key, change)| {
        let name = JsValue::from(key);
        match change {
            Change::Put(text) => store.put(&text.into(), Some(&name)).map(drop),
            Change::Add(text) => store.add(&text.into(), Some(&name)).map(drop),
            Change::Delete => store.delete(name).map(drop),
            Change::DeleteAll => store.delete(under(key)?).map(drop),
        }
    });
    if asked.is_err() {
        drop(transaction.abort());
        return None;
    }
    transaction.commit().ok()
}
