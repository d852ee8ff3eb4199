//! A snake in motion.
//!
//! A place on a snake is counted in cells: 0 is the centre of the cell that the head is entering, 1 that of the cell
//! behind it, and so on. Both ends travel straight from centre to centre, and a corner is only as round as its distance
//! from them allows, so nothing jumps when the snake turns.

use std::f32::consts::{PI, TAU};

use super::{
    breed::Breed,
    floor::sightings,
    head::{Eyes, Head},
};
use crate::{
    frontend::paint::{
        colour::{Colour, INK, WHITE},
        context::Context,
        display_list::{Brush, DisplayList},
        geometry::{Point, ease_out, ease_out_back, lerp},
        transform::Transformed,
    },
    game::{Cell, Direction, Event, Outcome, Snake, Tile, Twist},
};

// Lengths in cells.
const GIRTH: f32 = 0.37;
const TAPER: f32 = 6.0;
/// How far the head's colour reaches.
const COLLAR: f32 = 7.0;
/// The length of the light and dark waves that let the eye follow a long coil.
const WAVE: u64 = 48;
/// The first snake has markings only this far back, so the coils of a won game need not be painted again.
const SPOTS: usize = 14;
/// The tongue is out for two moves in this many.
const TONGUE_PERIOD: u64 = 14;

pub(super) struct Body<'a> {
    seat: usize,
    breed: Breed,
    pub snake: &'a Snake,
    /// The places of its two ends.
    pub front: f32,
    back: f32,
    /// The place of a meal that it is swallowing, and how much that shows.
    swallowed: Option<(f32, f32)>,
    /// How far the effect of its crash has run.
    crash: Option<f32>,
    /// It shrinks away as it leaves the board, and swells as it comes back.
    scale: f32,
    cx: &'a Context<'a>,
}

impl<'a> Body<'a> {
    /// `None` once it has left the board.
    pub fn of(seat: usize, cx: &'a Context<'a>) -> Option<Self> {
        let (game, lag) = (cx.view.game, 1.0 - cx.view.motion.glide);
        let snake = &game.snakes()[seat];
        let mut body = Self {
            seat,
            breed: Breed::BY_SEAT[seat],
            snake,
            front: 0.0,
            back: (snake.length() - 1) as f32,
            swallowed: None,
            crash: snake.crash().map(|_| cx.end),
            scale: ease_out_back(2.0 * cx.since(|event| event == Event::Returned { seat })),
            cx,
        };
        if !snake.is_on_board() {
            let run =
                cx.since(|event| matches!(event, Event::Crashed { seat: own, .. } if own == seat));
            body.crash = Some(run);
            body.scale = 1.0 - run * run;
        } else if game.events().contains(&Event::Swapped { seat }) {
            // What was the head is now the tail, and it is that which moves onto the food.
            body.back -= lag;
        } else if snake.vacated().is_some() {
            body.front = lag;
            body.back += lag;
        } else if snake.grew() {
            body.front = lag;
        }
        for (event, run) in cx.effects() {
            if let Event::Ate { seat: own, cell } = event
                && own == seat
            {
                let place = snake
                    .body()
                    .iter()
                    .take(SPOTS)
                    .position(|&part| part == cell);
                body.swallowed = place.map(|place| (place as f32, (run * PI).sin()));
                break;
            }
        }
        (body.scale > 0.05).then_some(body)
    }

    /// The cell at a whole place. After the tail comes the one that it is leaving.
    fn cell(&self, index: usize) -> Option<Cell> {
        if index == self.snake.length() {
            self.snake.vacated()
        } else {
            self.snake.body().get(index).copied()
        }
    }

    /// The way from the cell at this place to the next one back.
    fn rearward(&self, index: usize) -> Option<Direction> {
        if index == 0 && self.front > 0.0 {
            // Where a side of two cells wraps, the cells alone do not tell.
            return Some(self.snake.heading().opposite());
        }
        let board = self.cx.view.game.board();
        board.direction(self.cell(index)?, self.cell(index + 1)?)
    }

    /// A place on the straight lines between centres, in the cell that is nearest to it.
    pub fn point(&self, place: f32) -> Point {
        let (nearest, layout) = (place.round(), &self.cx.layout);
        let onward = self
            .rearward(place as usize)
            .map(Point::from)
            .unwrap_or_default();
        let cell = self.cell(nearest as usize).unwrap_or(self.snake.tail());
        layout.centre(cell) + onward * layout.cells(place - nearest)
    }

    fn brush(&self, place: f32) -> Brush {
        let taper = (self.back - self.front + 0.5).min(TAPER);
        let tip = if self.is_twin() { 0.8 } else { 0.42 };
        let mut girth = GIRTH * lerp(tip, 1.0, ease_out((self.back - place + 0.1) / taper));
        if let Some((meal, bulge)) = self.swallowed {
            girth += 0.11 * bulge * (1.0 - ((place - meal) / 1.5).powi(2)).max(0.0);
        }
        Brush {
            girth: self.cx.layout.cells(girth * self.scale),
            colour: self.colour(place),
        }
    }

    fn is_twin(&self) -> bool {
        self.cx.view.game.rules().twists.has(Twist::Twin)
    }

    fn colour(&self, place: f32) -> Colour {
        let Context { view, end, .. } = self.cx;
        let (skin, from_head) = (view.theme.skin(self.seat), place - self.front);
        // The waves stand still on the floor, so the middle of a long snake need not be painted again.
        let phase =
            ((view.game.moves() % WAVE) as f32 - place).rem_euclid(WAVE as f32) / WAVE as f32;
        let wave = (phase * TAU).sin() * (from_head / COLLAR - 0.5).clamp(0.0, 1.0);
        let body = if wave > 0.0 {
            Colour::from(skin.body).mix(skin.head, 0.45 * wave)
        } else {
            Colour::from(skin.body).deepen(-0.34 * wave)
        };
        // Among rivals, a pale head would make it harder to tell whose it is.
        let least = if view.game.snakes().len() > 2 {
            0.4
        } else {
            0.0
        };
        let colour = Colour::from(skin.head).mix(body, ease_out(from_head / COLLAR).max(least));
        if let Some(run) = self.crash {
            let flash = 0.7 * (1.0 - ease_out(run * 2.0));
            colour.mix(view.theme.wall, 0.3 * run).mix(WHITE, flash)
        } else if view.game.outcome() == Some(Outcome::Won) {
            let gleam = from_head / (self.back + 1.0) - lerp(-0.2, 1.2, *end);
            colour.mix(WHITE, 0.7 - 3.5 * gleam.abs())
        } else {
            colour
        }
    }

    /// All that casts a shadow.
    pub fn silhouette(&self, list: &mut DisplayList) {
        if self.breed == Breed::Caterpillar {
            self.tube(list, |brush| Brush {
                girth: brush.girth * 0.62,
                colour: brush.colour.deepen(0.45),
            });
        } else {
            self.tube(list, |brush| brush);
        }
        if self.breed.has_bumps() {
            for index in (1..self.snake.length()).rev() {
                self.at_joint(list, index, 1.0, Breed::bump);
            }
        }
        let size = self.cx.layout.cells(self.scale);
        for centre in sightings(self.point(self.front), self.cx) {
            list.disc(centre, 0.42 * size, self.colour(self.front));
        }
    }

    /// They travel with the head, which shows that the body moves.
    pub fn markings(&self, list: &mut DisplayList) {
        match self.breed {
            Breed::Axolotl => self.tube(list, |brush| Brush {
                girth: brush.girth * 0.26,
                colour: brush.colour.mix(WHITE, 0.7),
            }),
            Breed::Python => {
                for index in 1..self.snake.length().min(SPOTS) {
                    let scale = 1.0 - (index as f32 / SPOTS as f32).powi(2);
                    self.at_joint(list, index, scale, Breed::marking);
                }
            }
            _ => {
                for index in 1..self.snake.length() {
                    self.at_joint(list, index, 1.0, Breed::marking);
                }
            }
        }
    }

    /// Draws at the place that lies `index` whole cells behind the head.
    fn at_joint(
        &self,
        list: &mut DisplayList,
        index: usize,
        scale: f32,
        draw: fn(Breed, &mut Transformed, Colour),
    ) {
        let place = (self.front + index as f32).min(self.back);
        let brush = self.brush(place);
        let x_axis = self.tangent(place) * (brush.girth * scale);
        for centre in sightings(self.spine(place), self.cx) {
            draw(
                self.breed,
                &mut list.transformed(centre, x_axis),
                brush.colour,
            );
        }
    }

    /// The ways out of the cell at this place, forward and back, and the radius of the corner between them if any.
    fn passage(&self, index: usize) -> ([Option<Direction>; 2], Option<f32>) {
        let ahead = index.checked_sub(1).and_then(|ahead| self.rearward(ahead));
        let ways = [ahead.map(Direction::opposite), self.rearward(index)];
        let is_corner = match ways {
            [Some(forward), Some(back)] => forward != back && forward != back.opposite(),
            _ => false,
        };
        let to_an_end = (index as f32 - self.front).min(self.back - index as f32);
        (ways, is_corner.then_some(to_an_end.clamp(0.0, 0.5)))
    }

    /// Like [`Body::point`], but round the corners.
    fn spine(&self, place: f32) -> Point {
        let ([Some(forward), Some(back)], Some(radius)) = self.passage(place.round() as usize)
        else {
            return self.point(place);
        };
        let nearness = (1.0 - (place - place.round()).abs() / radius.max(1e-3)).max(0.0);
        let cut = self.cx.layout.cells(0.29 * radius * nearness * nearness);
        self.point(place) + (Point::from(forward) + back.into()) * cut
    }

    /// The way towards the head at a place, at a length of 1.
    fn tangent(&self, place: f32) -> Point {
        let ([forward, back], _) = self.passage(place.round() as usize);
        let [forward, back] = [forward, back].map(|way| way.map(Point::from).unwrap_or_default());
        let share = place - place.round() + 0.5;
        let way = forward * (1.001 - share) - back * (share + 0.001);
        way.unit().unwrap_or(self.snake.heading().into())
    }

    /// A line from tail to head, drawn with the body's brushes as `style` changes them.
    fn tube(&self, list: &mut DisplayList, style: impl Fn(Brush) -> Brush) {
        let brush = |place| style(self.brush(place));
        for index in (0..=self.back.ceil() as usize).rev() {
            if let Some(cell) = self.cell(index) {
                self.piece(list, index, cell, &brush);
            }
        }
        let tip = brush(self.back);
        for centre in sightings(self.spine(self.back), self.cx) {
            list.disc(centre, tip.girth, tip.colour);
        }
    }

    /// The part of a tube inside one cell.
    fn piece(
        &self,
        list: &mut DisplayList,
        index: usize,
        cell: Cell,
        brush: &impl Fn(f32) -> Brush,
    ) {
        let (layout, middle) = (&self.cx.layout, index as f32);
        let (from, to) = (self.front.max(middle - 0.5), self.back.min(middle + 0.5));
        let (ways, corner) = self.passage(index);
        let [forward, back] = ways.map(|way| way.map(Point::from).unwrap_or_default());
        let centre = layout.centre(cell);
        let at = |place: f32| {
            let way = if place < middle { forward } else { back };
            centre + way * layout.cells((place - middle).abs())
        };
        let straight = |list: &mut DisplayList, from: f32, to: f32| {
            if from < to {
                list.taper([at(from), at(to)], [brush(from), brush(to)]);
            }
        };
        list.clipped(layout.square(cell), |list| {
            let ([Some(first), Some(second)], Some(radius)) = (ways, corner) else {
                return straight(list, from, to);
            };
            straight(list, from, to.min(middle - radius));
            straight(list, from.max(middle + radius), to);
            if radius > 0.0 {
                let pivot = centre + (forward + back) * layout.cells(radius);
                let sides = [second.opposite(), first.opposite()];
                let brushes = [brush(middle - radius), brush(middle + radius)];
                list.bend(pivot, layout.cells(radius), sides, brushes);
            }
        });
        for (way, edge) in ways.into_iter().zip([middle - 0.5, middle + 0.5]) {
            if let Some(way) = way.filter(|_| (self.front..=self.back).contains(&edge)) {
                self.enter_portal(list, cell, way, brush(edge));
            }
        }
    }

    /// Where a tube leaves a cell for a portal, it narrows into the dark middle of that.
    fn enter_portal(&self, list: &mut DisplayList, cell: Cell, way: Direction, brush: Brush) {
        let (board, layout) = (self.cx.view.game.board(), &self.cx.layout);
        let is_portal = |&next: &Cell| board.portal_at(next).is_some();
        let Some(portal) = board.adjacent(cell, way).filter(is_portal) else {
            return;
        };
        let centre = layout.centre(portal);
        let deep = Brush {
            girth: brush.girth * 0.35,
            colour: brush.colour.mix(INK, 0.75),
        };
        list.clipped(layout.square(portal), |list| {
            let edge = centre - Point::from(way) * layout.cells(0.5);
            list.taper([edge, centre], [brush, deep]);
        });
    }

    /// The head wherever it is seen, after the sleeping one that a twin has for a tail.
    pub fn heads(&self) -> Vec<Head> {
        let (cx, size) = (self.cx, self.cx.layout.cells(self.scale));
        let mut heads = Vec::new();
        if self.is_twin() && self.snake.length() > 1 {
            let (ahead, colour) = (self.tangent(self.back) * -1.0, self.colour(self.back));
            for centre in sightings(self.spine(self.back), cx) {
                let mut twin = Head::new(self.seat, centre, ahead, 0.82 * size, colour);
                twin.eyes = Eyes::Shut;
                heads.push(twin);
            }
        }

        let (centre, ahead) = (self.point(self.front), self.bearing());
        let mut head = Head::new(self.seat, centre, ahead, size, self.colour(self.front));
        head.has_flower = cx.view.game.rules().twists.has(Twist::Peaceful);
        if let Some(run) = self.crash {
            head.eyes = Eyes::Crossed;
            head.centre = centre + ahead * (0.22 * size * (ease_out(run * 2.5) * PI).sin());
        } else {
            self.eye_the_food(&mut head);
        }
        for centre in sightings(head.centre, cx) {
            heads.push(Head { centre, ..head });
        }
        heads
    }

    /// The eyes look where the snake is about to turn, or else at the nearest food, and the mouth opens for it.
    fn eye_the_food(&self, head: &mut Head) {
        let Context { view, layout, .. } = self.cx;
        let (game, facing) = (view.game, view.facing[self.seat]);
        let nearest = game
            .food()
            .iter()
            .min_by_key(|piece| piece.distance(self.snake.head()));
        let mut gaze = Point::from(facing) * 1.1;
        if let Some(&piece) = nearest.filter(|_| facing == self.snake.heading()) {
            gaze = gaze
                + (layout.centre(piece) - head.centre)
                    .unit()
                    .unwrap_or_default();
        }
        head.gape = self.gape();
        head.eyes = Eyes::Open(gaze.unit().unwrap_or_default());
        let time = (self.cx.clock(TONGUE_PERIOD) + 3.0 * self.seat as f32) % TONGUE_PERIOD as f32;
        if time < 2.0 && game.outcome().is_none() && head.gape == 0.0 {
            head.tongue = (time * PI / 2.0).sin();
        }
    }

    /// The mouth opens on the way to the cell before the food, and shuts on the food.
    fn gape(&self) -> f32 {
        let (view, heading) = (self.cx.view, self.snake.heading());
        let ahead = view.game.board().step(self.snake.head(), heading);
        let sees_food = ahead.is_some_and(|cell| view.game.tile(cell) == Tile::Food);
        let opening = 1.0 - self.front;
        let mut gape = 0.0f32;
        if sees_food && view.facing[self.seat] == heading && !view.game.is_locked() {
            gape = opening;
        }
        if self.snake.grew() {
            let came_straight = self.rearward(1) == Some(heading.opposite());
            let widest = if came_straight { 1.0 } else { 4.0 * opening };
            gape = gape.max(widest.min(2.0 * self.front).min(1.0));
        }
        gape
    }

    /// The way that the head points. It swings halfway into a turn as soon as that is asked for, and the rest as it turns.
    fn bearing(&self) -> Point {
        let facing = Point::from(self.cx.view.facing[self.seat]);
        let heading = Point::from(self.snake.heading());
        let before = self
            .rearward(1)
            .map_or(heading, |back| back.opposite().into());
        let swing = 1.0 - ease_out((1.0 - self.front) * 1.6);
        let asked = if facing == heading {
            Point::default()
        } else {
            facing
        };
        (heading + before * swing + asked).unit().unwrap_or(facing)
    }
}
