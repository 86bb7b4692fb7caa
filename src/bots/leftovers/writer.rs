//! The grammar: which phrases make a part. Several drafts are made, and the rules' preview judges.

use super::{
    composing::{Composition, Fit, short_name},
    reading::{Need, Reading},
    tactics::{blank_spaces_left, safe_words},
};
use crate::rules::{
    chance::Chance,
    leftovers::{LeftoversView, Payer, Role},
};

const DRAFTS: usize = 12;

/// The bank's longest phrases, in words.
const LONG_PHRASE: usize = 7;

/// The sections of the bank for one kind of subject.
struct Voice {
    intro: &'static str,
    first: &'static str,
    manner: &'static str,
    next: &'static str,
    twist: &'static str,
}

const LACKEY: Voice = Voice {
    intro: "intro",
    first: "creep",
    manner: "manner",
    next: "deed",
    twist: "mishap",
};
const MONSTER: Voice = Voice {
    intro: "omen",
    first: "prowl",
    manner: "menace",
    next: "habit",
    twist: "letdown",
};

/// The current writer's text and the pink words that it spends, or None to pass.
pub fn write(
    view: &LeftoversView,
    may_spend: bool,
    chance: &mut dyn Chance,
) -> Option<(String, Vec<String>)> {
    let role = view.writer()?;
    let mut allowance = view.allowance(role);
    if !may_spend {
        allowance.pink.clear();
    }
    let (reading, budget) = (Reading::of(view), safe_words(view, role));
    let grammar = Grammar::new(view, role, &allowance.free, reading.need);
    let mut best = None;
    for _ in 0..DRAFTS {
        let mut draft = Composition::new(view, &reading, allowance.clone(), budget, chance);
        grammar.compose(&mut draft);
        let merit = merit(view, &draft);
        if merit > best.as_ref().map(|(merit, _)| *merit) {
            best = merit.map(|merit| (merit, (draft.text, draft.spend)));
        }
    }
    best.map(|(_, part)| part)
}

/// None for a draft that the rules would refuse, or that is worse than a pass.
fn merit(view: &LeftoversView, draft: &Composition) -> Option<isize> {
    let preview = view.preview(&draft.text, &draft.spend);
    let claims = preview
        .words
        .iter()
        .filter(|word| word.paid == Ok(Payer::Printed))
        .count();
    let quotes = draft.text.matches('“').count();
    let good = claims * 7 + draft.spend.len();
    let bad = draft.left * 4 + (draft.repeats + quotes) * 3;
    // Under the strict option a pass would earn the same tokens.
    let is_fatal = preview.warning.is_some() && !view.setting.strict;
    (preview.refusal.is_none() && !is_fatal).then_some(good as isize - bad as isize)
}

struct Grammar<'a> {
    role: Role,
    /// The role's free word.
    free: &'a str,
    /// Who the sentence is about, for an Ally who has to begin it.
    subject: &'a str,
    need: Need,
    voice: &'static Voice,
    /// No later writer has a word to add.
    is_last: bool,
    is_finale: bool,
}

impl<'a> Grammar<'a> {
    fn new(view: &'a LeftoversView, role: Role, free: &'a str, need: Need) -> Self {
        let position = &view.position;
        let bust = position.dice.is_bust();
        let mut later = Role::ALL.into_iter().skip(position.parts.len() + 1);
        let is_last = later.all(|role| view.dice_of(role) == 0);
        let escapes = view.allowance(role).words() + 1 >= blank_spaces_left(view);
        Self {
            role,
            free,
            subject: if bust {
                "Something"
            } else {
                short_name(&position.leftovers[position.storyteller.index()].name)
            },
            need,
            voice: if bust { &MONSTER } else { &LACKEY },
            is_last,
            is_finale: is_last && escapes && !bust,
        }
    }

    fn compose(&self, draft: &mut Composition) {
        match self.role {
            Role::Storyteller => self.open(draft),
            _ if draft.left == 0 => return,
            _ => self.carry_on(draft),
        }
        if self.is_last {
            draft.text.push('.');
        }
    }

    fn open(&self, draft: &mut Composition) {
        if draft.left > 2 && draft.one_in(3) && draft.phrase(self.voice.intro, Fit::Leave(2)) {
            let first = draft.text.len() - draft.text.trim_start_matches('“').len();
            if let Some(letter) = draft.text.get_mut(first..=first) {
                letter.make_ascii_uppercase();
            }
        }
        draft.free(self.free);
        let is_whole = draft.left < 3 || draft.left <= LONG_PHRASE && !draft.one_in(3);
        draft.phrase(
            self.voice.first,
            if is_whole { Fit::Fill } else { Fit::Leave(2) },
        );
        if (1..LONG_PHRASE).contains(&draft.left) && draft.one_in(3) {
            draft.phrase(self.voice.manner, Fit::Fill);
        }
        self.run_on(draft);
    }

    fn carry_on(&self, draft: &mut Composition) {
        match self.need {
            Need::Subject if draft.left == 1 && self.is_last => return draft.paid("Silence"),
            Need::Subject | Need::Verb => {
                if self.need == Need::Subject {
                    draft.paid(self.subject);
                }
                let fit = if draft.left > 1 && draft.one_in(2) {
                    Fit::Leave(1)
                } else {
                    Fit::Fill
                };
                draft.phrase(self.voice.first, fit);
            }
            Need::Ending(section) => drop(draft.phrase(section, Fit::Leave(0))),
            Need::Clause | Need::Nothing => {}
        }
        if draft.left > 0 {
            if self.need != Need::Clause {
                draft.free(self.free);
            }
            let section = match (self.role, self.is_finale) {
                (Role::LeftAlly, true) => "getaway",
                (Role::LeftAlly, false) => self.voice.twist,
                (_, true) => "escape",
                (_, false) => self.voice.next,
            };
            draft.phrase(section, Fit::Fill);
        }
    }

    /// Spends what is left on further clauses: "creeps on, hums, then hides".
    fn run_on(&self, draft: &mut Composition) {
        while draft.left > LONG_PHRASE || draft.left > 5 && draft.one_in(2) {
            draft.text.push(',');
            draft.phrase(self.voice.next, Fit::Leave(3));
        }
        if draft.left > 1 {
            draft.text.push(',');
            draft.paid("then");
            draft.phrase(self.voice.next, Fit::Fill);
        }
    }
}
