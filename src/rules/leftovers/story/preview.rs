//! What a writer may write, and what typed text would do (rules 10 to 21).

use std::ops::Range;

use super::word;
use crate::rules::leftovers::{LeftoversView, MAX_TEXT, Payer, Refusal, Role, Warning, same_word};
use crate::rules::seat::Seat;

/// The words that one writer has for this sentence (rule 10).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub seat: Seat,
    pub role: Role,
    /// One word each.
    pub dice: usize,
    /// One word each. An Ally's count for nothing.
    pub tokens: usize,
    /// Free once: the name, "The Monster", "and" or "but".
    pub free: String,
    /// Free if the writer chooses to spend them. An Ally's are not listed.
    pub pink: Vec<String>,
    pub black: Vec<String>,
}

impl Allowance {
    /// How many words of the writer's own choosing.
    pub fn words(&self) -> usize {
        self.dice + self.tokens
    }
}

/// Why a typed word cannot be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Extra,
    TooLong,
}

/// One typed word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    /// Its bytes in the text, with its punctuation.
    pub range: Range<usize>,
    /// None in the margin, past the exit.
    pub space: Option<usize>,
    /// [`Payer::Printed`] claims the word printed on `space`.
    pub paid: Result<Payer, Fault>,
    /// The printed spaces that it crosses out on its way.
    pub crosses: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    pub words: Vec<Typed>,
    /// Words that dice and tokens can still pay for.
    pub words_left: usize,
    /// The next space to fill after this text. At the exit it is the map's length.
    pub pen: usize,
    /// The tokens that an opening earns, for its writer or The Monster, if the exit is not reached.
    pub earns: u8,
    pub refusal: Option<Refusal>,
    pub warning: Option<Warning>,
}

impl LeftoversView {
    pub fn allowance(&self, role: Role) -> Allowance {
        let seat = self.seat_of(role);
        let writer = &self.position.leftovers[seat.index()];
        let opens = role == Role::Storyteller;
        let free = match role {
            Role::Storyteller if self.position.dice.is_bust() => "The Monster",
            Role::Storyteller => &writer.name,
            Role::RightAlly => "and",
            Role::LeftAlly => "but",
        };
        Allowance {
            seat,
            role,
            dice: self.dice_of(role).into(),
            tokens: if opens { writer.tokens.into() } else { 0 },
            free: free.to_owned(),
            pink: if opens {
                writer.pink.clone()
            } else {
                Vec::new()
            },
            black: writer.black.clone(),
        }
    }

    /// What `text` would do as the current writer's part, spending the pink words in `spend`.
    pub fn preview(&self, text: &str, spend: &[String]) -> Preview {
        let mut preview = Preview {
            pen: self.pen(),
            ..Preview::default()
        };
        let Some(role) = self.writer() else {
            preview.refusal = Some(Refusal::NotWriting);
            return preview;
        };
        let cut = text.char_indices().nth(MAX_TEXT).map(|(at, _)| at);
        let text = &text[..cut.unwrap_or(text.len())];
        let mut purse = Purse::new(self.allowance(role));
        let spending = purse.choose_pink(spend);
        self.lay_out(text, &mut purse, &mut preview);

        preview.words_left = purse.left.words();
        preview.refusal = match cut {
            Some(_) => Some(Refusal::TextTooLong),
            None => spending.err().or_else(|| fault_in(&preview.words)),
        };
        if role == Role::Storyteller {
            preview.earns = self.earnings(usize::from(self.dice_of(role)) - purse.left.dice);
            let short_of_exit = preview.pen < self.map().spaces().len();
            preview.warning = self
                .doom(preview.earns)
                .filter(|_| short_of_exit)
                .map(Warning);
        }
        preview
    }

    fn lay_out(&self, text: &str, purse: &mut Purse, preview: &mut Preview) {
        let (map, words) = (self.map(), word::split(text));
        for (at, range) in word::ranges(text).into_iter().enumerate() {
            let pen = preview.pen;
            let claims = map
                .printed(pen)
                .is_some_and(|printed| same_word(&printed.word, words[at]));
            let paid = if claims {
                Ok(Payer::Printed)
            } else {
                purse.pay(&words, at)
            };
            let space = map.landing(pen, claims);
            preview.pen = space.map_or(pen, |space| space + 1);
            preview.words.push(Typed {
                range,
                space,
                paid: if word::too_long(words[at]) {
                    Err(Fault::TooLong)
                } else {
                    paid
                },
                crosses: pen..space.unwrap_or(pen),
            });
        }
    }
}

fn fault_in(words: &[Typed]) -> Option<Refusal> {
    let with = |fault| words.iter().filter(|word| word.paid == Err(fault)).count();
    match (with(Fault::TooLong), with(Fault::Extra)) {
        (0, 0) => words.is_empty().then_some(Refusal::NoWords),
        (0, extra) => Some(Refusal::TooManyWords(extra)),
        _ => Some(Refusal::WordTooLong),
    }
}

/// An allowance as it is used up.
struct Purse {
    left: Allowance,
    /// Which of the typed words are the role's free ones, once they have been met.
    free_at: Option<Range<usize>>,
}

impl Purse {
    fn new(left: Allowance) -> Self {
        Self {
            left,
            free_at: None,
        }
    }

    /// Keeps only the pink words that their owner chooses to spend (rule 20).
    fn choose_pink(&mut self, spend: &[String]) -> Result<(), Refusal> {
        let mut owned = std::mem::take(&mut self.left.pink);
        for word in spend {
            if self.left.role != Role::Storyteller {
                return Err(Refusal::PinkOnlyOpens);
            }
            self.left
                .pink
                .push(take(&mut owned, word).ok_or(Refusal::PinkNotOwned)?);
        }
        Ok(())
    }

    /// The cheapest way to pay, except that dice go before tokens (rule 12).
    fn pay(&mut self, words: &[&str], at: usize) -> Result<Payer, Fault> {
        if self.free_at.is_none() {
            self.free_at = self.free_words(&words[at..]).map(|count| at..at + count);
        }
        let left = &mut self.left;
        if self.free_at.as_ref().is_some_and(|free| free.contains(&at)) {
            Ok(Payer::Free)
        } else if take(&mut left.black, words[at]).is_some() {
            Ok(Payer::Black)
        } else if take(&mut left.pink, words[at]).is_some() {
            Ok(Payer::Pink)
        } else if left.dice > 0 {
            left.dice -= 1;
            Ok(Payer::Die)
        } else if left.tokens > 0 {
            left.tokens -= 1;
            Ok(Payer::Token)
        } else {
            Err(Fault::Extra)
        }
    }

    /// How many words the role's free phrase takes, if `words` start with it (rule 11).
    fn free_words(&self, words: &[&str]) -> Option<usize> {
        let free = &self.left.free;
        match (free.split_once(' '), words) {
            (Some((the, monster)), [first, second, ..]) => {
                (same_word(first, the) && word::names(second, monster)).then_some(2)
            }
            (None, [first, ..]) if self.left.role == Role::Storyteller => {
                word::names(first, free).then_some(1)
            }
            (None, [first, ..]) => same_word(first, free).then_some(1),
            _ => None,
        }
    }
}

fn take(owned: &mut Vec<String>, word: &str) -> Option<String> {
    let at = owned.iter().position(|own| same_word(own, word))?;
    Some(owned.remove(at))
}
