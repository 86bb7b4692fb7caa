//! What outlives a page: a browser's storage, which can be made to fail.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use super::time::wait;
use crate::client::platform::{
    Batch, Blocked, Change, Database, Records, SmallStore, Task, Written,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Health {
    #[default]
    Well,
    Full,
    DatabaseFull,
    SmallFull,
    DatabaseBlocked,
    AllBlocked,
}

#[derive(Default)]
pub struct Browser {
    pub database: RefCell<Records>,
    pub small: RefCell<Records>,
    pub health: Cell<Health>,
    pub is_safaris_tab: Cell<bool>,
}

impl Browser {
    /// A healthy one with only what is really stored here.
    pub fn copy(&self) -> Rc<Self> {
        Rc::new(Self {
            database: self.database.clone(),
            small: self.small.clone(),
            ..Self::default()
        })
    }

    fn unless(&self, ill: &[Health]) -> Result<(), Blocked> {
        let health = self.health.get();
        (health != Health::AllBlocked && !ill.contains(&health))
            .then_some(())
            .ok_or(Blocked)
    }
}

/// Every answer takes as long, so they come in order.
fn soon<T: 'static>(answer: T) -> Task<T> {
    let waiting = tokio::time::sleep(std::time::Duration::from_millis(1));
    Box::pin(async {
        waiting.await;
        answer
    })
}

impl Database for Browser {
    fn connect(&self) -> Task<()> {
        Box::pin(wait(1))
    }

    fn read(&self, prefix: &str) -> Task<Result<Records, Blocked>> {
        let all = self.database.borrow();
        let under = all
            .range(prefix.to_owned()..)
            .take_while(|(key, _)| key.starts_with(prefix));
        let records = under
            .map(|(key, text)| (key.clone(), text.clone()))
            .collect();
        soon(self.unless(&[Health::DatabaseBlocked]).and(Ok(records)))
    }

    fn write(&self, batch: &Batch) -> Task<Written> {
        let mut all = self.database.borrow_mut();
        let ill = [Health::Full, Health::DatabaseFull, Health::DatabaseBlocked];
        let mut cleared = Vec::new();
        let is_taken = |(key, change): (&String, &Change)| {
            cleared.extend((*change == Change::DeleteAll).then(|| key.clone()));
            matches!(change, Change::Add(_))
                && all.contains_key(key)
                && !cleared.iter().any(|it| key.starts_with(it))
        };
        if self.unless(&ill).is_err() {
            soon(Written::Refused)
        } else if batch.changes().any(is_taken) {
            soon(Written::Clashed)
        } else {
            batch.lay_over("", &mut all);
            soon(Written::Saved)
        }
    }

    /// They hear when they are next looked at.
    fn tell_other_tabs(&self, _: &str) {}

    fn ask_to_persist(&self) -> Task<bool> {
        soon(self.is_safaris_tab.get())
    }
}

impl SmallStore for Browser {
    fn get(&self, key: &str) -> Result<Option<String>, Blocked> {
        self.unless(&[])
            .map(|()| self.small.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Blocked> {
        self.unless(&[Health::Full, Health::SmallFull])?;
        self.small.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Blocked> {
        self.unless(&[])
            .map(|()| drop(self.small.borrow_mut().remove(key)))
    }

    fn keys(&self) -> Result<Vec<String>, Blocked> {
        self.unless(&[])
            .map(|()| self.small.borrow().keys().cloned().collect())
    }
}
