//! Keeping the records as games are played, on this device and in rooms.

pub use super::storage::records::{are_any, attempt, attempts, finish, finishes};
use super::{
    browser, shelf,
    storage::{
        Progress, games,
        index::{self, GAME},
        records::{put_attempt, put_finish},
    },
};
use crate::{
    rules::daily::Day,
    table::{
        Kind, TableView,
        records::{Attempt, Finish, Score, Streak},
    },
};

/// By the device's own clock and time zone.
pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    let (month, day) = (now.get_month() as u8 + 1, now.get_date() as u8);
    Day::new(now.get_full_year() as i32, month, day).unwrap_or(Day::FIRST)
}

pub fn streak(today: Day) -> Streak {
    let counts = |kind, day| attempt(kind, day).is_some_and(|it| it.counts_for_streak());
    Streak::on(today, |day| {
        Kind::ALL.into_iter().any(|kind| counts(kind, day))
    })
}

/// Whether that saved game is the first attempt at one of today's.
pub fn is_todays(game: &str) -> bool {
    let mut attempts = Kind::ALL
        .into_iter()
        .filter_map(|kind| attempt(kind, today()));
    attempts.any(|it| it.game == game)
}

/// The attempt at a day, which is new if that day has never been opened.
pub(super) fn attempt_or_new(kind: Kind, day: Day) -> Attempt {
    let new = || Attempt::opened("", day, today(), browser::now_in_seconds());
    attempt(kind, day).map_or_else(new, |it| it.seen_again(day, today()))
}

/// A day's game in a room may take days, or never be finished. So it saves the day for the streak
/// now, and becomes the first attempt only as it ends.
pub(super) fn note_room(view: &TableView, id: &str) {
    if view.outcome().is_some() {
        note_move(view, id);
    } else if let Some(daily) = view.daily {
        let kind = view.setting.kind();
        put_attempt(kind, daily.day, &attempt_or_new(kind, daily.day));
    }
}

/// A move has been made in the game that is shelved as `id`.
pub(super) fn note_move(view: &TableView, id: &str) {
    if let Some(daily) = view.daily {
        let kind = view.setting.kind();
        let attempt = attempt_or_new(kind, daily.day).after_move(id, Score::of(view));
        put_attempt(kind, daily.day, &attempt);
    }
    if Finish::key(view).is_some_and(|key| finish(&key).is_none()) {
        // It is the latest, even if the clock has gone back.
        let times = finishes().into_iter().map(|it| it.at.saturating_add(1));
        keep(view, id, times.fold(browser::now_in_seconds(), u32::max));
    }
}

fn keep(view: &TableView, id: &str, at: u32) {
    if let Some(key) = Finish::key(view).filter(|key| finish(key).is_none())
        && let Some(new) = Finish::of(view, id, at)
    {
        put_finish(&key, &new);
    }
}

/// Counts the finished games on the shelf that have no record: those from before there were records,
/// or from a backup that is as old, and those that were imported.
pub async fn catch_up() {
    let counted: Vec<String> = finishes().into_iter().map(|it| it.game).collect();
    for (item, listing) in index::all() {
        let Some((id, listed)) = item.strip_prefix(GAME).zip(games::of(&listing)) else {
            continue;
        };
        let is_over = (listed.summary.as_ref()).is_some_and(|it| is_over(it.progress));
        if is_over
            && !counted.iter().any(|game| game == id)
            && let Some(view) = shelf::view(id).await
        {
            keep(&view, id, listed.played);
        }
    }
}

fn is_over(progress: Progress) -> bool {
    use Progress::*;
    match progress {
        Lobby | Writing { .. } | Stranded { .. } => false,
        Escaped { .. } | Perished { .. } | Rescued { .. } | Lost { .. } => true,
    }
}
