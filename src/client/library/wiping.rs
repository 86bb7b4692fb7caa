//! Safari wipes the storage of a site that goes a week unvisited, unless it has agreed not to.

use super::Library;

const AT_RISK: &str = "wiping.at-risk";
const WARNED: &str = "wiping.warned";
const BACKED_UP: &str = "wiping.backed-up";

impl Library {
    /// Whenever there is something new to lose.
    pub(super) fn ask_to_persist(&self) {
        let (asking, small) = (self.database.ask_to_persist(), self.small.clone());
        self.clock.spawn(async move {
            let at_risk = asking.await;
            if small.get(AT_RISK).unwrap_or(false) != at_risk {
                small.set(AT_RISK, &at_risk);
                small.changes.notify();
            }
        });
    }

    /// It tracks changes.
    pub fn may_be_wiped(&self) -> bool {
        self.changes.track();
        self.small.get(AT_RISK).unwrap_or(false)
    }

    /// Whether this game's ending is the one that says so: the first to ask.
    pub fn warns_of_wiping(&self, game: &str) -> bool {
        let first: Option<String> = self.small.get(WARNED);
        let warns = self.may_be_wiped() && first.as_ref().is_none_or(|first| first == game);
        if warns && first.is_none() {
            self.small.set(WARNED, &game);
        }
        warns
    }

    /// In seconds since 1970. It tracks changes.
    pub fn last_backup(&self) -> Option<u32> {
        self.changes.track();
        self.small.get(BACKED_UP)
    }

    pub(super) fn note_backup(&self) {
        self.small.set(BACKED_UP, &self.clock.now_in_seconds());
        self.changes.notify();
    }
}
