//! Food, and what the twists lay on the floor.

use std::f32::consts::PI;

use super::{
    floor::standing,
    sprites::{self, VENOM},
};
use crate::{
    app::Look,
    frontend::paint::{
        colour::{Colour, GOLD},
        context::Context,
        display_list::{Brush, DisplayList},
        geometry::{Point, ease_out_back, point},
    },
    game::{Cell, Event, Item, ItemKind},
};

const TIMER: Colour = Colour(0xf59e0b);

/// Without a look, the cells are too small for one. Things are then drawn larger than their cells.
pub(super) fn draw(list: &mut DisplayList, look: Option<Look>, cx: &Context) {
    let Context { view, layout, .. } = cx;
    let game = view.game;
    let colour = Colour::from(view.theme.food);
    let is_crowded = game.food().len() * 50 > game.board().size().area();
    let size = layout.cells(1.0);
    for &piece in game.food() {
        let centre = if look == Some(Look::Smooth) {
            flight(piece, cx)
        } else {
            layout.centre(piece)
        };
        if game.is_dark() && !is_crowded {
            list.glow(centre, size.max(cx.viewport.fine(8.0)) * 1.5, colour);
        }
        match look {
            Some(look) => food(list, piece, centre, look, cx),
            None if is_crowded => list.fill(layout.square(piece), colour),
            None => list.disc(centre, (0.6 * size).max(cx.viewport.fine(3.0)), colour),
        }
    }
    for item in game.items() {
        let growth = cx.since(
            |event| matches!(event, Event::ItemFell { item: kind, .. } if kind == item.kind),
        );
        let size = size.max(cx.viewport.fine(12.0)) * ease_out_back(2.0 * growth);
        draw_item(list, item, size, cx);
    }
    if look == Some(Look::Smooth) && view.motion.glide < 1.0 {
        being_taken(list, cx);
    }
}

/// Where a piece of food is on its way to its cell.
fn flight(piece: Cell, Context { view, layout, .. }: &Context) -> Point {
    let mut centre = layout.centre(piece);
    for &event in view.game.events() {
        if let Event::Drifted { from, to } = event
            && to == piece
        {
            centre = centre + (layout.centre(from) - centre) * (1.0 - view.motion.glide);
        }
    }
    centre
}

fn food(list: &mut DisplayList, piece: Cell, centre: Point, look: Look, cx: &Context) {
    let Context { view, layout, .. } = cx;
    let (game, colour) = (view.game, Colour::from(view.theme.food));
    let mut size = layout.cells(1.0);
    let drift = game.drift(piece);
    // The newest piece is the last, unless there was no room for one or another has flown since.
    let is_whole = game.food().len() == game.rules().food;
    if is_whole && game.food().last() == Some(&piece) && (drift.is_none() || game.food().len() == 1)
    {
        let run = cx.since(|event| matches!(event, Event::Ate { .. } | Event::Bumped { .. }));
        size *= ease_out_back(2.0 * run);
    }
    if size < 1.0 {
        return;
    }
    if let Some(drift) = drift {
        // Dots point to the cell that it means to fly to.
        for (reach, radius) in [(0.55, 0.055), (0.72, 0.04)] {
            let at = centre + point(drift.dx.into(), drift.dy.into()) * (reach * size);
            list.disc(at, radius * size, colour.mix(view.theme.floor[0], 0.35));
        }
        let lift = if look == Look::Smooth {
            (cx.clock(2) * PI).cos()
        } else {
            0.0
        };
        sprites::wings(&mut list.scaled(centre, size), lift);
    }
    let colour = if game.is_locked() {
        colour.mix(view.theme.wall, 0.35)
    } else {
        colour
    };
    if look == Look::Smooth {
        apple(list, centre, size, colour, cx);
    } else {
        let square = layout.square(piece);
        list.fill(square, view.theme.floor[0].into());
        list.frame(
            square.inset((layout.cell / 14).max(1)),
            (layout.cell / 12).max(1),
            colour,
        );
        list.fill(square.inset(layout.cell * 3 / 8), colour);
    }
    if game.is_locked() {
        sprites::padlock(&mut list.scaled(centre + point(0.16, 0.14) * size, 0.85 * size));
    }
}

fn apple(list: &mut DisplayList, centre: Point, size: f32, colour: Colour, cx: &Context) {
    standing(list, cx, |list| {
        sprites::apple(&mut list.scaled(centre, size), colour)
    });
    sprites::apple_trim(&mut list.scaled(centre, size), colour);
}

fn draw_item(list: &mut DisplayList, item: &Item, size: f32, cx: &Context) {
    let centre = cx.layout.centre(item.cell);
    if size < 1.0 {
        return;
    }
    let aura = if item.kind == ItemKind::Poison {
        VENOM
    } else {
        GOLD
    };
    if cx.view.game.is_dark() || item.kind != ItemKind::Poison {
        list.faded(0.7, |list| list.glow(centre, 1.3 * size, aura));
    }
    if let Some(timer) = item.timer {
        // The ring runs down like a clock.
        let share = timer.left as f32 / timer.total as f32;
        let brush = Brush {
            girth: 0.055 * size,
            colour: TIMER,
        };
        list.arc(centre, 0.6 * size, 0.75 - share..0.75, brush);
    }
    let mut thing = list.scaled(centre, size);
    match item.kind {
        ItemKind::Bonus => sprites::star_fruit(&mut thing),
        ItemKind::Poison => sprites::bad_fruit(&mut thing),
        ItemKind::Key => sprites::key(&mut thing),
    }
}

/// The rules have taken these already, but the head has yet to get there.
fn being_taken(list: &mut DisplayList, cx: &Context) {
    let size = cx.layout.cells(1.0 - cx.view.motion.glide.powi(2));
    for &event in cx.view.game.events() {
        match event {
            // In the dark they would be drawn over the head.
            _ if size < 1.0 || cx.view.game.is_dark() => {}
            Event::Ate { cell, .. } => {
                apple(
                    list,
                    cx.layout.centre(cell),
                    size,
                    cx.view.theme.food.into(),
                    cx,
                );
            }
            Event::PickedUp {
                item: kind, cell, ..
            } => {
                draw_item(
                    list,
                    &Item {
                        kind,
                        cell,
                        timer: None,
                    },
                    size,
                    cx,
                );
            }
            _ => {}
        }
    }
}
