//! What happened at a table. The log and the replay are drawn from this, never by running
//! commands again, so a rules fix cannot rewrite history.

use serde::{Deserialize, Serialize};

use crate::rules::{castaway, leftovers, seat::Seat};

/// The public results of one command.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub version: u32,
    /// The seat that played, if this was a move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    pub events: Vec<Event>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Leftovers(leftovers::Event),
    Castaway(castaway::Event),
    Said {
        name: String,
        text: String,
    },
    /// Someone came, went or changed seats.
    Notice(String),
}

impl Entry {
    /// Whether this is part of the game, as against talk and comings and goings.
    pub fn is_play(&self) -> bool {
        matches!(
            self.events.first(),
            Some(Event::Leftovers(_) | Event::Castaway(_))
        )
    }

    /// Who said what, if this is a chat line.
    pub fn said(&self) -> Option<(&str, &str)> {
        match self.events.first()? {
            Event::Said { name, text } => Some((name, text)),
            _ => None,
        }
    }

    /// The log's lines for this entry.
    pub fn tell(&self, names: &[String]) -> Vec<String> {
        let lines = self.events.iter().filter_map(|event| match event {
            Event::Leftovers(event) => event.tell(names),
            Event::Castaway(event) => event.tell(names),
            Event::Notice(notice) => Some(notice.clone()),
            Event::Said { .. } => None,
        });
        lines.collect()
    }
}
