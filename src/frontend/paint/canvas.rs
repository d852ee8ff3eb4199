//! The rasteriser: from drawing operations to pixels. Only the tiles whose ops differ from the last picture's are painted again.

use std::hash::BuildHasher;

use foldhash::{HashMap, quality::FixedState};

use super::{
    colour::blend,
    display_list::{DrawOp, Pattern},
    geometry::Area,
    pixels,
    scene::Scene,
    shape::{Dot, Mask, Sprite, TONES},
};

/// The side of a tile, in pixels.
const TILE: i32 = 32;

/// The masks are thrown away once they hold this many dots, since those of a moving head seldom recur.
const MOST_DOTS: usize = 1 << 20;

/// Pixels to paint scenes on. What it shows depends on the last scene alone.
#[derive(Default)]
pub struct Canvas {
    page: Area,
    pixels: Vec<u32>,
    /// For each tile, a hash of the ops that touch it.
    digests: Vec<u64>,
    masks: HashMap<Sprite, Mask>,
    dots: usize,
}

/// The tiles that an area touches.
fn tiles(area: Area) -> Area {
    let past = |edge: i32| (edge + TILE - 1) / TILE;
    Area {
        left: area.left / TILE,
        top: area.top / TILE,
        right: past(area.right),
        bottom: past(area.bottom),
    }
}

impl Canvas {
    /// Each is `0x00RRGGBB`, row by row.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The red, green, blue and alpha bytes of an area, row by row, as a browser's `ImageData` holds them.
    pub fn rgba<'a>(&self, area: Area, buffer: &'a mut Vec<u32>) -> &'a [u8] {
        buffer.clear();
        for row in area.rows(self.page.width() as usize) {
            buffer.extend_from_slice(&self.pixels[row]);
        }
        pixels::to_rgba(buffer);
        bytemuck::cast_slice(buffer)
    }

    /// Returns the damaged rectangles: the areas that may have changed. They do not overlap.
    pub fn paint(&mut self, scene: &Scene) -> Vec<Area> {
        self.paint_ops(scene.page, &scene.ops)
    }

    pub(super) fn paint_ops(&mut self, page: Area, ops: &[DrawOp]) -> Vec<Area> {
        if self.page != page {
            *self = Self {
                page,
                pixels: vec![0; page.pixel_count() as usize],
                ..Self::default()
            };
        }
        if self.dots > MOST_DOTS {
            self.masks.clear();
            self.dots = 0;
        }
        let stale = self.stale_runs(ops);
        for op in ops {
            let rows = &stale[tiles(op.area).top as usize..tiles(op.area).bottom as usize];
            for run in rows.iter().flatten() {
                let part = run.within(op.area);
                if !part.is_empty() {
                    self.print(op, part);
                }
            }
        }
        stacked(stale)
    }

    /// For each row of tiles, the stretches that these ops paint otherwise than the last did.
    fn stale_runs(&mut self, ops: &[DrawOp]) -> Vec<Vec<Area>> {
        let grid = tiles(self.page);
        let mut digests = vec![0u64; grid.pixel_count() as usize];
        for op in ops {
            let hash = FixedState::default().hash_one(op);
            for row in tiles(op.area).rows(grid.width() as usize) {
                for digest in &mut digests[row] {
                    *digest = digest.rotate_left(5).wrapping_mul(31) ^ hash;
                }
            }
        }
        let old = std::mem::replace(&mut self.digests, digests);
        let mut rows = Vec::new();
        for y in 0..grid.height() {
            let mut runs: Vec<Area> = Vec::new();
            for x in 0..grid.width() {
                let index = (y * grid.width() + x) as usize;
                if old.get(index) == Some(&self.digests[index]) {
                    continue;
                }
                let tile = Area::new(x * TILE, y * TILE, TILE, TILE).within(self.page);
                match runs.last_mut() {
                    Some(run) if run.right == tile.left => run.right = tile.right,
                    _ => runs.push(tile),
                }
            }
            rows.push(runs);
        }
        rows
    }

    fn print(&mut self, op: &DrawOp, part: Area) {
        let rows = part.rows(self.page.width() as usize);
        let colours = op.colours.map(|colour| colour.0);
        match op.pattern {
            Pattern::Solid if op.opacity == 256 => {
                for row in rows {
                    pixels::fill(&mut self.pixels[row], colours[0]);
                }
            }
            Pattern::Solid => {
                for row in rows {
                    pixels::tint(
                        &mut self.pixels[row],
                        colours[0],
                        op.opacity as i32 * 256,
                        0,
                    );
                }
            }
            Pattern::Chequer { left, top, side } => {
                let stripes: Vec<_> = (part.left..part.right + side)
                    .map(|x| colours[((x - left) / side % 2) as usize])
                    .collect();
                for (y, row) in (part.top..).zip(rows) {
                    let shift = ((y - top) / side % 2 * side) as usize;
                    self.pixels[row].copy_from_slice(&stripes[shift..][..part.width() as usize]);
                }
            }
            Pattern::Gradient(corners) => {
                // Opacities are in 256ths of a step here, so that a slow change is not rounded away.
                let [top_left, top_right, bottom_left, bottom_right] =
                    corners.map(|corner| i32::from(corner) << 8);
                for (y, row) in (part.top - op.area.top..).zip(rows) {
                    let left = top_left + (bottom_left - top_left) * y / op.area.height();
                    let right = top_right + (bottom_right - top_right) * y / op.area.height();
                    let step = (right - left) / op.area.width();
                    let opacity = left + step * (part.left - op.area.left);
                    pixels::tint(&mut self.pixels[row], colours[0], opacity, step);
                }
            }
            Pattern::Sprite(sprite) => {
                let mask = self.masks.entry(sprite).or_insert_with(|| {
                    self.dots += sprite.width * sprite.height;
                    sprite.mask()
                });
                let tones = std::array::from_fn(|step| {
                    let weight = (2 * step + 1) * 128 / TONES;
                    blend(colours[0], colours[1], weight as u32)
                });
                let mask_rows = part.moved(-op.area.left, -op.area.top).rows(sprite.width);
                for (row, dots) in rows.zip(mask_rows) {
                    print_dots(&mut self.pixels[row], &mask[dots], &tones, op.opacity);
                }
            }
        }
    }
}

/// Joins the runs that lie exactly on top of each other, since a display charges for each rectangle.
fn stacked(rows: Vec<Vec<Area>>) -> Vec<Area> {
    let mut areas: Vec<Area> = Vec::new();
    for run in rows.into_iter().flatten() {
        let is_above = |area: &&mut Area| {
            area.bottom == run.top && area.left == run.left && area.right == run.right
        };
        match areas.iter_mut().rev().find(is_above) {
            Some(area) => area.bottom = run.bottom,
            None => areas.push(run),
        }
    }
    areas
}

fn print_dots(pixels: &mut [u32], dots: &[Dot], tones: &[u32; TONES], opacity: u32) {
    for place in 0..pixels.len().min(dots.len()) {
        let (pixel, dot) = (&mut pixels[place], dots[place]);
        let colour = tones[usize::from(dot.tone) % TONES];
        match dot.cover {
            0 => {}
            u8::MAX if opacity == 256 => *pixel = colour,
            cover => *pixel = blend(*pixel, colour, (u32::from(cover) * opacity) >> 8),
        }
    }
}
