//! What the player should know before their next tap: offers, dangers, the hint and the last card.

use leptos::prelude::*;

use super::{
    bits::slip,
    shore::Shore,
    task::Task,
    words::{label, listed, tips},
};
use crate::{
    rules::{
        castaway::{Action, Attack, Card, CastawayView, Caution, Event, Trade},
        counted,
    },
    table::Event::Castaway,
    ui::parts::{all, art, block, button, card_art, icon, live, piece, tip},
};

pub fn notes(shore: Shore) -> AnyView {
    let pressing = live(move || {
        let view = shore.view.get();
        let offers = view
            .position
            .offers
            .iter()
            .filter_map(|trade| offer(shore, &view, trade));
        let attacks = view
            .attacks()
            .into_iter()
            .map(|threat| attack(shore, &threat));
        all([
            all(hint(shore)),
            all(risk(shore, &view)),
            all(offers),
            all(decision(shore, &view)),
            all(attacks),
        ])
    });
    let last = live(move || all(last_card(shore)));
    let tip = tip(move || tips(&shore.view.get(), &shore.task.get()));
    view! {
        <div class="notes" tabindex="0" role="group" aria-label="Notes">
            <div class="pressing" aria-live="polite">{pressing}</div>
            {all([last, tip])}
        </div>
    }
    .into_any()
}

fn hint(shore: Shore) -> Option<AnyView> {
    let (seat, advice) = shore.aim.get().hint?;
    let what = match advice.action {
        Action::LaySignal { wood, .. } => format!("Lay {} as shown", wood.phrase()),
        Action::PlaceFire(_) => "Place the fire as shown".into(),
        action => label(&action, &|seat| shore.name(seat)),
    };
    let lead = match shore.me() == Some(seat) {
        true => what,
        false => format!("{}: {what}", shore.name(seat)),
    };
    Some(slip("advice", icon("hint"), &lead, &advice.reason.to_string()))
}

fn risk(shore: Shore, view: &CastawayView) -> Option<AnyView> {
    let (seat, action) = shore.intent()?;
    let Caution::MayKill(odds) = view.caution(seat, &action)? else {
        return None;
    };
    let lead = format!("This draw could kill you: {}%", odds.percent());
    Some(slip("danger", icon("warning"), &lead, ""))
}

fn offer(shore: Shore, view: &CastawayView, trade: &Trade) -> Option<AnyView> {
    let (give, take) = (listed(&trade.give), listed(&trade.take));
    let (note, answers) = if shore.plays(trade.to) {
        let (from, [_, hands]) = (shore.name(trade.from), view.preview(trade));
        let lead = match trade.give.is_empty() {
            true => format!("{from} asks for {take}"),
            false => format!("{from} offers {give} for {take}"),
        };
        let more = format!(
            "{} would be using {} of {} hands.",
            shore.name(trade.to),
            hands.used,
            hands.capacity
        );
        let answers = [
            Action::Accept(trade.clone()),
            Action::Decline(trade.clone()),
        ];
        let answers =
            answers.map(|answer| shore.offer(trade.to, answer, &|button| button.class("small")));
        (slip("", piece(trade.from), &lead, &more), all(answers))
    } else if shore.plays(trade.from) {
        let lead = format!("You asked {} for {take}", shore.name(trade.to));
        let trade = trade.clone();
        let note = slip("", piece(trade.to), &lead, "Play goes on while they think.");
        let withdraw = move || shore.send(trade.from, Action::Decline(trade.clone()));
        (note, button("Withdraw").class("small").on(withdraw))
    } else {
        return None;
    };
    Some(block("offer", [note, answers]))
}

fn decision(shore: Shore, view: &CastawayView) -> Option<AnyView> {
    let (picture, lead, more) = match shore.task.get() {
        Task::Shunt(seat) => (
            piece(seat),
            "You cannot stay there",
            "Choose one of the closest free squares.",
        ),
        Task::Place(_, card @ Card::BrushFire, _) => (
            card_art(card),
            "Where does it burn?",
            "Choose a bright square. It burns all game.",
        ),
        Task::Place(_, wood, _) => (
            card_art(wood),
            "Where does the signal go?",
            "Choose a bright square to move it.",
        ),
        Task::Turn(_) if view.tide_may_turn() => (
            art("token", ""),
            "Nobody can reach a token",
            "The tide moves all 14, and costs a round.",
        ),
        _ => return None,
    };
    Some(slip("", picture, lead, more))
}

fn attack(shore: Shore, attack: &Attack) -> AnyView {
    let when = match attack.turns_left {
        1 => "when this turn ends".into(),
        turns => format!("in {turns} turns"),
    };
    let lead = format!("Animal Attack! hits {} {when}", shore.name(attack.victim));
    let people = attack.rescuers.iter().map(|rescuer| {
        let (name, steps) = (shore.name(rescuer.seat), counted(rescuer.steps, "step"));
        format!("{name}, {steps} ({}%)", rescuer.odds.percent())
    });
    let dog = attack
        .dog_steps
        .map(|steps| format!("the Dog, {}", counted(steps, "step")));
    let help: Vec<String> = people.chain(dog).collect();
    let more = match help.is_empty() {
        true => "Nobody can get there in time to save their items.".into(),
        false => format!("Get beside them to stop it: {}.", help.join("; ")),
    };
    slip("danger", card_art(Card::AnimalAttack), &lead, &more)
}

/// It stays until the next player here rolls.
fn last_card(shore: Shore) -> Option<AnyView> {
    let (seat, card) = shore.view.get().last_draw()?;
    let journal = shore.table.session.journal.read();
    let events = journal.iter().flat_map(|entry| &entry.events);
    let mut since = events
        .rev()
        .take_while(|event| !matches!(event, Castaway(Event::Drew(..))));
    if since.any(|event| matches!(event, Castaway(Event::Rolled(seat, ..)) if shore.plays(*seat))) {
        return None;
    }
    let lead = format!("{} drew {}", shore.name(seat), card.phrase());
    Some(slip("last-card", card_art(card), &lead, card.effect()))
}
