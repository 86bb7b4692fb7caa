//! IndexedDB, as one store of texts by key.

use std::{cell::RefCell, rc::Rc};

use futures_util::lock::Mutex;
use idb::{KeyRange, ObjectStore, Query, Transaction, TransactionMode};
use js_sys::{Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{BroadcastChannel, MessageEvent};

use crate::client::platform::{Batch, Blocked, Change, Database, Records, Task, Written};

const NAME: &str = "stragglers";
const VERSION: u32 = 1;
const STORE: &str = "kept";

#[derive(Clone)]
pub struct IndexedDb {
    open: Rc<RefCell<Option<idb::Database>>>,
    connecting: Rc<Mutex<()>>,
    tabs: Option<BroadcastChannel>,
}

impl IndexedDb {
    pub fn new() -> Self {
        Self {
            open: Rc::default(),
            connecting: Rc::default(),
            tabs: BroadcastChannel::new(NAME).ok(),
        }
    }

    /// `hear` is told each item that another tab changes.
    pub fn follow_other_tabs(&self, hear: impl Fn(String) + 'static) {
        let hear = Closure::<dyn Fn(_)>::new(move |message: MessageEvent| {
            hear(message.data().as_string().unwrap_or_default());
        });
        if let Some(tabs) = &self.tabs {
            tabs.set_onmessage(Some(hear.into_js_value().unchecked_ref()));
        }
    }

    fn begin(&self, mode: TransactionMode) -> Option<(Transaction, ObjectStore)> {
        let transaction = self
            .open
            .borrow()
            .as_ref()?
            .transaction(&[STORE], mode)
            .ok()?;
        let store = transaction.object_store(STORE).ok()?;
        Some((transaction, store))
    }

    async fn read_now(&self, prefix: &str) -> Option<Records> {
        self.connect().await;
        let (_transaction, store) = self.begin(TransactionMode::ReadOnly)?;
        let keys = store.get_all_keys(Some(under(prefix).ok()?), None).ok()?;
        let texts = store.get_all(Some(under(prefix).ok()?), None).ok()?;
        // Both must be listening before either is waited for, and until both have answered.
        let (keys, texts) = (keys.into_future(), texts.into_future());
        let (keys, texts) = (keys.await, texts.await);
        let pairs = keys.ok()?.into_iter().zip(texts.ok()?);
        let records = pairs.filter_map(|(key, text)| key.as_string().zip(text.as_string()));
        Some(records.collect())
    }

    fn submit(&self, batch: &Batch) -> Option<Transaction> {
        let (transaction, store) = self.begin(TransactionMode::ReadWrite)?;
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
}

fn under(prefix: &str) -> Result<Query, idb::Error> {
    let last = format!("{prefix}\u{ffff}");
    KeyRange::bound(&prefix.into(), &last.into(), None, None).map(Query::from)
}

impl Database for IndexedDb {
    fn connect(&self) -> Task<()> {
        let this = self.clone();
        Box::pin(async move {
            let _turn = this.connecting.lock().await;
            if this.begin(TransactionMode::ReadOnly).is_none() {
                let builder = idb::Database::builder(NAME).version(VERSION);
                let opening = builder.add_object_store(ObjectStore::builder(STORE));
                this.open.replace(opening.build().await.ok());
            }
        })
    }

    fn read(&self, prefix: &str) -> Task<Result<Records, Blocked>> {
        let (this, prefix) = (self.clone(), prefix.to_owned());
        Box::pin(async move { this.read_now(&prefix).await.ok_or(Blocked) })
    }

    fn write(&self, batch: &Batch) -> Task<Written> {
        let submitted = self.submit(batch);
        Box::pin(async move {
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
        })
    }

    fn tell_other_tabs(&self, item: &str) {
        drop(
            self.tabs
                .as_ref()
                .map(|tabs| tabs.post_message(&item.into())),
        );
    }

    fn ask_to_persist(&self) -> Task<bool> {
        let navigator = window().navigator();
        let has_storage = Reflect::has(&navigator, &"storage".into()) == Ok(true);
        let asking = has_storage.then(|| navigator.storage().persist().ok());
        // Safari alone wipes a site for want of visits, and spares an installed app.
        let standalone = Reflect::get(&navigator, &"standalone".into());
        let is_safaris_tab = standalone.is_ok_and(|installed| installed.as_bool() == Some(false));
        Box::pin(async move {
            let granted = match asking.flatten() {
                Some(answer) => JsFuture::from(answer).await.is_ok_and(|it| it.is_truthy()),
                None => false,
            };
            is_safaris_tab && !granted
        })
    }
}
