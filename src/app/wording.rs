//! Players, games and endings put into words.

use std::sync::OnceLock;

use jiff::{Timestamp, civil::DateTime, tz::Offset};

pub use super::describe::describe;
use super::{Banner, Lang, Mood, rules_in_words};
use crate::{
    game::{
        Crash, Game, Outcome, Player, PlayerKind,
        replay::{Mode, Replay},
    },
    journey::{Daily, Stage},
    msg,
    text::Message,
};

/// A bot's name may be a whole command, and a scoreboard has little room.
const MOST_NAME_CHARS: usize = 16;

/// The local day on which a game began.
pub fn date(replay: &Replay) -> String {
    local_start(replay).date().to_string()
}

/// A name for a file of the game, such as `snake-2027-01-02-153000-42`: when it began, and its score.
pub fn file_stem(replay: &Replay) -> String {
    let start = local_start(replay);
    let time = format!(
        "{:02}{:02}{:02}",
        start.hour(),
        start.minute(),
        start.second()
    );
    format!("snake-{}-{time}-{}", start.date(), replay.score())
}

fn local_start(replay: &Replay) -> DateTime {
    let started = Timestamp::from_nanosecond(replay.started.into()).unwrap_or_default();
    time_zone().to_datetime(started)
}

#[cfg(not(target_family = "wasm"))]
fn time_zone() -> jiff::tz::TimeZone {
    jiff::tz::TimeZone::system()
}

#[cfg(target_family = "wasm")]
fn time_zone() -> Offset {
    UTC_OFFSET.get().copied().unwrap_or(Offset::UTC)
}

static UTC_OFFSET: OnceLock<Offset> = OnceLock::new();

/// A browser has no files of time zones, so it tells how many seconds its clock is ahead of UTC.
pub fn set_utc_offset(seconds: i32) {
    if let Ok(offset) = Offset::from_seconds(seconds) {
        UTC_OFFSET.set(offset).ok();
    }
}

/// Such as "2-5", for the fifth stage of the second world.
pub(super) fn stage_number(stage: &Stage) -> String {
    let earlier = Stage::all()
        .iter()
        .take_while(|other| other.name != stage.name);
    let place = earlier.filter(|other| other.world == stage.world).count();
    format!("{}-{}", stage.world + 1, place + 1)
}

/// The name of a stage or of a daily challenge.
pub(super) fn mode_label(mode: &Mode, seed: u64, lang: Lang) -> Option<String> {
    match mode {
        Mode::Stage(name) => Some(Stage::named(name)?.title(lang)),
        Mode::Daily => Some(Daily::of_seed(seed)?.label(lang)),
        Mode::Random | Mode::Seeded => None,
    }
}

/// A game's name if it has one, and otherwise its rules.
pub fn game_title(replay: &Replay, lang: Lang) -> String {
    let category = replay.category();
    mode_label(&replay.mode, replay.seed, lang).unwrap_or_else(|| {
        rules_in_words(&category.rules, &category.rivals, replay.turn_based, lang)
    })
}

pub(super) fn program_name(player: &Player, lang: Lang) -> String {
    match (player.name(), player.kind) {
        (Some(name), _) => name.to_owned(),
        (None, PlayerKind::Smart) => lang.say("autopilot"),
        (None, kind) => lang.say(msg!(format!("player-{kind}"))),
    }
}

/// What each seat is called. `is_yours` is whether the reader steers the first.
pub fn seat_names(players: &[Player], is_yours: bool, lang: Lang) -> Vec<String> {
    let is_person = |player: &Player| player.kind == PlayerKind::Human;
    let is_shared = players[1..].iter().any(is_person);
    let rivals = players[1..].iter().filter(|&one| !is_person(one)).count();
    let mut names = vec![match &players[0] {
        _ if is_yours && !is_shared => lang.say("you"),
        _ if players.len() == 1 => lang.say("the-snake"),
        first if is_shared || is_person(first) => lang.say(msg!("player-number", number = 1)),
        first => shortened(program_name(first, lang)),
    }];
    let mut people_so_far = 1;
    let mut rivals_so_far = 0;
    for player in &players[1..] {
        if is_person(player) {
            people_so_far += 1;
            names.push(lang.say(msg!("player-number", number = people_so_far)));
            continue;
        }
        rivals_so_far += 1;
        let own_name = player.name().map(|name| shortened(name.to_owned()));
        names.push(match own_name.filter(|name| !names.contains(name)) {
            Some(name) => name,
            None if rivals == 1 => lang.say("rival"),
            None => lang.say(msg!("rival-number", number = rivals_so_far)),
        });
    }
    names
}

/// The end of a command says more than its start.
fn shortened(name: String) -> String {
    let length = name.chars().count();
    if length <= MOST_NAME_CHARS {
        return name;
    }
    let end: String = name.chars().skip(length + 2 - MOST_NAME_CHARS).collect();
    format!("..{end}")
}

/// How the game ended and why. Without an outcome, the first snake is out and the others play on.
pub fn ending(game: &Game, players: &[Player], is_yours: bool, lang: Lang) -> Banner {
    let is_shared = players[1..].iter().any(|one| one.kind == PlayerKind::Human);
    let ending = Ending {
        game,
        players,
        names: seat_names(players, is_yours, lang),
        is_yours: is_yours && !is_shared,
    };
    let (title, mood) = ending.verdict();
    let mut lines: Vec<String> = ending
        .reasons()
        .into_iter()
        .map(|line| lang.say(line))
        .collect();
    lines.dedup();
    Banner {
        title: lang.say(title),
        lines,
        mood,
        ..Banner::default()
    }
}

struct Ending<'a> {
    game: &'a Game,
    players: &'a [Player],
    names: Vec<String>,
    /// Whether the first seat is called "you".
    is_yours: bool,
}

impl Ending<'_> {
    fn verdict(&self) -> (Message, Mood) {
        let game = self.game;
        if game.snakes().len() == 1 || game.outcome().is_none() {
            return match game.outcome() {
                Some(Outcome::Won) if self.is_yours => (msg!("you-win"), Mood::Good),
                Some(Outcome::Won) if game.is_goal_reached() => (msg!("goal-reached"), Mood::Good),
                Some(Outcome::Won) => (msg!("board-filled"), Mood::Good),
                Some(Outcome::Stalled) => (msg!("stalled"), Mood::Calm),
                _ => (msg!("game-over"), Mood::Bad),
            };
        }
        match game.leader() {
            None => (msg!("draw"), Mood::Calm),
            Some(0) if self.is_yours => (msg!("you-win"), Mood::Good),
            Some(seat) => {
                let is_rival = seat > 0 && self.players[seat].kind != PlayerKind::Human;
                let mood = if is_rival { Mood::Bad } else { Mood::Good };
                (msg!("wins", name = self.names[seat].as_str()), mood)
            }
        }
    }

    fn reasons(&self) -> Vec<Message> {
        let game = self.game;
        let moves = game.moves();
        let mut reasons = match game.outcome() {
            Some(Outcome::Won) if game.is_goal_reached() => {
                let goal = game.rules().goal.unwrap_or(0);
                vec![msg!("reached-in", goal = goal, moves = moves)]
            }
            Some(Outcome::Won) => vec![msg!("filled-in", moves = moves)],
            Some(Outcome::Stalled) => vec![msg!("no-meal", moves = moves - game.last_meal())],
            Some(Outcome::Fault(seat)) => {
                vec![msg!("bot-broke-off", name = self.names[seat].as_str())]
            }
            Some(Outcome::Died) | None => self.crashes(),
        };
        let lasted = game
            .snakes()
            .iter()
            .map(|snake| snake.crashed_at().unwrap_or(u64::MAX));
        let longest = lasted.clone().max();
        let is_level = lasted.filter(|&time| Some(time) == longest).count() > 1;
        if game.outcome().is_none() {
            reasons.push(msg!("others-play-on"));
        } else if is_level
            && game.leader().is_some()
            && !game.is_goal_reached()
            && !matches!(game.outcome(), Some(Outcome::Fault(_)))
        {
            reasons.push(msg!("higher-score-wins"));
        }
        reasons
    }

    /// The first seat's crash, and those that ended the game or the people's part in it.
    fn crashes(&self) -> Vec<Message> {
        let game = self.game;
        let mut crashes = Vec::new();
        for (seat, snake) in game.snakes().iter().enumerate() {
            let is_told = match game.outcome() {
                Some(_) => seat == 0 || snake.crashed_at() == Some(game.moves()),
                None => seat == 0 || self.players[seat].kind == PlayerKind::Human,
            };
            let Some(crash) = snake.crash().filter(|_| is_told) else {
                continue;
            };
            let name = self.names[seat].as_str();
            crashes.push(match crash {
                Crash::Wall => msg!("hit-wall", name = name),
                Crash::Itself if seat == 0 && self.is_yours => msg!("you-hit-self"),
                Crash::Itself => msg!("hit-self", name = name),
                Crash::Rival => msg!("hit-rival", name = name, snakes = game.snakes().len()),
                Crash::HeadOn => msg!("hit-head-on", snakes = game.snakes().len()),
            });
        }
        crashes
    }
}
