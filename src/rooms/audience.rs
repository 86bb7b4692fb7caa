//! Who is watching a room, and what they are told.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::broadcast::{self, error::RecvError};

use super::{
    Key, Room, lock,
    record::{Record, to_json},
};
use crate::table::{
    Player,
    wire::{Failure, Frame, Presence, Reply, Signal},
};

/// How far a reader may fall behind before it is sent a whole view instead. This is all the
/// memory that a slow one can cost.
const BACKLOG: usize = 16;

/// How long one poll counts as being present.
const POLL_LINGERS: Duration = Duration::from_secs(5);

pub(super) struct Audience {
    news: broadcast::Sender<News>,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    /// One for each socket or recent poll.
    keys: Vec<Option<Key>>,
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

    pub fn is_empty(&self) -> bool {
        lock(&self.seen).keys.is_empty()
    }

    /// Works out who is here, and tells the room if that has changed.
    pub fn count(&self, record: &Record) {
        let mut seen = lock(&self.seen);
        let mut presence = Presence::default();
        for (at, key) in seen.keys.iter().enumerate() {
            let again = key.is_some() && seen.keys[..at].contains(key);
            match record.member(*key) {
                _ if again => {}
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

/// Someone's place in the audience. It keeps the room open, and dropping it leaves.
pub struct Watcher {
    room: Arc<Room>,
    key: Option<Key>,
    news: broadcast::Receiver<News>,
}

impl Room {
    /// Starts watching. Every change after the reply comes as news.
    pub async fn watch(
        self: &Arc<Self>,
        key: Option<Key>,
        since: Option<u32>,
    ) -> Result<(Watcher, Reply), Failure> {
        let mut state = self.hold().await?;
        self.catch_up_to(&mut state, since).await?;
        let is_member = state.record.member(key).is_some();
        self.rooms
            .guard
            .another_watcher(lock(&self.audience.seen).keys.len(), is_member)?;
        let mut reply = self.reply(&state, key, since).await?;
        lock(&self.audience.seen).keys.push(key);
        self.audience.count(&state.record);
        reply.presence = self.audience.presence();
        self.wake_bots(&mut state);
        let news = self.audience.news.subscribe();
        Ok((
            Watcher {
                room: self.clone(),
                key,
                news,
            },
            reply,
        ))
    }

    /// One poll. Those with a token count as present for a few seconds after it.
    pub async fn look(
        self: &Arc<Self>,
        key: Option<Key>,
        since: Option<u32>,
    ) -> Result<Reply, Failure> {
        let polling_already = lock(&self.audience.seen)
            .keys
            .iter()
            .filter(|seen| **seen == key)
            .count()
            >= 8;
        if key.is_none() || polling_already {
            let mut state = self.hold().await?;
            self.catch_up_to(&mut state, since).await?;
            return self.reply(&state, key, since).await;
        }
        let (watcher, reply) = self.watch(key, since).await?;
        tokio::spawn(async move {
            tokio::time::sleep(POLL_LINGERS).await;
            drop(watcher);
        });
        Ok(reply)
    }
}

impl Watcher {
    pub async fn next(&mut self) -> News {
        match self.news.recv().await {
            Ok(news) => news,
            Err(RecvError::Lagged(_) | RecvError::Closed) => News::Review,
        }
    }

    /// The room as it is now, for a watcher who has version `since`. Older news is dropped.
    pub async fn review(&mut self, since: Option<u32>) -> Result<Reply, Failure> {
        let state = self.room.hold().await?;
        self.news = self.news.resubscribe();
        self.room.reply(&state, self.key, since).await
    }

    /// Passes a member's signal on to the room. Only a seat's player may type for it.
    pub async fn signal(&self, signal: Signal) -> Result<(), Failure> {
        let state = self.room.hold().await?;
        let Some(from) = state.record.member(self.key) else {
            return Ok(());
        };
        let allowed = match &signal {
            Signal::Typing { seat, .. } => {
                let place = state.record.table.company().place(*seat);
                place.is_ok_and(|place| place.player == Player::Person(from))
            }
            Signal::Ping(_) | Signal::React(_) => true,
        };
        if allowed {
            self.room.audience.tell(&Frame::Signal { from, signal });
        }
        Ok(())
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let mut seen = lock(&self.room.audience.seen);
        if let Some(at) = seen.keys.iter().position(|key| *key == self.key) {
            seen.keys.swap_remove(at);
        }
        let room = self.room.clone();
        // There is no runtime, and nobody to tell, while the server is stopping.
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(async move {
                if let Ok(state) = room.hold().await {
                    room.audience.count(&state.record);
                }
            });
        }
    }
}
