//! Writes on their way to the database. Each game or creation has its own queue, so one that the
//! browser refuses holds up no other. Reads see what is queued.

use std::{cell::RefCell, collections::BTreeMap, mem};

use web_sys::BroadcastChannel;

use super::{
    batch::{Batch, Records},
    changes,
    database::{self, Written},
};
use crate::client::browser;

const RETRY_MS: u32 = 2000;

/// Given the item and all that was queued for it, when another tab has got there first.
pub type OnClash = fn(&str, Batch);

#[derive(Default)]
struct Queue {
    sent: Batch,
    waiting: Batch,
    refused: bool,
    on_clash: Option<OnClash>,
}

thread_local! {
    static QUEUES: RefCell<BTreeMap<String, Queue>> = RefCell::default();
    /// Tells other tabs which item has changed.
    pub static TABS: Option<BroadcastChannel> = BroadcastChannel::new("stragglers").ok();
}

fn with_queue<T>(item: &str, work: impl FnOnce(&mut Queue) -> T) -> T {
    QUEUES.with_borrow_mut(|queues| work(queues.entry(item.to_owned()).or_default()))
}

pub fn write(item: &str, batch: Batch, on_clash: Option<OnClash>) {
    let idle = QUEUES.with_borrow(|queues| !queues.contains_key(item));
    with_queue(item, |queue| {
        queue.waiting.append(batch);
        queue.on_clash = queue.on_clash.or(on_clash);
    });
    if idle {
        let (first, item) = (send(item), item.to_owned());
        browser::spawn(async move {
            let mut written = first.await;
            while follow_up(&item, written).await {
                written = send(&item).await;
            }
        });
    }
}

fn send(item: &str) -> impl Future<Output = Written> + use<> {
    with_queue(item, |queue| {
        queue.sent.append(mem::take(&mut queue.waiting));
        database::write(&queue.sent)
    })
}

/// Whether there is more to send.
async fn follow_up(item: &str, written: Written) -> bool {
    let refused = written == Written::Refused;
    if with_queue(item, |queue| mem::replace(&mut queue.refused, refused)) != refused {
        changes::notify();
    }
    if refused {
        browser::sleep(RETRY_MS).await;
        database::connect().await;
        return true;
    }
    let mut queue = QUEUES
        .with_borrow_mut(|queues| queues.remove(item))
        .unwrap_or_default();
    if written == Written::Clashed {
        queue.sent.append(queue.waiting);
        if let Some(on_clash) = queue.on_clash {
            on_clash(item, queue.sent);
        }
        return false;
    }
    TABS.with(|tabs| drop(tabs.as_ref().map(|tabs| tabs.post_message(&item.into()))));
    let more = !queue.waiting.is_empty();
    if more {
        queue.sent = Batch::default();
        with_queue(item, |place| *place = queue);
    }
    more
}

/// The page is going, so nothing may wait its turn. If the page comes back, writing the same again
/// does no harm.
pub fn hurry() {
    QUEUES.with_borrow(|queues| {
        for queue in queues.values() {
            let mut batch = Batch::default();
            if queue.refused {
                batch.append(queue.sent.clone());
            }
            batch.append(queue.waiting.clone());
            drop(database::write(&batch));
        }
    });
}

/// Whether the browser is refusing the item, so that it lasts only while this page is open.
pub fn is_unsaved(item: &str) -> bool {
    changes::track();
    QUEUES.with_borrow(|queues| queues.get(item).is_some_and(|queue| queue.refused))
}

pub fn is_any_unsaved() -> bool {
    QUEUES.with_borrow(|queues| queues.values().any(|queue| queue.refused))
}

/// Every record under `prefix`, as it will be once all is written. If the database cannot be read,
/// the error holds what is queued.
pub async fn read(prefix: &str) -> Result<Records, Records> {
    let mut stored = database::read(prefix).await.ok_or_else(Records::new);
    let (Ok(records) | Err(records)) = &mut stored;
    QUEUES.with_borrow(|queues| {
        for queue in queues.values() {
            queue.sent.lay_over(prefix, records);
            queue.waiting.lay_over(prefix, records);
        }
    });
    stored
}
