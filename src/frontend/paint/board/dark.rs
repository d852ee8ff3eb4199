//! The dark, with a pool of light around each head.

use crate::{
    frontend::paint::{
        colour::{BLACK, Colour},
        context::Context,
        display_list::DisplayList,
        geometry::{Area, Point, point},
    },
    game::LIGHT_RADIUS,
};

/// The light fades out between these distances from a head, in cells.
const BRIGHT: f32 = LIGHT_RADIUS - 1.3;
const DARK: f32 = LIGHT_RADIUS + 0.6;
const OPAQUE: u16 = 256;

/// Covers the floor with a mesh of small gradients. Only those near a head change from frame to frame.
pub(super) fn draw(list: &mut DisplayList, lights: &[Point], cx: &Context) {
    let floor = cx.layout.floor;
    let night = Colour::from(cx.view.theme.floor[0]).mix(BLACK, 0.93);
    let step = (cx.layout.cell / 2).max(4);
    let opacity = |x: i32, y: i32| {
        let mut nearest = f32::MAX;
        for &light in lights {
            let offset = point(x as f32, y as f32) - light;
            nearest = nearest.min(offset.dot(offset));
        }
        let distance = nearest.sqrt() / cx.layout.cells(1.0);
        let share = ((distance - BRIGHT) / (DARK - BRIGHT)).clamp(0.0, 1.0);
        let smoothstep = share * share * (3.0 - 2.0 * share);
        (smoothstep * f32::from(OPAQUE)) as u16
    };
    let columns = (floor.width() + step - 1) / step;
    let row_at = |y: i32| -> Vec<u16> {
        (0..=columns)
            .map(|column| opacity(floor.left + column * step, y))
            .collect()
    };

    let mut upper = row_at(floor.top);
    for top in (floor.top..floor.bottom).step_by(step as usize) {
        let lower = row_at(top + step);
        let mut solid: Option<Area> = None;
        for column in 0..columns as usize {
            let block = Area::new(floor.left + column as i32 * step, top, step, step);
            let corners = [
                upper[column],
                upper[column + 1],
                lower[column],
                lower[column + 1],
            ];
            if corners == [OPAQUE; 4] {
                solid = Some(solid.map_or(block, |run| run.joined(block)));
            } else if corners != [0; 4] {
                list.gradient(block, night, corners);
            }
            // Runs end at fixed places, so that one which changes does not reach across the board.
            if (corners != [OPAQUE; 4] || column % 8 == 7)
                && let Some(run) = solid.take()
            {
                list.fill(run, night);
            }
        }
        if let Some(run) = solid {
            list.fill(run, night);
        }
        upper = lower;
    }
}
