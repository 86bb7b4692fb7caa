//! Rebuilding the games that a room played over before rooms kept them.
//!
//! A story's journal holds all of it but its laughs and corrections. Castaway's names neither the
//! island nor the players, so it is rebuilt only if nothing has been chosen or arranged since.

use std::sync::Arc;

use super::Save;
use crate::{
    rules::{
        castaway::{self, CastawayView, Tabletop},
        chance::Seeded,
        leftovers::{self, LeftoversView, Retelling},
        seat::Seat,
    },
    table::{
        Entry, Event, GameView, Laughs, MemberId, Notice, Place, Player, Roster, Setting, TableView,
    },
};

/// A row of the journal: its entry, and the member who sent it, if a person did.
pub type Sent = (Entry, Option<MemberId>);

pub struct Recovered {
    /// With no journal.
    pub save: Save,
    pub players: Vec<MemberId>,
}

/// The games before `next`, the latest first. `journal` has no chat, and runs up to `next`'s version.
pub fn recover(journal: &[Sent], next: &TableView, chance: fn() -> Seeded) -> Vec<Recovered> {
    let mut openings: Vec<usize> = (0..journal.len())
        .filter(|at| opens(&journal[*at].0))
        .collect();
    let is_later = |at: &usize| journal[*at].0.version > next.began;
    let mut end = openings
        .iter()
        .copied()
        .find(is_later)
        .unwrap_or(journal.len());
    openings.retain(|at| !is_later(at));
    let (mut games, mut version, mut same_table) = (Vec::new(), next.began, Some(next));
    for start in openings.into_iter().rev() {
        let rows = &journal[start..end];
        same_table = same_table.filter(|_| changes_nothing(rows, end == journal.len()));
        let began = began_before(journal, start);
        let rebuilt = rebuild(rows, (began, version), same_table, chance());
        games.extend(rebuilt.map(|save| {
            Recovered {
                save,
                players: rows
                    .iter()
                    .filter(|(entry, _)| entry.is_play())
                    .filter_map(|row| row.1)
                    .collect(),
            }
        }));
        (end, version) = (start, began);
    }
    games
}

fn opens(entry: &Entry) -> bool {
    matches!(
        entry.events.first(),
        Some(
            Event::Leftovers(leftovers::Event::Began { .. })
                | Event::Castaway(castaway::Event::Opened(_))
        )
    )
}

fn ends_early(entry: &Entry) -> bool {
    matches!(entry.events[..], [Event::Notice(Notice::Ended { .. })])
}

/// The rows since the last move, the latest first.
fn after_play(rows: &[Sent]) -> impl Iterator<Item = &Entry> {
    let entries = rows.iter().rev().map(|(entry, _)| entry);
    entries.take_while(|entry| !entry.is_play())
}

fn began_before(journal: &[Sent], opening: usize) -> u32 {
    let earlier = &journal[..opening];
    if !earlier.is_empty() && after_play(earlier).count() == earlier.len() {
        return 0;
    }
    let ending = after_play(earlier).find(|entry| ends_early(entry));
    ending
        .unwrap_or(&journal[opening].0)
        .version
        .saturating_sub(1)
}

/// Whether the setting and the seats outlived this game. Choosing and arranging leave entries with no
/// events, as does going back to the lobby.
fn changes_nothing(rows: &[Sent], is_in_lobby: bool) -> bool {
    let is_silent = |entry: &&Entry| entry.events.is_empty() && entry.seat.is_none();
    let reseats = |entry: &Entry| {
        use Notice::*;
        matches!(
            entry.events[..],
            [
                Event::Notice(SatDown { .. } | TookSeat { .. } | Removed { .. })
                    | Event::WordedNotice(_)
            ]
        )
    };
    let silent = after_play(rows).filter(is_silent).count();
    let was_ended = after_play(rows).any(ends_early);
    // With no lobby between two games, there was no choosing either.
    let is_rematch = !is_in_lobby && !was_ended && silent == 0;
    is_rematch || silent <= usize::from(!was_ended) && !after_play(rows).any(reseats)
}

fn rebuild(
    rows: &[Sent],
    (began, version): (u32, u32),
    same_table: Option<&TableView>,
    chance: Seeded,
) -> Option<Save> {
    let (mut story, mut tabletop) = (Retelling::default(), Tabletop::default());
    for event in rows.iter().flat_map(|(entry, _)| &entry.events) {
        match event {
            Event::Leftovers(event) => story.apply(event),
            Event::Castaway(event) => tabletop.apply(event),
            Event::Said { .. } | Event::Notice(_) | Event::WordedNotice(_) => {}
        }
    }
    let (setting, names, game) = match (story.setting, same_table.map(|view| &view.setting)) {
        (Some(setting), _) => {
            let position = story.position;
            let names = position
                .leftovers
                .iter()
                .map(|it| it.name.clone())
                .collect();
            let view = Arc::new(LeftoversView {
                setting: setting.clone(),
                position,
            });
            (
                Setting::Leftovers(setting),
                names,
                GameView::Leftovers(view),
            )
        }
        (None, Some(Setting::Castaway(setting))) => {
            let position = castaway::Position {
                tabletop,
                ..Default::default()
            };
            let view = Arc::new(CastawayView {
                setting: setting.clone(),
                position,
            });
            let names = same_table?.roster.names();
            (
                Setting::Castaway(setting.clone()),
                names,
                GameView::Castaway(view),
            )
        }
        (None, Some(Setting::Leftovers(_)) | None) => return None,
    };
    let view = TableView {
        version,
        step: 0,
        began,
        roster: seated(names, rows),
        daily: same_table
            .filter(|it| it.setting == setting)
            .and_then(|it| it.daily),
        setting,
        game: Some(game),
        laughs: Laughs::default(),
        id: None,
    };
    let mut save = Save::moved(&view, &[], chance, 0);
    save.table.identify();
    save.validate().is_ok().then_some(save)
}

/// A seat is a bot's if it moved, and never by a person's command.
fn seated(names: Vec<String>, rows: &[Sent]) -> Roster {
    let place = |(seat, name): (Seat, String)| {
        let mut moves = rows
            .iter()
            .filter(|(entry, _)| entry.seat == Some(seat))
            .peekable();
        let is_bot = moves.peek().is_some() && moves.all(|(_, by)| by.is_none());
        Place::new(name, Player::of(Roster::HOST, is_bot))
    };
    Roster {
        seats: Seat::all(names.len()).zip(names).map(place).collect(),
        ..Roster::new()
    }
}
