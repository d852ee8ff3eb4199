//! The loops over a row of pixels. They take four at a time in so many words, since the browser's
//! build is made for size, and would not vectorise them by itself.

use bytemuck::cast;
use wide::u32x4;

/// Calls `change` on each four pixels of a row. The last ones may be padding.
#[inline(always)]
fn by_fours(row: &mut [u32], mut change: impl FnMut(u32x4) -> u32x4) {
    let (fours, rest) = row.as_chunks_mut::<4>();
    for four in fours {
        *four = cast(change(cast(*four)));
    }
    if !rest.is_empty() {
        let mut four = [0; 4];
        four[..rest.len()].copy_from_slice(rest);
        four = cast(change(cast(four)));
        rest.copy_from_slice(&four[..rest.len()]);
    }
}

pub(super) fn fill(row: &mut [u32], colour: u32) {
    let colour = u32x4::splat(colour);
    by_fours(
        row,
        #[inline(always)]
        |_| colour,
    );
}

/// Lays a colour over a row. Its opacity is from 0 to 65536, and grows by `step` with each pixel.
pub(super) fn tint(row: &mut [u32], colour: u32, opacity: i32, step: i32) {
    let red_and_blue = u32x4::splat(0xff00ff);
    let green = u32x4::splat(0x00ff00);
    let over = u32x4::splat(colour);
    let (over_red_and_blue, over_green) = (over & red_and_blue, over & green);
    let opaque = u32x4::splat(256);
    let stride = u32x4::splat((4 * step) as u32);
    let mut opacities: u32x4 = cast([
        opacity,
        opacity + step,
        opacity + 2 * step,
        opacity + 3 * step,
    ]);
    by_fours(
        row,
        #[inline(always)]
        |under| {
            let weight = opacities >> 8;
            let rest = opaque - weight;
            opacities += stride;
            let outer: u32x4 = (under & red_and_blue) * rest + over_red_and_blue * weight;
            let middle: u32x4 = (under & green) * rest + over_green * weight;
            (outer >> 8) & red_and_blue | (middle >> 8) & green
        },
    );
}

/// From `0x00RRGGBB` to the bytes red, green, blue and alpha, on a little-endian machine.
pub(super) fn to_rgba(row: &mut [u32]) {
    let low = u32x4::splat(0xff);
    let green = u32x4::splat(0xff00);
    let alpha = u32x4::splat(0xff00_0000);
    by_fours(
        row,
        #[inline(always)]
        |pixels| (pixels >> 16) | pixels & green | (pixels & low) << 16 | alpha,
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frontend::paint::colour::blend;

    #[test]
    fn rows_of_any_length_get_what_single_pixels_would() {
        for length in 0..10 {
            let under = Vec::from_iter((0..length).map(|place| 0x123456 + place * 0x0f0301));
            let mut row = under.clone();
            tint(&mut row, 0xff8001, 60_000, -5_000);
            for (place, (&under, &pixel)) in (0..).zip(under.iter().zip(&row)) {
                assert_eq!(pixel, blend(under, 0xff8001, (60_000 - place * 5_000) >> 8));
            }
            fill(&mut row, 0x010203);
            to_rgba(&mut row);
            assert!(
                row.iter()
                    .all(|pixel| pixel.to_le_bytes() == [1, 2, 3, 255])
            );
        }
    }
}
