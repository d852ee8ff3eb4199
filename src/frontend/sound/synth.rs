//! Each effect is a few notes, one after another.

use std::f32::consts::TAU;

use crate::app::Sound;

/// The seconds in which a note swells. A sudden start would click.
const ATTACK: f32 = 0.004;

/// A note that slides from one pitch to another, in hertz, and lasts some milliseconds.
type Note = (f32, f32, u32);

/// Its loudness from 0 to 1, how much it buzzes from 0 to 1, and its notes.
#[rustfmt::skip]
fn tune(sound: Sound) -> (f32, f32, &'static [Note]) {
    match sound {
        Sound::Turn => (0.03, 0.0, &[(330.0, 300.0, 25)]),
        Sound::Eat => (0.22, 0.2, &[(523.0, 587.0, 45), (784.0, 880.0, 85)]),
        Sound::RivalEat => (0.07, 0.1, &[(349.0, 392.0, 70)]),
        Sound::BonusFell => (0.12, 0.0, &[(1319.0, 1319.0, 70), (1760.0, 1760.0, 160)]),
        Sound::Bonus => (0.2, 0.2, &[(784.0, 784.0, 55), (988.0, 988.0, 55), (1175.0, 1175.0, 55), (1568.0, 1568.0, 190)]),
        Sound::Poison => (0.2, 0.9, &[(311.0, 233.0, 110), (220.0, 147.0, 190)]),
        Sound::Unlock => (0.18, 0.5, &[(988.0, 988.0, 40), (740.0, 740.0, 40), (1319.0, 1319.0, 130)]),
        Sound::Bump => (0.2, 0.5, &[(180.0, 110.0, 90)]),
        Sound::Portal => (0.14, 0.1, &[(260.0, 1200.0, 170)]),
        Sound::Brick => (0.18, 0.7, &[(140.0, 80.0, 110)]),
        Sound::Crash => (0.28, 1.0, &[(240.0, 50.0, 400)]),
        Sound::Return => (0.15, 0.1, &[(330.0, 660.0, 160)]),
        Sound::Count => (0.15, 0.1, &[(440.0, 440.0, 110)]),
        Sound::Go => (0.18, 0.1, &[(880.0, 880.0, 220)]),
        Sound::Win => (0.2, 0.3, &[(523.0, 523.0, 110), (659.0, 659.0, 110), (784.0, 784.0, 110), (1047.0, 1047.0, 420)]),
        Sound::Lose => (0.18, 0.4, &[(392.0, 392.0, 170), (330.0, 330.0, 170), (262.0, 247.0, 380)]),
        Sound::Best => (0.2, 0.3, &[(784.0, 784.0, 90), (784.0, 784.0, 90), (1047.0, 1047.0, 90), (1319.0, 1319.0, 450)]),
        Sound::MenuMove => (0.06, 0.0, &[(660.0, 660.0, 30)]),
        Sound::MenuChoose => (0.11, 0.1, &[(660.0, 990.0, 70)]),
    }
}

/// The effect in mono, from -1 to 1, with `rate` samples a second.
pub fn samples(sound: Sound, rate: u32) -> Vec<f32> {
    let (loudness, buzz, notes) = tune(sound);
    let mut samples = Vec::new();
    for &(from, to, milliseconds) in notes {
        let count = rate * milliseconds / 1000;
        let mut phase = 0.0;
        for index in 0..count {
            let share = index as f32 / count as f32;
            phase += TAU * (from + (to - from) * share) / rate as f32;
            // Odd overtones bring a sine nearer to a square wave.
            let overtones = (3.0 * phase).sin() / 3.0 + (5.0 * phase).sin() / 5.0;
            let swell = (index as f32 / rate as f32 / ATTACK).min(1.0);
            let fade = (1.0 - share).powf(1.5);
            samples.push((phase.sin() + buzz * overtones) * swell * fade * loudness);
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_effect_is_short_and_audible_and_never_clicks() {
        for &sound in Sound::VARIANTS {
            let samples = samples(sound, 48_000);
            let peak = samples.iter().copied().fold(0.0, f32::max);
            assert!(
                samples.len() < 48_000 && (0.01..0.4).contains(&peak),
                "{sound:?}"
            );
            assert!(
                samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001,
                "{sound:?}"
            );
        }
    }
}
