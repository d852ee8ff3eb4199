//! A lap of the whole floor that passes the body's cells in order, for a body that is off the lanes.
//!
//! It may fetch free cells between two cells of the body. Even so, the cell after the head is always free or the
//! tail, so to follow it wins. Where both sides are odd it leaves one cell spare, which can swap with one at a bend.

use super::{
    cover::Cover,
    graph::{Graph, distinct},
    lap,
    layout::LaneLayout,
    terrain::Terrain,
};

/// On larger boards the lanes are the better way to go, and a tour would take too long to follow.
const LARGEST_BOARD: usize = 256;
/// But where one cell in this many has food, meals are near on a tour, and in the way of every walk to the lanes.
const CELLS_PER_FOOD: usize = 8;
/// The search for a cover may nest one call for each cell.
const LARGEST_WITH_MUCH_FOOD: usize = 4096;
/// How many covers are tried, since the loops of one may lie so that they cannot be spliced.
const MOST_COVERS: u64 = 12;
/// How many cells are tried as the spare one in each.
const MOST_SPARES: usize = 16;
/// A shorter snake could be led back into its neck.
pub const SHORTEST_BODY: usize = 3;

#[derive(Clone)]
pub(super) struct Tour {
    pub cells: Vec<usize>,
    /// The spare cell, and the place in `cells` that it can take.
    pub spare: Option<(usize, usize)>,
}

impl Tour {
    /// Whether tours are sought on this board, with so many pieces of food.
    pub fn suits(terrain: &Terrain, pieces: usize) -> bool {
        terrain.moves.exits.len()
            <= (CELLS_PER_FOOD * pieces).clamp(LARGEST_BOARD, LARGEST_WITH_MUCH_FOOD)
    }

    /// A quick search, which may miss a tour. `body` starts at the tail.
    pub fn find(terrain: &Terrain, body: &[usize], pieces: usize) -> Option<Self> {
        let is_sought = Self::suits(terrain, pieces) || terrain.is_endgame(body.len());
        if !is_sought || body.len() < SHORTEST_BODY {
            return None;
        }
        // Where one seed finds no cover, none does.
        let mut covers = (0..MOST_COVERS).map_while(|seed| {
            let mut cover = Cover::new(&terrain.moves, body, seed);
            cover.complete(terrain.floor % 2).then_some(cover)
        });
        covers.find_map(|cover| Self::from_cover(terrain, body, &cover))
    }

    /// Whether so many pieces of food leave no way to the lanes, and a tour is the only hope.
    pub fn is_needed(terrain: &Terrain, pieces: usize) -> bool {
        CELLS_PER_FOOD * pieces >= terrain.floor && Self::suits(terrain, pieces)
    }

    /// How far a body is from having a tour, or 0 if it has one. Cells that no loop can pass count most.
    pub fn defects(terrain: &Terrain, body: &[usize]) -> usize {
        let mut cover = Cover::new(&terrain.moves, body, 0);
        match cover.unlinked().count() - terrain.floor % 2 {
            0 => usize::from(Self::from_cover(terrain, body, &cover).is_none()),
            unlinked => 1 + unlinked,
        }
    }

    /// The lap of a layout with twins, for a body that it carries. It fetches each pocket as early as it can.
    pub fn along_lanes(terrain: &Terrain, layout: &LaneLayout, body: &[usize]) -> Option<Self> {
        let [mut spare, mut passed] = layout.twins?;
        if body.contains(&spare) {
            std::mem::swap(&mut spare, &mut passed);
        }
        // The way to food on the head's own cell is a whole round.
        let is_head = terrain.moves.mark(&body[body.len() - 1..]);
        let mut cells = lap::route(layout, body, &is_head);
        let bend = cells
            .iter()
            .position(|&cell| cell == spare || cell == passed)?;
        cells[bend] = passed;
        let tour = Self {
            cells,
            spare: Some((spare, bend)),
        };
        (tour.cells.len() == layout.lap_length && tour.holds(body)).then_some(tour)
    }

    fn from_cover(terrain: &Terrain, body: &[usize], cover: &Cover) -> Option<Self> {
        let (moves, spares) = (&terrain.moves, terrain.floor % 2);
        let whole = |cover: &Cover| {
            Some(cover.spliced(body[body.len() - 1]))
                .filter(|cells| cells.len() + spares == terrain.floor)
        };
        if spares == 0 {
            return Some(Self {
                cells: whole(cover)?,
                spare: None,
            });
        }
        // As on a chessboard, the cells of the corners' colour are one too many.
        let is_taken = moves.mark(body);
        let candidates = (0..terrain.floor)
            .rev()
            .step_by(2)
            .filter(|&cell| !is_taken[cell]);
        let covers = candidates.filter_map(|spare| {
            let mut cover = cover.clone();
            cover.fix(spare, spare);
            cover.complete(0).then_some((cover, spare))
        });
        covers.take(MOST_SPARES).find_map(|(cover, spare)| {
            let cells = whole(&cover)?;
            let is_beside = |place: usize| moves.leads(spare, cells[place % cells.len()]);
            let bend = (0..cells.len())
                .find(|&place| is_beside(place + cells.len() - 1) && is_beside(place + 1))?;
            Some(Self {
                cells,
                spare: Some((spare, bend)),
            })
        })
    }

    /// Whether it passes the body's cells in order.
    pub fn holds(&self, body: &[usize]) -> bool {
        let start = self.cells.iter().position(|&cell| cell == body[0]);
        let mut from_tail = self
            .cells
            .iter()
            .cycle()
            .skip(start.unwrap_or(0))
            .take(self.cells.len());
        body.len() >= SHORTEST_BODY
            && body
                .iter()
                .all(|cell| from_tail.any(|passed| passed == cell))
    }

    /// The way along it to the first food, with the short cuts that pass neither food nor tail. It holds the body
    /// after too.
    pub fn follow(&mut self, moves: &Graph<4>, body: &[usize], food: &[usize]) -> Vec<usize> {
        let round = self.cells.len();
        let places = moves.places(&self.cells);
        let spare_with_food = self.spare.filter(|(spare, _)| food.contains(spare));
        let turn_off = spare_with_food.map(|(_, bend)| self.cells[(bend + round - 1) % round]);
        let mut walk = body.to_vec();
        while let (head, tail) = (walk[walk.len() - 1], walk[walk.len() - body.len()])
            && !food.contains(&head)
        {
            // To eat in the spare cell with the tail at the bend leaves no way on, so that must be the last meal.
            if let Some((spare, bend)) = spare_with_food
                && turn_off == Some(head)
                && (self.cells[bend] != tail || body.len() == round)
            {
                self.spare = Some((std::mem::replace(&mut self.cells[bend], spare), bend));
                walk.push(spare);
                break;
            }
            let ahead = |cell: usize| Some((places[cell]? + round - places[head]?) % round);
            // Without short cuts the free cells gather ahead of the head, which gets the tail out of the way.
            let may_cut = walk.len() - body.len() < round;
            let stops = food.iter().copied().chain(turn_off).chain([tail]);
            let reach = stops
                .filter_map(ahead)
                .min()
                .filter(|_| may_cut)
                .max(Some(1));
            let ways = distinct(&moves.exits[head]).filter(|&cell| ahead(cell) <= reach);
            walk.push(
                ways.max_by_key(|&cell| ahead(cell))
                    .expect("the tour goes on"),
            );
        }
        walk.split_off(body.len())
    }
}
