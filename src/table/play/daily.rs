//! A table that plays a day's game: every game at it gets that day's deal and dice.

use std::mem;

use crate::{
    rules::{chance::Seeded, daily::Daily},
    table::{Command, Entry, Refusal, Sender, Setting, Table},
};

impl Table {
    /// A lobby for a day's game. `chance` is for any other game that is played there later.
    pub fn for_daily(setting: Setting, daily: Daily, chance: Seeded) -> Self {
        Self {
            daily: Some(daily),
            ..Self::new(setting, chance)
        }
    }

    /// A day's game under way, with the seats that [`Self::on_one_device`] takes.
    pub fn daily_on_one_device(
        setting: Setting,
        daily: Daily,
        seats: &[(String, bool)],
        chance: Seeded,
    ) -> Result<(Self, Vec<Entry>), Refusal> {
        let mut table = Self::with_seats(setting, seats, chance)?;
        table.daily = Some(daily);
        let opening = table.apply(Sender::alone(), 0, &Command::start(seats.len()))?;
        Ok((table, vec![opening]))
    }

    /// Before each game. Anyone can work out a day's dice, so no other game may go on with them.
    pub(in crate::table) fn take_up_dice(&mut self) {
        if let Some(own) = self.own_chance.take() {
            self.chance = own;
        }
        let Some(daily) = self.daily else {
            return;
        };
        self.own_chance = Some(mem::replace(&mut self.chance, daily.chance()));
        // Everyone starts a day alike.
        for place in &mut self.roster.seats {
            place.keeps.clear();
        }
    }
}
