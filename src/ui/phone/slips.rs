//! Telling a slip of the finger from a tap that was meant. Times are the events' own, in
//! milliseconds, so a slow device judges as a quick one does.

/// Nobody sees a change and aims at it in less than this.
const REACTION_MS: f64 = 400.0;
/// A second tap this soon and this near is the other half of a double tap.
const DOUBLE_TAP_MS: f64 = 600.0;
const DOUBLE_TAP_PIXELS: f64 = 44.0;
const BEAT_MS: f64 = 250.0;

/// How soon a control may be pressed again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repeats {
    /// Not within a double tap.
    #[default]
    Never,
    /// For a move that is often made twice running, such as another roll.
    AfterABeat,
    /// For what is harmless, such as a stepper.
    AtOnce,
}

impl From<bool> for Repeats {
    fn from(repeats: bool) -> Self {
        if repeats { Self::AtOnce } else { Self::Never }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tap {
    /// When the finger came down.
    pub time: f64,
    pub place: [f64; 2],
    pub pointer: Pointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// iOS counts every tap as a first click, so a finger's count says nothing.
    Finger,
    Mouse {
        clicks: i32,
    },
}

/// The control that a tap landed on.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub repeats: Repeats,
    /// When it last appeared, moved or changed its label.
    pub changed: f64,
    /// Whether the tap before this one landed on it too.
    pub tapped_last: bool,
}

pub fn is_slip(tap: Tap, last: Option<Tap>, target: Target) -> bool {
    let gap = last.map_or(f64::INFINITY, |last| tap.time - last.time);
    match target.repeats {
        Repeats::AtOnce if target.tapped_last => return false,
        Repeats::AfterABeat if target.tapped_last => return is_double(tap, last) && gap < BEAT_MS,
        _ => {}
    }
    let unseen = tap.pointer == Pointer::Finger && tap.time < target.changed + REACTION_MS;
    // A harmless neighbour that was there all along may be tapped as quickly as anyone likes.
    let settled = target.repeats == Repeats::AtOnce && tap.time - target.changed > gap;
    unseen || is_double(tap, last) && !settled
}

fn is_double(tap: Tap, last: Option<Tap>) -> bool {
    last.is_some_and(|last| {
        let [across, down] = [0, 1].map(|axis| tap.place[axis] - last.place[axis]);
        let together = match tap.pointer {
            Pointer::Finger => {
                across * across + down * down < DOUBLE_TAP_PIXELS * DOUBLE_TAP_PIXELS
            }
            Pointer::Mouse { clicks } => clicks > 1,
        };
        together && tap.time - last.time < DOUBLE_TAP_MS
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const OLD: Target = Target {
        repeats: Repeats::Never,
        changed: 0.0,
        tapped_last: false,
    };

    fn finger(time: f64, x: f64) -> Tap {
        Tap {
            time,
            place: [x, 0.0],
            pointer: Pointer::Finger,
        }
    }

    fn after_a_tap(ms: f64, pixels: f64, target: Target) -> bool {
        is_slip(
            finger(5000.0 + ms, pixels),
            Some(finger(5000.0, 0.0)),
            target,
        )
    }

    #[test]
    fn a_second_tap_is_a_slip_when_it_is_soon_and_near() {
        assert!(after_a_tap(450.0, 20.0, OLD));
        assert!(!after_a_tap(700.0, 0.0, OLD));
        assert!(!after_a_tap(150.0, 100.0, OLD));
    }

    #[test]
    fn a_control_that_changed_too_late_to_be_seen_ignores_the_finger() {
        let changed = |changed| Target { changed, ..OLD };
        assert!(is_slip(finger(5000.0, 0.0), None, changed(4800.0)));
        assert!(!is_slip(finger(5000.0, 0.0), None, changed(4500.0)));
        // A slow device drew it only after the finger had come down.
        assert!(after_a_tap(900.0, 0.0, changed(6200.0)));
    }

    #[test]
    fn deliberate_repeats_stay_quick() {
        let again = |repeats| Target {
            repeats,
            changed: 5010.0,
            tapped_last: true,
        };
        assert!(!after_a_tap(90.0, 0.0, again(Repeats::AtOnce)));
        assert!(after_a_tap(120.0, 0.0, again(Repeats::AfterABeat)));
        assert!(!after_a_tap(300.0, 0.0, again(Repeats::AfterABeat)));
        assert!(after_a_tap(300.0, 0.0, again(Repeats::Never)));
        assert!(!after_a_tap(
            200.0,
            36.0,
            Target {
                repeats: Repeats::AtOnce,
                ..OLD
            }
        ));
    }

    #[test]
    fn a_mouse_slips_only_by_a_double_click() {
        let click = |time, clicks| Tap {
            pointer: Pointer::Mouse { clicks },
            ..finger(time, 0.0)
        };
        let new = Target {
            changed: 5010.0,
            ..OLD
        };
        assert!(is_slip(click(5100.0, 2), Some(click(5000.0, 1)), new));
        assert!(!is_slip(click(5100.0, 1), Some(click(5000.0, 1)), new));
    }
}
