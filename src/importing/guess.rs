//! What the importer shows of its guess, and how a person overrules it.

use std::collections::BTreeMap;

use crate::{rules::leftovers::Ink, table::ContentKind};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Meaning {
    SpacesBefore,
    SpacesAfter,
    /// The number of the space that the row's word is on.
    Position,
    Words,
    PinkWords,
    Ink,
    Chamber,
    /// Anything that can be typed in a track.
    Track,
    Card,
    Count,
    Hands,
    Skipped,
}

impl Meaning {
    pub fn all(kind: ContentKind) -> &'static [Meaning] {
        use Meaning::*;
        match kind {
            ContentKind::Map => &[
                SpacesBefore,
                SpacesAfter,
                Position,
                Words,
                PinkWords,
                Ink,
                Chamber,
                Track,
                Skipped,
            ],
            ContentKind::Deck => &[Card, Count, Hands, Skipped],
            ContentKind::Island => &[],
        }
    }

    /// Its name in `check --json` and in the catalogue.
    pub fn key(self) -> &'static str {
        match self {
            Self::SpacesBefore => "spaces-before",
            Self::SpacesAfter => "spaces-after",
            Self::Position => "position",
            Self::Words => "words",
            Self::PinkWords => "pink-words",
            Self::Ink => "ink",
            Self::Chamber => "chamber",
            Self::Track => "track",
            Self::Card => "card",
            Self::Count => "count",
            Self::Hands => "hands",
            Self::Skipped => "skipped",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Column {
    /// Counted from 0.
    pub index: usize,
    /// Its heading, or else the first of its cells.
    pub label: String,
    pub meaning: Meaning,
}

/// The top of a sheet, less its empty columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub columns: Vec<Column>,
    pub has_headings: bool,
    /// Each row's line, and its cell in each of `columns`.
    pub rows: Vec<(usize, Vec<String>)>,
    /// How many rows follow those.
    pub more: usize,
}

/// How a list of words was laid along a track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread {
    pub entries: usize,
    pub spaces: usize,
    /// The shortest track that holds it.
    pub least: usize,
}

/// Something with two readings. The first stands in until it is answered.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    Column {
        index: usize,
        label: String,
        readings: [Meaning; 2],
    },
    /// Black, or pink?
    Ink { line: usize, typed: String },
    /// Printed words, or a title or header row?
    FirstRow { line: usize, text: String },
}

/// What a person has decided. Whatever is left unset is guessed.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub kind: Option<ContentKind>,
    pub columns: BTreeMap<usize, Meaning>,
    pub inks: BTreeMap<String, Ink>,
    pub first_row_is_heading: Option<bool>,
    /// The length of a map that is made from a list.
    pub spaces: Option<usize>,
    /// The name for a sheet or a list that gives none.
    pub untitled: Option<fn(ContentKind) -> String>,
}

impl Choices {
    /// Takes a question's first reading, 0, or its second, 1.
    pub fn answer(&mut self, question: &Question, reading: usize) {
        match question {
            Question::Column {
                index, readings, ..
            } => _ = self.columns.insert(*index, readings[reading]),
            Question::Ink { typed, .. } => {
                _ = self
                    .inks
                    .insert(typed.clone(), [Ink::Black, Ink::Pink][reading])
            }
            Question::FirstRow { .. } => self.first_row_is_heading = Some(reading == 1),
        }
    }

    /// The reading that was taken. It is 2 for a column that was given some third meaning.
    pub fn answer_to(&self, question: &Question) -> Option<usize> {
        Some(match question {
            Question::Column {
                index, readings, ..
            } => {
                let chosen = self.columns.get(index)?;
                readings.iter().position(|it| it == chosen).unwrap_or(2)
            }
            Question::Ink { typed, .. } => (*self.inks.get(typed)? == Ink::Pink).into(),
            Question::FirstRow { .. } => self.first_row_is_heading?.into(),
        })
    }
}

/// What was left out. Columns sort before rows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Skip {
    /// Counted from 1. `text` is its heading, or else the first of its cells.
    Column {
        number: usize,
        text: String,
    },
    Row {
        line: usize,
        text: String,
    },
}
