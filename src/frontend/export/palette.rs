//! One palette for all frames, so that nothing flickers. The large flat colours are in it exactly, without dithering.

use foldhash::HashMap;

/// With the clear entry these take seven bits. More shades would not be seen.
const COLOURS: usize = 127;

/// How many pixels have each colour.
#[derive(Default)]
pub(super) struct Histogram(HashMap<u32, u64>);

pub(super) struct Palette {
    /// After the entry for [`Palette::CLEAR`].
    colours: Vec<u32>,
    indices: HashMap<u32, u8>,
    last: (u32, u8),
}

fn distance(one: u32, other: u32) -> u64 {
    let channels = one.to_be_bytes().into_iter().zip(other.to_be_bytes());
    channels
        .map(|(one, other)| u64::from(one.abs_diff(other)).pow(2))
        .sum()
}

impl Histogram {
    pub fn count(&mut self, pixels: &[u32]) {
        pixels
            .chunk_by(u32::eq)
            .for_each(|run| *self.0.entry(run[0]).or_default() += run.len() as u64);
    }

    /// Takes, again and again, the colour whose absence shows most: one that is common, or far from all so far.
    pub fn palette(self) -> Palette {
        let mut candidates: Vec<_> = self
            .0
            .into_iter()
            .map(|(colour, count)| (colour, count.isqrt(), 1 << 20))
            .collect();
        let mut colours = Vec::new();
        while colours.len() < COLOURS
            && let Some(&(chosen, ..)) = candidates
                .iter()
                .max_by_key(|&&(colour, weight, gap)| (weight * gap, colour))
        {
            colours.push(chosen);
            candidates
                .iter_mut()
                .for_each(|(colour, _, gap)| *gap = distance(*colour, chosen).min(*gap));
            candidates.retain(|&(.., gap)| gap > 0);
        }
        Palette {
            last: (colours[0], 1),
            colours,
            indices: HashMap::default(),
        }
    }
}

impl Palette {
    /// The index of a pixel that lets the last frame through.
    pub const CLEAR: u8 = 0;

    /// Red, green and blue of each entry.
    pub fn bytes(&self) -> Vec<u8> {
        [0].iter()
            .chain(&self.colours)
            .flat_map(|colour| colour.to_be_bytes().into_iter().skip(1))
            .collect()
    }

    /// The index of the nearest colour.
    pub fn index(&mut self, pixel: u32) -> u8 {
        if self.last.0 != pixel {
            let nearest = || {
                (1..)
                    .zip(&self.colours)
                    .min_by_key(|&(_, &colour)| distance(colour, pixel))
            };
            self.last = (
                pixel,
                *self
                    .indices
                    .entry(pixel)
                    .or_insert_with(|| nearest().map_or(1, |(index, _)| index)),
            );
        }
        self.last.1
    }
}
