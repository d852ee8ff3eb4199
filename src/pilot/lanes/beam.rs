//! The search for routes to the food: one move at a time, keeping the most promising few at each cell.

use super::{
    graph::{Graph, distinct, refill},
    layout::Layout,
    outlook::Outlook,
    toll::{Past, Tariff, Tip, Toll, Tolls},
    trail::Touch,
};

/// The work that each place in the beam may cost in one search, in words of memory copied. Only large boards reach it.
const WORK_PER_PLACE: usize = 200_000;
/// The rest of one move's work, in the same unit.
const WORK_PER_MOVE: usize = 250;
const NARROWEST: usize = 4;

/// How many partial routes are kept after each move.
#[derive(Clone, Copy)]
pub(super) struct Width {
    pub in_all: usize,
    pub per_cell: usize,
    /// How much dearer than the best complete route they may look.
    pub margin: f32,
}

/// A complete route.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub moves: i32,
    pub toll: f32,
    node: u32,
}

/// A move in the tree of all routes tried. The root is the head.
#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    cell: u32,
    swept: [i32; 2],
}

#[derive(Clone, Copy, Default)]
struct Branch {
    tip: Tip,
    toll: f32,
    /// The place of its parent in the last layer.
    parent: u32,
}

#[derive(Default)]
pub(super) struct Beam {
    pub arrivals: Vec<Arrival>,
    nodes: Vec<Node>,
    layer: Vec<Branch>,
    /// The node of the layer's first branch. The others follow it.
    first_node: usize,
    /// The lowest toll of an arrival.
    best: f32,
    /// For each branch of the layer, a bit for every cell and face that it has passed.
    visited: Vec<u64>,
    next_visited: Vec<u64>,
    /// The candidates for the next layer, in one group of `per_cell` places for each cell that has any.
    candidates: Vec<Branch>,
    /// For each candidate, its tolls with those to come.
    promises: Vec<f32>,
    /// By cell: the move on which it last had a group, and where that starts.
    groups: Vec<(i32, u32)>,
    ranking: Vec<f32>,
}

impl Beam {
    /// Fills `arrivals` with routes that end at their first food.
    pub fn search<const WAYS: usize>(
        &mut self,
        graph: &Graph<WAYS>,
        tariff: &Tariff,
        outlook: &Outlook,
        is_food: &[bool],
        width: Width,
    ) {
        let (layout, start) = (tariff.layout, tariff.start());
        let words = visited_words(layout);
        self.arrivals.clear();
        refill(
            &mut self.nodes,
            1,
            Node {
                parent: 0,
                cell: start.cell,
                swept: start.swept,
            },
        );
        refill(
            &mut self.layer,
            1,
            Branch {
                tip: start,
                ..Branch::default()
            },
        );
        refill(&mut self.visited, words, 0);
        refill(&mut self.groups, is_food.len(), (0, 0));
        (self.first_node, self.best) = (0, f32::MAX);
        let affordable = width.in_all * WORK_PER_PLACE / (words + WORK_PER_MOVE);
        for time in 1.. {
            self.branch_out(graph, tariff, outlook, is_food, width, time);
            // What is left of the work is spread over the moves that are likely to come.
            let moves_left =
                (outlook.earliest - time).max(0) as usize + tariff.terrain.pace as usize;
            let share = affordable.saturating_sub(self.nodes.len()) / moves_left;
            self.advance(layout, share.clamp(NARROWEST, width.in_all));
            if self.layer.is_empty() || share < NARROWEST && !self.arrivals.is_empty() {
                break;
            }
        }
    }

    /// Tries every move from the layer, and keeps the best few that lead to each cell as candidates.
    fn branch_out<const WAYS: usize>(
        &mut self,
        graph: &Graph<WAYS>,
        tariff: &Tariff,
        outlook: &Outlook,
        is_food: &[bool],
        width: Width,
        time: i32,
    ) {
        let (layout, trail) = (tariff.layout, tariff.trail);
        self.candidates.clear();
        self.promises.clear();
        let visits = self.visited.chunks_exact(visited_words(layout));
        for (place, (branch, bits)) in self.layer.iter().zip(visits).enumerate() {
            let node = self.first_node + place;
            for to in distinct(&graph.exits[branch.tip.cell as usize]) {
                let past = Visited {
                    bits,
                    layout,
                    nodes: &self.nodes,
                    node,
                    stamp: trail.length + time - 1,
                };
                // Only a snake of one or two cells could turn back, were it allowed.
                let turns_back = time <= 2
                    && trail.stamps[to] > 0
                    && trail.stamps[to] == trail.length + time - 2;
                if trail.stamps[to] > time || past.has_cell(to) || turns_back {
                    continue;
                }
                let Some((meal, to_come)) = outlook.at(to, time) else {
                    continue;
                };
                let mut toll = branch.toll + outlook.cell_tolls[to];
                let charge = |kind: Toll, amount| toll += tariff.weights[kind as usize] * amount;
                let Some(tip) = tariff.step(&branch.tip, to, [time, meal], &past, charge) else {
                    continue;
                };
                let promise = toll + to_come;
                if promise > self.best + width.margin {
                    continue;
                }
                if is_food[to] {
                    self.best = self.best.min(promise);
                    self.arrivals.push(Arrival {
                        moves: time,
                        toll: promise,
                        node: self.nodes.len() as u32,
                    });
                    self.nodes.push(Node {
                        parent: node as u32,
                        cell: tip.cell,
                        swept: tip.swept,
                    });
                    continue;
                }
                let group = &mut self.groups[to];
                if group.0 != time {
                    *group = (time, self.promises.len() as u32);
                    self.promises
                        .resize(self.promises.len() + width.per_cell, f32::MAX);
                    self.candidates
                        .resize(self.promises.len(), Branch::default());
                }
                let rivals = &self.promises[group.1 as usize..][..width.per_cell];
                let worst = (1..rivals.len()).fold(0, |worst, at| {
                    if rivals[at] > rivals[worst] {
                        at
                    } else {
                        worst
                    }
                });
                if promise < rivals[worst] {
                    self.promises[group.1 as usize + worst] = promise;
                    self.candidates[group.1 as usize + worst] = Branch {
                        tip,
                        toll,
                        parent: place as u32,
                    };
                }
            }
        }
    }

    /// Makes the best candidates the new layer.
    fn advance(&mut self, layout: &Layout, most: usize) {
        self.ranking.clear();
        self.ranking
            .extend(self.promises.iter().filter(|&&promise| promise < f32::MAX));
        let limit = match self.ranking.len() > most {
            true => {
                *self
                    .ranking
                    .select_nth_unstable_by(most - 1, f32::total_cmp)
                    .1
            }
            false => f32::MAX.next_down(),
        };
        let (words, first_parent) = (
            visited_words(layout),
            std::mem::replace(&mut self.first_node, self.nodes.len()),
        );
        self.layer.clear();
        self.next_visited.clear();
        let kept = self
            .candidates
            .iter()
            .zip(&self.promises)
            .filter(|(_, promise)| **promise <= limit);
        // Routes that tie are all kept, up to a point.
        for (branch, _) in kept.take(2 * most) {
            let (Tip { cell, swept, .. }, parent) = (branch.tip, branch.parent as usize);
            self.nodes.push(Node {
                parent: (first_parent + parent) as u32,
                cell,
                swept,
            });
            self.layer.push(*branch);
            let start = self.next_visited.len();
            self.next_visited
                .extend_from_slice(&self.visited[parent * words..][..words]);
            visit(&mut self.next_visited[start..], layout, cell as usize);
        }
        std::mem::swap(&mut self.visited, &mut self.next_visited);
    }

    /// The cells of a route, in order.
    pub fn route(&self, arrival: Arrival) -> Vec<usize> {
        let mut route = vec![0; arrival.moves as usize];
        let mut node = arrival.node;
        for cell in route.iter_mut().rev() {
            *cell = self.nodes[node as usize].cell as usize;
            node = self.nodes[node as usize].parent;
        }
        route
    }

    /// What a route is charged for, toll by toll.
    pub fn itemise(&self, tariff: &Tariff, arrival: Arrival, earliest: i32) -> Tolls {
        let layout = tariff.layout;
        let mut chain = vec![arrival.node as usize];
        (0..arrival.moves)
            .for_each(|at| chain.push(self.nodes[chain[at as usize]].parent as usize));
        let mut tolls = [0.0; _];
        let mut charge = |toll: Toll, amount| tolls[toll as usize] += amount;
        tariff.duration(arrival.moves, &mut charge);
        let (mut tip, mut bits) = (tariff.start(), vec![0; visited_words(layout)]);
        for (time, pair) in (1..).zip(chain.windows(2).rev()) {
            let to = self.nodes[pair[0]].cell as usize;
            let past = Visited {
                bits: &bits,
                layout,
                nodes: &self.nodes,
                node: pair[1],
                stamp: tariff.trail.length + time - 1,
            };
            tip = tariff
                .step(&tip, to, [time, arrival.moves], &past, &mut charge)
                .expect("the search took this step");
            if time < arrival.moves {
                tariff.cell(to, earliest, &mut charge);
            }
            visit(&mut bits, layout, to);
        }
        tolls
    }
}

fn visited_words(layout: &Layout) -> usize {
    (layout.places.len() + layout.face_sizes.len()).div_ceil(64)
}

#[inline]
fn visit(bits: &mut [u64], layout: &Layout, cell: usize) {
    let [block, gap] = layout.places[cell]
        .faces
        .map(|face| layout.places.len() + face as usize);
    [cell, block, gap]
        .into_iter()
        .for_each(|bit| bits[bit / 64] |= 1 << (bit % 64));
}

struct Visited<'a> {
    bits: &'a [u64],
    layout: &'a Layout,
    nodes: &'a [Node],
    node: usize,
    stamp: i32,
}

impl Past for Visited<'_> {
    #[inline]
    fn has_cell(&self, cell: usize) -> bool {
        self.bits[cell / 64] >> (cell % 64) & 1 == 1
    }

    #[inline]
    fn has_face(&self, face: usize) -> bool {
        self.has_cell(self.layout.places.len() + face)
    }

    fn touch(&self, face: usize, exit: usize) -> Touch {
        let (mut node, mut stamp) = (self.nodes[self.node], self.stamp);
        while self.layout.places[node.cell as usize].faces[1 - exit] as usize != face {
            (node, stamp) = (self.nodes[node.parent as usize], stamp - 1);
        }
        Touch {
            stamp,
            swept: node.swept[exit],
        }
    }
}
