//! The twists of one game.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Twist;

/// A set of twists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Twist>", into = "Vec<Twist>")]
pub struct Twists(u16);

impl Twists {
    #[inline]
    pub fn has(self, twist: Twist) -> bool {
        self.0 & 1 << twist as u16 != 0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub fn set(&mut self, twist: Twist, is_on: bool) {
        self.0 &= !(1 << twist as u16);
        self.0 |= u16::from(is_on) << twist as u16;
    }

    /// In the order of [`Twist`].
    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::VARIANTS
            .iter()
            .copied()
            .filter(move |&twist| self.has(twist))
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        let mut set = Self::default();
        for twist in twists {
            set.set(twist, true);
        }
        set
    }
}

impl From<Vec<Twist>> for Twists {
    fn from(twists: Vec<Twist>) -> Self {
        Self::from_iter(twists)
    }
}

impl From<Twists> for Vec<Twist> {
    fn from(twists: Twists) -> Self {
        twists.iter().collect()
    }
}
