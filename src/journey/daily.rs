//! The daily challenge: a board and two twists that the UTC date picks.

use std::time::Duration;

use jiff::{Timestamp, civil::Date, tz::Offset};
use strum::VariantArray;

use super::Stage;
use crate::{
    game::{Random, Rules, Twist, Twists},
    msg,
    text::Lang,
};

const TWISTS_A_DAY: usize = 2;

/// One day's challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily(Date);

impl Daily {
    /// The challenge at this time since 1970.
    pub fn at(now: Duration) -> Self {
        let time = Timestamp::from_second(now.as_secs() as i64).unwrap_or_default();
        Self(Offset::UTC.to_datetime(time).date())
    }

    /// The challenge with this seed, if that is a date.
    pub fn of_seed(seed: u64) -> Option<Self> {
        let year = (seed / 10_000).try_into().ok()?;
        let month = (seed / 100 % 100) as i8;
        let day = (seed % 100) as i8;
        Date::new(year, month, day).ok().map(Self)
    }

    /// The date as a number, such as 20270102.
    pub fn seed(self) -> u64 {
        self.0.year() as u64 * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }

    /// A map of the journey with other twists. It has no goal, so there is always a score to beat.
    pub fn rules(self) -> Rules {
        // The game has the date's own numbers.
        let mut random = Random::new(!self.seed());
        let stage = &Stage::all()[random.below(Stage::all().len())];
        let mut choices = Twist::VARIANTS.to_vec();
        // A peaceful game would never end.
        choices.retain(|&twist| twist != Twist::Peaceful);
        let mut twists = Twists::default();
        for _ in 0..TWISTS_A_DAY {
            twists.set(choices.remove(random.below(choices.len())), true);
        }
        Rules {
            size: stage.rules.size,
            level: stage.rules.level.clone(),
            walls: stage.rules.walls,
            twists,
            ..Rules::default()
        }
    }

    /// Such as "Daily 2027-01-02".
    pub fn label(self, lang: Lang) -> String {
        lang.say(msg!("daily-label", date = self.0.to_string()))
    }

    /// How many days in a row have been played, given the seeds of those that have. Until this day is
    /// over, a streak that reaches yesterday still stands.
    pub fn streak(self, played: &[u64]) -> usize {
        let is_played = |day: &Self| played.contains(&day.seed());
        let day_before = |day: &Self| day.0.yesterday().ok().map(Self);
        let earlier = std::iter::successors(day_before(&self), day_before);
        usize::from(is_played(&self)) + earlier.take_while(is_played).count()
    }

    /// A line to paste into a chat.
    pub fn share_line(self, score: usize, streak: usize, lang: Lang) -> String {
        let name = |twist| lang.say(msg!(format!("twist-{twist}")));
        let twists: Vec<String> = self.rules().twists.iter().map(name).collect();
        let date = self.0.to_string();
        lang.say(msg!(
            "daily-share",
            date = date,
            twists = twists.join(" + "),
            score = score,
            streak = streak
        ))
    }
}
