//! The `snake watch` command that shows one game of a benchmark.

use crate::text::printable;
use crate::{
    bots::{Contestant, bench::Played},
    cli::{player_flags::DEFAULT_TIME_LIMIT, rule_flags::RuleFlags},
    pilot::Effort,
};

/// The rule flags as they were typed, but for those that choose the seed. It adds no flag of its own.
pub(super) struct TypedRules(pub RuleFlags);

impl TypedRules {
    pub fn watch_command(&self, contestant: &Contestant, game: &Played) -> String {
        let mut words = vec![format!("snake watch --seed {}", game.seed)];
        words.extend(game.swap_seats.then(|| "--swap-seats".into()));
        words.extend(
            self.0
                .words()
                .iter()
                .map(|word| shell_words::quote(word).into_owned()),
        );
        match contestant {
            Contestant::Pilot(kind, effort) => {
                words.push(format!("--pilot {kind}"));
                words.extend((*effort != Effort::default()).then(|| format!("--effort {effort}")));
            }
            Contestant::Bot {
                command,
                time_limit,
            } => {
                words.push(format!("--bot {}", shell_words::quote(command)));
                let seconds = time_limit.as_secs_f64();
                words.extend(
                    (*time_limit != DEFAULT_TIME_LIMIT).then(|| format!("--time-limit {seconds}")),
                );
            }
        }
        printable(&words.join(" "))
    }
}
