//! The socket that carries a room's news to one watcher.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, close_code},
    },
    http::HeaderMap,
    response::Response,
};
use tokio::time::{self, Instant};

use super::{
    headers,
    visitor::{App, Visitor},
};
use crate::{
    rooms::{Allowance, Key, News, Watcher, to_json},
    table::wire::{Call, Failure, Fault, Frame, HEARTBEAT, MAX_FRAME, Reply},
};

const QUIET: Duration = Duration::from_secs(HEARTBEAT as u64);
/// A watcher unheard for this long is pinged, and given as long again to answer or to read.
const PATIENCE: Duration = Duration::from_secs(12);
const SIGNALS_PER_MINUTE: u32 = 900;

pub async fn upgrade(
    State(app): State<Arc<App>>,
    Visitor(address): Visitor,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Failure> {
    if !headers::same_origin(&headers, app.trust_proxy) {
        return Err(Fault::Forbidden.saying(
            "The socket's Origin is not this site. A proxy must pass the Host header on.",
        ));
    }
    let pass = app.rooms.guard.open_socket(address)?;
    let upgrade = upgrade
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_frame_size(MAX_FRAME)
        .max_message_size(MAX_FRAME);
    Ok(upgrade.on_upgrade(move |socket| async move {
        let mut line = Connection {
            socket,
            version: None,
            sent: Instant::now(),
            heard: Instant::now(),
        };
        let Err(end) = line.carry(&app, address).await;
        drop(pass);
        line.close(end).await;
    }))
}

struct Connection {
    socket: WebSocket,
    /// The version that the watcher has been sent.
    version: Option<u32>,
    sent: Instant,
    heard: Instant,
}

enum End {
    Gone,
    Stopping,
    Failed(Failure),
}

impl From<Failure> for End {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl Connection {
    async fn carry(&mut self, app: &App, address: IpAddr) -> Result<std::convert::Infallible, End> {
        // Boxed, as are the other rare steps, to keep ten thousand idle tasks small.
        let mut watcher = Box::pin(self.greet(app, address)).await?;
        let mut stopping = app.stopping.clone();
        let mut stopping = std::pin::pin!(async { drop(stopping.wait_for(|stop| *stop).await) });
        let mut alarm = std::pin::pin!(time::sleep(QUIET));
        let mut signals = Allowance::full();
        loop {
            tokio::select! {
                biased;
                news = watcher.next() => match news {
                    News::Frame(text, version) => {
                        self.send(Message::Text(text)).await?;
                        self.version = version.or(self.version);
                    }
                    News::Review => {
                        let reply = Box::pin(watcher.review(self.version)).await?;
                        self.welcome(reply).await?;
                    }
                },
                () = &mut stopping => return Err(End::Stopping),
                () = &mut alarm => {
                    self.keep_alive().await?;
                    alarm.as_mut().reset((self.sent + QUIET).min(Instant::now() + QUIET));
                }
                message = self.socket.recv() => {
                    if let Some(Call::Signal(signal)) = self.read(message)?
                        && signals.take(SIGNALS_PER_MINUTE)
                    {
                        Box::pin(watcher.signal(signal)).await;
                    }
                }
            }
        }
    }

    async fn greet(&mut self, app: &App, address: IpAddr) -> Result<Watcher, End> {
        let first = time::timeout(PATIENCE, self.socket.recv())
            .await
            .map_err(|_| End::Gone)?;
        let Some(Call::Watch { room, token, since }) = self.read(first)? else {
            return Err(Fault::Malformed
                .saying("The first message says which room to watch.")
                .into());
        };
        let key = Key::if_any(token.as_deref())?;
        let (watcher, reply) = app
            .rooms
            .find(address, &room, key)
            .await?
            .watch(key, since)
            .await?;
        self.version = since;
        self.welcome(reply).await?;
        Ok(watcher)
    }

    async fn welcome(&mut self, reply: Reply) -> Result<(), End> {
        self.version = reply
            .update
            .as_ref()
            .map(|update| update.version)
            .or(self.version);
        self.send(Message::text(to_json(&Frame::Welcome(reply))))
            .await
    }

    fn read(&mut self, message: Option<Result<Message, axum::Error>>) -> Result<Option<Call>, End> {
        self.heard = Instant::now();
        match message {
            None | Some(Ok(Message::Close(_))) => Err(End::Gone),
            // If the connection broke instead, nobody will read this.
            Some(Err(_)) => Err(Fault::TooLarge
                .saying(format!("A message is at most {} KB.", MAX_FRAME / 1024))
                .into()),
            Some(Ok(Message::Text(text))) => serde_json::from_str(&text).map(Some).map_err(|why| {
                Fault::Malformed
                    .saying(format!("The message cannot be read: {why}"))
                    .into()
            }),
            Some(Ok(_)) => Ok(None),
        }
    }

    /// Pages cannot see pings, so they get heartbeats; we cannot rely on a sleeping page's script,
    /// so we ping.
    async fn keep_alive(&mut self) -> Result<(), End> {
        if self.heard.elapsed() > 2 * PATIENCE {
            return Err(End::Gone);
        }
        if self.sent.elapsed() >= QUIET {
            self.send(Message::text(to_json(&Frame::Heartbeat))).await?;
        }
        if self.heard.elapsed() > PATIENCE {
            let sent = self.sent;
            self.send(Message::Ping(Default::default())).await?;
            self.sent = sent;
        }
        Ok(())
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        let sent = time::timeout(PATIENCE, self.socket.send(message)).await;
        self.sent = Instant::now();
        sent.ok().and_then(Result::ok).ok_or(End::Gone)
    }

    async fn close(mut self, end: End) {
        let code = match end {
            End::Gone => close_code::NORMAL,
            End::Stopping => close_code::RESTART,
            End::Failed(failure) => {
                drop(
                    self.send(Message::text(to_json(&Frame::Closed(failure))))
                        .await,
                );
                close_code::POLICY
            }
        };
        drop(
            self.send(Message::Close(Some(CloseFrame {
                code,
                reason: "".into(),
            })))
            .await,
        );
    }
}
