//! Loading what is stored as a page starts, and keeping up with it until the page goes.

use std::rc::Rc;

use futures_channel::oneshot;

use super::{Library, Listener, creations::kind_of, listing::GAME, merging::Source};
use crate::client::platform::Blocked;

/// A browser may never answer. The app then starts without, and catches up if it does.
const PATIENCE_MS: u32 = 4000;
const RETRY_MS: u32 = 2000;

/// The small things that are a player's own work, or their seat.
const PRECIOUS: [&str; 4] = ["record.", "outbox.", "draft.", "unwritten."];

impl Library {
    /// Once this is done, listings can be read at once, if they can be read at all.
    pub async fn open(self: &Rc<Self>) {
        let (this, (tried, first_try)) = (self.clone(), oneshot::channel::<()>());
        self.clock.spawn(async move {
            let mut loaded = this.load_all().await;
            drop(tried);
            while loaded.is_err() {
                this.clock.sleep(RETRY_MS).await;
                loaded = this.load_all().await;
            }
            while this.fold_doubles().await.is_err() {
                this.clock.sleep(RETRY_MS).await;
            }
        });
        self.clock.within(PATIENCE_MS, first_try).await;
    }

    async fn load_all(self: &Rc<Self>) -> Result<(), Blocked> {
        self.refresh("").await?;
        self.migrate().await?;
        self.erase_expired();
        Ok(())
    }

    /// Moves games and creations out of the small store, where the first release kept them. It can stop
    /// at any point and run again, because merging the same thing twice adds nothing.
    async fn migrate(self: &Rc<Self>) -> Result<(), Blocked> {
        for key in self.small.keys("") {
            let text = || self.small.stored_text(&key).ok_or(Blocked);
            let merged = if let Some(id) = key.strip_prefix(GAME) {
                self.merge(id, &text()?.into(), Source::Migration).await?
            } else if let Some((kind, name)) = kind_of(&key) {
                Some(self.merge_creation(kind, name, &text()?).await?)
            } else {
                continue;
            };
            if merged.is_some_and(|merged| merged.is_saved) {
                self.small.remove(&key);
            }
        }
        Ok(())
    }

    /// The page has been hidden or shown, or the network has come back.
    pub fn wake(self: &Rc<Self>) {
        self.changes.tell(Listener::woke);
        // A page that slept has heard nothing from other tabs.
        if !self.page.is_hidden() {
            self.follow_other_tab(String::new());
        }
    }

    /// Another tab has changed the items that start with this.
    pub fn follow_other_tab(self: &Rc<Self>, item: String) {
        let this = self.clone();
        self.clock
            .spawn(async move { _ = this.refresh(&item).await });
    }

    /// Whether closing the page would lose something that storage is refusing.
    pub fn has_unsaved(&self) -> bool {
        self.writes.is_any_unsaved()
            || PRECIOUS.iter().any(|prefix| self.small.is_unsaved(prefix))
            || self
                .visits()
                .iter()
                .any(|(code, _)| self.is_seat_at_risk(*code))
    }

    /// The page is closing.
    pub fn leave(&self) {
        self.writes.hurry();
    }
}
