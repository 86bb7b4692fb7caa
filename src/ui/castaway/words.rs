//! What the screens say: the status line, the names of actions and squares, and the tips.

use super::{shore::game_at, task::Task};
use crate::{
    rules::{
        Outcome,
        castaway::{Action, Card, CastawayView, Decision, SIDE, Square, Stage},
        counted,
        seat::Seat,
    },
    ui::table::AtTable,
};

pub fn status(table: AtTable) -> String {
    let Some(view) = game_at(table) else {
        return String::new();
    };
    let Some(seat) = view.waiting_on() else {
        let won = view.outcome() == Some(Outcome::Won);
        return if won { "Rescued!" } else { "The island wins" }.into();
    };
    let (ours, theirs) = match (view.decision(), view.stage()) {
        (Some(Decision::Shunt(_)), _) => ("Choose a safe square", "Scrambling to safety"),
        (Some(Decision::PlaceFire(_)), _) => ("Place the Brush Fire!", "Placing the Brush Fire!"),
        (Some(Decision::Overloaded(_)), _) => ("Make room in your hands", "Making room"),
        _ if view.player(seat).pit > 0 => ("Stuck in the pit", "Stuck in the pit"),
        (None, Stage::ToRoll) => ("Roll to move", "About to roll"),
        (None, Stage::Moving(steps @ 1..)) => {
            return format!("{} to go", counted(steps.into(), "step"));
        }
        (None, _) => ("Finish your turn", "Finishing the turn"),
    };
    if table.plays(seat) { ours } else { theirs }.into()
}

/// What the button for an action says.
pub fn label(action: &Action, name: &dyn Fn(Seat) -> String) -> String {
    let with = |verb: &str, card: &Card| format!("{verb} {}", card.name());
    match action {
        Action::Roll => "Roll".into(),
        Action::Move(to) | Action::Shunt(to) => format!("Go to {to}"),
        Action::Fetch(token) => format!("Rope in {token}"),
        Action::PlaceLetter(letter) => with("Place", letter),
        Action::LaySignal { .. } | Action::PlaceFire(_) => "Place it here".into(),
        Action::LightSignal => "Light the signal".into(),
        Action::TurnTide => "Turn the tide".into(),
        Action::EndTurn => "End turn".into(),
        Action::ExtraTurn => "Take an extra turn".into(),
        Action::Undo => "Undo".into(),
        Action::Trade(trade) if trade.needs_consent() => format!("Offer it to {}", name(trade.to)),
        Action::Trade(trade) => format!("Give {} {}", name(trade.to), listed(&trade.give)),
        Action::Accept(_) => "Accept".into(),
        Action::Decline(_) => "Decline".into(),
        Action::Consume(card @ Card::Gum) => with("Chew", card),
        Action::Consume(card) if card.cures() == Some(Card::Thirst) => with("Drink", card),
        Action::Consume(card) => with("Eat", card),
        Action::Cook(card @ Card::RawWater) => with("Boil", card),
        Action::Cook(card) => with("Cook", card),
        Action::Discard(card) => with("Discard", card),
    }
}

/// "a Rope and Water", or "nothing".
pub fn listed(cards: &[Card]) -> String {
    let phrases: Vec<String> = cards.iter().map(|card| card.phrase()).collect();
    if cards.is_empty() {
        "nothing".into()
    } else {
        phrases.join(" and ")
    }
}

/// What is on each square, in reading order, to follow its position and terrain.
pub fn square_contents(view: &CastawayView, task: &Task, names: &[String]) -> Vec<String> {
    let (tabletop, island) = (view.now(), view.island());
    let mut squares = vec![String::new(); SIDE * SIDE];
    let mut add = |these: &mut dyn Iterator<Item = Square>, what: &str| {
        for square in these {
            squares[square.index()].extend([", ", what]);
        }
    };
    for (letter, slot) in
        (tabletop.letters.iter()).filter_map(|letter| Some((letter, island.slot(*letter)?)))
    {
        add(&mut slot.squares().iter(), letter.name());
    }
    if let Some(signal) = tabletop.signal {
        let what = if signal.lit {
            "lit signal"
        } else {
            "unlit signal"
        };
        add(&mut signal.patch.squares().iter(), what);
    }
    add(&mut view.burning().iter(), "on fire");
    add(&mut view.tokens().iter(), "token");
    add(&mut tabletop.dog.iter().map(|dog| dog.at), "the Dog");
    for (player, name) in tabletop.players.iter().zip(names) {
        add(&mut [player.at].into_iter(), name);
    }
    add(&mut task.targets(view).iter(), "in reach");
    squares
}

/// The tips that apply now, the most pressing first.
pub fn tips(view: &CastawayView, task: &Task) -> Vec<&'static str> {
    let Task::Turn(seat) = *task else {
        return Vec::new();
    };
    let (player, tabletop) = (view.player(seat), view.now());
    let holds = |kind: fn(Card) -> bool| player.items.iter().any(|item| kind(*item));
    let (rolling, moving) = (view.stage() == Stage::ToRoll, view.steps_left() > 0);
    let in_reach = !view.reach().tokens.is_empty();
    let unlit = tabletop.signal.is_some_and(|signal| !signal.lit);
    #[rustfmt::skip]
    let tips = [
        (rolling && view.cards_drawn() < 3, "Stars hide cards. Find H, E, L, P, wood and fire to be rescued."),
        (moving && view.deadly_cards(seat).next().is_some(), "A second Hunger! or Thirst! kills. Get a cure before you draw."),
        (moving && holds(Card::is_letter), "Walk your letter to its ringed place on the beach, then place it."),
        (holds(Card::is_wood) && tabletop.signal.is_none(), "Lay your wood on open land. Anyone with a Fire can then light it."),
        (holds(Card::is_fire) && unlit, "Take your Fire to the wood, and light the signal."),
        (in_reach, "Choose a star token to see the way. Choose it again to go."),
        (moving && !in_reach, "No token is in reach. Walk towards one, then end your turn."),
        (!rolling && view.neighbours(seat).next().is_some(), "Teammates side by side can pass items, even in mid-move."),
        (rolling && !player.items.is_empty(), "Choose anyone's name to see what their cards do."),
        (rolling, "Not sure what to do? The light bulb gives a hint."),
    ];
    tips.into_iter()
        .filter_map(|(applies, tip)| applies.then_some(tip))
        .collect()
}
