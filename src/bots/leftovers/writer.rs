//! Which sections of the bank make a part. Many drafts are made, and the best that the rules
//! accept is written.

use super::{
    casting::weighted,
    composing::{Composition, NOTHING},
    reading::Lacks,
    scene::Scene,
    script::Written,
    tactics::{blank_spaces_left, safe_words},
    topics::Topic,
};
use crate::rules::{
    chance::Chance,
    leftovers::{LeftoversView, Role},
};

const DRAFTS: usize = 16;

/// How many of its own words in each ink a bot considers. No built-in map prints so many.
const OWNED: usize = 64;

/// The pull of saying something new, against that of all the players' topics together.
const OWN_IDEAS: usize = 3;

/// However much there is to take up, a bot has its own ideas one time in four.
const MOST_PULL: usize = 3 * OWN_IDEAS;

/// The current writer's part, or None to pass.
pub fn write(view: &LeftoversView, may_spend: bool, chance: &mut dyn Chance) -> Option<Written> {
    let role = view.writer()?;
    let mut allowance = view.allowance(role);
    allowance.pink.truncate(if may_spend { OWNED } else { 0 });
    allowance.black.truncate(OWNED);
    let budget = safe_words(view, role);
    if budget == 0 && role != Role::Storyteller {
        return None;
    }
    let scene = Scene::new(view, &allowance)?;
    let plan = Plan::new(&scene, allowance.words());
    let wishes = wishes(&scene, chance);
    let mut drafts = Vec::new();
    for _ in 0..DRAFTS {
        let wish = weighted(chance, &wishes);
        let mut draft = Composition::new(&scene, wish, budget, chance);
        if plan.compose(&mut draft).is_some() {
            drafts.push(draft.finish(plan.is_last));
        }
    }
    while let Some(best) = (0..drafts.len()).max_by_key(|at| drafts[*at].1) {
        let (part, _) = drafts.swap_remove(best);
        if is_playable(view, &part) {
            return Some(part);
        }
    }
    None
}

/// What this part might take up from the players. Sometimes nothing.
fn wishes<'a>(scene: &'a Scene, chance: &mut dyn Chance) -> Vec<(&'a Topic, usize)> {
    let pull: usize = scene.topics.iter().map(|topic| topic.pull).sum();
    let listens = chance.index(OWN_IDEAS + pull.min(MOST_PULL)) >= OWN_IDEAS;
    let topics = scene.topics.iter().filter(|_| listens);
    topics.map(|topic| (topic, topic.pull)).collect()
}

/// False for a part that the rules would refuse, or that is worse than a pass.
fn is_playable(view: &LeftoversView, part: &Written) -> bool {
    let preview = view.preview_parted(&part.text, &part.spend, part.breaks.as_deref());
    // Under the strict option a pass would earn the same tokens.
    preview.refusal.is_none() && (preview.warning.is_none() || view.setting.strict)
}

struct Plan<'a> {
    scene: &'a Scene<'a>,
    /// No later writer has a word to add.
    is_last: bool,
    /// It reaches the exit.
    is_finale: bool,
}

impl<'a> Plan<'a> {
    fn new(scene: &'a Scene<'a>, words: usize) -> Self {
        let view = scene.view;
        let mut later = Role::ALL.into_iter().skip(view.position.parts.len() + 1);
        let is_last = later.all(|role| view.dice_of(role) == 0);
        Self {
            scene,
            is_last,
            is_finale: is_last && words + 1 >= blank_spaces_left(view),
        }
    }

    fn compose(&self, draft: &mut Composition) -> Option<()> {
        let scene = self.scene;
        match scene.need {
            Lacks::Subject if draft.left > scene.free.1 => return self.add(draft, "opening"),
            Lacks::Subject if scene.role != Role::Storyteller && self.is_last => {
                return draft.add(scene.bank.section("silence")?, NOTHING);
            }
            Lacks::Subject => {
                draft.add_free();
                return Some(());
            }
            Lacks::Verb => return self.add(draft, "predicate"),
            Lacks::Ending(section) => draft.add(section, 0..=usize::MAX)?,
            Lacks::Clause | Lacks::Nothing => {}
        }
        match scene.role {
            _ if draft.left == 0 => Some(()),
            Role::LeftAlly => self.add(draft, "but"),
            Role::Storyteller | Role::RightAlly => self.add(draft, "and"),
        }
    }

    /// Fills the part from a section, or from its fellow for The Monster or for the exit.
    fn add(&self, draft: &mut Composition, name: &str) -> Option<()> {
        let bank = self.scene.bank;
        let fellow = match self.scene.view.position.dice.is_bust() {
            true => bank.section(&format!("monster-{name}")),
            false if self.is_finale => bank.section(&format!("last-{name}")),
            false => None,
        };
        draft.add(fellow.or_else(|| bank.section(name))?, NOTHING)
    }
}
