//! Every question about a game: whose turn it is, and how things stand.

use std::{iter, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{DEADLY, Loss, Map, Odds, Payer, Phase, Position, Role, SAFE, Setting, StoryLanguage};
use crate::rules::{
    Outcome,
    seat::{PAIR, Seat},
};

/// The Leftovers has no secrets, so this is the whole game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftoversView {
    pub setting: Arc<Setting>,
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gift {
    pub to: Seat,
    pub tokens: u8,
}

impl LeftoversView {
    pub fn map(&self) -> &Map {
        &self.setting.map
    }

    pub fn language(&self) -> &StoryLanguage {
        &self.setting.language
    }

    pub fn seats(&self) -> usize {
        self.position.leftovers.len()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.position.phase {
            Phase::Won => Some(Outcome::Won),
            Phase::Lost(_) => Some(Outcome::Lost),
            Phase::Rolling | Phase::Writing | Phase::Rescue => None,
        }
    }

    pub fn loss(&self) -> Option<Loss> {
        match self.position.phase {
            Phase::Lost(loss) => Some(loss),
            _ => None,
        }
    }

    /// The words that a seat takes on to another map: a survivor's unspent pink ones (rule 29).
    pub fn kept_words(&self, seat: Seat) -> &[String] {
        let survivor = (self.position.leftover(seat)).filter(|_| self.position.phase == Phase::Won);
        survivor.map_or(&[], |survivor| &survivor.pink)
    }

    /// Rule 4, and rule 1 for two players.
    pub fn seat_of(&self, role: Role) -> Seat {
        let storyteller = self.position.storyteller;
        match role {
            Role::Storyteller => storyteller,
            Role::RightAlly => storyteller.previous(self.seats()),
            Role::LeftAlly if self.seats() == PAIR => storyteller,
            Role::LeftAlly => storyteller.next(self.seats()),
        }
    }

    /// How many dice `role` holds. They all show [`Role::face`].
    pub fn dice_of(&self, role: Role) -> u8 {
        self.position.dice.showing(role.face())
    }

    /// Whose part is being written.
    pub fn writer(&self) -> Option<Role> {
        let next = Role::ALL.get(self.position.parts.len()).copied();
        next.filter(|_| self.position.phase == Phase::Writing)
    }

    pub fn waiting_on(&self) -> Option<Seat> {
        let role = self.writer().unwrap_or(Role::Storyteller);
        self.outcome().is_none().then(|| self.seat_of(role))
    }

    /// The chance that rolling `more` dice, 1 to 3, is a bust.
    pub fn bust_odds(&self, more: u8) -> Odds {
        self.position.dice.bust_odds(more)
    }

    /// The next space to fill, counting the sentence under way. At the exit it is the map's length.
    pub fn pen(&self) -> usize {
        self.map()
            .advance(self.position.filled, &self.position.parts)
    }

    pub fn spaces_left(&self) -> usize {
        self.map().spaces().len().saturating_sub(self.pen())
    }

    /// How many more tokens the party can hold between them.
    pub fn party_room(&self) -> usize {
        let leftovers = self.position.leftovers.iter();
        let held: usize = leftovers.map(|one| usize::from(one.tokens)).sum();
        (usize::from(SAFE) * self.seats()).saturating_sub(held)
    }

    /// The tokens that an opening earns by using `blanks` of its dice (rules 22 and 30).
    pub(super) fn earnings(&self, blanks: usize) -> u8 {
        let rolled = self.position.dice.blank;
        if self.setting.strict {
            rolled
        } else {
            blanks.min(rolled.into()) as u8
        }
    }

    /// What the sentence under way has earned so far.
    pub fn earned(&self) -> u8 {
        let opening = self.position.parts.first();
        self.earnings(opening.map_or(0, |part| part.paid_by(Payer::Die)))
    }

    /// How the game is lost beyond rescue if this sentence earns `tokens` and misses the exit.
    pub fn doom(&self, tokens: u8) -> Option<Loss> {
        if self.position.dice.is_bust() {
            (self.position.monster.saturating_add(tokens) >= DEADLY).then_some(Loss::Monster)
        } else {
            (usize::from(tokens) > self.party_room()).then_some(Loss::Tokens)
        }
    }

    /// The gifts that bring the Storyteller down to nine, each token going to whoever has fewest.
    /// Ties go to whoever has longest to wait for a turn. Empty when no rescue is on offer.
    pub fn rescue(&self) -> Vec<Gift> {
        let Position {
            storyteller, phase, ..
        } = self.position;
        let back = |seat: &Seat| Some(seat.previous(self.seats()));
        let others = iter::successors(back(&storyteller), back).take(self.seats() - 1);
        let mut gifts: Vec<Gift> = others.map(|to| Gift { to, tokens: 0 }).collect();
        let held = |gift: &Gift| self.position.tokens(gift.to) + gift.tokens;
        for _ in SAFE..self.position.tokens(storyteller) {
            if let Some(poorest) = gifts.iter_mut().min_by_key(|gift| held(gift)) {
                poorest.tokens += 1;
            }
        }
        gifts.retain(|gift| gift.tokens > 0 && phase == Phase::Rescue);
        gifts
    }
}
