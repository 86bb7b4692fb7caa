//! The fields that `/api/v1` promises and stored games no longer have: discards as 27 counts, and
//! notices as English. They are sent beside what replaced them, which is all that the app reads.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    rules::{
        castaway::{self, Plans, Tabletop, Trade},
        seat::Seat,
    },
    table::{Entry, Event, Notice, play::dispatch::Position, saved::FORMAT_1_CARDS},
};

#[derive(Serialize)]
struct SentTabletop<'a> {
    #[serde(flatten)]
    tabletop: &'a Tabletop,
    #[serde(skip_serializing_if = "Option::is_none")]
    discards: Option<[usize; FORMAT_1_CARDS.len()]>,
}

impl<'a> SentTabletop<'a> {
    fn of(tabletop: &'a Tabletop) -> Self {
        let pile = Some(tabletop.discards).filter(|pile| !pile.is_empty());
        let discards = pile.map(|pile| FORMAT_1_CARDS.map(|card| pile.count(card)));
        Self { tabletop, discards }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum SentPosition<'a> {
    Castaway {
        scene: Box<SentTabletop<'a>>,
        #[serde(skip_serializing_if = "<[Trade]>::is_empty")]
        offers: &'a [Trade],
        #[serde(skip_serializing_if = "Option::is_none")]
        undo: Option<Seat>,
        #[serde(skip_serializing_if = "Option::is_none")]
        plans: Option<&'a Plans>,
    },
}

pub fn position<S: Serializer>(position: &Option<Position>, out: S) -> Result<S::Ok, S::Error> {
    let Some(Position::Castaway(position)) = position else {
        return position.serialize(out);
    };
    let castaway::Position {
        tabletop,
        offers,
        undo,
        plans,
    } = &**position;
    let (scene, undo) = (Box::new(SentTabletop::of(tabletop)), *undo);
    SentPosition::Castaway {
        scene,
        offers,
        undo,
        plans: Some(plans).filter(|plans| **plans != Plans::default()),
    }
    .serialize(out)
}

#[derive(Serialize)]
struct SentEntry<'a> {
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Seat>,
    events: Vec<SentEvent<'a>>,
    /// Beside the events and not among them, where a client that predates them would fail.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notices: Vec<&'a Notice>,
    /// Apart again, from clients that know `notices` and not these. No entry has both.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    timer_notices: Vec<&'a Notice>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum SentEvent<'a> {
    Castaway(Box<WithTabletop<'a>>),
    Notice(String),
    #[serde(untagged)]
    AsStored(&'a Event),
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum WithTabletop<'a> {
    Opened(SentTabletop<'a>),
    Undone(Seat, SentTabletop<'a>),
}

impl<'a> SentEntry<'a> {
    fn of(entry: &'a Entry) -> Self {
        let Entry {
            version,
            seat,
            events,
        } = entry;
        let (mut notices, mut timer_notices) = (Vec::new(), Vec::new());
        let send = |event: &'a Event| match event {
            Event::Notice(notice) => {
                match notice {
                    Notice::SetTimer { .. } | Notice::TimedOut { .. } => timer_notices.push(notice),
                    _ => notices.push(notice),
                }
                SentEvent::Notice(notice.to_string())
            }
            Event::Castaway(castaway::Event::Opened(tabletop)) => {
                SentEvent::Castaway(Box::new(WithTabletop::Opened(SentTabletop::of(tabletop))))
            }
            Event::Castaway(castaway::Event::Undone(seat, tabletop)) => SentEvent::Castaway(
                Box::new(WithTabletop::Undone(*seat, SentTabletop::of(tabletop))),
            ),
            Event::Castaway(_)
            | Event::Leftovers(_)
            | Event::Said { .. }
            | Event::WordedNotice(_) => SentEvent::AsStored(event),
        };
        Self {
            version: *version,
            seat: *seat,
            events: events.iter().map(send).collect(),
            notices,
            timer_notices,
        }
    }
}

pub fn entries<S: Serializer>(entries: &[Entry], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(entries.iter().map(SentEntry::of))
}

#[derive(Deserialize)]
struct ReceivedEntry {
    version: u32,
    seat: Option<Seat>,
    events: Vec<Event>,
    #[serde(default)]
    notices: Vec<Notice>,
    #[serde(default)]
    timer_notices: Vec<Notice>,
}

impl From<ReceivedEntry> for Entry {
    fn from(received: ReceivedEntry) -> Self {
        let ReceivedEntry {
            version,
            seat,
            mut events,
            notices,
            timer_notices,
        } = received;
        let worded = (events.iter_mut()).filter(|event| matches!(event, Event::WordedNotice(_)));
        for (event, notice) in worded.zip(notices.into_iter().chain(timer_notices)) {
            *event = Event::Notice(notice);
        }
        Self {
            version,
            seat,
            events,
        }
    }
}

pub fn read_entries<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Entry>, D::Error> {
    let received = Vec::<ReceivedEntry>::deserialize(input)?;
    Ok(received.into_iter().map(Entry::from).collect())
}
