//! A party to play tests with. The tests are grouped as the rules are.

mod damage;
mod ending;
mod hostile;
mod languages;
mod maps;
mod names;
mod printed;
mod random;
mod rolling;
mod scripts;
mod shorthand;
mod tokens;
mod two_players;
mod whole_words;
mod words;
mod writing;

use std::sync::Arc;

use super::{story::word::same_word, *};
use crate::rules::{Entrant, Outcome, Rules, chance::Scripted, seat::Seat};

/// The first Storyteller, and then clockwise: Crud is the left Ally and Ohno the right.
pub const PUDD: Seat = Seat(0);
pub const CRUD: Seat = Seat(1);
const CLIK: Seat = Seat(2);
pub const OHNO: Seat = Seat(3);

pub struct Party {
    game: Game,
}

pub fn party() -> Party {
    party_on("200")
}

pub fn party_on(track: &str) -> Party {
    let names = ["Pudd", "Crud", "Clik", "Ohno"].map(String::from);
    Party {
        game: Game::new(setting(track), &names).0,
    }
}

fn setting(track: &str) -> Arc<Setting> {
    let map = Map::parse(&format!("name: Test\n{track}")).unwrap();
    Arc::new(Setting::on(map))
}

fn write(text: &str) -> Action {
    spending(text, &[])
}

fn spending(text: &str, spend: &[&str]) -> Action {
    Action::Write {
        text: text.into(),
        spend: spend.iter().map(|word| (*word).into()).collect(),
        breaks: None,
    }
}

fn give(to: Seat, tokens: u8) -> Action {
    Action::Give { to, tokens }
}

impl Party {
    pub fn view(&self) -> &LeftoversView {
        self.game.view()
    }

    fn with(self, change: impl FnOnce(&mut LeftoversView)) -> Party {
        let mut view = self.view().clone();
        change(&mut view);
        assert_eq!(view.validate(), Ok(()));
        Party {
            game: Game::from_view(view, &mut Scripted::new([])),
        }
    }

    pub fn with_tokens(self, tokens: [u8; 4]) -> Party {
        self.with(|view| {
            for (leftover, tokens) in view.position.leftovers.iter_mut().zip(tokens) {
                leftover.tokens = tokens;
            }
        })
    }

    pub fn with_monster(self, tokens: u8) -> Party {
        self.with(|view| view.position.monster = tokens)
    }

    /// With another name for the first Storyteller.
    pub fn called(self, name: &str) -> Party {
        self.with(|view| view.position.leftovers[0].name = name.into())
    }

    fn owning(self, seat: Seat, word: &str, ink: Ink) -> Party {
        self.with(|view| view.position.leftovers[seat.index()].own(word, ink))
    }

    /// The same characters in a new game, with whatever they keep.
    fn onward(&self, track: &str) -> Party {
        let view = self.view();
        let leftovers = Seat::all(view.seats()).zip(&view.position.leftovers);
        let entrants: Vec<Entrant> = leftovers
            .map(|(seat, one)| Entrant {
                name: &one.name,
                keeps: view.kept_words(seat),
            })
            .collect();
        Party {
            game: Game::begin(setting(track), &entrants, &mut Scripted::new([])).0,
        }
    }

    fn strict(self) -> Party {
        self.with(|view| Arc::make_mut(&mut view.setting).strict = true)
    }

    /// Ready for the Storyteller to write.
    pub fn with_dice(self, blank: u8, and: u8, but: u8) -> Party {
        self.with(|view| {
            view.position.dice = Dice { blank, and, but };
            view.position.phase = Phase::Writing;
        })
    }

    pub fn play(&mut self, seat: Seat, action: Action) -> Vec<Event> {
        self.game
            .apply(seat, &action, &mut Scripted::new([]))
            .unwrap()
    }

    fn refusal(&mut self, seat: Seat, action: Action) -> Refusal {
        self.game
            .apply(seat, &action, &mut Scripted::new([]))
            .unwrap_err()
    }

    fn roll(&mut self, faces: &[Face]) {
        let mut chance = Scripted::new(faces.iter().map(|face| *face as u32 + 1));
        let roll = Action::Roll(faces.len() as u8);
        self.game
            .apply(self.view().position.storyteller, &roll, &mut chance)
            .unwrap();
    }

    /// As whoever is to write. An empty text is a pass.
    pub fn write(&mut self, text: &str) {
        let action = if text.is_empty() {
            Action::Pass
        } else {
            write(text)
        };
        self.play(self.view().waiting_on().unwrap(), action);
    }

    fn sentence<const N: usize>(&mut self, parts: [&str; N]) {
        for text in parts {
            self.write(text);
        }
    }

    /// A whole turn that earns up to three tokens.
    pub fn earn(&mut self, tokens: usize) {
        self.roll(&[Face::Blank; 3]);
        self.play(self.view().position.storyteller, Action::Stop);
        self.sentence([&"la ".repeat(tokens), "", ""]);
    }

    pub fn payers(&self, text: &str) -> Vec<Result<Payer, Fault>> {
        self.view()
            .preview(text, &[])
            .words
            .iter()
            .map(|word| word.paid)
            .collect()
    }

    fn tokens(&self) -> Vec<u8> {
        self.view()
            .position
            .leftovers
            .iter()
            .map(|one| one.tokens)
            .collect()
    }

    fn leftover(&self, seat: Seat) -> &Leftover {
        self.view().position.leftover(seat).unwrap()
    }

    /// The spaces behind the pen, with a dash for each one crossed out.
    fn track(&self) -> String {
        let board = self.view().retelling().board();
        let words = board.stones[..board.pen]
            .iter()
            .map(|stone| match &stone.written {
                Some(written) => written.word.as_str(),
                None if stone.crossed_out => "-",
                None => "?",
            });
        words.collect::<Vec<_>>().join(" ")
    }
}
