//! Telling taps from drags and pinches. Distances are in pixels.

use super::lens::{Point, apart};

/// How far a finger may wander and still be tapping.
const TAP_SLACK: f64 = 9.0;

/// How far a browser may move a tap.
const MOST_NUDGE: f64 = 30.0;

#[derive(Default)]
pub struct Gesture {
    /// Each pointer that is down, and where it was last heeded.
    fingers: Vec<(i32, Point)>,
    /// Whether the latest touch was a drag or a pinch.
    dragged: bool,
    /// Where the latest touch began.
    touched: Point,
}

#[derive(Debug, PartialEq)]
pub struct Drag {
    pub from: Point,
    pub to: Point,
    /// How much further apart two fingers have moved, as a factor.
    pub spread: f64,
}

impl Gesture {
    /// The first finger down starts afresh, in case another's lifting went unheard.
    pub fn press(&mut self, finger: i32, at: Point, is_first: bool) {
        if is_first {
            self.fingers.clear();
        }
        self.fingers.push((finger, at));
        self.dragged = self.fingers.len() > 1;
        self.touched = at;
    }

    pub fn slide(&mut self, finger: i32, at: Point) -> Option<Drag> {
        let moved = self.fingers.iter().position(|(id, _)| *id == finger)?;
        self.dragged |= apart(self.fingers[moved].1, at) > TAP_SLACK;
        if !self.dragged {
            return None;
        }
        let (from, gap) = self.grasp();
        self.fingers[moved].1 = at;
        let (to, new_gap) = self.grasp();
        let spread = new_gap / gap;
        Some(Drag { from, to, spread })
    }

    pub fn lift(&mut self, finger: i32) {
        self.fingers.retain(|(id, _)| *id != finger);
    }

    /// Where a click was really made, unless it only ended a drag. A phone moves a tap on to
    /// anything focusable nearby, which would turn a change of mind into a second tap.
    pub fn tap(&self, clicked: Point) -> Option<Point> {
        let nudged = apart(self.touched, clicked) < MOST_NUDGE;
        (!self.dragged).then_some(if nudged { self.touched } else { clicked })
    }

    /// The middle of the first two fingers, and how far apart they are.
    fn grasp(&self) -> (Point, f64) {
        let (one, other) = (self.fingers[0].1, self.fingers[1 % self.fingers.len()].1);
        let middle = [0, 1].map(|axis| (one[axis] + other[axis]) / 2.0);
        (middle, apart(one, other).max(1.0))
    }
}
