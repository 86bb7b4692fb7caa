//! Reading and writing listings.

use std::rc::Rc;

use super::{Library, listing::Listing, writes::OnClash};
use crate::client::platform::{Batch, Blocked, Change};

const INDEX: &str = "index/";

fn key(item: &str) -> String {
    format!("{INDEX}{item}")
}

impl Library {
    /// Whether storage has been read. Until it has, an empty list says nothing. It tracks changes.
    pub fn is_readable(&self) -> bool {
        self.changes.track();
        self.is_read.get() && self.small.is_readable()
    }

    pub(super) fn listing(&self, item: &str) -> Option<Rc<Listing>> {
        self.listings.borrow().get(item).cloned()
    }

    /// In order of item, and with no doubles.
    pub(super) fn all_listings(&self) -> Vec<(String, Rc<Listing>)> {
        let listings = self.listings.borrow();
        let is_double = |it: &Listing| {
            it.double_of
                .as_ref()
                .is_some_and(|of| listings.contains_key(of))
        };
        let singles = listings.iter().filter(|(_, listing)| !is_double(listing));
        singles
            .map(|(item, listing)| (item.clone(), listing.clone()))
            .collect()
    }

    /// Writes a listing, together with whatever else of the item has changed.
    pub(super) fn put_listing(
        &self,
        item: &str,
        listing: Listing,
        mut batch: Batch,
        on_clash: Option<OnClash>,
    ) {
        let text = serde_json::to_string(&listing).expect("a listing is plain data");
        batch.push(key(item), Change::Put(text));
        self.writes.write(item, batch, on_clash);
        self.listings
            .borrow_mut()
            .insert(item.to_owned(), Rc::new(listing));
        self.changes.notify();
    }

    pub(super) fn change_listing(&self, item: &str, change: impl FnOnce(&mut Listing)) {
        let Some(before) = self.listing(item) else {
            return;
        };
        let mut listing = Listing::clone(&before);
        change(&mut listing);
        if listing != *before {
            self.put_listing(item, listing, Batch::default(), None);
        }
    }

    /// Removes an item and every record of it, for good.
    pub(super) fn erase_item(&self, item: &str) {
        let mut batch = Batch::default();
        batch.push(key(item), Change::Delete);
        batch.push(format!("{item}/"), Change::DeleteAll);
        self.writes.write(item, batch, None);
        self.listings.borrow_mut().remove(item);
        self.changes.notify();
    }

    /// Reads afresh the listing of every item that starts with `prefix`.
    pub async fn refresh(&self, prefix: &str) -> Result<(), Blocked> {
        let records = self.writes.read(&key(prefix)).await.or(Err(Blocked))?;
        let read = records.iter().filter_map(|(key, text)| {
            let item = key.strip_prefix(INDEX)?;
            Some((item.to_owned(), Rc::new(Listing::parse(item, text)?)))
        });
        let mut listings = self.listings.borrow_mut();
        listings.retain(|item, _| !item.starts_with(prefix));
        listings.extend(read);
        drop(listings);
        self.is_read.set(self.is_read.get() || prefix.is_empty());
        self.changes.notify();
        Ok(())
    }

    /// For whatever must know all that is here.
    pub(super) async fn read_if_need_be(&self) -> Result<(), Blocked> {
        match self.is_read.get() {
            true => Ok(()),
            false => self.refresh("").await,
        }
    }
}
