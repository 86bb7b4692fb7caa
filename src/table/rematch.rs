//! After the game: playing again, going on to the next map, or going back to the lobby.

use std::sync::Arc;

use super::{Event, Game, Next, Refusal, Roster, Stage, Table};
use crate::rules::{
    Outcome,
    leftovers::{self, Map},
    seat::Seat,
};

const GENERATIONS: [&str; 9] = [
    "-II", "-III", "-IV", "-V", "-VI", "-VII", "-VIII", "-IX", "-X",
];

impl Table {
    pub(super) fn again(&mut self, next: Next) -> Result<Vec<Event>, Refusal> {
        let game = match &self.stage {
            Stage::Playing(game) if game.is_over() => game,
            _ => return Err(Refusal::NotOver),
        };
        let won = game.view().outcome() == Some(Outcome::Won);
        let setting = game.setting();
        let (stage, events) = match (next, game) {
            (Next::Onward, Game::Leftovers(game)) if won => {
                let played = &game.view().setting;
                let (game, events) = game.onward(Arc::new(leftovers::Setting {
                    map: next_map(&played.map),
                    strict: played.strict,
                }));
                let events = events.into_iter().map(Event::Leftovers).collect();
                (Stage::Playing(Game::Leftovers(Box::new(game))), events)
            }
            (Next::Onward, _) => return Err(Refusal::NoSurvivors),
            (next, game) => {
                if !won && matches!(game, Game::Leftovers(_)) {
                    self.roster.name_heirs();
                }
                if next == Next::Lobby {
                    (Stage::Lobby(setting), Vec::new())
                } else {
                    let (game, events) =
                        Game::new(&setting, &self.roster.names(), &mut self.chance);
                    (Stage::Playing(game), events)
                }
            }
        };
        self.stage = stage;
        self.began = self.version;
        Ok(events)
    }
}

/// The built-in map after this one. The last, and any typed map, lead to the first.
pub fn next_map(played: &Map) -> Map {
    let mut maps = Map::built_in();
    let next = maps
        .iter()
        .position(|map| map == played)
        .map_or(0, |at| at + 1);
    maps.swap_remove(next % maps.len())
}

impl Roster {
    /// Perished Leftovers stay perished: Step's seat passes to Step-II.
    fn name_heirs(&mut self) {
        for seat in Seat::all(self.seats.len()) {
            let heir = heir(&self.seats[seat.index()].name)
                .and_then(|name| self.unused_name(&name, None).ok());
            self.seats[seat.index()].name = heir.unwrap_or_else(|| self.spare_name().to_owned());
        }
    }
}

fn heir(name: &str) -> Option<String> {
    for (at, generation) in GENERATIONS.iter().enumerate() {
        if let Some(family) = name.strip_suffix(generation) {
            return GENERATIONS
                .get(at + 1)
                .map(|next| format!("{family}{next}"));
        }
    }
    Some(format!("{name}{}", GENERATIONS[0]))
}
