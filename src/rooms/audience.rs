//! Who is watching a room, and what they are told.

use std::sync::{Arc, Mutex, Weak};

use axum::body::Bytes;
use tokio::{sync::broadcast, time::Instant};

use super::{
    Key, Viewer, lock,
    record::{Record, to_json},
};
use crate::table::{
    MemberId,
    wire::{Frame, Presence, Signal},
};

/// How far a reader may fall behind before it is sent a whole view instead. This is all the
/// memory that a slow one can cost.
const BACKLOG: usize = 16;
/// Of updates larger than this, only the latest is kept for those who have fallen behind.
const LARGE: usize = 16 * 1024;

pub(super) struct Audience {
    news: broadcast::Sender<Queued>,
    seen: Mutex<Seen>,
    latest_large: Mutex<Option<Arc<News>>>,
}

#[derive(Default)]
struct Seen {
    /// One for each socket or recent poll.
    viewers: Vec<Viewer>,
    /// Those whom the other nodes have announced.
    elsewhere: Vec<Viewer>,
    presence: Presence,
    /// When the turn timer runs out.
    deadline: Option<Instant>,
    /// The latest that a writer has sent.
    typing: Option<(MemberId, Signal)>,
}

impl Seen {
    fn presence(&self) -> Presence {
        let left = |deadline: Instant| (deadline - Instant::now()).as_millis() as u32;
        Presence {
            time_left: self.deadline.map(left),
            ..self.presence.clone()
        }
    }
}

#[derive(Clone)]
pub enum News {
    /// Written once for the whole room, with the version that it brings a watcher to.
    Frame {
        text: Bytes,
        version: Option<u32>,
        chat: bool,
    },
    /// Look at the room afresh: frames were missed, or who may see it has changed.
    Review,
}

#[derive(Clone)]
pub(super) enum Queued {
    Small(News),
    Large(Weak<News>),
}

impl Queued {
    pub fn read(self) -> News {
        match self {
            Self::Small(news) => news,
            Self::Large(news) => news.upgrade().map_or(News::Review, Arc::unwrap_or_clone),
        }
    }
}

impl Audience {
    pub fn new() -> Self {
        Self {
            news: broadcast::Sender::new(BACKLOG),
            seen: Mutex::default(),
            latest_large: Mutex::default(),
        }
    }

    pub fn subscribe(&self) -> broadcast::Receiver<Queued> {
        self.news.subscribe()
    }

    pub fn tell(&self, frame: &Frame) {
        if self.news.receiver_count() > 0 {
            let (version, chat) = match frame {
                Frame::Update(update) => (Some(update.version), update.has_chat()),
                _ => (None, false),
            };
            let text: Bytes = to_json(frame).into();
            let is_large = version.is_some() && text.len() > LARGE;
            let news = News::Frame {
                text,
                version,
                chat,
            };
            drop(self.news.send(match is_large {
                true => Queued::Large(Arc::downgrade(lock(&self.latest_large).insert(news.into()))),
                false => Queued::Small(news),
            }));
        }
    }

    pub fn pass_on(&self, from: MemberId, signal: Signal) {
        if matches!(signal, Signal::Typing { .. }) {
            lock(&self.seen).typing = Some((from, signal.clone()));
        }
        self.tell(&Frame::Signal { from, signal });
    }

    /// What a writer who is still connected has typed.
    pub fn typing(&self) -> Option<Signal> {
        let seen = lock(&self.seen);
        let (from, signal) = seen.typing.as_ref()?;
        seen.presence.members.contains(from).then(|| signal.clone())
    }

    /// The socket that it came by has gone, so the writer may have typed on unheard.
    pub fn forget_typing(&self, of: MemberId) {
        lock(&self.seen).typing.take_if(|(from, _)| *from == of);
    }

    pub fn review(&self) {
        drop(self.news.send(Queued::Small(News::Review)));
    }

    pub fn presence(&self) -> Presence {
        lock(&self.seen).presence()
    }

    pub fn count_down(&self, deadline: Option<Instant>) {
        let mut seen = lock(&self.seen);
        seen.deadline = deadline;
        self.tell(&Frame::Presence(seen.presence()));
    }

    /// Whether the holder of this key has the room on show, on any node.
    pub fn is_looking(&self, key: Option<Key>) -> bool {
        let seen = lock(&self.seen);
        let mut everyone = seen.viewers.iter().chain(&seen.elsewhere);
        key.is_some() && everyone.any(|viewer| viewer.own_key() == key && !viewer.hidden)
    }

    /// How many sockets and recent polls the room has on this node.
    pub fn size(&self) -> usize {
        lock(&self.seen).viewers.len()
    }

    pub fn is_empty(&self) -> bool {
        self.size() == 0
    }

    pub fn times_here(&self, viewer: Viewer) -> usize {
        lock(&self.seen)
            .viewers
            .iter()
            .filter(|here| here.is(viewer))
            .count()
    }

    /// Says whether this is news, and not just another tab or poll like one that is here.
    pub fn enter(&self, viewer: Viewer) -> bool {
        let viewers = &mut lock(&self.seen).viewers;
        let new = is_another(viewers, viewer);
        viewers.push(viewer);
        new
    }

    /// Says whether that was the last like it.
    pub fn leave(&self, viewer: Viewer) -> bool {
        let viewers = &mut lock(&self.seen).viewers;
        if let Some(at) = viewers.iter().position(|here| *here == viewer) {
            viewers.swap_remove(at);
        }
        is_another(viewers, viewer)
    }

    /// The people watching on this node.
    pub fn here(&self) -> Vec<Viewer> {
        people(&lock(&self.seen).viewers)
    }

    /// The keys of the shared screens on every node.
    pub fn screens(&self) -> Vec<Key> {
        let seen = lock(&self.seen);
        let everyone = people(seen.viewers.iter().chain(&seen.elsewhere));
        everyone
            .iter()
            .filter(|one| one.screen)
            .filter_map(|one| one.key)
            .collect()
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
        for viewer in people(seen.viewers.iter().chain(&seen.elsewhere)) {
            match record.member(viewer.own_key()) {
                _ if viewer.screen => presence.screens += 1,
                Some(member) => {
                    presence.members.push(member);
                    presence.hidden.extend(viewer.hidden.then_some(member));
                }
                None => presence.guests += 1,
            }
        }
        presence.members.sort_unstable_by_key(|member| member.0);
        presence.hidden.sort_unstable_by_key(|member| member.0);
        if presence != seen.presence {
            seen.presence = presence;
            self.tell(&Frame::Presence(seen.presence()));
        }
    }
}

/// Those with no key cannot be told apart, so each counts.
fn is_another(people: &[Viewer], viewer: Viewer) -> bool {
    viewer.key.is_none() || !people.contains(&viewer)
}

/// Someone is hidden only if all their tabs are.
fn people<'a>(viewers: impl IntoIterator<Item = &'a Viewer>) -> Vec<Viewer> {
    let mut people: Vec<Viewer> = Vec::new();
    for viewer in viewers {
        match people.iter_mut().find(|one| one.is(*viewer)) {
            Some(one) => one.hidden &= viewer.hidden,
            None => people.push(*viewer),
        }
    }
    people
}

fn announced(announcements: &[String]) -> Vec<Viewer> {
    let viewers = |text: &String| serde_json::from_str::<Vec<_>>(text).unwrap_or_default();
    announcements.iter().flat_map(viewers).collect()
}
