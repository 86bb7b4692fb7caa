//! The rooms that this device has been in, and its token for each. A token goes only to a server that
//! is known to have its room.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Library, requests::PATIENCE_MS};
use crate::{
    client::platform::Network,
    table::{
        Code, Kind, Summary,
        wire::{Failure, Fault, Opening, OwnRoom},
    },
};

const ROOMS: &str = "room.";
const OWN_NAME: &str = "own-name";
/// Where the first release kept it, as plain text.
const EARLIER_NAME: &str = "name";
/// An upload may be large.
const CREATE_PATIENCE_MS: u32 = 20_000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub token: String,
    /// The game being played there, once this device has joined.
    pub joined: Option<Kind>,
    /// In seconds since 1970, as is `deleted`.
    pub seen: u32,
    pub summary: Option<Summary>,
    pub deleted: Option<u32>,
    /// The version up to which the chat has been read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub read: Option<u32>,
    /// The server has since said that there is no such room, or no such member.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gone: bool,
    /// Whether the room is on each server that has been asked, by its address.
    #[serde(default)]
    pub servers: BTreeMap<String, bool>,
    /// The version up to which the room's games have been shelved.
    #[serde(default)]
    pub collected: u32,
    /// When the game began whose end the player saw. It is no news, however late it is shelved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub witnessed: Option<u32>,
}

impl Visit {
    pub fn own_room(&self, code: Code) -> OwnRoom {
        OwnRoom {
            room: code.to_string(),
            token: self.token.clone(),
            read: self.read,
        }
    }
}

fn key(code: Code) -> String {
    format!("{ROOMS}{code}")
}

fn origin(address: &str) -> Vec<&str> {
    address.split('/').take(3).collect()
}

impl Library {
    pub fn visit(&self, code: Code) -> Option<Visit> {
        self.small.get(&key(code))
    }

    pub(super) fn visits(&self) -> Vec<(Code, Visit)> {
        let codes = self.small.keys(ROOMS).into_iter();
        let codes = codes.filter_map(|code| Code::read(&code).ok());
        codes
            .filter_map(|code| Some((code, self.visit(code)?)))
            .collect()
    }

    pub(super) fn put_visit(&self, code: Code, visit: &Visit) -> bool {
        let saved = self.small.set(&key(code), visit);
        self.changes.notify();
        saved
    }

    pub fn change_visit(&self, code: Code, change: impl FnOnce(&mut Visit)) {
        if let Some(before) = self.visit(code) {
            let mut visit = before.clone();
            change(&mut visit);
            if visit != before {
                self.put_visit(code, &visit);
            }
        }
    }

    /// Whether this server has the room. None until it has been asked.
    pub(super) fn is_here(&self, visit: &Visit) -> Option<bool> {
        visit.servers.get(&self.server).copied()
    }

    /// Whether it belongs to another copy of the app. One from another origin came in a backup, and may
    /// be this very server by another name.
    pub(super) fn is_elsewhere(&self, visit: &Visit) -> bool {
        let mut homes = visit.servers.iter().filter(|(_, has_it)| **has_it);
        match self.is_here(visit) {
            Some(is_here) => !is_here && homes.next().is_some(),
            None => homes.any(|(address, _)| origin(address) == origin(&self.server)),
        }
    }

    /// Asks whether this server has the room, without showing it the token.
    pub(super) async fn locate(
        &self,
        network: &(impl Network + ?Sized),
        code: Code,
    ) -> Result<(), Failure> {
        let answer = self
            .answered(PATIENCE_MS, network.chat(code, None, 0))
            .await;
        let answer = answer.map(drop).or_else(|failure| match failure.error {
            Fault::Forbidden | Fault::Unreadable => Ok(()),
            _ => Err(failure),
        });
        if answer
            .as_ref()
            .err()
            .is_none_or(|failure| failure.error == Fault::NoRoom)
        {
            self.change_visit(code, |visit| {
                visit.servers.insert(self.server.clone(), answer.is_ok());
                // Another copy of the app may have been the one to say so.
                visit.gone &= answer.is_err();
            });
        }
        answer
    }

    /// This device's token for a room on this server, made on the first visit.
    pub async fn token(&self, network: &dyn Network, code: Code) -> Result<String, Failure> {
        let Some(visit) = self.visit(code) else {
            let token = self.clock.random_id(32);
            self.note_visit(code, &token, None);
            return Ok(token);
        };
        if self.is_here(&visit) != Some(true) {
            self.locate(network, code).await?;
        }
        Ok(visit.token)
    }

    /// Records a visit now. `summary` is given once this device has joined.
    pub fn note_visit(&self, code: Code, token: &str, summary: Option<Summary>) {
        let before = self.visit(code).filter(|visit| visit.token == token);
        let mut visit = Visit {
            token: token.to_owned(),
            joined: summary.as_ref().map(|summary| summary.game),
            seen: self.clock.now_in_seconds(),
            summary,
            deleted: None,
            gone: false,
            ..before.unwrap_or_default()
        };
        visit.servers.insert(self.server.clone(), true);
        self.put_visit(code, &visit);
    }

    /// This server has no such room. A token that was made only to ask is of no use to any other.
    pub fn forget_wrong_code(&self, code: Code) {
        if self
            .visit(code)
            .is_some_and(|visit| visit.joined.is_none() && visit.servers.len() == 1)
        {
            self.small.remove(&key(code));
        }
    }

    /// Whether storage has refused the token. Refusing only a later note of the visit loses no seat.
    pub fn is_seat_at_risk(&self, code: Code) -> bool {
        let stored = || self.small.stored_text(&key(code)).unwrap_or_default();
        self.small.is_unsaved(&key(code))
            && self
                .visit(code)
                .is_some_and(|now| !stored().contains(&now.token))
    }

    /// Makes a room with this device as its host.
    pub async fn create_room(
        &self,
        network: &impl Network,
        opening: Opening,
    ) -> Result<Code, Failure> {
        let token = self.clock.random_id(32);
        let code = self
            .answered(CREATE_PATIENCE_MS, network.create(&token, opening))
            .await?;
        let code = Code::read(&code).map_err(|why| Fault::Unreachable.saying(why.to_string()))?;
        self.note_visit(code, &token, None);
        self.ask_to_persist();
        Ok(code)
    }

    /// The secret for a private link that moves this device's seats, once and for a few minutes.
    pub async fn make_seat_link(
        &self,
        network: &dyn Network,
        code: Code,
    ) -> Result<String, Failure> {
        let (token, secret) = (self.token(network, code).await?, self.clock.random_id(32));
        let asking = network.seat_link(code, &token, &secret);
        self.answered(PATIENCE_MS, asking).await.map(|()| secret)
    }

    /// The name to offer on joining a room.
    pub fn own_name(&self) -> String {
        let name = self.small.get(OWN_NAME);
        name.or_else(|| self.small.stored_text(EARLIER_NAME))
            .unwrap_or_default()
    }

    pub fn keep_own_name(&self, name: &str) {
        self.small.set(OWN_NAME, &name);
        self.ask_to_persist();
    }
}
