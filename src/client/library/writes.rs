//! Writes on their way to the database. Each game or creation has its own queue, so one that is
//! refused holds up no other. Reads see what is queued.

use std::{cell::RefCell, collections::BTreeMap, mem, rc::Rc};

use futures_channel::oneshot;

use super::changes::Changes;
use crate::client::platform::{Batch, Clock, Database, Records, Task, Written};

const RETRY_MS: u32 = 2000;

/// Given all that was queued for an item, when another tab has got there first.
pub type OnClash = Box<dyn FnOnce(Batch)>;

#[derive(Default)]
struct Queue {
    sent: Batch,
    waiting: Batch,
    refused: bool,
    on_clash: Option<OnClash>,
    /// Each is told when all is saved, and dropped if anything is refused.
    askers: Vec<oneshot::Sender<()>>,
}

pub struct Writes {
    database: Rc<dyn Database>,
    clock: Rc<dyn Clock>,
    changes: Rc<Changes>,
    queues: RefCell<BTreeMap<String, Queue>>,
}

impl Writes {
    pub fn new(database: Rc<dyn Database>, clock: Rc<dyn Clock>, changes: Rc<Changes>) -> Rc<Self> {
        let queues = RefCell::default();
        Rc::new(Self {
            database,
            clock,
            changes,
            queues,
        })
    }

    fn with_queue<T>(&self, item: &str, work: impl FnOnce(&mut Queue) -> T) -> T {
        work(self.queues.borrow_mut().entry(item.to_owned()).or_default())
    }

    pub fn write(self: &Rc<Self>, item: &str, batch: Batch, on_clash: Option<OnClash>) {
        let idle = !self.queues.borrow().contains_key(item);
        self.with_queue(item, |queue| {
            queue.waiting.append(batch);
            queue.on_clash = queue.on_clash.take().or(on_clash);
        });
        if idle {
            let (first, this, item) = (self.send(item), self.clone(), item.to_owned());
            self.clock.spawn(async move {
                let mut written = first.await;
                while this.follow_up(&item, written).await {
                    written = this.send(&item).await;
                }
            });
        }
    }

    fn send(&self, item: &str) -> Task<Written> {
        self.with_queue(item, |queue| {
            queue.sent.append(mem::take(&mut queue.waiting));
            self.database.write(&queue.sent)
        })
    }

    /// Whether there is more to send.
    async fn follow_up(&self, item: &str, written: Written) -> bool {
        let refused = written == Written::Refused;
        if self.with_queue(item, |queue| mem::replace(&mut queue.refused, refused)) != refused {
            self.changes.notify();
        }
        if refused {
            self.with_queue(item, |queue| queue.askers.clear());
            self.clock.sleep(RETRY_MS).await;
            self.database.connect().await;
            return true;
        }
        let mut queue = self.queues.borrow_mut().remove(item).unwrap_or_default();
        if written == Written::Clashed {
            queue.sent.append(queue.waiting);
            if let Some(on_clash) = queue.on_clash {
                on_clash(queue.sent);
            }
            return false;
        }
        self.database.tell_other_tabs(item);
        if queue.waiting.is_empty() {
            queue
                .askers
                .into_iter()
                .for_each(|asker| _ = asker.send(()));
            return false;
        }
        queue.sent = Batch::default();
        self.with_queue(item, |place| *place = queue);
        true
    }

    /// Waits for all that is queued for the item. False if any of it was not saved.
    pub async fn saved(&self, item: &str) -> bool {
        let (asker, answer) = oneshot::channel();
        match self.queues.borrow_mut().get_mut(item) {
            Some(queue) => queue.askers.push(asker),
            None => return true,
        }
        answer.await.is_ok()
    }

    /// The page is going, so nothing may wait its turn. If the page comes back, writing the same again
    /// does no harm.
    pub fn hurry(&self) {
        for queue in self.queues.borrow().values() {
            let mut batch = Batch::default();
            if queue.refused {
                batch.append(queue.sent.clone());
            }
            batch.append(queue.waiting.clone());
            drop(self.database.write(&batch));
        }
    }

    /// Whether the item is being refused, so that it lasts only while this page is open.
    pub fn is_unsaved(&self, item: &str) -> bool {
        self.changes.track();
        self.queues
            .borrow()
            .get(item)
            .is_some_and(|queue| queue.refused)
    }

    pub fn is_any_unsaved(&self) -> bool {
        self.queues.borrow().values().any(|queue| queue.refused)
    }

    /// Every record under `prefix`, as it will be once all is written. If the database cannot be read,
    /// the error holds what is queued.
    pub async fn read(&self, prefix: &str) -> Result<Records, Records> {
        let mut stored = self.database.read(prefix).await.or(Err(Records::new()));
        let (Ok(records) | Err(records)) = &mut stored;
        for queue in self.queues.borrow().values() {
            queue.sent.lay_over(prefix, records);
            queue.waiting.lay_over(prefix, records);
        }
        stored
    }
}
