//! The bot's own turn: whether to draw, and where to walk.

use super::errands::Errand;
use super::team::{self, risk};
use super::{Advice, Bot, Reason};
use crate::rules::castaway::{
    Action, Card, CastawayView, Decision, Reach, Ripples, Square, SquareSet,
};
use crate::rules::seat::Seat;

/// After this many rounds without a draw, the bot stops leaving it to others.
const PATIENCE: u32 = 8;

/// The items that reach tokens which bare hands cannot.
const TOOLS: [Card; 4] = [
    Card::FloatationDevice,
    Card::HollowLog,
    Card::Machete,
    Card::Rope,
];

/// The squares from which a seat could get a token, or that hold one.
pub fn token_goals(view: &CastawayView, seat: Seat) -> SquareSet {
    let has_rope = view.player(seat).holds(Card::Rope);
    let in_flames = view.tokens_in_flames().filter(|_| has_rope);
    in_flames.fold(view.tokens(), |goals, (_, beside)| goals | beside)
}

/// Everywhere that a seat could walk to, given time.
fn range(view: &CastawayView, seat: Seat) -> SquareSet {
    let player = view.player(seat);
    view.ground(&player.items).joined_to(player.at)
}

/// Where a seat must stand to draw, if only their Rope can get a token and there are so few such
/// squares that teammates could fill them.
fn rope_stands(view: &CastawayView, seat: Seat) -> SquareSet {
    if !view.player(seat).holds(Card::Rope) {
        return SquareSet::NONE;
    }
    let goals = range(view, seat) & token_goals(view, seat);
    match goals.meets(view.tokens()) || goals.len() >= view.seats() {
        true => SquareSet::NONE,
        false => goals,
    }
}

/// Whether others stand on all of a seat's [`rope_stands`].
fn is_crowded_out(view: &CastawayView, seat: Seat) -> bool {
    let stands = rope_stands(view, seat);
    !stands.is_empty()
        && !stands.contains(view.player(seat).at)
        && (stands - view.pieces()).is_empty()
}

/// The tool to drop for a shunt, when no walk leads back to open land.
pub fn way_out(view: &CastawayView, seat: Seat) -> Option<Card> {
    let player = view.player(seat);
    let land = view.ground(&[]);
    let marooned = !land.contains(player.at) && !range(view, seat).meets(land);
    let in_brush = view.island().brush().contains(player.at);
    let holds_up = |card: &Card| {
        if in_brush {
            *card == Card::Machete
        } else {
            card.floats()
        }
    };
    view.kinds_held(seat).find(holds_up).filter(|_| marooned)
}

/// The furthest that this move gets along a shortest walk to any of `goals`.
pub fn stride(
    view: &CastawayView,
    reach: &Reach,
    walks: &Ripples,
    goals: SquareSet,
) -> Option<Square> {
    let at = view.player(view.turn()).at;
    let (_, nearest) = walks.nearest(goals - (view.pieces() - SquareSet::of(at)))?;
    let route = walks.route_to(nearest.iter().min_by_key(|goal| goal.span(at))?)?;
    let first_token = route
        .iter()
        .position(|square| view.tokens().contains(*square));
    let mut clear = route
        .into_iter()
        .take(first_token.map_or(usize::MAX, |at| at + 1));
    clear.rfind(|square| reach.squares.contains(*square))
}

impl Bot<'_> {
    /// What to do when play is waiting on this seat.
    pub(super) fn play(&self) -> Option<Advice> {
        match self.view.decision() {
            Some(Decision::Shunt(_)) => return self.choose_shunt(),
            Some(Decision::PlaceFire(_)) => return self.place_fire(),
            Some(Decision::Overloaded(_)) | None => {}
        }
        self.place_letter()
            .or_else(|| self.lay_signal())
            .or_else(|| self.light_signal())
            .or_else(|| self.lighten())
            .or_else(|| self.get_unstuck())
            .or_else(|| self.suggest(Action::Roll, Reason::Roll))
            .or_else(|| self.walk())
            .or_else(|| self.drink())
            .or_else(|| self.suggest(Action::EndTurn, self.why_stop()))
    }

    fn why_stop(&self) -> Reason {
        match self.view.death_odds(self.seat).percent() {
            _ if team::has_everything(self.view) => Reason::NoMoreCardsNeeded,
            percent if percent > 0 && self.view.steps_left() > 0 => Reason::WaitHere { percent },
            _ => Reason::NothingMoreToDo,
        }
    }

    fn drink(&self) -> Option<Advice> {
        let reason = if self.me.suffers(Card::Sick) {
            Reason::MissTheExtraTurn
        } else if self.me.pit > 0 {
            Reason::ClimbOutSooner
        } else if self.me.suffers(Card::AnimalAttack) {
            Reason::ReachTeammateInTime
        } else {
            self.me.items.iter().find(|card| card.is_letter())?;
            Reason::DeliverLetterSooner
        };
        self.suggest(Action::ExtraTurn, reason)
    }

    fn get_unstuck(&self) -> Option<Advice> {
        let (view, seat) = (self.view, self.seat);
        if let Some(tool) = way_out(view, seat) {
            return self.suggest(Action::Discard(tool), Reason::OnlyWayOut);
        }
        if view.tokens().meets(view.ground(&[])) || team::has_everything(view) {
            return None;
        }
        // Whoever is in the way has had time enough to move.
        if self.is_impatient() && is_crowded_out(view, seat) {
            return self.suggest(Action::Discard(Card::Rope), Reason::NoRoomForRope);
        }
        self.suggest(Action::TurnTide, Reason::NoTokenInReach)
            .or_else(|| {
                let tool = TOOLS.into_iter().find(|tool| self.me.holds(*tool))?;
                let safer = view
                    .teammates(seat)
                    .any(|other| risk(view, other) < risk(view, seat));
                let only_me =
                    range(view, seat).meets(token_goals(view, seat)) && self.should_draw();
                let reason = Reason::LetTheTideTurn;
                self.suggest(Action::Discard(tool), reason)
                    .filter(|_| safer && only_me && team::worth(view, tool) < 100)
            })
    }

    fn is_impatient(&self) -> bool {
        self.view
            .rounds()
            .saturating_sub(self.view.now().quiet_since)
            > PATIENCE
    }

    /// A draw that could kill is left to anyone safer, and waits for any cure that is on its way.
    fn should_draw(&self) -> bool {
        let (view, mine) = (self.view, risk(self.view, self.seat));
        let is_safer =
            |other| risk(view, other) < mine && range(view, other).meets(token_goals(view, other));
        let can_cook_soon = || {
            view.now().lit_signal().is_some()
                && team::held(view, &|card| team::wants_cooking(view, card)) > 0
        };
        let should_wait = || {
            view.teammates(self.seat).any(is_safer)
                || !team::deliveries(view).is_empty()
                || can_cook_soon()
        };
        !team::has_everything(view) && (mine == 0 || self.is_impatient() || !should_wait())
    }

    fn walk(&self) -> Option<Advice> {
        let view = self.view;
        if view.steps_left() == 0 && view.rope_targets(self.seat).is_empty() {
            return None;
        }
        let (reach, walks) = (view.reach(), view.walks(self.seat, usize::MAX));
        let run = |errand: Errand| {
            let to = stride(view, &reach, &walks, errand.goals - view.tokens())?;
            self.suggest(Action::Move(to), errand.reason)
        };
        if let Some(errand) = self.rescue(reach.squares) {
            return run(errand);
        }
        let promised = self.promised_errand();
        if promised.is_none() && self.was_called_here() {
            return None;
        }
        if let Some(errand) = promised.or_else(|| self.building(reach.squares)) {
            let is_open = walks
                .covered()
                .meets(errand.goals - view.tokens() - view.pieces());
            return if is_open {
                run(errand)
            } else {
                self.break_through(&reach, errand)
            };
        }
        if let Some(advice) = self.give_way(&reach) {
            return Some(advice);
        }
        if !team::has_everything(view)
            && !self.is_impatient()
            && let Some(errand) = self.nursing(reach.squares)
        {
            // Someone who has arrived and still cannot hand over does not wander off and back.
            let arrived = errand.goals.contains(self.me.at);
            let collect = || (arrived && self.should_draw()).then(|| self.collect(&reach))?;
            return run(errand).or_else(collect);
        }
        if !self.should_draw() {
            let errand = self.standing_by()?;
            let goals = errand.goals - self.teammates_stands();
            return run(Errand { goals, ..errand });
        }
        self.collect(&reach).or_else(|| {
            let to = stride(view, &reach, &walks, token_goals(view, self.seat))?;
            self.suggest(Action::Move(to), Reason::HeadForToken)
        })
    }

    fn teammates_stands(&self) -> SquareSet {
        let teammates = self.view.teammates(self.seat);
        teammates.fold(SquareSet::NONE, |all, other| {
            all | rope_stands(self.view, other)
        })
    }

    /// On narrow land, one piece can keep a teammate's Rope from the only token in reach.
    fn give_way(&self, reach: &Reach) -> Option<Advice> {
        let (view, at) = (self.view, self.me.at);
        let is_in_the_way =
            |other| is_crowded_out(view, other) && rope_stands(view, other).contains(at);
        let can_draw = range(view, self.seat).meets(token_goals(view, self.seat));
        if !view.teammates(self.seat).any(is_in_the_way) || can_draw && self.should_draw() {
            return None;
        }
        let clear = reach.squares - reach.tokens - self.teammates_stands();
        self.suggest(Action::Move(clear.closest_to(at).first()?), Reason::GiveWay)
    }

    /// Tokens can bar the only way to a slot or the signal, and must then be taken.
    fn break_through(&self, reach: &Reach, errand: Errand) -> Option<Advice> {
        let (start, ground) = (SquareSet::of(self.me.at), self.view.ground(&self.me.items));
        let walks = Ripples::new(start, ground, SquareSet::NONE, usize::MAX);
        let to = stride(self.view, reach, &walks, errand.goals)?;
        self.suggest(Action::Move(to), errand.reason)
    }

    /// Takes a token that this move reaches. One by a teammate is best, as they can take what
    /// does not fit and stop an attack; then one that only a tool reaches.
    fn collect(&self, reach: &Reach) -> Option<Advice> {
        let (view, seat) = (self.view, self.seat);
        let reason = match view.death_odds(seat).percent() {
            0 => Reason::SafeToDraw,
            percent => Reason::WorthTheRisk { percent },
        };
        if let Some(token) = view.rope_targets(seat).first() {
            return self.suggest(Action::Fetch(token), reason);
        }
        let drawback = |token: &Square| {
            let gaps = view
                .teammates(seat)
                .map(|other| view.player(other).at.distance(*token));
            let gap = gaps.min().unwrap_or(0);
            (gap > 1, view.island().open().contains(*token), gap)
        };
        self.suggest(
            Action::Move(reach.tokens.iter().min_by_key(drawback)?),
            reason,
        )
    }
}
