//! Lets screens and open tables follow what is stored.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

use leptos::{prelude::*, reactive::graph::Observer};

use crate::client::platform::Clock;

/// An open table.
pub trait Listener {
    fn storage_changed(self: Rc<Self>) {}
    /// The page has been hidden or shown, or the network has come back.
    fn woke(self: Rc<Self>);
}

pub struct Changes {
    clock: Rc<dyn Clock>,
    trigger: ArcTrigger,
    listeners: RefCell<Vec<Weak<dyn Listener>>>,
    is_due: Cell<bool>,
}

impl Changes {
    pub(super) fn new(clock: Rc<dyn Clock>) -> Rc<Self> {
        Rc::new(Self {
            clock,
            trigger: ArcTrigger::new(),
            listeners: RefCell::default(),
            is_due: Cell::new(false),
        })
    }

    /// Runs the current effect or memo again when a game, a creation, a record or a room changes, in
    /// any tab, or when storage starts or stops refusing something.
    pub fn track(&self) {
        if Observer::get().is_some() {
            self.trigger.track();
        }
    }

    pub fn listen(&self, listener: Weak<dyn Listener>) {
        let mut listeners = self.listeners.borrow_mut();
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(listener);
    }

    /// Listeners hear a moment later, when whoever is writing has finished.
    pub fn notify(self: &Rc<Self>) {
        self.trigger.notify();
        if !self.is_due.replace(true) {
            let this = self.clone();
            self.clock.spawn(async move {
                this.is_due.set(false);
                this.tell(Listener::storage_changed);
            });
        }
    }

    pub(super) fn tell(&self, news: fn(Rc<dyn Listener>)) {
        let listeners = self.listeners.borrow().clone();
        listeners.iter().filter_map(Weak::upgrade).for_each(news);
    }
}
