//! One snake's moves, as runs of one direction.

use std::fmt::{self, Write};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::Direction;

/// A longer run is stored as several, so that the time to play a file stays in proportion to its size.
const LONGEST_RUN: u8 = 64;

/// Its text is `w a s d`, each with a count where it repeats more than twice: `d12ssa`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Track {
    /// The direction in the top two bits, and the count less one below them.
    runs: Vec<u8>,
    moves: u64,
}

/// A place in a track.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    run: usize,
    played: u8,
}

fn unpack(run: u8) -> (Direction, u8) {
    (
        Direction::ALL[usize::from(run / LONGEST_RUN)],
        run % LONGEST_RUN + 1,
    )
}

impl Track {
    pub fn moves(&self) -> u64 {
        self.moves
    }

    pub fn push(&mut self, direction: Direction) {
        self.push_run(direction, 1);
    }

    fn push_run(&mut self, direction: Direction, count: u8) {
        self.moves += u64::from(count);
        match self.runs.last_mut() {
            Some(run) if unpack(*run).0 == direction && unpack(*run).1 + count <= LONGEST_RUN => {
                *run += count
            }
            _ => self.runs.push(direction as u8 * LONGEST_RUN + (count - 1)),
        }
    }

    #[inline]
    pub fn next(&self, cursor: &mut Cursor) -> Option<Direction> {
        let (direction, count) = unpack(*self.runs.get(cursor.run)?);
        cursor.played += 1;
        if cursor.played == count {
            *cursor = Cursor {
                run: cursor.run + 1,
                played: 0,
            };
        }
        Some(direction)
    }

    pub fn starts_with(&self, start: &Self) -> bool {
        let mut ours = Cursor::default();
        let mut theirs = Cursor::default();
        (0..start.moves).all(|_| self.next(&mut ours) == start.next(&mut theirs))
    }

    fn parse(text: &str) -> Option<Self> {
        let mut track = Self::default();
        let mut bytes = text.bytes().peekable();
        while let Some(letter) = bytes.next() {
            let mut count = None;
            while let Some(digit) = bytes.next_if(u8::is_ascii_digit) {
                count = Some(
                    count
                        .unwrap_or(0u8)
                        .checked_mul(10)?
                        .checked_add(digit - b'0')?,
                );
            }
            let count =
                Some(count.unwrap_or(1)).filter(|count| (1..=LONGEST_RUN).contains(count))?;
            track.push_run(Direction::from_letter(letter.into())?, count);
        }
        Some(track)
    }
}

impl Serialize for Track {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut text = String::with_capacity(self.runs.len() * 2);
        for (direction, count) in self.runs.iter().copied().map(unpack) {
            text.push(direction.letter());
            match count {
                1 => {}
                2 => text.push(direction.letter()),
                _ => write!(text, "{count}").map_err(serde::ser::Error::custom)?,
            }
        }
        serializer.serialize_str(&text)
    }
}

impl<'de> Deserialize<'de> for Track {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Letters;
        impl de::Visitor<'_> for Letters {
            type Value = Track;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(
                    f,
                    "the letters w a s d, each with an optional count up to {LONGEST_RUN}"
                )
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Track, E> {
                Track::parse(text)
                    .ok_or_else(|| E::invalid_value(de::Unexpected::Other("moves"), &self))
            }
        }
        deserializer.deserialize_str(Letters)
    }
}
