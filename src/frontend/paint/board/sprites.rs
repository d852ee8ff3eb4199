//! The things that lie on the floor. Each is about 1 wide, and has a shape of its own.

use crate::frontend::paint::{
    colour::{Colour, GOLD, INK, WHITE},
    transform::Transformed,
};

const STALK: Colour = Colour(0x8a5a32);
const LEAF: Colour = Colour(0x4caf3f);
const STEEL: Colour = Colour(0xdde4ec);
pub(super) const VENOM: Colour = Colour(0x8e3fd6);

/// The flesh of an apple, which is what casts its shadow.
pub(super) fn apple(fruit: &mut Transformed, colour: Colour) {
    for side in [-1.0, 1.0] {
        let colours = [colour, colour.deepen(0.2)];
        fruit.shaded(
            (0.125 * side, 0.0),
            (0.085 * side, 0.18),
            [0.27, 0.22],
            colours,
        );
    }
}

/// An apple's stalk, leaf and shine.
pub(super) fn apple_trim(fruit: &mut Transformed, colour: Colour) {
    fruit.line((0.0, -0.2), (-0.04, -0.4), 0.035, STALK);
    for tip in [(0.03, -0.3), (0.29, -0.44)] {
        fruit.taper((0.16, -0.375), tip, [0.08, 0.02], LEAF);
    }
    fruit.line((-0.23, 0.0), (-0.18, -0.1), 0.05, colour.mix(WHITE, 0.6));
}

/// `lift` is how far up they are in their beat, from -1 to 1.
pub(super) fn wings(fruit: &mut Transformed, lift: f32) {
    for (girth, colour) in [(0.125, INK.mix(WHITE, 0.55)), (0.095, WHITE)] {
        for side in [-1.0, 1.0] {
            for (reach, height) in [(0.52, 0.06), (0.64, -0.16)] {
                let tip = (reach * side, height - 0.16 * lift);
                fruit.taper((0.25 * side, 0.0), tip, [girth * 1.2, girth * 0.8], colour);
            }
        }
    }
}

pub(super) fn padlock(lock: &mut Transformed) {
    for (extra, shackle, case) in [(0.03, INK, INK), (0.0, STEEL, GOLD)] {
        lock.ring((0.0, -0.02), 0.145, 0.042 + extra, shackle);
        for y in [0.12, 0.26] {
            lock.line((-0.16, y), (0.16, y), 0.1 + extra, case);
        }
    }
    lock.disc((0.0, 0.15), 0.052, INK);
    lock.line((0.0, 0.16), (0.0, 0.26), 0.025, INK);
}

pub(super) fn key(key: &mut Transformed) {
    for (extra, colour) in [(0.03, GOLD.deepen(0.9)), (0.0, GOLD)] {
        key.ring((-0.19, -0.19), 0.17, 0.065 + extra, colour);
        key.line((-0.06, -0.06), (0.35, 0.35), 0.06 + extra, colour);
        key.line((0.32, 0.32), (0.19, 0.45), 0.052 + extra, colour);
        key.line((0.17, 0.17), (0.06, 0.28), 0.052 + extra, colour);
    }
}

/// The golden fruit is a star.
pub(super) fn star_fruit(fruit: &mut Transformed) {
    fruit.star((0.0, 0.02), (0.0, -0.47), 5, 0.58, GOLD.deepen(0.6));
    fruit.star((0.0, 0.02), (0.0, -0.41), 5, 0.58, GOLD);
    fruit.star((0.0, 0.02), (0.0, -0.22), 5, 0.58, GOLD.mix(WHITE, 0.6));
}

/// The bad fruit is a skull with a withered stalk.
pub(super) fn bad_fruit(fruit: &mut Transformed) {
    fruit.line((0.0, -0.3), (0.1, -0.47), 0.035, STALK);
    fruit.disc((0.0, 0.03), 0.42, VENOM);
    fruit.disc((0.0, -0.03), 0.26, WHITE);
    for x in [-0.1, 0.0, 0.1] {
        fruit.line((x, 0.1), (x, 0.27), 0.04, WHITE);
    }
    for side in [-1.0, 1.0] {
        fruit.disc((0.11 * side, -0.02), 0.08, INK);
    }
    fruit.disc((0.0, 0.11), 0.032, INK);
}

pub(super) fn daisy(flower: &mut Transformed) {
    for petal in [
        (0.0, -0.3),
        (0.29, -0.09),
        (0.18, 0.24),
        (-0.18, 0.24),
        (-0.29, -0.09),
    ] {
        flower.disc(petal, 0.2, WHITE);
    }
    flower.disc((0.0, 0.0), 0.19, GOLD);
}
