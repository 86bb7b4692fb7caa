//! "How hard is it?": bots play the creation a few games at a time, between the page's own work.

use leptos::prelude::*;

use super::{div, paragraph, work::Work};
use crate::{
    bots::{Tally, Trial, castaway, leftovers},
    client::browser,
    rules::seat::Seat,
    table::{Content, ContentKind, Setting},
    ui::parts::{art, button, keyed, live, piece},
};

const SEATS: usize = 4;

/// Fixed, so that asking twice gives one answer, and `stragglers simulate` the same.
const SEED: u64 = 1;

/// About one frame.
const SLICE_MS: u64 = 12;

pub fn panel(work: Work) -> AnyView {
    // A result stands until something that bears on play changes.
    let gist = move || {
        let printed = work
            .checked
            .read()
            .as_ref()
            .map(Content::to_string)
            .unwrap_or_default();
        let is_label = |line: &&str| {
            ["name:", "theme:", "par:"]
                .iter()
                .any(|key| line.starts_with(key))
        };
        printed
            .lines()
            .filter(|line| !is_label(line))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let body = keyed(gist, move |_| {
        let tally = RwSignal::new(None);
        let games = if work.kind == ContentKind::Map {
            500
        } else {
            200
        };
        let ask = live(move || {
            button("How hard is it?")
                .icon("bot")
                .unless(work.unplayable())
                .on(move || {
                    if let (Ok(content), None) = (work.checked.get(), tally.get()) {
                        browser::spawn(run(trial(content), games, tally));
                    }
                })
        });
        let result = live(move || match &*tally.read() {
            Some(tally) => result(work, tally, games),
            None => paragraph(
                "muted",
                format!("Four bots will play it {games} times, and tell you how they got on."),
            ),
        });
        div("stack", vec![ask, result])
    });
    super::panel("Try it on the bots", vec![body])
}

fn trial(content: Content) -> Trial {
    match content.setting() {
        Setting::Leftovers(setting) => Trial::Leftovers(setting, leftovers::Policy::Casual),
        Setting::Castaway(setting) => Trial::Castaway(setting, castaway::Policy::Bot),
    }
}

/// Stops when `shown` is gone, which is when the creation changes or the page is left.
async fn run(trial: Trial, games: u32, shown: RwSignal<Option<Tally>>) {
    let mut tally = Tally::default();
    while shown.try_set(Some(tally.clone())).is_none() && tally.games < games {
        browser::sleep(0).await;
        let until = browser::now() + SLICE_MS;
        while tally.games < games && browser::now() < until {
            tally.add(trial.play(SEATS, SEED, tally.games));
        }
    }
}

fn result(work: Work, tally: &Tally, games: u32) -> AnyView {
    let (rate, [low, high]) = (tally.win_rate(100), tally.interval(100));
    let is_done = tally.games == games;
    let is_map = work.kind == ContentKind::Map;
    let (headline, detail) = match is_done {
        true => (
            format!("{}: {rate}% won", verdict(rate)),
            detail(tally, is_map),
        ),
        false => ("The bots are playing…".into(), String::new()),
    };
    let mut parts = vec![
        view! {
            <div class="gauge" aria-hidden="true" style:--rate=format!("{rate}%") style:--low=format!("{low}%") style:--high=format!("{high}%")>
                {art(if is_map { "monster" } else { "card-hunger" }, "")}
                {div("scale", vec![piece(Seat(1))])}
                {art(if is_map { "exit" } else { "smoke" }, "")}
            </div>
            <div role="status"><h3>{headline}</h3><p>{detail}</p></div>
        }
        .into_any(),
    ];
    if !is_done {
        parts.push(paragraph(
            "muted",
            format!("Game {} of {games}", tally.games + 1),
        ));
    } else if let (Ok(Content::Map(map)), Some(par)) =
        (&*work.checked.read(), leftovers::suggest_par(&tally.wins))
    {
        let why_not = (map.par() == par as usize).then(|| format!("Par is {par} already."));
        parts.push(paragraph(
            "",
            format!("Half of their wins took {par} sentences or fewer."),
        ));
        parts.push(
            button(format!("Set par to {par}"))
                .icon("check")
                .unless(why_not)
                .on(move || work.change_header("par", &par.to_string())),
        );
    }
    div("stack", parts)
}

fn verdict(rate: u32) -> &'static str {
    match rate {
        90.. => "A stroll",
        70.. => "Friendly",
        50.. => "A fair fight",
        25.. => "Hard going",
        _ => "Brutal",
    }
}

fn detail(tally: &Tally, is_map: bool) -> String {
    let [low, high] = tally.interval(100);
    let players = if is_map {
        "Casual bots"
    } else {
        "Bots on Standard"
    };
    let mut detail = format!(
        "{players} won {} of {} games, so their true rate is probably {low} to {high}%.",
        tally.won(),
        tally.games
    );
    let losses: Vec<String> = tally
        .losses
        .iter()
        .map(|(cause, count)| format!("{cause} ({count})"))
        .collect();
    if !losses.is_empty() {
        detail += &format!(" Lost to: {}.", losses.join(", "));
    }
    match tally.stuck + tally.refused {
        0 => detail,
        unfinished => format!("{detail} They could not finish {unfinished}."),
    }
}
