//! The bot that takes one decision for a player whose time has run out.

use super::Bot;
use crate::rules::{
    castaway::{Action, CastawayView, Caution},
    seat::Seat,
};

/// The decision that play is waiting for. Whether to risk their life is left to the player.
pub fn deputise(view: &CastawayView, seat: Seat) -> Option<Action> {
    let bot = Bot {
        view,
        seat,
        me: view.player(seat),
    };
    let advised = bot.play().map(|advice| advice.action);
    let mut choices = advised.into_iter().chain([Action::Roll, Action::EndTurn]);
    choices.find(|action| {
        view.check(seat, action).is_ok()
            && !matches!(view.caution(seat, action), Some(Caution::MayKill(_)))
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{
        bots::castaway::advise,
        rules::{
            Rules,
            castaway::{Game, Island, Mode, Setting},
            chance::Seeded,
        },
    };

    /// With nobody to share or eat, ailments pile up, so these games are full of deadly draws.
    #[test]
    fn it_always_has_a_move_and_never_makes_a_draw_that_could_kill() {
        let (mut draws, mut risks_declined) = (0, 0);
        for seed in 0..60 {
            let setting = Arc::new(Setting {
                island: Island::built_in().remove(seed % 3),
                mode: Mode::ALL[seed / 3 % Mode::ALL.len()],
                ..Setting::default()
            });
            let chance = &mut Seeded::from_number(seed as u64);
            let (mut game, _) = Game::new(setting, 3 + seed % 4, chance);
            for _ in 0..400 {
                let before = game.view().clone();
                let Some(seat) = before.waiting_on() else {
                    break;
                };
                let action = deputise(&before, seat).unwrap_or_else(|| panic!("seed {seed}"));
                game.apply(seat, &action, chance).unwrap();
                assert_eq!(game.view().death(), None, "seed {seed}");
                if game.view().cards_drawn() > before.cards_drawn() {
                    // Judged where they drew, as a lit signal there may cook their cure.
                    let mut there = before.clone();
                    if let Action::Move(to) = action {
                        there.position.tabletop.players[seat.index()].at = to;
                    }
                    assert!(!there.death_odds(seat).is_possible(), "seed {seed}");
                    draws += 1;
                }
                let bolder = advise(&before, seat).and_then(|it| before.caution(seat, &it.action));
                risks_declined += usize::from(matches!(bolder, Some(Caution::MayKill(_))));
            }
        }
        assert!(
            draws > 1000 && risks_declined > 100,
            "{draws} {risks_declined}"
        );
    }
}
