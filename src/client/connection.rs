//! Staying in touch with a room: a socket while one works, and polling whenever it does not.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, WebSocket};

use super::{
    Link, browser,
    room::{PATIENCE_MS, Room},
    rooms::answered,
};
use crate::{
    api,
    table::{
        json,
        wire::{Call, Failure, Fault, Frame, HEARTBEAT},
    },
};

const TICK_MS: u32 = 1000;
/// Two missed heartbeats, and a little more.
const SILENCE_MS: u64 = 2000 * HEARTBEAT as u64 + 1500;
const LONGEST_PAUSE_MS: u64 = 8000;

#[derive(Default)]
pub struct Line {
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

impl Line {
    pub fn is_live(&self) -> bool {
        self.live.get()
    }

    pub fn say(&self, call: &Call) {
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
}

impl Room {
    pub(super) fn stay_in_touch(self: &Rc<Self>) {
        for event in ["visibilitychange", "online", "pageshow"] {
            let room = self.clone();
            browser::listen(event, move |_| {
                if !browser::is_hidden() {
                    room.line.next_socket.set(0);
                    room.poll();
                    room.tick();
                }
            });
        }
        let room = self.clone();
        // The socket gets a moment's start.
        room.line.next_poll.set(browser::now() + u64::from(TICK_MS));
        browser::spawn(async move {
            while !room.session.is_closed() {
                room.tick();
                browser::sleep(TICK_MS).await;
            }
            room.line.hang_up();
        });
    }

    fn tick(self: &Rc<Self>) {
        let (line, now) = (&self.line, browser::now());
        let open = line.socket.borrow().is_some();
        if open && now.abs_diff(line.heard.get()) > SILENCE_MS {
            self.lose_socket();
        } else if !open && now >= line.next_socket.get() {
            self.connect();
        }
        if !line.is_live() && now >= line.next_poll.get() {
            self.poll();
        }
    }

    fn lose_socket(&self) {
        if self.line.is_live() {
            self.session.set_link(Link::Reconnecting);
        }
        self.line.hang_up();
    }

    /// A request went unanswered, so the socket is probably dead too.
    pub(super) fn doubt_line(&self) {
        self.lose_socket();
        self.session.set_link(Link::Reconnecting);
    }

    fn connect(self: &Rc<Self>) {
        let origin = window().location().origin().unwrap_or_default();
        let Ok(socket) = WebSocket::new(&format!(
            "ws{}{}",
            origin.trim_start_matches("http"),
            api::SOCKET
        )) else {
            return self.line.hang_up();
        };
        let room = Rc::downgrade(self);
        let listener = Closure::<dyn Fn(_)>::new(move |event: web_sys::Event| {
            if let Some(room) = room.upgrade().filter(|room| !room.session.is_closed()) {
                room.hear(event);
            }
        });
        let callback = Some(listener.as_ref().unchecked_ref());
        socket.set_onopen(callback);
        socket.set_onmessage(callback);
        socket.set_onclose(callback);
        self.line.heard.set(browser::now());
        self.line.socket.replace(Some(Socket {
            socket,
            _listener: listener,
        }));
    }

    fn hear(self: &Rc<Self>, event: web_sys::Event) {
        self.line.heard.set(browser::now());
        match &*event.type_() {
            "open" => {
                let since = self.version();
                self.line.asked_since.set(since);
                self.line.say(&Call::Watch {
                    room: self.code.to_string(),
                    token: Some(self.token.clone()),
                    since,
                });
            }
            "message" => {
                let text = event
                    .unchecked_into::<MessageEvent>()
                    .data()
                    .as_string()
                    .unwrap_or_default();
                // A frame from a newer server that we cannot read is made up for by the next update.
                if let Some(frame) = json::read(&text) {
                    self.take_frame(frame);
                }
            }
            _ => self.lose_socket(),
        }
    }

    fn take_frame(self: &Rc<Self>, frame: Frame) {
        match frame {
            Frame::Welcome(reply) => {
                self.session.presence.set(reply.presence.clone());
                let since = if self.line.live.replace(true) {
                    None
                } else {
                    self.line.asked_since.get()
                };
                let since = if reply.update.is_none() {
                    self.version()
                } else {
                    since
                };
                self.line.failures.set(0);
                self.take_reply(since, reply);
                self.reach(Link::Live);
            }
            Frame::Update(update) => self.take_update(update),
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

    pub(super) fn poll(self: &Rc<Self>) {
        if self.line.polling.replace(true) {
            return;
        }
        let room = self.clone();
        browser::spawn(async move {
            let since = room.version();
            let answer = answered(
                PATIENCE_MS,
                api::look_at_room(room.code.to_string(), Some(room.token.clone()), since),
            )
            .await;
            room.line.polling.set(false);
            match answer {
                _ if room.session.is_closed() => {}
                Ok(reply) => {
                    room.take_reply(since, reply);
                    room.reach(if room.line.is_live() {
                        Link::Live
                    } else {
                        Link::Polling
                    });
                }
                Err(_) if room.line.is_live() => {}
                Err(failure) => room.fail(failure),
            }
        });
    }

    fn reach(&self, link: Link) {
        let was_away = !matches!(
            self.session.link.get_untracked(),
            Link::Live | Link::Polling
        );
        self.session.set_link(link);
        if was_away {
            self.relieve_stand_ins();
        }
    }

    fn fail(&self, failure: Failure) {
        let pause = match failure.error {
            Fault::Unreachable => return self.session.set_link(Link::Reconnecting),
            Fault::Storage | Fault::Limit if self.version().is_some() => {
                return self.session.set_link(Link::Reconnecting);
            }
            // Asking again would only use up this address's guesses.
            Fault::NoRoom | Fault::Unreadable => u32::MAX.into(),
            _ => LONGEST_PAUSE_MS / 2,
        };
        self.line.next_poll.set(browser::now() + pause);
        self.line.next_socket.set(browser::now() + pause);
        self.session.set_link(Link::Closed(failure.message));
    }
}
