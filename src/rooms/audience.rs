//! Who is watching a room, and what they are told.

use std::sync::Mutex;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::broadcast;

use super::{
    Key, lock,
    record::{Record, to_json},
};
use crate::table::wire::{Frame, Presence};

/// How far a reader may fall behind before it is sent a whole view instead. This is all the
/// memory that a slow one can cost.
const BACKLOG: usize = 16;

pub(super) struct Audience {
    news: broadcast::Sender<News>,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    /// One for each socket or recent poll.
    keys: Vec<Option<Key>>,
    /// Those whom the other nodes have announced.
    elsewhere: Vec<Option<Key>>,
    presence: Presence,
}

#[derive(Clone)]
pub enum News {
    /// Written once for the whole room, with the version that it brings a watcher to.
    Frame(Utf8Bytes, Option<u32>),
    /// Look at the room afresh: frames were missed, or who may see it has changed.
    Review,
}

impl Audience {
    pub fn new() -> Self {
        Self {
            news: broadcast::Sender::new(BACKLOG),
            seen: Mutex::default(),
        }
    }

    pub fn subscribe(&self) -> broadcast::Receiver<News> {
        self.news.subscribe()
    }

    pub fn tell(&self, frame: &Frame) {
        if self.news.receiver_count() > 0 {
            let version = match frame {
                Frame::Update(update) => Some(update.version),
                _ => None,
            };
            drop(self.news.send(News::Frame(to_json(frame).into(), version)));
        }
    }

    pub fn review(&self) {
        drop(self.news.send(News::Review));
    }

    pub fn presence(&self) -> Presence {
        lock(&self.seen).presence.clone()
    }

    /// How many sockets and recent polls the room has on this node.
    pub fn size(&self) -> usize {
        lock(&self.seen).keys.len()
    }

    pub fn is_empty(&self) -> bool {
        self.size() == 0
    }

    pub fn times_here(&self, key: Option<Key>) -> usize {
        lock(&self.seen)
            .keys
            .iter()
            .filter(|here| **here == key)
            .count()
    }

    /// Says whether this is one more person, and not another tab or poll of someone here.
    pub fn enter(&self, key: Option<Key>) -> bool {
        let keys = &mut lock(&self.seen).keys;
        let new = is_another(keys, key);
        keys.push(key);
        new
    }

    /// Says whether that was the last of this person.
    pub fn leave(&self, key: Option<Key>) -> bool {
        let keys = &mut lock(&self.seen).keys;
        if let Some(at) = keys.iter().position(|here| *here == key) {
            keys.swap_remove(at);
        }
        is_another(keys, key)
    }

    /// The people watching on this node.
    pub fn here(&self) -> Vec<Option<Key>> {
        people(&lock(&self.seen).keys)
    }

    pub fn knows_elsewhere(&self, announcements: &[String]) -> bool {
        lock(&self.seen).elsewhere == announced(announcements)
    }

    pub fn set_elsewhere(&self, announcements: &[String], record: &Record) {
        lock(&self.seen).elsewhere = announced(announcements);
        self.count(record);
    }

    /// Works out who is here, and tells the room if that has changed.
    pub fn count(&self, record: &Record) {
        let mut seen = lock(&self.seen);
        let mut presence = Presence::default();
        for key in people(seen.keys.iter().chain(&seen.elsewhere)) {
            match record.member(key) {
                Some(member) => presence.members.push(member),
                None => presence.guests += 1,
            }
        }
        presence.members.sort_unstable_by_key(|member| member.0);
        if presence != seen.presence {
            seen.presence = presence.clone();
            self.tell(&Frame::Presence(presence));
        }
    }
}

/// Those with no key cannot be told apart, so each counts.
fn is_another(people: &[Option<Key>], key: Option<Key>) -> bool {
    key.is_none() || !people.contains(&key)
}

fn people<'a>(keys: impl IntoIterator<Item = &'a Option<Key>>) -> Vec<Option<Key>> {
    let mut people = Vec::new();
    for key in keys {
        if is_another(&people, *key) {
            people.push(*key);
        }
    }
    people
}

fn announced(announcements: &[String]) -> Vec<Option<Key>> {
    let keys = |text: &String| serde_json::from_str::<Vec<_>>(text).unwrap_or_default();
    announcements.iter().flat_map(keys).collect()
}
