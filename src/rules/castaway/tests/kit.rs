//! A small drawn island with scripted dice and a stacked deck.

use std::sync::Arc;

pub use crate::rules::Rules;
use crate::rules::castaway::cards::{PIT_TURNS, take};
use crate::rules::castaway::{
    Action, Card, CastawayView, Deck, Event, Game, Patch, Player, Position, Refusal, SIDE, Setting,
    Signal, Sketch, Square, SquareSet, TOKENS, Tabletop, Terrain, Trade,
};
pub use crate::rules::castaway::{Action::*, Card::*};
use crate::rules::chance::Scripted;
use crate::rules::seat::Seat;

pub const FIRST: Seat = Seat(0);
pub const SECOND: Seat = Seat(1);
pub const THIRD: Seat = Seat(2);

pub fn square(column: usize, row: usize) -> Square {
    Square::at(column, row).unwrap()
}

pub fn squares(places: &[(usize, usize)]) -> SquareSet {
    places
        .iter()
        .map(|(column, row)| square(*column, *row))
        .collect()
}

/// A card three wide and two tall, by its north-west square.
pub fn flat(column: usize, row: usize) -> Patch {
    Patch {
        corner: square(column, row),
        upright: false,
    }
}

pub fn upright(column: usize, row: usize) -> Patch {
    Patch {
        upright: true,
        ..flat(column, row)
    }
}

pub fn lay(wood: Card, patch: Patch) -> Action {
    LaySignal { wood, patch }
}

pub fn give(from: Seat, to: Seat, card: Card) -> Action {
    Action::Trade(Trade::gift(from, to, card))
}

pub fn swap(from: Seat, give: &[Card], to: Seat, take: &[Card]) -> Trade {
    Trade {
        from,
        to,
        give: give.into(),
        take: take.into(),
    }
}

/// Grass, with a beach and the slots along the bottom.
pub fn meadow() -> Sketch {
    let grass = "....................\n".repeat(16);
    let slots = "::::HH:EE:LL:PP:::::\n".repeat(3);
    Sketch::read(&format!("name: Meadow\n{grass}{slots}::::::::::::::::::::")).unwrap()
}

/// What today's rules keep true, besides what any stored game must.
pub fn assert_lawful(game: &Game) {
    assert_eq!(game.validate(), Ok(()));
    let (view, tabletop) = (game.view(), game.view().now());
    let (island, signal) = (view.island(), tabletop.signal.map(|signal| signal.patch));
    assert_eq!(tabletop.tokens.len(), TOKENS);
    assert!(signal.is_none_or(|patch| island.check_signal(patch, view.burning()).is_ok()));
    assert!(
        tabletop
            .fire
            .is_none_or(|patch| island.check_fire(patch, signal).is_ok())
    );
    assert!(
        tabletop
            .dog
            .is_none_or(|dog| view.ground(&[]).contains(dog.at))
    );
    assert!(view.steps_left() <= tabletop.dice.iter().sum::<u8>().into());
    assert!(
        view.position
            .offers
            .iter()
            .all(|offer| view.check_trade(offer).is_ok())
    );
    for (seat, player) in Seat::all(view.seats()).zip(&tabletop.players) {
        assert!(!player.suffers(Storm) && !player.suffers(Dog));
        assert_eq!(
            player.suffers(Pitfall),
            (1..=PIT_TURNS).contains(&player.pit)
        );
        for ailment in [Hunger, Thirst] {
            assert_eq!(
                player.count(ailment) > 1,
                tabletop.death == Some((seat, ailment))
            );
        }
    }
}

pub struct Table {
    pub game: Game,
    pub dice: Scripted,
}

/// A three-seat game with the picture as the north-west corner of a meadow. A cell holds a
/// terrain, a player (1 to 3) or a token (o); `X1` is a player in brush. Whoever is not drawn
/// waits on the far beach, and the other tokens lie along the east coast.
pub fn island(picture: &str) -> Table {
    let mut sketch = meadow();
    let mut tabletop = Tabletop {
        players: [0, 9, 18]
            .map(|column| Player::on(square(column, 19)))
            .into(),
        ..Tabletop::default()
    };
    for (row, line) in picture.trim().lines().enumerate() {
        for (column, cell) in line.split_whitespace().enumerate() {
            let at = square(column, row);
            for mark in cell.chars() {
                match mark {
                    'o' => tabletop.tokens.push(at),
                    '1'..='3' => tabletop.players[mark as usize - '1' as usize].at = at,
                    _ => paint(&mut sketch, at, mark),
                }
            }
        }
    }
    let spare = TOKENS - tabletop.tokens.len();
    tabletop
        .tokens
        .extend((0..spare).map(|row| square(SIDE - 1, row)));
    let setting = Arc::new(Setting {
        island: sketch.check().unwrap(),
        ..Setting::default()
    });
    let position = Position {
        tabletop,
        ..Position::default()
    };
    let mut dice = Scripted::new([]);
    let game = Game::from_view(CastawayView { setting, position }, &mut dice);
    Table { game, dice }
}

/// A slot in the picture takes the place of the meadow's own.
fn paint(sketch: &mut Sketch, at: Square, symbol: char) {
    let terrain = Terrain::from_symbol(symbol).unwrap();
    if terrain.letter().is_some() {
        for old in meadow().squares_of(terrain).iter() {
            sketch.paint(old, Terrain::Beach);
        }
    }
    sketch.paint(at, terrain);
}

impl Table {
    pub fn view(&self) -> &CastawayView {
        self.game.view()
    }

    /// For setting the stage. Undo does not reach back past it.
    pub fn tabletop(&mut self) -> &mut Tabletop {
        (self.game.history, self.game.view.position.undo) = (None, None);
        &mut self.game.view.position.tabletop
    }

    fn pull(&mut self, card: Card) -> Card {
        assert!(
            take(&mut self.game.pile, card.printed()),
            "no {card:?} left"
        );
        card
    }

    /// Deals a seat items and ailments.
    pub fn holding(mut self, seat: Seat, cards: impl IntoIterator<Item = Card>) -> Table {
        for card in cards {
            self.pull(card);
            let player = &mut self.tabletop().players[seat.index()];
            match card {
                _ if card.is_event() => player.ailments.push(card),
                _ => player.items.push(card),
            }
            if card == Pitfall {
                player.pit = PIT_TURNS;
            }
        }
        self
    }

    pub fn with_signal(mut self, patch: Patch, lit: bool) -> Table {
        let wood = self.pull(Branches);
        self.tabletop().signal = Some(Signal { wood, patch, lit });
        self
    }

    pub fn with_fire(mut self, patch: Patch) -> Table {
        self.pull(BrushFire);
        self.tabletop().fire = Some(patch);
        self
    }

    pub fn with_letters(mut self, letters: impl IntoIterator<Item = Card>) -> Table {
        for letter in letters {
            self.pull(letter);
            self.tabletop().letters.push(letter);
        }
        self
    }

    /// Adds a card to the deck, for what the standard one has too few of.
    pub fn with_another(mut self, card: Card) -> Table {
        let Setting { deck, in_play, .. } = Arc::make_mut(&mut self.game.view.setting);
        in_play.as_mut().unwrap().add(card);
        *deck = Deck::parse(&format!("{deck}\n1 {}", card.typed_name())).unwrap();
        self.game.pile.push(card);
        self
    }

    /// Discards all of the deck but these cards.
    pub fn with_deck(mut self, cards: &[Card]) -> Table {
        cards.iter().for_each(|card| _ = self.pull(*card));
        for card in std::mem::replace(&mut self.game.pile, cards.into()) {
            self.tabletop().discards.add(card);
        }
        self
    }

    pub fn play(&mut self, seat: Seat, action: Action) -> Vec<Event> {
        let events = self.game.apply(seat, &action, &mut self.dice);
        assert_lawful(&self.game);
        events.unwrap_or_else(|refusal| panic!("{action:?}: {refusal}"))
    }

    /// Why an action is refused. It must leave the game as it was.
    pub fn refusal(&mut self, seat: Seat, action: Action) -> Refusal {
        let before = self.game.clone();
        let refusal = self.game.apply(seat, &action, &mut self.dice).unwrap_err();
        assert_eq!(self.game, before);
        refusal
    }

    /// Acts for whoever's turn it is.
    pub fn act(&mut self, action: Action) -> Vec<Event> {
        self.play(self.view().turn(), action)
    }

    pub fn roll(&mut self, dice: &[u32]) {
        self.dice.then(dice.iter().copied());
        self.act(Roll);
    }

    pub fn walk(&mut self, column: usize, row: usize) -> Vec<Event> {
        self.roll_high();
        self.act(Move(square(column, row)))
    }

    fn roll_high(&mut self) {
        let seat = self.view().turn();
        if self.view().check(seat, &Roll).is_ok() {
            self.roll(&[6, 6][..self.view().dice_for(seat)]);
        }
    }

    pub fn stack(&mut self, card: Card) {
        self.pull(card);
        self.game.pile.push(card);
    }

    /// Walks to the nearest token and draws this card. The token goes far away.
    pub fn draw(&mut self, card: Card) -> Vec<Event> {
        self.stack(card);
        self.roll_high();
        let at = self.player(self.view().turn()).at;
        let token = self.view().reach().tokens.closest_to(at).first().unwrap();
        self.dice.then([19, self.view().cards_drawn() + 1]);
        self.act(Move(token))
    }

    /// Ends the turn without going any further.
    pub fn pass(&mut self) -> Vec<Event> {
        self.roll_high();
        self.act(EndTurn)
    }

    /// Passes until the same seat's turn comes round again.
    pub fn pass_round(&mut self) {
        (0..self.view().seats()).for_each(|_| _ = self.pass());
    }

    pub fn player(&self, seat: Seat) -> &Player {
        self.view().player(seat)
    }

    pub fn discarded(&self, card: Card) -> usize {
        self.view().now().discards.count(card)
    }

    pub fn dog(&self) -> Square {
        self.view().now().dog.unwrap().at
    }
}
