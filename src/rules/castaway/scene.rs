//! What lies on the table, and how each event changes it. No rule is judged here.

use serde::{Deserialize, Serialize};

use super::card::take;
use super::{Card, Event, Patch, Pile, Square, is_default};
use crate::rules::Outcome;
use crate::rules::seat::Seat;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub at: Square,
    #[serde(default, skip_serializing_if = "is_default")]
    pub items: Vec<Card>,
    /// Event cards whose effect has not ended.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ailments: Vec<Card>,
    /// How many more turns a Pitfall! holds them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pit: u8,
    /// Whether they have had their one chew of the Gum.
    #[serde(default, skip_serializing_if = "is_default")]
    pub chewed: bool,
}

impl Player {
    pub const fn on(at: Square) -> Player {
        Player {
            at,
            items: Vec::new(),
            ailments: Vec::new(),
            pit: 0,
            chewed: false,
        }
    }

    pub fn holds(&self, card: Card) -> bool {
        self.items.contains(&card)
    }

    pub fn suffers(&self, card: Card) -> bool {
        self.ailments.contains(&card)
    }

    /// How many of a kind they have, items and ailments alike.
    pub fn count(&self, card: Card) -> usize {
        let cards = self.items.iter().chain(&self.ailments);
        cards.filter(|held| **held == card).count()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dog {
    pub at: Square,
    pub finder: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signal {
    pub wood: Card,
    pub patch: Patch,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lit: bool,
}

/// How far the turn has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    ToRoll,
    /// With this many steps left.
    Moving(u8),
    /// A token has ended the move.
    Drawn,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub round: u32,
    pub turn: Seat,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stage: Stage,
    /// This turn's roll.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dice: Vec<u8>,
    pub players: Vec<Player>,
    /// A token keeps its place in this list as it moves about.
    pub tokens: Vec<Square>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dog: Option<Dog>,
    /// The letters on the beach.
    #[serde(default, skip_serializing_if = "is_default")]
    pub letters: Vec<Card>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub signal: Option<Signal>,
    /// The Brush Fire!. Only its dry squares burn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fire: Option<Patch>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub discards: Pile,
    /// How many cards have been drawn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drawn: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_draw: Option<(Seat, Card)>,
    /// Who died, and of what.
    #[serde(default, skip_serializing_if = "is_default")]
    pub death: Option<(Seat, Card)>,
}

impl Default for Scene {
    fn default() -> Scene {
        Scene {
            round: 1,
            turn: Seat(0),
            stage: Stage::ToRoll,
            dice: Vec::new(),
            players: Vec::new(),
            tokens: Vec::new(),
            dog: None,
            letters: Vec::new(),
            signal: None,
            fire: None,
            discards: Pile::default(),
            drawn: 0,
            last_draw: None,
            death: None,
        }
    }
}

impl Scene {
    /// An empty seat reads as a player with nothing.
    pub fn player(&self, seat: Seat) -> &Player {
        static NOBODY: Player = Player::on(Square::FIRST);
        self.players.get(seat.index()).unwrap_or(&NOBODY)
    }

    pub fn lit_signal(&self) -> Option<Patch> {
        Some(self.signal.filter(|signal| signal.lit)?.patch)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.death.is_some() {
            return Some(Outcome::Lost);
        }
        let spelled = self.letters.len() == Card::LETTERS.len();
        (spelled && self.lit_signal().is_some()).then_some(Outcome::Won)
    }

    /// Changes the scene as the event says. What makes no sense here is passed over.
    pub fn show(&mut self, event: &Event) {
        match *event {
            Event::Opened(ref scene) | Event::Undone(_, ref scene) => self.clone_from(scene),
            Event::TurnBegan(seat, round) => {
                (self.turn, self.round, self.stage) = (seat, round, Stage::ToRoll);
                self.dice.clear();
            }
            Event::Rolled(_, ref dice) => {
                self.stage = Stage::Moving(dice.iter().copied().fold(0, u8::saturating_add));
                self.dice.clone_from(dice);
            }
            Event::Walked(seat, ref route) => self.walk(seat, route),
            Event::Shunted(seat, to) => self.change(seat, &|player| player.at = to),
            Event::Reshuffled => self.discards = Pile::default(),
            Event::Drew(seat, card) => self.draw(seat, card),
            Event::TokenMoved(from, to) => {
                let tokens = self.tokens.iter_mut();
                tokens.filter(|at| **at == from).for_each(|at| *at = to);
            }
            Event::TideTurned(ref tokens) => {
                self.tokens.clone_from(tokens);
                self.round = self.round.saturating_add(1);
            }
            Event::SignalLit(_) | Event::SignalDoused => {
                if let Some(signal) = &mut self.signal {
                    signal.lit = *event != Event::SignalDoused;
                }
            }
            Event::Trapped(seat, turns) => self.change(seat, &|player| player.pit = turns),
            Event::DogMoved(to) => self.move_dog(Some(to)),
            Event::DogRan(_, ref route) => self.move_dog(route.last().copied()),
            Event::Died(seat, cause) => self.death = Some((seat, cause)),
            _ => self.move_cards(event),
        }
    }

    /// Shows the events that take cards from a player.
    fn move_cards(&mut self, event: &Event) {
        match *event {
            Event::Traded(ref trade) => {
                for (seat, lost, gained) in trade.sides() {
                    lost.iter().for_each(|card| self.remove(seat, *card));
                    self.change(seat, &|player| player.items.extend(gained));
                }
            }
            Event::Discarded(seat, card) | Event::Spent(seat, card) => self.discard(seat, card),
            Event::TurnMissed(seat) => self.discard(seat, Card::Sick),
            Event::Cooked(seat, raw) => {
                self.remove(seat, raw);
                self.change(seat, &|player| player.items.extend(raw.cooked()));
            }
            Event::Consumed(seat, card) => self.consume(seat, card),
            Event::LetterPlaced(seat, letter) => {
                self.remove(seat, letter);
                self.letters.push(letter);
            }
            Event::SignalLaid(seat, wood, patch) => {
                self.remove(seat, wood);
                let lit = false;
                self.signal = Some(Signal { wood, patch, lit });
            }
            Event::FirePlaced(seat, patch) => {
                self.remove(seat, Card::BrushFire);
                self.fire = Some(patch);
            }
            Event::DogFound(finder, at) => {
                self.remove(finder, Card::Dog);
                self.dog = Some(Dog { at, finder });
            }
            Event::Ended(seat, card) => self.end(seat, card),
            Event::Rescued(seat, _) => self.end(seat, Card::AnimalAttack),
            Event::Attacked(seat) => {
                self.end(seat, Card::AnimalAttack);
                for item in self.player(seat).items.clone() {
                    self.discard(seat, item);
                }
            }
            _ => {}
        }
    }

    fn change(&mut self, seat: Seat, change: &dyn Fn(&mut Player)) {
        if let Some(player) = self.players.get_mut(seat.index()) {
            change(player);
        }
    }

    fn walk(&mut self, seat: Seat, route: &[Square]) {
        if let Some(&to) = route.last() {
            self.change(seat, &|player| player.at = to);
        }
        if let Stage::Moving(steps) = &mut self.stage {
            *steps = usize::from(*steps).saturating_sub(route.len()) as u8;
        }
    }

    fn move_dog(&mut self, to: Option<Square>) {
        if let (Some(dog), Some(to)) = (&mut self.dog, to) {
            dog.at = to;
        }
    }

    fn draw(&mut self, seat: Seat, card: Option<Card>) {
        self.stage = Stage::Drawn;
        self.last_draw = card.map(|card| (seat, card));
        if let Some(card) = card {
            self.drawn = self.drawn.saturating_add(1);
            self.change(seat, &|player| row_for(player, card).push(card));
        }
    }

    fn consume(&mut self, seat: Seat, card: Card) {
        match card {
            Card::Gum => self.change(seat, &|player| player.chewed = true),
            _ => self.discard(seat, card),
        }
        if let Some(ailment) = card.cures() {
            self.discard(seat, ailment);
        }
    }

    fn remove(&mut self, seat: Seat, card: Card) {
        self.change(seat, &|player| _ = take(row_for(player, card), card));
    }

    fn discard(&mut self, seat: Seat, card: Card) {
        self.remove(seat, card);
        self.discards.add(card);
    }

    fn end(&mut self, seat: Seat, ailment: Card) {
        for _ in 0..self.player(seat).count(ailment) {
            self.discard(seat, ailment);
        }
        if ailment == Card::Pitfall {
            self.change(seat, &|player| player.pit = 0);
        }
    }
}

fn row_for(player: &mut Player, card: Card) -> &mut Vec<Card> {
    if card.is_event() {
        &mut player.ailments
    } else {
        &mut player.items
    }
}
