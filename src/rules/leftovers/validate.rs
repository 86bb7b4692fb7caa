//! Checks on a game that comes from storage or an upload.

use super::{
    DEADLY, LeftoversView, Loss, MAX_ROLL, MAX_TEXT, POOL, Part, Phase, Position, Role, SAFE,
    same_word, word,
};
use crate::rules::{Damage, ensure, seat::SEATS};

impl LeftoversView {
    /// A view that passes can be asked anything, and played to its end.
    pub fn validate(&self) -> Result<(), Damage> {
        self.validate_party()?;
        self.validate_story()?;
        self.validate_tokens()?;
        self.validate_turn()
    }

    fn validate_party(&self) -> Result<(), Damage> {
        let Position {
            leftovers,
            storyteller,
            ..
        } = &self.position;
        ensure(
            SEATS.contains(&self.seats()),
            "the party is not three to six strong",
        )?;
        ensure(
            storyteller.index() < self.seats(),
            "the Storyteller has no seat",
        )?;
        for (at, one) in leftovers.iter().enumerate() {
            ensure(word::is_keepable(&one.name), "a name is not one word")?;
            let taken = leftovers[..at]
                .iter()
                .any(|other| same_word(&other.name, &one.name));
            ensure(!taken, "two characters share a name")?;
            let mut owned = one.pink.iter().chain(&one.black);
            ensure(
                owned.all(|own| word::is_keepable(own)),
                "an owned word is not one word",
            )?;
        }
        Ok(())
    }

    fn validate_story(&self) -> Result<(), Damage> {
        let Position {
            story,
            parts,
            filled,
            phase,
            ..
        } = &self.position;
        let mut pen = 0;
        for sentence in story {
            ensure(
                sentence.parts.len() == Role::ALL.len(),
                "a sentence is not in three parts",
            )?;
            self.validate_parts(&sentence.parts)?;
            pen = self.map().advance(pen, &sentence.parts);
        }
        ensure(pen == *filled, "the story does not fit the spaces filled")?;
        let at_exit = pen == self.map().spaces().len();
        ensure(
            at_exit == (*phase == Phase::Won),
            "the ending does not fit the story",
        )?;
        self.validate_parts(parts)?;
        let mut writers = parts.iter().zip(Role::ALL);
        ensure(
            writers.all(|(part, role)| part.seat == self.seat_of(role)),
            "a part was written out of turn",
        )
    }

    fn validate_parts(&self, parts: &[Part]) -> Result<(), Damage> {
        for Part { seat, text, paid } in parts {
            ensure(seat.index() < self.seats(), "a writer has no seat")?;
            ensure(text.chars().count() <= MAX_TEXT, "a part is too long")?;
            ensure(
                word::ranges(text).len() == paid.len(),
                "a part's words are not all paid for",
            )?;
        }
        Ok(())
    }

    fn validate_tokens(&self) -> Result<(), Damage> {
        let Position {
            leftovers,
            storyteller,
            monster,
            phase,
            ..
        } = &self.position;
        let fits = |tokens: u8, overloaded: bool| match overloaded {
            true => (DEADLY..=SAFE + POOL).contains(&tokens),
            false => tokens <= SAFE,
        };
        let overloaded = matches!(phase, Phase::Rescue | Phase::Lost(Loss::Tokens));
        let mut held = 0;
        for (at, one) in leftovers.iter().enumerate() {
            let is_possible = fits(one.tokens, overloaded && at == storyteller.index());
            ensure(is_possible, "a character's tokens are impossible")?;
            held += usize::from(one.tokens);
        }
        let is_possible = fits(*monster, *phase == Phase::Lost(Loss::Monster));
        ensure(is_possible, "The Monster's tokens are impossible")?;
        let can_share = held <= usize::from(SAFE) * self.seats();
        ensure(
            can_share || *phase != Phase::Rescue,
            "the rescue on offer cannot work",
        )
    }

    fn validate_turn(&self) -> Result<(), Damage> {
        let Position {
            dice, parts, phase, ..
        } = &self.position;
        ensure(
            dice.rolled() <= POOL,
            "there are more dice than the pool holds",
        )?;
        let in_threes = dice.rolled().is_multiple_of(MAX_ROLL);
        ensure(
            in_threes || !self.setting.strict,
            "the dice were not rolled in threes",
        )?;
        let fits = match phase {
            Phase::Rolling => parts.is_empty() && !dice.is_bust() && dice.in_pool() > 0,
            Phase::Writing => parts.len() < Role::ALL.len() && dice.rolled() > 0,
            Phase::Rescue | Phase::Won | Phase::Lost(_) => parts.is_empty(),
        };
        ensure(fits, "the turn does not fit its dice and words")
    }
}
