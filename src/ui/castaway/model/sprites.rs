//! What stands on the island, and how it gets about.

use crate::rules::{
    castaway::{Action, Card, CastawayView, Patch, Square, SquareSet},
    seat::Seat,
};

/// A walk of any length takes about this long, so the card and the token can wait for it.
pub const WALK_MS: u64 = 480;
const SLOWEST_STEP_MS: u64 = 110;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Walker {
    Player(Seat),
    Dog,
}

/// A walk on show. In the game it is over already.
#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    walker: Walker,
    /// The squares still to step on, last first.
    ahead: Vec<Square>,
    pub step_ms: u64,
}

impl Walk {
    pub fn new(walker: Walker, route: &[Square]) -> Self {
        Self {
            walker,
            ahead: route.iter().rev().copied().collect(),
            step_ms: (WALK_MS / route.len().max(1) as u64).min(SLOWEST_STEP_MS),
        }
    }

    /// The walk that led from one view to the next. It is read off the views, and not the journal,
    /// so that it starts as soon as a room's move is shown.
    pub fn between(before: &CastawayView, after: &CastawayView) -> Option<Self> {
        let seat = before.turn();
        let same_turn = (seat, before.rounds()) == (after.turn(), after.rounds());
        if !same_turn || after.steps_left() >= before.steps_left() {
            return None;
        }
        let route = before.reach().route_to(after.player(seat).at)?;
        (!route.is_empty()).then(|| Self::new(Walker::Player(seat), &route))
    }

    /// None once the walker has arrived.
    pub fn stepped_on(mut self) -> Option<Self> {
        self.ahead.pop();
        (!self.ahead.is_empty()).then_some(self)
    }

    /// Where a walker bound for `goal` has got to. A move that was taken back has another goal.
    pub fn stride(&self, walker: Walker, goal: Square) -> Option<Square> {
        let under_way = self.walker == walker && self.ahead.first() == Some(&goal);
        self.ahead.last().copied().filter(|_| under_way)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub at: Square,
    /// A class: `walking`, `active` or none.
    pub mood: &'static str,
    /// The worst ailment.
    pub badge: Option<Card>,
}

pub fn standing(view: &CastawayView, seat: Seat, walk: Option<&Walk>) -> Figure {
    let player = view.player(seat);
    let stride = walk.and_then(|walk| walk.stride(Walker::Player(seat), player.at));
    let attack = player
        .suffers(Card::AnimalAttack)
        .then_some(Card::AnimalAttack);
    Figure {
        at: stride.unwrap_or(player.at),
        mood: match stride {
            Some(_) => "walking",
            None if view.waiting_on() == Some(seat) => "active",
            None => "",
        },
        badge: attack.or(player.ailments.last().copied()),
    }
}

pub fn dog(view: &CastawayView, walk: Option<&Walk>) -> Option<Square> {
    let at = view.now().dog?.at;
    Some(
        walk.and_then(|walk| walk.stride(Walker::Dog, at))
            .unwrap_or(at),
    )
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token {
    /// It keeps this as it moves about.
    pub number: usize,
    pub at: Square,
    pub in_reach: bool,
}

pub fn tokens(view: &CastawayView) -> Vec<Token> {
    let in_reach = view.reach().tokens | view.rope_targets(view.turn());
    let token = |(number, &at)| Token {
        number,
        at,
        in_reach: in_reach.contains(at),
    };
    view.now().tokens.iter().enumerate().map(token).collect()
}

pub fn laid_letters(view: &CastawayView) -> Vec<(Card, Patch)> {
    let laid = |letter: &Card| Some((*letter, view.island().slot(*letter)?));
    view.now().letters.iter().filter_map(laid).collect()
}

/// A card that is being placed, as it would lie.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ghost {
    pub wood: Option<Patch>,
    pub flames: SquareSet,
}

pub fn ghost(view: &CastawayView, action: &Action) -> Ghost {
    let mut ghost = Ghost::default();
    match *action {
        Action::LaySignal { patch, .. } => ghost.wood = Some(patch),
        Action::PlaceFire(patch) => ghost.flames = view.island().dry(patch),
        _ => {}
    }
    ghost
}
