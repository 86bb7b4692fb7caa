//! Staying in touch with a room: a socket while one works, and polling whenever it does not.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

use leptos::{prelude::*, server_fn::client::get_server_url};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, WebSocket};

use super::{
    browser,
    requests::{PATIENCE_MS, answered},
    session::{Link, Session},
};
use crate::{
    api,
    table::{
        Code, Update,
        wire::{self, Call, Failure, Fault, Frame, HEARTBEAT, Reply},
    },
};

const TICK_MS: u32 = 1000;
/// Two missed heartbeats, and a little more.
const SILENCE_MS: u64 = 2000 * HEARTBEAT as u64 + 1500;
const LONGEST_PAUSE_MS: u64 = 8000;

/// Whoever keeps the copy of the this.
pub trait Watcher {
    fn version(&self) -> Option<u32>;
    /// Takes in the answer to a request made at version `since`.
    fn take_reply(self: Rc<Self>, since: Option<u32>, reply: Reply);
    fn take_update(self: Rc<Self>, update: Update);
    /// The room has been reached, for the first time or after a break.
    fn came_back(self: Rc<Self>);
}

pub struct Connection {
    session: Session,
    code: Code,
    token: String,
    screen: bool,
    watcher: Weak<dyn Watcher>,
    socket: RefCell<Option<Socket>>,
    /// Whether the socket has been welcomed.
    live: Cell<bool>,
    /// The version that the socket asked to watch from.
    asked_since: Cell<Option<u32>>,
    heard: Cell<u64>,
    failures: Cell<u32>,
    next_socket: Cell<u64>,
    next_poll: Cell<u64>,
    polling: Cell<bool>,
}

struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(web_sys::Event)>,
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.set_onopen(None);
        self.socket.set_onmessage(None);
        self.socket.set_onclose(None);
        drop(self.socket.close());
    }
}

impl Connection {
    pub fn new(
        session: Session,
        code: Code,
        token: String,
        screen: bool,
        watcher: Weak<dyn Watcher>,
    ) -> Rc<Self> {
        Rc::new(Self {
            session,
            code,
            token,
            screen,
            watcher,
            socket: RefCell::default(),
            live: Cell::default(),
            asked_since: Cell::default(),
            heard: Cell::default(),
            failures: Cell::default(),
            next_socket: Cell::default(),
            next_poll: Cell::default(),
            polling: Cell::default(),
        })
    }

    fn version(&self) -> Option<u32> {
        self.watcher.upgrade()?.version()
    }

    fn take_reply(&self, since: Option<u32>, reply: Reply) {
        if let Some(watcher) = self.watcher.upgrade() {
            watcher.take_reply(since, reply);
        }
    }

    pub fn signal(&self, signal: wire::Signal) {
        self.say(&Call::Signal(signal));
    }

    /// A socket that is still opening will say so in its first message.
    fn say_whether_hidden(&self) {
        let is_open = |open: &Socket| open.socket.ready_state() == WebSocket::OPEN;
        if self.socket.borrow().as_ref().is_some_and(is_open) {
            self.say(&Call::Hidden(browser::is_hidden()));
        }
    }

    pub fn is_live(&self) -> bool {
        self.live.get()
    }

    fn say(&self, call: &Call) {
        if let (Some(open), Ok(text)) = (&*self.socket.borrow(), serde_json::to_string(call)) {
            drop(open.socket.send_with_str(&text));
        }
    }

    fn hang_up(&self) {
        self.socket.take();
        self.live.set(false);
        let failures = self.failures.replace(self.failures.get() + 1);
        // Spread out, so that a restarted server is not rushed by everyone at once.
        let pause = (500 << failures.min(5)).min(LONGEST_PAUSE_MS);
        self.next_socket
            .set(browser::now() + pause / 2 + browser::random_number() % pause);
    }

    pub fn stay_in_touch(self: &Rc<Self>) {
        for event in ["visibilitychange", "online", "pageshow"] {
            let this = self.clone();
            browser::listen(event, move |_| {
                this.say_whether_hidden();
                if !browser::is_hidden() {
                    this.next_socket.set(0);
                    this.poll();
                    this.tick();
                }
            });
        }
        let this = self.clone();
        // The socket gets a moment's start.
        this.next_poll.set(browser::now() + u64::from(TICK_MS));
        browser::spawn(async move {
            while !this.session.is_closed() {
                this.tick();
                browser::sleep(TICK_MS).await;
            }
            this.hang_up();
        });
    }

    fn tick(self: &Rc<Self>) {
        let now = browser::now();
        let open = self.socket.borrow().is_some();
        if open && now.abs_diff(self.heard.get()) > SILENCE_MS {
            self.lose_socket();
        } else if !open && now >= self.next_socket.get() {
            self.connect();
        }
        if !self.is_live() && now >= self.next_poll.get() {
            self.poll();
        }
    }

    fn lose_socket(&self) {
        if self.is_live() {
            self.session.set_link(Link::Reconnecting);
        }
        self.hang_up();
    }

    /// A request went unanswered, so the socket is probably dead too.
    pub fn doubt(&self) {
        self.lose_socket();
        self.session.set_link(Link::Reconnecting);
    }

    fn connect(self: &Rc<Self>) {
        let origin = window().location().origin().unwrap_or_default();
        let Ok(socket) = WebSocket::new(&format!(
            "ws{}{}{}",
            origin.trim_start_matches("http"),
            get_server_url(),
            api::SOCKET
        )) else {
            return self.hang_up();
        };
        let this = Rc::downgrade(self);
        let listener = Closure::<dyn Fn(_)>::new(move |event: web_sys::Event| {
            if let Some(this) = this.upgrade().filter(|this| !this.session.is_closed()) {
                this.hear(event);
            }
        });
        let callback = Some(listener.as_ref().unchecked_ref());
        socket.set_onopen(callback);
        socket.set_onmessage(callback);
        socket.set_onclose(callback);
        self.heard.set(browser::now());
        self.socket.replace(Some(Socket {
            socket,
            _listener: listener,
        }));
    }

    fn hear(self: &Rc<Self>, event: web_sys::Event) {
        self.heard.set(browser::now());
        match &*event.type_() {
            "open" => {
                let since = self.version();
                self.asked_since.set(since);
                self.say(&Call::Watch {
                    room: self.code.to_string(),
                    token: Some(self.token.clone()),
                    since,
                    screen: self.screen,
                    hidden: browser::is_hidden(),
                });
            }
            "message" => {
                let text = event
                    .unchecked_into::<MessageEvent>()
                    .data()
                    .as_string()
                    .unwrap_or_default();
                match serde_json::from_slice(text.as_bytes()) {
                    Ok(frame) => self.take_frame(frame),
                    // Only a newer server says what we cannot read. A poll shows whether play can go on.
                    Err(_) => {
                        browser::report_new_version();
                        self.poll();
                    }
                }
            }
            _ => self.lose_socket(),
        }
    }

    fn take_frame(self: &Rc<Self>, frame: Frame) {
        match frame {
            Frame::Welcome(reply) => {
                self.session.presence.set(reply.presence.clone());
                let since = if self.live.replace(true) {
                    None
                } else {
                    self.asked_since.get()
                };
                let since = if reply.update.is_none() {
                    self.version()
                } else {
                    since
                };
                self.failures.set(0);
                self.take_reply(since, reply);
                self.reach(Link::Live);
            }
            Frame::Update(update) => {
                if let Some(watcher) = self.watcher.upgrade() {
                    watcher.take_update(update);
                }
            }
            Frame::Presence(presence) => self.session.presence.set(presence),
            Frame::Signal { from, signal } => self.session.heard.set(Some((from, signal))),
            Frame::Heartbeat => {}
            Frame::Closed(failure) => {
                self.lose_socket();
                // Polling may still be allowed when sockets have run out.
                if failure.error != Fault::Limit {
                    self.fail(failure);
                }
            }
        }
    }

    pub fn poll(self: &Rc<Self>) {
        if self.session.is_closed() || self.polling.replace(true) {
            return;
        }
        let this = self.clone();
        browser::spawn(async move {
            let since = this.version();
            let answer = answered(
                PATIENCE_MS,
                api::look_at_room(
                    this.code.to_string(),
                    Some(this.token.clone()),
                    since,
                    this.screen,
                    browser::is_hidden(),
                ),
            )
            .await;
            this.polling.set(false);
            match answer {
                _ if this.session.is_closed() => {}
                Ok(reply) => {
                    this.take_reply(since, reply);
                    this.reach(if this.is_live() {
                        Link::Live
                    } else {
                        Link::Polling
                    });
                }
                Err(failure) if this.is_live() && failure.error != Fault::Outdated => {}
                Err(failure) => this.fail(failure),
            }
        });
    }

    fn reach(&self, link: Link) {
        let was_away = !matches!(
            self.session.link.get_untracked(),
            Link::Live | Link::Polling
        );
        self.session.set_link(link);
        if let Some(watcher) = self.watcher.upgrade().filter(|_| was_away) {
            watcher.came_back();
        }
    }

    pub fn fail(&self, failure: Failure) {
        let pause = match failure.error {
            Fault::Unreachable => return self.session.set_link(Link::Reconnecting),
            Fault::Storage | Fault::Limit if self.version().is_some() => {
                return self.session.set_link(Link::Reconnecting);
            }
            // Asking again would only use up this address's guesses.
            Fault::NoRoom | Fault::Unreadable => u32::MAX.into(),
            Fault::Outdated => {
                self.hang_up();
                u32::MAX.into()
            }
            _ => LONGEST_PAUSE_MS / 2,
        };
        self.next_poll.set(browser::now() + pause);
        self.next_socket.set(browser::now() + pause);
        self.session.set_link(Link::Closed(failure.message));
    }
}
