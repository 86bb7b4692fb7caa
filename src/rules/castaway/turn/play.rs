//! Carrying out an action that has been checked, and all that follows from it by itself.

use crate::rules::Outcome;
use crate::rules::castaway::{Action, Card, CastawayView, Event, Square, Trade};
use crate::rules::chance::Chance;
use crate::rules::seat::Seat;

pub(in crate::rules::castaway) struct Play<'a> {
    pub view: &'a mut CastawayView,
    pub pile: &'a mut Vec<Card>,
    pub chance: &'a mut dyn Chance,
    events: Vec<Event>,
}

impl Play<'_> {
    pub fn run(
        view: &mut CastawayView,
        pile: &mut Vec<Card>,
        chance: &mut dyn Chance,
        seat: Seat,
        action: &Action,
    ) -> Vec<Event> {
        let mut play = Play {
            view,
            pile,
            chance,
            events: Vec::new(),
        };
        play.act(seat, action);
        play.settle();
        if play.view.outcome() == Some(Outcome::Won) {
            play.emit(Event::Won);
        }
        play.view.keep_up_plans(&play.events);
        play.events
    }

    /// The only way that the tabletop changes.
    pub fn emit(&mut self, event: Event) {
        self.view.position.tabletop.apply(&event);
        self.events.push(event);
    }

    fn act(&mut self, seat: Seat, action: &Action) {
        match *action {
            Action::Roll => {
                let dice = (0..self.view.dice_for(seat)).map(|_| self.chance.die(6) as u8);
                let rolled = Event::Rolled(seat, dice.collect());
                self.emit(rolled);
            }
            Action::Move(to) => self.walk(seat, to),
            Action::Fetch(token) => {
                self.emit(Event::Fetched(seat, token));
                self.collect(seat, token);
            }
            Action::PlaceLetter(letter) => self.emit(Event::LetterPlaced(seat, letter)),
            Action::LaySignal { wood, patch } => self.emit(Event::SignalLaid(seat, wood, patch)),
            Action::LightSignal => {
                if !self.view.player(seat).holds(Card::Fire) {
                    self.emit(Event::Spent(seat, Card::OneUseFire));
                }
                self.emit(Event::SignalLit(seat));
            }
            Action::PlaceFire(patch) => self.emit(Event::FirePlaced(seat, patch)),
            Action::Shunt(to) => self.emit(Event::Shunted(seat, to)),
            Action::TurnTide => self.turn_tide(),
            Action::EndTurn => self.pass_turn(),
            Action::ExtraTurn => self.extra_turn(),
            Action::Trade(ref trade) if trade.needs_consent() && !self.view.was_invited(trade) => {
                self.view.position.offers.retain(|offer| offer.from != seat);
                self.view.position.offers.push(trade.clone());
                self.emit(Event::Offered(trade.clone()));
            }
            Action::Trade(ref trade) | Action::Swap(ref trade) | Action::Accept(ref trade) => {
                self.close(trade, Event::Traded(trade.clone()));
            }
            Action::Decline(ref trade) => self.close(trade, Event::Declined(seat, trade.clone())),
            Action::Consume(card) => self.emit(Event::Consumed(seat, card)),
            Action::Cook(card) => self.cook(seat, card),
            Action::Discard(card) => self.emit(Event::Discarded(seat, card)),
            // The game sees to these itself.
            Action::Undo | Action::Plan(_) => {}
        }
    }

    fn close(&mut self, trade: &Trade, event: Event) {
        self.view.position.offers.retain(|offer| offer != trade);
        self.emit(event);
    }

    fn walk(&mut self, seat: Seat, to: Square) {
        let walks = self.view.walks(seat, self.view.steps_left());
        let route = walks.route_to(to).unwrap_or_default();
        self.emit(Event::Walked(seat, route.clone()));
        // Passing by is being beside, for a moment.
        for square in route {
            self.help(Some((seat, square)));
        }
        if self.view.now().tokens.contains(&to) {
            self.collect(seat, to);
        }
    }

    pub fn cook(&mut self, seat: Seat, raw: Card) {
        if !self.view.cooks_freely(seat) {
            self.emit(Event::Spent(seat, Card::OneUseFire));
        }
        self.emit(Event::Cooked(seat, raw));
    }

    /// Does whatever needs nobody's choice.
    pub fn settle(&mut self) {
        self.help(None);
        while let Some((seat, to)) = self.forced_shunt() {
            self.emit(Event::Shunted(seat, to));
            self.help(None);
        }
        if let Some(dog) = self.view.now().dog
            && self.view.barrier(&[], dog.at).is_some()
        {
            self.emit(Event::DogMoved(self.view.dog_square_by(dog.at)));
            self.help(None);
        }
        for seat in Seat::all(self.view.seats()) {
            if self.view.player(seat).suffers(Card::BrushFire)
                && self.view.fire_places(seat).is_empty()
            {
                self.emit(Event::Ended(seat, Card::BrushFire));
            }
        }
        let mut offers = std::mem::take(&mut self.view.position.offers);
        offers.retain(|offer| self.view.check_trade(offer).is_ok());
        self.view.position.offers = offers;
    }

    /// A shunt with one square to go to, or any shunt once there is no game left to wait for it.
    fn forced_shunt(&self) -> Option<(Seat, Square)> {
        let view = &*self.view;
        let seat = Seat::all(view.seats()).find(|seat| view.must_shunt(*seat))?;
        let choices = view.shunt_choices(seat);
        let forced = choices.len() == 1 || view.outcome().is_some();
        Some((seat, choices.first().filter(|_| forced)?))
    }

    /// Stops attacks and empties pits for those who have the right company, perhaps while a
    /// walker is part of the way along their route.
    fn help(&mut self, walker: Option<(Seat, Square)>) {
        for seat in Seat::all(self.view.seats()) {
            let (view, player) = (&*self.view, self.view.player(seat));
            if !player.suffers(Card::AnimalAttack) && player.pit == 0 {
                continue;
            }
            let at = |seat: Seat| match walker {
                Some((walking, square)) if walking == seat => square,
                _ => view.player(seat).at,
            };
            let near = view
                .seats_after(seat)
                .filter(|other| at(*other).touches(at(seat)));
            let teammate = near.clone().find(|other| *other != seat);
            let dog = view.now().dog.is_some_and(|dog| dog.at.touches(at(seat)));
            let rescued = player.suffers(Card::AnimalAttack) && (dog || teammate.is_some());
            let freed = player.pit > 0 && near.clone().any(|by| view.player(by).holds(Card::Rope));
            if rescued {
                self.emit(Event::Rescued(seat, teammate));
            }
            if freed {
                self.emit(Event::Ended(seat, Card::Pitfall));
            }
        }
    }
}
