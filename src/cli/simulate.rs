//! `stragglers simulate`: bots play many games on the real rules.

use std::{
    num::NonZero,
    path::Path,
    sync::{Arc, Mutex},
    thread,
};

use clap::{Args, ValueEnum, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::{
    Done, alone,
    check::{self, Report},
    counting::counted,
};
use crate::{
    bots::{self, Tally, Trial},
    importing::{Choices, Import},
    rules::{
        castaway,
        leftovers::{self, StoryLanguage},
        seat::{PAIR, SEATS},
        typed::did_you_mean,
    },
    table::{Content, ContentKind},
};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Simulate {
    #[arg(ignore_case = true)]
    game: Game,
    /// How many seats, 3 to 6, or 2 in The Leftovers
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = seats)]
    players: usize,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The same seed gives the same games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// A built-in map or island, by any part of its name, or a file [default: the first]
    #[arg(long, value_name = "NAME", alias = "island")]
    map: Option<String>,
    /// The Leftovers: the story's language, such as es [default: the map's, or English]
    #[arg(long, value_name = "TAG", value_parser = language)]
    language: Option<StoryLanguage>,
    /// Castaway: a deck's file [default: the standard deck]
    #[arg(long, value_name = "FILE")]
    deck: Option<String>,
    /// Castaway: the difficulty
    #[arg(long, ignore_case = true, default_value = "standard")]
    mode: Mode,
    /// Castaway: a short game, with the letters near the top of the deck
    #[arg(long)]
    short: bool,
    /// Castaway: count the rounds, taps and waits of one person with two bots
    #[arg(long, conflicts_with_all = ["players", "policy"])]
    alone: bool,
    /// How the seats play
    #[arg(long, ignore_case = true, default_value = "bot")]
    policy: Policy,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Leftovers,
    Castaway,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Mode {
    Easy,
    Standard,
    Hard,
}

#[derive(Clone, Copy, ValueEnum)]
enum Policy {
    /// The bot that takes a seat in the app
    Bot,
    /// The Leftovers: rolls in threes, writes every word allowed and claims nothing
    Casual,
    /// Castaway: walks to the nearest token and places what it holds
    Baseline,
}

fn seats(typed: &str) -> Result<usize, String> {
    let seats = typed
        .parse()
        .ok()
        .filter(|seats| *seats == PAIR || SEATS.contains(seats));
    seats.ok_or_else(|| {
        format!(
            "both games take {} to {} players, and The Leftovers also {PAIR}",
            SEATS.start(),
            SEATS.end()
        )
    })
}

fn language(typed: &str) -> Result<StoryLanguage, String> {
    StoryLanguage::find(typed).ok_or_else(|| {
        let tags: Vec<&str> = StoryLanguage::all().filter_map(|it| it.tag()).collect();
        format!("choose from: {}", tags.join(", "))
    })
}

/// As it is typed.
fn word(value: impl ValueEnum) -> String {
    let value = value.to_possible_value();
    value
        .map(|value| value.get_name().to_owned())
        .unwrap_or_default()
}

impl Simulate {
    pub fn run(self) -> Done {
        let trial = match self.game {
            Game::Leftovers => self.leftovers(),
            Game::Castaway => self.castaway(),
        }?;
        let report = match &trial {
            Trial::Castaway(setting, _) if self.alone => {
                alone::report(setting, self.games, self.seed)
            }
            Trial::Leftovers(..) if self.alone => return Err("--alone is for Castaway".into()),
            Trial::Castaway(..) | Trial::Leftovers(..) => self.report(&trial, &self.play(&trial)),
        };
        report.print(self.json)
    }

    fn leftovers(&self) -> Result<Trial, String> {
        if self.mode != Mode::Standard || self.short || self.deck.is_some() {
            return Err("--mode, --short and --deck are for Castaway; in The Leftovers, --map sets the difficulty".into());
        }
        let policy = match self.policy {
            Policy::Bot => bots::leftovers::Policy::Bot,
            Policy::Casual => bots::leftovers::Policy::Casual,
            Policy::Baseline => {
                return Err("the baseline policy is Castaway's; use bot or casual".into());
            }
        };
        let mut setting = match find(self.map.as_deref(), ContentKind::Map)? {
            Some(Content::Map(map)) => leftovers::Setting::on(map),
            _ => leftovers::Setting::default(),
        };
        if let Some(language) = &self.language {
            setting = setting.told_in(language.clone());
        }
        Ok(Trial::Leftovers(Arc::new(setting), policy))
    }

    fn castaway(&self) -> Result<Trial, String> {
        if self.language.is_some() {
            return Err("--language is for The Leftovers".into());
        }
        if self.players == PAIR {
            return Err("two players run two castaways each, so use --players 4".into());
        }
        let policy = match self.policy {
            Policy::Bot => bots::castaway::Policy::Bot,
            Policy::Baseline => bots::castaway::Policy::Baseline,
            Policy::Casual => {
                return Err("the casual policy is for The Leftovers; use bot or baseline".into());
            }
        };
        let mut setting = castaway::Setting {
            mode: castaway::Mode::ALL[self.mode as usize],
            short: self.short,
            ..Default::default()
        };
        if let Some(Content::Island(island)) = find(self.map.as_deref(), ContentKind::Island)? {
            setting.island = *island;
        }
        if let Some(Content::Deck(deck)) = find(self.deck.as_deref(), ContentKind::Deck)? {
            setting.deck = deck;
        }
        Ok(Trial::Castaway(Arc::new(setting), policy))
    }

    /// Each game has a seed of its own, so the figures do not depend on which core plays it.
    fn play(&self, trial: &Trial) -> Tally {
        // The bar draws itself only on a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
        let bar = ProgressBar::new(self.games.into())
            .with_style(style.expect("the template is well formed"));
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let tally = Mutex::new(Tally::default());
        thread::scope(|scope| {
            for core in 0..cores {
                let (bar, tally) = (&bar, &tally);
                scope.spawn(move || {
                    for number in (core as u32..self.games).step_by(cores) {
                        let playout = trial.play(self.players, self.seed, number);
                        tally.lock().expect("adding cannot panic").add(playout);
                        bar.inc(1);
                    }
                });
            }
        });
        bar.finish_and_clear();
        tally.into_inner().expect("adding cannot panic")
    }

    fn report(&self, trial: &Trial, tally: &Tally) -> Report {
        let rate = |thousandths: u32| f64::from(thousandths) / 1000.0;
        let (win_rate, [low, high]) = (rate(tally.win_rate(1000)), tally.interval(1000).map(rate));
        let length = f64::from(tally.mean_length(10)) / 10.0;
        let unit = match trial {
            Trial::Leftovers(..) => "sentence",
            Trial::Castaway(..) => "round",
        };
        let causes = tally
            .losses
            .iter()
            .map(|(cause, count)| (cause.to_string(), json!(count)));
        let mut json = json!({
            "game": word(self.game), "players": self.players, "policy": word(self.policy), "seed": self.seed,
            "games": tally.games, "won": tally.won(), "lost": tally.lost(),
            "stuck": tally.stuck, "refused": tally.refused,
            "win_rate": win_rate, "interval": [low, high], "mean_length": length,
            "median_win": bots::leftovers::suggest_par(&tally.wins),
            "losses": serde_json::Map::from_iter(causes),
        });
        let mut text = match trial {
            Trial::Leftovers(setting, _) => {
                json["map"] = setting.map.name().into();
                json["language"] = json!(setting.language);
                format!("The Leftovers in {}", setting.map.name())
            }
            Trial::Castaway(setting, _) => {
                json["map"] = setting.island.name().into();
                json["deck"] = setting.deck.name().into();
                json["mode"] = word(self.mode).into();
                json["short"] = self.short.into();
                let short = if self.short { ", short" } else { "" };
                format!(
                    "Castaway on {} ({} deck, {}{short})",
                    setting.island.name(),
                    setting.deck.name(),
                    word(self.mode)
                )
            }
        };
        text += &format!(
            ": {}, {} players, {} policy, seed {}\nWon      {} ({:.1}%; 95% interval {:.1} to {:.1}%)\nLost     {}",
            counted(tally.games as usize, "game"),
            self.players,
            word(self.policy),
            self.seed,
            tally.won(),
            win_rate * 100.0,
            low * 100.0,
            high * 100.0,
            tally.lost()
        );
        for (cause, count) in &tally.losses {
            text += &format!("\n           {cause}: {count}");
        }
        text += &format!(
            "\nStuck    {}\nRefused  {}\nLength   {length:.1} {unit}s on average",
            tally.stuck, tally.refused
        );
        if let Some(median) = json["median_win"].as_u64() {
            text += &format!("; the median win took {median}");
        }
        Report { text, json }
    }
}

/// What a name or a path stands for, if one was given. It is always of the kind asked for.
fn find(typed: Option<&str>, kind: ContentKind) -> Result<Option<Content>, String> {
    let Some(typed) = typed else { return Ok(None) };
    let (path, noun) = (Path::new(typed), kind.key());
    if path.exists() && !path.is_dir() {
        let settle = |text: String| check::settle(&Import::of(&text, &Choices::default())?);
        let read = check::read(path).and_then(settle);
        let content = read.map_err(|problem| format!("{typed}: {}", problem.text))?;
        return match content.kind() {
            found if found == kind => Ok(Some(content)),
            found => Err(format!(
                "{typed} is in the {} format, not the {noun} format",
                found.key()
            )),
        };
    }
    let built_in = kind.built_in();
    let wanted = squeezed(typed);
    let fits = |content: &&Content| {
        squeezed(content.name()).contains(&wanted)
            || matches!(content, Content::Map(map) if map.theme().key() == wanted)
    };
    if let [only] = built_in.iter().filter(fits).collect::<Vec<_>>()[..] {
        return Ok(Some(only.clone()));
    }
    let names: Vec<&str> = built_in.iter().map(Content::name).collect();
    let words = names
        .iter()
        .flat_map(|name| name.split(' ').filter(|word| word.len() > 3));
    Err(
        match did_you_mean(typed, names.iter().copied().chain(words)) {
            Some(meant) => {
                format!("no file or built-in {noun} is called '{typed}'; did you mean {meant}?")
            }
            None => format!(
                "'{typed}' names no file and no single built-in {noun}; choose from: {}",
                names.join(", ")
            ),
        },
    )
}

/// Lower case, with nothing but letters and digits.
fn squeezed(name: &str) -> String {
    name.to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "")
}
