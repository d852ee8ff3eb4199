//! The body as time stamps, with what each of its moves did to the lanes.

use super::{graph::refill, layout::LaneLayout};

/// What a move did at the junction that it passed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pass {
    /// It set a junction that was free.
    Fresh,
    /// It took the exit that an earlier pass had left over.
    Second,
    /// It followed a wall, where there is no junction.
    Rim,
    OffLane,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub cell: u32,
    pub pass: Pass,
    /// Whether it stayed on the same face as the move before.
    pub turns: bool,
    /// The stamp of the body's last touch of the face that it entered, or 0.
    pub earlier: i32,
}

/// Free cells that the body has closed in by touching a face twice. They open when the tail passes the first touch.
#[derive(Clone, Copy)]
pub(super) struct Pocket {
    pub first_touch: i32,
    second_touch: i32,
    exit: usize,
    /// Without those of older pockets inside it.
    pub cells: i32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Touch {
    pub stamp: i32,
    /// The running sum of [`LaneCell::sweep`](super::layout::LaneCell::sweep) at that time.
    pub swept: i32,
}

/// A body and the moves made after it. The tail's stamp is 1, so a cell's stamp is also the first move that may
/// enter it.
#[derive(Default)]
pub(super) struct BodyTrace {
    /// The step with stamp `n` is at `n - 1`.
    pub steps: Vec<Step>,
    pub length: i32,
    /// By cell; 0 where the snake has not been.
    pub stamps: Vec<i32>,
    /// By face.
    pub touches: Vec<Touch>,
    /// By exit.
    pub swept: [i32; 2],
    pub pockets: Vec<Pocket>,
    /// The stamp of the last move off the lanes. Touches before it say nothing about pockets.
    pub strayed: i32,
    pub last_exit: usize,
}

impl BodyTrace {
    /// Starts over with a body, tail first.
    pub fn lay(&mut self, layout: &LaneLayout, body: &[usize]) {
        self.steps.clear();
        self.pockets.clear();
        refill(&mut self.stamps, layout.places.len(), 0);
        refill(&mut self.touches, layout.face_sizes.len(), Touch::default());
        self.length = body.len() as i32;
        self.swept = [0; 2];
        self.strayed = 0;
        self.last_exit = 0;
        self.record(
            layout,
            Step {
                cell: body[0] as u32,
                pass: Pass::Rim,
                turns: false,
                earlier: 0,
            },
        );
        for &cell in &body[1..] {
            self.push(layout, cell);
        }
    }

    /// Becomes `start` followed by a route, in the memory that it already has.
    pub fn follow(&mut self, layout: &LaneLayout, start: &Self, route: &[usize]) {
        self.steps.clone_from(&start.steps);
        self.pockets.clone_from(&start.pockets);
        self.stamps.clone_from(&start.stamps);
        self.touches.clone_from(&start.touches);
        self.length = start.length;
        self.swept = start.swept;
        self.strayed = start.strayed;
        self.last_exit = start.last_exit;
        for &cell in route {
            self.push(layout, cell);
        }
    }

    pub fn head(&self) -> usize {
        self.steps[self.steps.len() - 1].cell as usize
    }

    /// The last stamp that the tail has left, if the last step was a meal.
    pub fn gone_at_meal(&self) -> i32 {
        self.steps.len() as i32 - self.length - 1
    }

    /// The cells closed in since `touch` on the side of `exit`, now that the sum is `swept`, less older pockets.
    pub fn enclosed(&self, layout: &LaneLayout, touch: Touch, exit: usize, swept: i32) -> i32 {
        let mut cells = swept
            .wrapping_sub(touch.swept)
            .rem_euclid(layout.lap_length as i32);
        for pocket in self.pockets.iter().rev() {
            if pocket.second_touch <= touch.stamp {
                break;
            }
            if pocket.exit == exit && pocket.first_touch >= touch.stamp {
                cells -= pocket.cells;
            }
        }
        cells
    }

    #[inline]
    fn push(&mut self, layout: &LaneLayout, to: usize) {
        let from = self.head();
        let stamp = self.steps.len() as i32 + 1;
        let mut step = Step {
            cell: to as u32,
            pass: Pass::Rim,
            turns: false,
            earlier: 0,
        };
        let place = &layout.places[from];
        let exits = layout.lanes.exits[from];
        if !exits.contains(&step.cell) {
            step.pass = Pass::OffLane;
            self.strayed = stamp;
        } else if let Some(partner) = place.partner {
            let exit = usize::from(exits[1] == step.cell);
            step.turns = self.last_exit == exit;
            self.last_exit = exit;
            self.swept[exit] = self.swept[exit].wrapping_add(place.sweep[exit]);
            let touch = self.touches[layout.places[to].faces[1 - exit] as usize];
            let gone = (stamp - self.length).max(0);
            step.pass = Pass::Fresh;
            if self.stamps[partner as usize] > gone {
                step.pass = Pass::Second;
                step.earlier = self.stamps[partner as usize];
            } else if touch.stamp > gone.max(self.strayed) {
                step.earlier = touch.stamp;
                let cells = self.enclosed(layout, touch, exit, self.swept[exit]).max(0);
                self.pockets.push(Pocket {
                    first_touch: touch.stamp,
                    second_touch: stamp,
                    exit,
                    cells,
                });
            }
        }
        self.record(layout, step);
    }

    #[inline]
    fn record(&mut self, layout: &LaneLayout, step: Step) {
        self.steps.push(step);
        let stamp = self.steps.len() as i32;
        self.stamps[step.cell as usize] = stamp;
        for (kind, face) in layout.places[step.cell as usize]
            .faces
            .into_iter()
            .enumerate()
        {
            self.touches[face as usize] = Touch {
                stamp,
                swept: self.swept[1 - kind],
            };
        }
    }
}
