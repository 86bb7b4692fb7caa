//! What nodes tell each other through the database: who is watching, and messages that may be lost.

use std::{convert::Infallible, future::poll_fn, time::Duration};

use tokio::time::{sleep, timeout};
use tokio_postgres::AsyncMessage;

use super::queries::{PATIENCE, Postgres, silent, version};
use crate::store::{StoreError, Stored};

/// NOTIFY takes under 8,000 bytes, and each piece of a message has a heading.
const PIECE: usize = 7_900;

/// A room in the database, as far as a node needs to know whether its copy is good.
pub struct StoredRoom {
    pub code: String,
    pub version: u32,
    /// What each other live node has announced.
    pub elsewhere: Vec<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Heard {
    /// Anything said before this may have been missed.
    Listening,
    Message(String),
}

impl Postgres {
    /// Records who is watching each of these rooms here. It is believed for eight seconds.
    pub async fn announce(&self, rooms: &[(String, String)]) -> Stored<()> {
        const ANNOUNCE: &str = "
            INSERT INTO presence
            SELECT code, $1, now(), watchers FROM unnest($2::text[], $3::text[]) AS room (code, watchers)
            ON CONFLICT (code, node) DO UPDATE SET seen = now(), watchers = excluded.watchers";
        let (codes, watchers): (Vec<&str>, Vec<&str>) =
            rooms.iter().map(|(code, who)| (&**code, &**who)).unzip();
        self.query(ANNOUNCE, &[&self.node, &codes, &watchers])
            .await
            .map(drop)
    }

    pub async fn forget_old_announcements(&self) -> Stored<()> {
        const DELETE: &str = "DELETE FROM presence WHERE (code, node) IN (
            SELECT code, node FROM presence WHERE seen < now() - interval '1 minute' FOR UPDATE SKIP LOCKED
        )";
        self.query(DELETE, &[]).await.map(drop)
    }

    /// The standing of those of these rooms that exist.
    pub async fn survey(&self, codes: &[&str]) -> Stored<Vec<StoredRoom>> {
        const SURVEY: &str = "
            SELECT version, code, ARRAY(
                SELECT watchers FROM presence
                WHERE code = rooms.code AND node <> $1 AND seen > now() - interval '8 seconds'
                ORDER BY node
            ) FROM rooms WHERE code = ANY($2)";
        let standing = |row: &_| {
            Ok(StoredRoom {
                version: version(row)?,
                code: row.try_get(1)?,
                elsewhere: row.try_get(2)?,
            })
        };
        self.select(SURVEY, &[&self.node, &codes], standing).await
    }

    /// Sends a message of any length to the other nodes. This is kept out of a room's commit,
    /// where NOTIFY's one lock would make every node's commits queue for the disk in turn.
    pub async fn tell(&self, message: &str) -> Stored<()> {
        const NOTIFY: &str =
            "SELECT pg_notify('stragglers', piece) FROM unnest($1::text[]) AS piece";
        self.query(NOTIFY, &[&pieces(self.node, message)])
            .await
            .map(drop)
    }

    /// Passes on what the other nodes say, until the connection fails.
    pub async fn listen(&self, mut hear: impl FnMut(Heard)) -> StoreError {
        let Err(error) = self.listen_until_failure(&mut hear).await;
        error
    }

    async fn listen_until_failure(&self, hear: &mut impl FnMut(Heard)) -> Stored<Infallible> {
        let connecting = timeout(PATIENCE, self.config.connect(self.tls.clone()));
        let (client, mut connection) = connecting.await.map_err(|_| silent())??;
        // Asked again and again, since a line that has gone dead looks like a quiet one.
        let subscribe = async |pause| {
            sleep(pause).await;
            let asking = timeout(PATIENCE, client.batch_execute("LISTEN stragglers"));
            Stored::Ok(asking.await.map_err(|_| silent())??)
        };
        let mut subscribing = Box::pin(subscribe(Duration::ZERO));
        let (mut listening, mut message) = (false, String::new());
        loop {
            tokio::select! {
                subscribed = &mut subscribing => {
                    subscribed?;
                    subscribing.set(subscribe(PATIENCE));
                    if !std::mem::replace(&mut listening, true) {
                        hear(Heard::Listening);
                    }
                }
                arrival = poll_fn(|context| connection.poll_message(context)) => {
                    if let AsyncMessage::Notification(piece) = arrival.ok_or_else(silent)??
                        && gather(self.node, &mut message, piece.payload()) == Some(0)
                    {
                        hear(Heard::Message(std::mem::take(&mut message)));
                    }
                }
            }
        }
    }
}

/// Each is headed by its sender and how many follow it. One transaction's notifications arrive
/// together and in order, provided that no two are alike.
fn pieces(node: i64, mut message: &str) -> Vec<String> {
    let mut texts = Vec::new();
    while !message.is_empty() {
        let (text, rest) = message.split_at(message.floor_char_boundary(PIECE));
        texts.push(text);
        message = rest;
    }
    let numbered = (0..texts.len()).rev().zip(texts);
    numbered
        .map(|(to_come, text)| format!("{node} {to_come} {text}"))
        .collect()
}

/// Adds another node's piece to `message`, and says how many are still to come.
fn gather(node: i64, message: &mut String, piece: &str) -> Option<usize> {
    let (sender, rest) = piece.split_once(' ')?;
    let (to_come, text) = rest.split_once(' ')?;
    let to_come = to_come
        .parse()
        .ok()
        .filter(|_| sender.parse() != Ok(node))?;
    message.push_str(text);
    Some(to_come)
}
