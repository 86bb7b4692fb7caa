//! One entry of the journal as lines of the log.

use super::{castaway, leftovers, notices};
use crate::{
    rules::leftovers::StoryLanguage,
    table::{Entry, Event},
};

/// The lines for one entry, given the players' names by seat. Chat has none.
pub fn lines(entry: &Entry, names: &[String], story: &StoryLanguage) -> Vec<String> {
    let lines = entry.events.iter().filter_map(|event| match event {
        Event::Leftovers(event) => leftovers::line(event, names, story),
        Event::Castaway(event) => castaway::line(event, names),
        Event::Notice(notice) => Some(notices::line(notice)),
        Event::WordedNotice(sentence) => Some(sentence.clone()),
        Event::Said { .. } => None,
    });
    lines.collect()
}
