//! A beam search for routes to the food. Routes grow one move at a time, and only the cheapest few at each cell are
//! kept. As in A*, a route is judged by its cost so far plus an estimate of the cost to go.

use super::{
    cost::{CostModel, CostTerm, CostTerms, RouteEnd, RouteHistory},
    cost_to_go::CostToGo,
    graph::{Graph, distinct, refill},
    layout::LaneLayout,
    trace::Touch,
};

/// The work that each place in the beam may cost in one search, in words of memory copied. Only large boards reach it.
const WORK_PER_PLACE: usize = 200_000;
/// The rest of one move's work, in the same unit.
const WORK_PER_MOVE: usize = 250;
const NARROWEST: usize = 4;

/// How many partial routes are kept after each move.
#[derive(Clone, Copy)]
pub(super) struct BeamWidth {
    pub in_all: usize,
    pub per_cell: usize,
    /// How much dearer than the best complete route they may look.
    pub margin: f32,
}

/// A complete route.
#[derive(Clone, Copy)]
pub(super) struct FoundRoute {
    pub moves: i32,
    pub cost: f32,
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
    end: RouteEnd,
    cost: f32,
    /// The place of its parent in the last layer.
    parent: u32,
}

#[derive(Default)]
pub(super) struct Beam {
    pub arrivals: Vec<FoundRoute>,
    nodes: Vec<Node>,
    layer: Vec<Branch>,
    /// The node of the layer's first branch. The others follow it.
    first_node: usize,
    /// The lowest cost of an arrival.
    best: f32,
    /// For each branch of the layer, a bit for every cell and face that it has passed.
    visited: Vec<u64>,
    next_visited: Vec<u64>,
    /// The candidates for the next layer, in one group of `per_cell` places for each cell that has any.
    candidates: Vec<Branch>,
    /// For each candidate, its costs with those to come.
    estimates: Vec<f32>,
    /// By cell: the move on which it last had a group, and where that starts.
    groups: Vec<(i32, u32)>,
    ranking: Vec<f32>,
}

impl Beam {
    /// Fills `arrivals` with routes that end at their first food.
    pub fn search<const WAYS: usize>(
        &mut self,
        graph: &Graph<WAYS>,
        model: &CostModel,
        cost_to_go: &CostToGo,
        is_food: &[bool],
        width: BeamWidth,
    ) {
        let layout = model.layout;
        let start = model.start();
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
                end: start,
                ..Branch::default()
            },
        );
        refill(&mut self.visited, words, 0);
        refill(&mut self.groups, is_food.len(), (0, 0));
        self.first_node = 0;
        self.best = f32::MAX;
        let affordable = width.in_all * WORK_PER_PLACE / (words + WORK_PER_MOVE);
        for time in 1.. {
            self.branch_out(graph, model, cost_to_go, is_food, width, time);
            // What is left of the work is spread over the moves that are likely to come.
            let moves_left =
                (cost_to_go.earliest - time).max(0) as usize + model.terrain.pace as usize;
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
        model: &CostModel,
        cost_to_go: &CostToGo,
        is_food: &[bool],
        width: BeamWidth,
        time: i32,
    ) {
        let layout = model.layout;
        let trace = model.trace;
        self.candidates.clear();
        self.estimates.clear();
        let visits = self.visited.chunks_exact(visited_words(layout));
        for (place, (branch, bits)) in self.layer.iter().zip(visits).enumerate() {
            let node = self.first_node + place;
            for to in distinct(&graph.exits[branch.end.cell as usize]) {
                let history = Visited {
                    bits,
                    layout,
                    nodes: &self.nodes,
                    node,
                    stamp: trace.length + time - 1,
                };
                // Only a snake of one or two cells could turn back, were it allowed.
                let turns_back = time <= 2
                    && trace.stamps[to] > 0
                    && trace.stamps[to] == trace.length + time - 2;
                if trace.stamps[to] > time || history.has_cell(to) || turns_back {
                    continue;
                }
                let Some((meal, to_come)) = cost_to_go.at(to, time) else {
                    continue;
                };
                let mut cost = branch.cost + cost_to_go.cell_costs[to];
                let charge = |kind: CostTerm, amount| cost += model.weights[kind as usize] * amount;
                let Some(end) = model.step(&branch.end, to, time, meal, &history, charge) else {
                    continue;
                };
                let estimate = cost + to_come;
                if estimate > self.best + width.margin {
                    continue;
                }
                if is_food[to] {
                    self.best = self.best.min(estimate);
                    self.arrivals.push(FoundRoute {
                        moves: time,
                        cost: estimate,
                        node: self.nodes.len() as u32,
                    });
                    self.nodes.push(Node {
                        parent: node as u32,
                        cell: end.cell,
                        swept: end.swept,
                    });
                    continue;
                }
                let group = &mut self.groups[to];
                if group.0 != time {
                    *group = (time, self.estimates.len() as u32);
                    self.estimates
                        .resize(self.estimates.len() + width.per_cell, f32::MAX);
                    self.candidates
                        .resize(self.estimates.len(), Branch::default());
                }
                let group_estimates = &self.estimates[group.1 as usize..][..width.per_cell];
                let mut worst = 0;
                for at in 1..group_estimates.len() {
                    if group_estimates[at] > group_estimates[worst] {
                        worst = at;
                    }
                }
                if estimate < group_estimates[worst] {
                    self.estimates[group.1 as usize + worst] = estimate;
                    self.candidates[group.1 as usize + worst] = Branch {
                        end,
                        cost,
                        parent: place as u32,
                    };
                }
            }
        }
    }

    /// Makes the best candidates the new layer.
    fn advance(&mut self, layout: &LaneLayout, most: usize) {
        self.ranking.clear();
        self.ranking.extend(
            self.estimates
                .iter()
                .filter(|&&estimate| estimate < f32::MAX),
        );
        let mut limit = f32::MAX.next_down();
        if self.ranking.len() > most {
            self.ranking
                .select_nth_unstable_by(most - 1, f32::total_cmp);
            limit = self.ranking[most - 1];
        }
        let words = visited_words(layout);
        let first_parent = self.first_node;
        self.first_node = self.nodes.len();
        self.layer.clear();
        self.next_visited.clear();
        let kept = self
            .candidates
            .iter()
            .zip(&self.estimates)
            .filter(|(_, estimate)| **estimate <= limit);
        // Routes that tie are all kept, up to a point.
        for (branch, _) in kept.take(2 * most) {
            let RouteEnd { cell, swept, .. } = branch.end;
            let parent = branch.parent as usize;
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
    pub fn route(&self, arrival: FoundRoute) -> Vec<usize> {
        let mut route = vec![0; arrival.moves as usize];
        let mut node = arrival.node;
        for cell in route.iter_mut().rev() {
            *cell = self.nodes[node as usize].cell as usize;
            node = self.nodes[node as usize].parent;
        }
        route
    }

    /// What a route is charged for, cost by cost.
    pub fn itemise(&self, model: &CostModel, arrival: FoundRoute, earliest: i32) -> CostTerms {
        let layout = model.layout;
        // The route's nodes, from the meal back to the root.
        let mut chain = vec![arrival.node as usize];
        for at in 0..arrival.moves as usize {
            chain.push(self.nodes[chain[at]].parent as usize);
        }
        let mut costs = [0.0; _];
        let mut charge = |term: CostTerm, amount| costs[term as usize] += amount;
        model.duration(arrival.moves, &mut charge);
        let (mut end, mut bits) = (model.start(), vec![0; visited_words(layout)]);
        for (time, pair) in (1..).zip(chain.windows(2).rev()) {
            let to = self.nodes[pair[0]].cell as usize;
            let history = Visited {
                bits: &bits,
                layout,
                nodes: &self.nodes,
                node: pair[1],
                stamp: model.trace.length + time - 1,
            };
            end = model
                .step(&end, to, time, arrival.moves, &history, &mut charge)
                .expect("the search took this step");
            if time < arrival.moves {
                model.cell(to, earliest, &mut charge);
            }
            visit(&mut bits, layout, to);
        }
        costs
    }
}

fn visited_words(layout: &LaneLayout) -> usize {
    (layout.places.len() + layout.face_sizes.len()).div_ceil(64)
}

#[inline]
fn visit(bits: &mut [u64], layout: &LaneLayout, cell: usize) {
    let [block, gap] = layout.places[cell]
        .faces
        .map(|face| layout.places.len() + face as usize);
    for bit in [cell, block, gap] {
        bits[bit / 64] |= 1 << (bit % 64);
    }
}

/// The history of one branch, read from its bits and its chain of nodes.
struct Visited<'a> {
    bits: &'a [u64],
    layout: &'a LaneLayout,
    nodes: &'a [Node],
    node: usize,
    stamp: i32,
}

impl RouteHistory for Visited<'_> {
    #[inline]
    fn has_cell(&self, cell: usize) -> bool {
        self.bits[cell / 64] >> (cell % 64) & 1 == 1
    }

    #[inline]
    fn has_face(&self, face: usize) -> bool {
        self.has_cell(self.layout.places.len() + face)
    }

    fn touch(&self, face: usize, exit: usize) -> Touch {
        let mut node = self.nodes[self.node];
        let mut stamp = self.stamp;
        while self.layout.places[node.cell as usize].faces[1 - exit] as usize != face {
            node = self.nodes[node.parent as usize];
            stamp -= 1;
        }
        Touch {
            stamp,
            swept: node.swept[exit],
        }
    }
}
