//! What a game asks of one person with two bots: their taps, and their waits.

use std::sync::Arc;

use super::{Policy, pause, playout::MOST_ACTIONS};
use crate::rules::castaway::{Action, CastawayView, Game, Setting};
use crate::rules::chance::Seeded;
use crate::rules::seat::{SEATS, Seat};
use crate::rules::{Outcome, Rules};

const PERSON: Seat = Seat(0);

/// A person's time for each tap, thinking and reading included. `docs/balance.md` derives it.
const MS_PER_TAP: u32 = 4400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sitting {
    pub won: bool,
    pub rounds: u32,
    pub taps: u32,
    pub bot_moves: u32,
    /// The bots' pauses, added up.
    pub waiting_ms: u32,
}

impl Sitting {
    /// Plays a game in which the person takes every hint.
    pub fn play(setting: Arc<Setting>, seed: u64) -> Sitting {
        let mut chance = Seeded::from_number(seed);
        let (mut game, _) = Game::new(setting, *SEATS.start(), &mut chance);
        let mut sitting = Sitting::default();
        for _ in 0..MOST_ACTIONS {
            let view = game.view();
            let Some((seat, action)) = Policy::Bot.next_action(view) else {
                break;
            };
            if seat == PERSON {
                sitting.taps += taps(view, &action);
            } else {
                sitting.bot_moves += 1;
                sitting.waiting_ms += pause(view, true);
            }
            if game.apply(seat, &action, &mut chance).is_err() {
                break;
            }
        }
        Sitting {
            won: game.outcome() == Some(Outcome::Won),
            rounds: game.view().rounds(),
            ..sitting
        }
    }

    /// An estimate of the whole game, waits included.
    pub fn length_ms(self) -> u32 {
        self.taps * MS_PER_TAP + self.waiting_ms
    }
}

/// The fewest taps that the screens take for an action.
fn taps(view: &CastawayView, action: &Action) -> u32 {
    use Action::*;
    let confirming = u32::from(view.caution(PERSON, action).is_some());
    confirming
        + match action {
            EndTurn if view.nothing_left_to_do() => 0,
            Move(_) | Fetch(_) | Shunt(_) | LaySignal { .. } | Trade(_) | Swap(_) | Discard(_) => 2,
            Roll | PlaceLetter(_) | LightSignal | PlaceFire(_) | TurnTide | EndTurn | ExtraTurn
            | Undo | Accept(_) | Decline(_) | Consume(_) | Cook(_) | Plan(_) => 1,
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_game_alone_takes_about_ten_minutes_with_under_one_of_waiting() {
        const GAMES: u32 = 24;
        let setting = Arc::new(Setting {
            short: true,
            ..Setting::default()
        });
        let sittings = (0..GAMES).map(|seed| Sitting::play(setting.clone(), seed.into()));
        let won: Vec<Sitting> = sittings.filter(|sitting| sitting.won).collect();
        let seconds =
            |of: fn(&Sitting) -> u32| won.iter().map(of).sum::<u32>() / won.len() as u32 / 1000;
        let length = seconds(|it| it.length_ms());
        assert!((6 * 60..=10 * 60).contains(&length), "{length} s");
        let long_waits = won.iter().filter(|it| it.waiting_ms >= 60_000).count();
        assert!(long_waits * 5 <= won.len(), "{won:?}");
    }
}
