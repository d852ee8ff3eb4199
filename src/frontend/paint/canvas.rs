//! From ops to pixels. Only the tiles whose ops differ from the last picture's are painted again.

use std::hash::BuildHasher;

use foldhash::{HashMap, quality::FixedState};

use super::{
    Scene,
    colour::blend,
    display_list::{DrawOp, Pattern},
    geometry::Area,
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

    /// Returns the areas that may have changed.
    pub fn paint(&mut self, scene: &Scene) -> Vec<Area> {
        if self.page != scene.page {
            let pixels = vec![0; (scene.page.width() * scene.page.height()) as usize];
            *self = Self {
                page: scene.page,
                pixels,
                ..Self::default()
            };
        }
        if self.dots > MOST_DOTS {
            (self.masks, self.dots) = Default::default();
        }
        let stale = self.stale_runs(&scene.ops);
        for op in &scene.ops {
            let rows = &stale[tiles(op.area).top as usize..tiles(op.area).bottom as usize];
            let parts = rows.iter().flatten().map(|run| run.within(op.area));
            parts
                .filter(|part| !part.is_empty())
                .for_each(|part| self.print(op, part));
        }
        stale.concat()
    }

    /// For each row of tiles, the stretches that these ops paint otherwise than the last did.
    fn stale_runs(&mut self, ops: &[DrawOp]) -> Vec<Vec<Area>> {
        let grid = tiles(self.page);
        let mut digests = vec![0u64; (grid.width() * grid.height()) as usize];
        for op in ops {
            let hash = FixedState::default().hash_one(op);
            for row in tiles(op.area).rows(grid.width() as usize) {
                digests[row]
                    .iter_mut()
                    .for_each(|digest| *digest = digest.rotate_left(5).wrapping_mul(31) ^ hash);
            }
        }
        let old = std::mem::replace(&mut self.digests, digests);
        let runs_of = |(y, row): (i32, std::ops::Range<usize>)| {
            let mut runs: Vec<Area> = Vec::new();
            for (x, _) in (0..)
                .zip(row)
                .filter(|&(_, tile)| old.get(tile) != Some(&self.digests[tile]))
            {
                let tile = Area::new(x * TILE, y * TILE, TILE, TILE).within(self.page);
                match runs.last_mut() {
                    Some(run) if run.right == tile.left => run.right = tile.right,
                    _ => runs.push(tile),
                }
            }
            runs
        };
        (0..)
            .zip(grid.rows(grid.width() as usize))
            .map(runs_of)
            .collect()
    }

    fn print(&mut self, op: &DrawOp, part: Area) {
        let (rows, colours) = (
            part.rows(self.page.width() as usize),
            op.colours.map(|colour| colour.0),
        );
        match op.pattern {
            Pattern::Solid if op.opacity == 256 => {
                rows.for_each(|row| self.pixels[row].fill(colours[0]))
            }
            Pattern::Solid => {
                for row in rows {
                    self.pixels[row]
                        .iter_mut()
                        .for_each(|pixel| *pixel = blend(*pixel, colours[0], op.opacity));
                }
            }
            Pattern::Chequer { left, top, side } => {
                let squares = (part.left..part.right + side)
                    .map(|x| colours[((x - left) / side % 2) as usize]);
                let stripes: Vec<_> = squares.collect();
                for (y, row) in (part.top..).zip(rows) {
                    let shift = ((y - top) / side % 2 * side) as usize;
                    self.pixels[row].copy_from_slice(&stripes[shift..][..part.width() as usize]);
                }
            }
            Pattern::Sprite(sprite) => {
                let mask = self.masks.entry(sprite).or_insert_with(|| {
                    self.dots += sprite.width * sprite.height;
                    sprite.mask()
                });
                let tone = |step| {
                    blend(
                        colours[0],
                        colours[1],
                        ((2 * step + 1) * 128 / TONES) as u32,
                    )
                };
                let tones = std::array::from_fn(tone);
                for (row, dots) in
                    rows.zip(part.moved(-op.area.left, -op.area.top).rows(sprite.width))
                {
                    print_dots(&mut self.pixels[row], &mask[dots], &tones, op.opacity);
                }
            }
        }
    }
}

fn print_dots(pixels: &mut [u32], dots: &[Dot], tones: &[u32; TONES], opacity: u32) {
    for (pixel, dot) in pixels.iter_mut().zip(dots) {
        let colour = tones[usize::from(dot.tone) % TONES];
        match dot.cover {
            0 => {}
            u8::MAX if opacity == 256 => *pixel = colour,
            cover => *pixel = blend(*pixel, colour, (u32::from(cover) * opacity) >> 8),
        }
    }
}
