//! The cards before and after a game. A pause has none, since the player needs to see the board.

use crate::{
    app::{Action, App, Banner, Hint, Mood, round::Phase, series::Series, wording},
    game::{Outcome, Twist, Twists},
    journey::{Daily, MOST_STARS, Stage},
    msg,
    text::Message,
};

impl App {
    pub(super) fn card(&self) -> Option<Banner> {
        let round = &self.round;
        if round.is_finished() {
            return Some(self.result_card());
        }
        let is_first_sight = round.game().moves() == 0 && self.standing.earlier_rounds == 0;
        if round.phase != Phase::Ready || !is_first_sight {
            return None;
        }
        match (&self.series, self.daily()) {
            (Series::Stage(stage), _) => Some(self.stage_card(stage)),
            (Series::Challenge(challenge), _) => {
                let mut lines = vec![self.say(msg!("beat-score", score = challenge.score))];
                lines.extend(self.twist_lines(round.game().rules().twists));
                Some(card(self.say("challenge"), lines))
            }
            (_, Some(daily)) => Some(self.daily_card(daily)),
            _ => None,
        }
    }

    fn stage_card(&self, stage: &Stage) -> Banner {
        let lang = self.config.lang;
        let mut lines = vec![stage.tip(lang)];
        lines.extend(self.twist_lines(new_twists(stage)));
        if let Some(goal) = stage.rules.goal {
            let id = if stage.rivals.is_empty() {
                "stage-goal"
            } else {
                "stage-race-goal"
            };
            lines.push(self.say(msg!(id, goal = goal)));
        }
        lines.push(self.say(msg!("stage-par", stars = MOST_STARS, moves = stage.pars[1])));
        let title = format!("{} {}", wording::stage_number(stage), stage.title(lang));
        Banner {
            stars: Some(self.cache.progress.stars(stage)).filter(|&stars| stars > 0),
            ..card(title, lines)
        }
    }

    fn daily_card(&self, daily: Daily) -> Banner {
        let mut lines = vec![self.say("daily-intro")];
        lines.extend(self.twist_lines(daily.rules().twists));
        let streak = self.cache.streak(daily);
        if streak > 0 {
            lines.push(self.say(msg!("daily-streak", days = streak)));
        }
        card(daily.label(self.config.lang), lines)
    }

    fn twist_lines(&self, twists: Twists) -> Vec<String> {
        let rule = |twist: Twist| self.say(msg!(format!("twist-{twist}-rule")));
        twists.iter().map(rule).collect()
    }

    fn result_card(&self) -> Banner {
        let round = &self.round;
        let is_yours = round.pilot().is_none();
        let mut card = wording::ending(
            round.game(),
            &round.recording.players,
            is_yours,
            self.config.lang,
        );
        if self.plan.is_stuck() && round.game().outcome() == Some(Outcome::Stalled) {
            card.lines = vec![self.say("stuck")];
        }
        let scores = self.scores();
        // Eight scores make too long a line, and stand above the board anyway.
        if scores.len() <= 2 {
            let scores = scores
                .iter()
                .map(|stat| format!("{} {}", stat.label, stat.value));
            card.lines.push(scores.collect::<Vec<_>>().join("   "));
        }
        card.lines.extend(self.tally());
        if round.recording.assisted && !round.is_watched() {
            card.lines.push(self.say(self.assisted_line()));
        } else if let Some(stage) = self.stage() {
            self.add_stars(&mut card, stage);
        }
        card.lines.extend(self.daily_line());
        card.celebration = self.celebration().map(|message| self.say(message));
        if card.celebration.is_some() {
            card.mood = Mood::Good;
        }
        card.buttons = self.result_buttons();
        card
    }

    fn assisted_line(&self) -> Message {
        match (self.stage(), self.round.unaided_score()) {
            (Some(_), _) => msg!("assisted-no-stars"),
            (None, 0) => msg!("not-counted"),
            (None, score) => msg!("counted-until-help", score = score),
        }
    }

    fn add_stars(&self, card: &mut Banner, stage: &Stage) {
        let stars = stage.stars(&self.round.recording.replay());
        if stars == 0 {
            return;
        }
        card.title = self.say(match stage.next() {
            Some(_) => "stage-cleared",
            None => "journey-done",
        });
        card.stars = Some(stars);
        card.lines = vec![self.say(msg!("cleared-in", moves = self.round.game().moves()))];
        if let Some(&par) = stage.pars.get(usize::from(stars) - 1) {
            card.lines
                .push(self.say(msg!("stage-par", stars = stars + 1, moves = par)));
        }
    }

    /// The rounds that each has won, from the second on, or from the first among people.
    fn tally(&self) -> Option<String> {
        let round = &self.round;
        let has_rivals = round.game().snakes().len() > 1 && self.stage().is_none();
        if !has_rivals || self.people() == 1 && self.standing.earlier_rounds == 0 {
            return None;
        }
        let mut parts = Vec::new();
        for (seat, stat) in self.scores().into_iter().enumerate() {
            let wins = self.standing.wins[seat];
            if wins > 0 || round.is_persons(seat) {
                parts.push(format!("{} {wins}", stat.label));
            }
        }
        Some(self.say(msg!("rounds-won", tally = parts.join(&self.say("comma")))))
    }

    /// What the finished round has achieved that no earlier one has.
    pub(in crate::app) fn celebration(&self) -> Option<Message> {
        if let Some(stage) = self.stage() {
            let stars = stage.stars(&self.round.recording.replay());
            let earlier = self.standing.earlier_stars;
            return match stars {
                _ if stars <= earlier => None,
                MOST_STARS => Some(msg!("all-stars")),
                _ => (earlier > 0).then(|| msg!("new-star")),
            };
        }
        let score = self.round.unaided_score();
        if self.has_lost() {
            return None;
        }
        match &self.series {
            Series::Challenge(challenge) => {
                (score > challenge.score).then(|| msg!("challenge-won"))
            }
            _ => (score > self.standing.best_of_others?).then(|| msg!("new-best")),
        }
    }

    fn result_buttons(&self) -> Vec<Hint> {
        let mut buttons = Vec::new();
        if self.next_stage().is_some() {
            buttons.push(self.button(Action::Confirm, "button-next"));
        }
        let again = if self.stage().is_some() {
            "button-retry"
        } else {
            "button-again"
        };
        buttons.push(self.button(Action::Restart, again));
        buttons.push(self.button(Action::Replay, "button-replay"));
        buttons.push(self.button(Action::Gif, "button-gif"));
        if self.platform.can_share {
            buttons.push(self.button(Action::Share, "button-share"));
        }
        buttons
    }
}

fn card(title: String, lines: Vec<String>) -> Banner {
    Banner {
        title,
        lines,
        ..Banner::default()
    }
}

/// The twists of a stage that no stage before it has.
fn new_twists(stage: &Stage) -> Twists {
    let mut twists = stage.rules.twists;
    for earlier in Stage::all()
        .iter()
        .take_while(|other| other.name != stage.name)
    {
        for twist in earlier.rules.twists.iter() {
            twists.set(twist, false);
        }
    }
    twists
}
