//! Codes that carry a challenge or a replay, in a link or by themselves.
//!
//! A code is `snake1`, a letter for its kind, `-`, and then JSON packed by zlib, in URL-safe base64.
//! zlib's checksum finds a code that was cut or mistyped.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use miniz_oxide::{deflate, inflate};
use serde_json::{Map, Value};
use smart_snake::{
    app::Challenge,
    game::{
        Game,
        replay::{Replay, ReplayError},
    },
    msg,
    text::Message,
};

const CHALLENGE: &str = "snake1c-";
const REPLAY: &str = "snake1r-";
const MOST_CHARS: usize = 1 << 20;
const MOST_UNPACKED_BYTES: usize = 16 << 20;

/// A challenge leaves out the rules that are as here, so this never changes.
const USUAL_RULES: &str = r#"{"size":"20x20","walls":"kill","start":"middle","length":null,"food":1,
    "speed":8,"speed_up":false,"obstacles":0,"level":null,"rival":null}"#;

#[derive(Debug, PartialEq)]
pub enum Shared {
    Challenge(Challenge),
    /// It has not been checked.
    Replay(Replay),
}

fn usual_rules() -> Map<String, Value> {
    serde_json::from_str(USUAL_RULES).expect("a test reads it")
}

fn pack(kind: &str, json: &str) -> String {
    let bytes = deflate::compress_to_vec_zlib(json.as_bytes(), 9);
    format!("{kind}{}", BASE64.encode(bytes))
}

/// The same board, rivals and food, with this game's score to beat.
pub fn of_challenge(replay: &Replay) -> String {
    let all = serde_json::to_string(&replay.category()).expect("it has only text keys");
    let mut rules: Map<String, Value> = serde_json::from_str(&all).expect("rules are an object");
    let usual = usual_rules();
    rules.retain(|key, value| usual.get(key) != Some(value));
    pack(
        CHALLENGE,
        &format!(
            "[{},{},{}]",
            replay.seed,
            replay.score(),
            Value::Object(rules)
        ),
    )
}

/// The whole game, unless it is too long for a link.
pub fn of_replay(replay: &Replay) -> Result<String, Message> {
    let code = pack(REPLAY, &replay.to_json());
    if code.len() > MOST_CHARS {
        return Err(msg!("too-long-to-share"));
    }
    Ok(code)
}

/// What the code in a link or a message carries. `None` if there is no code in it.
pub fn read(text: &str) -> Option<Result<Shared, Message>> {
    let is_part = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let is_code = |word: &&str| {
        let version = word.strip_prefix("snake").unwrap_or_default();
        matches!(version.as_bytes(), [b'1'..=b'9', b'a'..=b'z', b'-', ..])
    };
    text.split(|letter| !is_part(letter))
        .rfind(is_code)
        .map(unpack)
}

fn unpack(code: &str) -> Result<Shared, Message> {
    let (kind, packed) = code.split_at(CHALLENGE.len());
    if ![CHALLENGE, REPLAY].contains(&kind) {
        return Err(ReplayError::Newer.into());
    }
    if code.len() > MOST_CHARS {
        return Err(msg!("over-limit", mib = MOST_CHARS >> 20));
    }
    let damaged = || msg!("code-damaged");
    let bytes = BASE64.decode(packed).map_err(|_| damaged())?;
    let bytes = inflate::decompress_to_vec_zlib_with_limit(&bytes, MOST_UNPACKED_BYTES).map_err(
        |error| match error.status {
            inflate::TINFLStatus::HasMoreOutput => {
                msg!("over-limit", mib = MOST_UNPACKED_BYTES >> 20)
            }
            _ => damaged(),
        },
    )?;
    let json = String::from_utf8_lossy(&bytes);
    if kind == REPLAY {
        return Ok(Shared::Replay(Replay::from_json(&json)?));
    }

    let (seed, score, own): (u64, usize, Map<String, Value>) =
        serde_json::from_str(&json).map_err(|_| damaged())?;
    let mut rules = usual_rules();
    rules.extend(own);
    let category =
        serde_json::from_str(&Value::Object(rules).to_string()).map_err(ReplayError::of_json)?;
    let challenge = Challenge {
        category,
        seed,
        score,
    };
    Game::new(challenge.category.rules.clone(), seed).map_err(ReplayError::Rules)?;
    Ok(Shared::Challenge(challenge))
}

#[cfg(test)]
mod tests {
    use smart_snake::{
        game::{Direction, Random, Rules, replay::Recording},
        journey::Stage,
    };

    use super::*;

    fn replay(rules: Rules) -> Replay {
        let mut recording = Recording::new(Game::new(rules, u64::MAX).unwrap(), 1);
        recording.step(Direction::Up.into());
        recording.replay()
    }

    #[test]
    fn a_code_is_found_in_a_message_and_gives_back_what_went_in() {
        for stage in Stage::all() {
            let replay = replay(stage.rules.clone());
            let message = format!(
                "Look: https://example.org/snake1c-page/#{}.",
                of_replay(&replay).unwrap()
            );
            assert_eq!(read(&message), Some(Ok(Shared::Replay(replay.clone()))));
            let Some(Ok(Shared::Challenge(challenge))) = read(&of_challenge(&replay)) else {
                panic!("{}", stage.name);
            };
            assert_eq!(
                (challenge.category, challenge.seed),
                (replay.category(), u64::MAX)
            );
        }
        assert!(of_challenge(&replay(Rules::default())).len() < 60);
        assert_eq!(read("a snake in the grass"), None);
    }

    #[test]
    fn a_code_that_is_cut_or_mistyped_never_gives_another_game() {
        let code = of_replay(&replay(Rules::default())).unwrap();
        let mut random = Random::new(1);
        for place in REPLAY.len()..code.len() - 1 {
            assert_eq!(read(&code[..place]), Some(Err(msg!("code-damaged"))));
            let mut mistyped = code.clone().into_bytes();
            mistyped[place] = b'a' + random.below(26) as u8;
            let found = read(str::from_utf8(&mistyped).unwrap());
            assert!(found == read(&code) || found == Some(Err(msg!("code-damaged"))));
        }
    }

    #[test]
    fn a_challenge_with_changed_digits_is_refused_or_can_be_played() {
        let mut random = Random::new(2);
        let mut playable = 0;
        for stage in Stage::all().iter().cycle().take(2000) {
            let rules = serde_json::to_string(&replay(stage.rules.clone()).category()).unwrap();
            let mut json = format!("[1,1,{rules}]").into_bytes();
            for _ in 0..10 {
                let place = random.below(json.len());
                if json[place].is_ascii_digit() || json[place] == b'.' {
                    json[place] = b"0123456789.#"[random.below(12)];
                }
            }
            let code = pack(CHALLENGE, str::from_utf8(&json).unwrap());
            if let Some(Ok(Shared::Challenge(challenge))) = read(&code) {
                let mut game = Game::new(challenge.category.rules, challenge.seed).unwrap();
                game.step(Direction::Up);
                playable += 1;
            }
        }
        assert!((1..2000).contains(&playable), "{playable}");
    }

    #[test]
    fn newer_oversized_and_impossible_codes_say_so() {
        let refusal = |code: &str| read(code).unwrap().unwrap_err().to_string();
        assert!(refusal("snake2c-abc").contains("newer"));
        assert!(refusal(&pack(CHALLENGE, r#"[1,1,{"lava":3}]"#)).contains("newer"));
        assert!(refusal(&pack(CHALLENGE, r#"[1,1,{"food":0}]"#)).contains("must be food"));
        assert!(refusal(&pack(REPLAY, &" ".repeat(17 << 20))).contains("16 MiB"));
    }
}
