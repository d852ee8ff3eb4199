//! From a finger's path to turns.

use smart_snake::{frontend::paint::Point, game::Direction};

/// How far a finger must go for its first turn, in points. A touch that goes less far is a tap.
const FIRST_TURN: f32 = 12.0;
/// Later turns need more, since a thumb moves in an arc.
const LATER_TURN: f32 = 22.0;

/// One finger, from touching the screen to leaving it.
pub struct Stroke {
    pub finger: i32,
    pub start: Point,
    pub last: Point,
    /// Where the finger last went in `heading`.
    anchor: Point,
    heading: Option<Direction>,
}

impl Stroke {
    pub fn new(finger: i32, start: Point) -> Self {
        Self {
            finger,
            start,
            last: start,
            anchor: start,
            heading: None,
        }
    }

    pub fn is_tap(&self) -> bool {
        self.heading.is_none()
    }

    /// The turn, as soon as the finger has gone far enough in a new direction. `density` is pixels to a point.
    pub fn moved(&mut self, to: Point, density: f32) -> Option<Direction> {
        self.last = to;
        let dx = (to.x - self.anchor.x) / density;
        let dy = (to.y - self.anchor.y) / density;
        let direction = match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        let distance = dx.abs().max(dy.abs());
        if self.heading == Some(direction) {
            if distance > FIRST_TURN / 2.0 {
                self.anchor = to;
            }
            return None;
        }
        // A finger that goes aslant must not flicker between two directions.
        let is_clear = dx.abs().min(dy.abs()) < 0.7 * distance;
        let is_turn = match self.heading {
            None => distance >= FIRST_TURN,
            Some(_) => distance >= LATER_TURN && is_clear,
        };
        if !is_turn {
            return None;
        }
        self.anchor = to;
        self.heading = Some(direction);
        self.heading
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The turns of a stroke with these legs, each drawn in 30 steps.
    fn turns(legs: &[(f32, f32)]) -> String {
        let mut at = Point::default();
        let mut stroke = Stroke::new(0, at);
        let mut letters = String::new();
        for (dx, dy) in legs {
            for _ in 0..30 {
                at.x += dx / 30.0;
                at.y += dy / 30.0;
                letters.extend(stroke.moved(at, 1.0).map(Direction::letter));
            }
        }
        letters
    }

    #[test]
    fn one_stroke_makes_a_turn_for_each_leg_and_no_more() {
        assert_eq!(turns(&[(0.0, -60.0), (-40.0, 5.0), (3.0, 200.0)]), "was");
        assert_eq!(turns(&[(100.0, 90.0), (90.0, 100.0)]), "d");
        assert_eq!(turns(&[(6.0, -5.0)]), "");
    }
}
