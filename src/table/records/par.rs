//! Castaway's par: the median length of the bots' wins. docs/balance.md gives the method.

use crate::rules::{
    castaway::{CastawayView, Deck, Island, Mode},
    seat::SEATS,
};

/// By island, then Easy, Standard and Hard, then the full game and the short, then 3 to 6 seats.
const ROUNDS: [[[[u8; 4]; 2]; 3]; 3] = [
    [
        [[28, 22, 19, 15], [20, 16, 13, 11]],
        [[37, 30, 24, 20], [23, 17, 15, 12]],
        [[36, 28, 24, 19], [24, 19, 17, 14]],
    ],
    [
        [[28, 22, 18, 15], [20, 16, 13, 11]],
        [[38, 30, 25, 20], [23, 17, 14, 13]],
        [[37, 29, 23, 20], [24, 19, 16, 13]],
    ],
    [
        [[32, 25, 21, 18], [22, 17, 14, 12]],
        [[40, 34, 28, 23], [25, 20, 16, 14]],
        [[42, 34, 28, 22], [27, 22, 18, 15]],
    ],
];

/// With the standard deck, on the built-in island of that number.
pub fn castaway_par(island: usize, mode: Mode, short: bool, seats: usize) -> Option<u8> {
    let mode = Mode::ALL.iter().position(|it| *it == mode)?;
    let by_seats = ROUNDS.get(island)?[mode][usize::from(short)];
    by_seats.get(seats.checked_sub(*SEATS.start())?).copied()
}

/// None for a player's own island or deck, which no bot has measured.
pub(super) fn of(game: &CastawayView) -> Option<u8> {
    let setting = Some(&game.setting).filter(|it| it.deck == Deck::default())?;
    let mut islands = Island::built_in().into_iter();
    let island = islands.position(|it| it == setting.island)?;
    castaway_par(island, setting.mode, setting.short, game.seats())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{
        bots::{Tally, Trial, castaway::Policy, leftovers::suggest_par},
        rules::castaway::Setting,
    };

    #[test]
    fn par_is_near_what_todays_bots_take() {
        for (island, mode, short, seats) in
            [(0, Mode::Standard, true, 3), (2, Mode::Easy, false, 6)]
        {
            let setting = Setting {
                island: Island::built_in().swap_remove(island),
                mode,
                short,
                ..Setting::default()
            };
            let trial = Trial::Castaway(Arc::new(setting), Policy::Bot);
            let mut tally = Tally::default();
            (0..40).for_each(|number| tally.add(trial.play(seats, 1, number)));
            let par = castaway_par(island, mode, short, seats).unwrap();
            let median = suggest_par(&tally.wins).unwrap();
            assert!(median.abs_diff(par.into()) <= 3, "{median} against {par}");
        }
    }
}
