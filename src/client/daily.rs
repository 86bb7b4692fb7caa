//! Opening a day's game on this device.

use std::sync::Arc;

use super::{
    browser, language,
    records::attempt_or_new,
    rooms, shelf,
    storage::{deleted::Thing, games, index, records::put_attempt},
};
use crate::{
    rules::{
        castaway,
        daily::{Daily, Day, Dungeon, Isle, has_words},
        leftovers::{self, check_name},
    },
    table::{Kind, Setting, Table, records::Attempt, saved::Save},
    wording,
};

pub enum Opened {
    /// The first attempt's id, whether it is new, under way or over.
    First(String),
    /// The first attempt has been erased, so this is a new game that does not count.
    Practice(String),
}

pub fn of(kind: Kind, day: Day) -> Daily {
    match kind {
        Kind::Leftovers => Daily::dungeon(day),
        Kind::Castaway => Daily::island(day),
    }
}

/// A day's story is told in the screens' language, which must have been fetched.
/// None if a translation has given the day a name that no map or island may have.
pub fn setting(kind: Kind, daily: Daily) -> Option<Setting> {
    let (day, name) = (daily.day, wording::daily::name(kind, daily.day));
    Some(match kind {
        Kind::Leftovers => {
            let language = Some(language::of_stories())
                .filter(has_words)
                .unwrap_or_default();
            let map = Dungeon(day).map(&name, &language, daily.par)?;
            Setting::Leftovers(Arc::new(leftovers::Setting::on(map)))
        }
        Kind::Castaway => Setting::Castaway(Arc::new(castaway::Setting {
            island: Isle(day).island(&name)?,
            deck: Isle(day).deck(&wording::daily::twist(kind, day).0)?,
            ..castaway::Setting::default()
        })),
    })
}

/// This device's player, and two bots.
pub fn seats() -> Vec<(String, bool)> {
    let bots = [false, true, true];
    let mut names = Vec::from_iter(check_name(&rooms::own_name()).ok());
    while names.len() < bots.len() {
        names.push(wording::names::spare(&names));
    }
    names.into_iter().zip(bots).collect()
}

/// None as for [`setting`].
pub fn open(kind: Kind, day: Day) -> Option<Opened> {
    let attempt = attempt_or_new(kind, day);
    if let Some(listed) = games::listed(&attempt.game) {
        let item = games::item(&attempt.game);
        let place = listed.summary.map(|summary| summary.place);
        // Until it has been played, it follows a change of language.
        if attempt.begun || place.as_deref() == Some(setting(kind, of(kind, day))?.place()) {
            if index::get(&item).is_some_and(|listing| listing.deleted.is_some()) {
                Thing::Listed(item).put_back();
            }
            put_attempt(kind, day, &attempt);
            return Some(Opened::First(attempt.game));
        }
        Thing::Listed(item).delete();
    }
    let (daily, chance) = (of(kind, day), browser::fresh_chance());
    let begun = Table::daily_on_one_device(setting(kind, daily)?, daily, &seats(), chance);
    let ((table, journal), played) = (begun.ok()?, browser::now_in_seconds());
    let game = shelf::add(&Save {
        table,
        journal,
        played,
    });
    if attempt.begun {
        return Some(Opened::Practice(game));
    }
    let attempt = Attempt { game, ..attempt };
    put_attempt(kind, day, &attempt);
    Some(Opened::First(attempt.game))
}
