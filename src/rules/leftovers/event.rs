//! Public facts: what each does to a position, and its line in the log.

use std::{mem, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Dice, Face, Ink, Leftover, Loss, Part, Phase, Position, Sentence, Setting, same_word};
use crate::rules::{counted, seat::Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Began {
        setting: Arc<Setting>,
        leftovers: Vec<Leftover>,
    },
    Turn {
        seat: Seat,
    },
    Rolled {
        seat: Seat,
        faces: Vec<Face>,
    },
    /// The rolling is over, by choice or not.
    Stopped {
        seat: Seat,
        bust: bool,
    },
    Wrote(Part),
    TookBack {
        seat: Seat,
    },
    /// The sentence is finished, and the story has come `filled` spaces.
    Finished {
        filled: usize,
    },
    Spent {
        seat: Seat,
        word: String,
    },
    Claimed {
        seat: Seat,
        word: String,
        ink: Ink,
    },
    Collected {
        seat: Seat,
        tokens: u8,
    },
    MonsterCollected {
        tokens: u8,
    },
    Gave {
        from: Seat,
        to: Seat,
        tokens: u8,
    },
    /// The Storyteller is on ten or more, and is offered the rescue.
    Overloaded {
        seat: Seat,
    },
    Escaped,
    Perished(Loss),
}

impl Event {
    /// The line in the log, if this is worth one.
    pub fn tell(&self, names: &[String]) -> Option<String> {
        let who = |seat: &Seat| names.get(seat.index()).map_or("Someone", String::as_str);
        let some = |tokens: &u8| counted((*tokens).into(), "token");
        Some(match self {
            Event::Began { setting, .. } => {
                format!("The Leftovers creep into {}.", setting.map.name())
            }
            Event::Turn { .. } | Event::Finished { .. } | Event::Stopped { bust: false, .. } => {
                return None;
            }
            Event::Rolled { seat, faces } => {
                let faces: Vec<&str> = faces.iter().map(|face| face.name()).collect();
                format!("{} rolls {}.", who(seat), faces.join(", "))
            }
            Event::Stopped { seat, bust: true } => {
                format!("{} busts: this sentence is about The Monster.", who(seat))
            }
            Event::Wrote(part) if part.is_pass() => format!("{} passes.", who(&part.seat)),
            Event::Wrote(part) => format!("{} writes “{}”", who(&part.seat), part.text),
            Event::TookBack { seat } => format!("{} takes that back.", who(seat)),
            Event::Spent { seat, word } => format!("{} spends the pink word “{word}”.", who(seat)),
            Event::Claimed { seat, word, ink } => {
                format!("{} claims the {} word “{word}”.", who(seat), ink.name())
            }
            Event::Collected { seat, tokens } => {
                format!("{} collects {}.", who(seat), some(tokens))
            }
            Event::MonsterCollected { tokens } => format!("The Monster collects {}.", some(tokens)),
            Event::Gave { from, to, tokens } => {
                format!("{} gives {} to {}.", who(from), some(tokens), who(to))
            }
            Event::Overloaded { seat } => {
                format!(
                    "{} has too many tokens, and must share or perish.",
                    who(seat)
                )
            }
            Event::Escaped => "The story reaches the exit. Everyone survives!".into(),
            Event::Perished(Loss::Monster) => {
                "The Monster has ten tokens. Everyone perishes.".into()
            }
            Event::Perished(Loss::Tokens) => {
                "The Storyteller ends the turn with ten tokens. Everyone perishes.".into()
            }
        })
    }
}

impl Position {
    /// Takes a fact in without judging it. Journals are uploaded, so any event may come at any time.
    pub(super) fn record(&mut self, event: &Event) {
        match event {
            Event::Began { leftovers, .. } => {
                *self = Position::default();
                self.leftovers.clone_from(leftovers);
            }
            Event::Turn { seat } => {
                self.storyteller = *seat;
                self.dice = Dice::default();
                self.phase = Phase::Rolling;
            }
            Event::Rolled { faces, .. } => {
                self.dice = faces.iter().copied().fold(self.dice, Dice::with);
            }
            Event::Stopped { .. } => self.phase = Phase::Writing,
            Event::Wrote(part) => self.parts.push(part.clone()),
            Event::TookBack { .. } => drop(self.parts.pop()),
            Event::Finished { filled } => {
                self.filled = *filled;
                self.story.push(Sentence {
                    bust: self.dice.is_bust(),
                    parts: mem::take(&mut self.parts),
                });
            }
            Event::Spent { seat, word } => self.change(*seat, &|owner| {
                if let Some(at) = owner.pink.iter().position(|own| same_word(own, word)) {
                    owner.pink.remove(at);
                }
            }),
            Event::Claimed { seat, word, ink } => {
                self.change(*seat, &|owner| owner.own(word, *ink))
            }
            Event::Collected { seat, tokens } => self.add_tokens(*seat, *tokens),
            Event::MonsterCollected { tokens } => {
                self.monster = self.monster.saturating_add(*tokens)
            }
            Event::Gave { from, to, tokens } => {
                self.change(*from, &|giver| {
                    giver.tokens = giver.tokens.saturating_sub(*tokens)
                });
                self.add_tokens(*to, *tokens);
            }
            Event::Overloaded { .. } => self.phase = Phase::Rescue,
            Event::Escaped => self.phase = Phase::Won,
            Event::Perished(loss) => self.phase = Phase::Lost(*loss),
        }
    }

    fn add_tokens(&mut self, seat: Seat, tokens: u8) {
        self.change(seat, &|holder| {
            holder.tokens = holder.tokens.saturating_add(tokens)
        });
    }

    fn change(&mut self, seat: Seat, change: &dyn Fn(&mut Leftover)) {
        if let Some(leftover) = self.leftovers.get_mut(seat.index()) {
            change(leftover);
        }
    }
}
