//! Those who played a map of The Leftovers, and what they got out with.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{chance::Seeded, seat::Seat},
    table::{Command, Entry, Kind, Player, Refusal, Sender, Setting, Table, TableView},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Party(pub Vec<Traveller>);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Traveller {
    pub name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
    /// The pink words that they got out with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub carries: Vec<String>,
}

impl Party {
    /// With nothing to carry. Each seat is a name, and whether a bot plays it.
    pub fn new(seats: Vec<(String, bool)>) -> Self {
        let traveller = |(name, bot)| Traveller {
            name,
            bot,
            carries: Vec::new(),
        };
        Self(seats.into_iter().map(traveller).collect())
    }

    /// As a finished game left them.
    pub(super) fn of(view: &TableView) -> Self {
        let places = Seat::all(view.roster.seats.len()).zip(&view.roster.seats);
        let travellers = places.map(|(seat, place)| {
            let kept = view.game.as_ref().and_then(|game| game.kept_words(seat));
            Traveller {
                name: place.name.clone(),
                bot: place.player == Player::Bot,
                carries: kept.unwrap_or_default().to_vec(),
            }
        });
        Self(travellers.collect())
    }

    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|it| it.name.clone()).collect()
    }

    fn lobby(&self, setting: Setting, chance: Seeded) -> Result<Table, Refusal> {
        let seats: Vec<_> = self.0.iter().map(|it| (it.name.clone(), it.bot)).collect();
        Table::with_seats(setting, &seats, chance)
    }

    /// Who takes the place of a party that has perished (rule 27).
    pub(super) fn heirs(&self) -> Self {
        let mut heirs = self.clone();
        let setting = Kind::Leftovers.default_setting();
        if let Ok(mut table) = self.lobby(setting, Seeded::from_number(0)) {
            table.roster.name_heirs();
            for (heir, name) in heirs.0.iter_mut().zip(table.roster.names()) {
                heir.name = name;
            }
        }
        heirs
    }

    /// Their next game, on one device, with all that they carry.
    pub fn set_out(
        &self,
        setting: Setting,
        chance: Seeded,
    ) -> Result<(Table, Vec<Entry>), Refusal> {
        let mut table = self.lobby(setting, chance)?;
        for (place, traveller) in table.roster.seats.iter_mut().zip(&self.0) {
            place.keeps.clone_from(&traveller.carries);
        }
        let opening = table.apply(Sender::alone(), 0, &Command::start(self.0.len()))?;
        Ok((table, vec![opening]))
    }
}
