//! The settings file as people write it, and the commands that describe the program.

use std::fs;

use serde_json::{Value, json};

use crate::support::Scratch;

/// The rules of a game under these settings. The console preset sets no rule, where the classic one sets all.
fn rules(settings: impl AsRef<[u8]>, flags: &[&str]) -> Value {
    let scratch = Scratch::new();
    scratch.write("home/settings.toml", settings);
    scratch
        .run(&[&["turns", "--preset", "console"], flags].concat(), "s")
        .ok();
    scratch.json("home/last.json")["rules"].take()
}

#[test]
fn flags_override_the_preset_which_overrides_the_settings() {
    let settings = "[rules]\nwalls = \"wrap\"\nfood = 4\nlevel = \"pond\"\n";
    let chosen = rules(settings, &["--size", "7", "--food", "2"]);
    assert_eq!(
        json!([
            chosen["walls"],
            chosen["food"],
            chosen["size"],
            chosen["level"]
        ]),
        json!(["wrap", 2, "7x7", null])
    );

    let scratch = Scratch::new();
    let classic = scratch.run(&["turns", "--seed", "1"], "ww").ok();
    scratch.write("home/settings.toml", settings);
    assert_eq!(scratch.run(&["turns", "--seed", "1"], "ww").ok(), classic);
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = "[rules]\nsize = \"12x12\"\nwalls = \"wrap\"\nspeed_up = true\n";
    let utf16 = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let variants: [Vec<u8>; 7] = [
        clean.replace(' ', "\u{a0}").into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        format!("\u{feff}\n\n# My settings\n{clean}\n\n").into(),
        "[Rules]\n  Size = 12\n  WALLS = \"Wrap\"\n  speed-up = \"True\"".into(),
        clean.replace("[rules]\n", "").into(),
        utf16,
    ];
    let expected = rules(clean, &[]);
    assert_eq!(
        json!([expected["size"], expected["walls"], expected["speed_up"]]),
        json!(["12x12", "wrap", true])
    );
    variants
        .into_iter()
        .for_each(|variant| assert_eq!(rules(variant, &[]), expected));
}

#[test]
fn a_mistake_names_its_line_and_the_valid_values() {
    for (settings, message) in [
        (
            "\n[rules]\nwalls = \"soft\"",
            "line 3: walls: choose from kill, block, wrap",
        ),
        (
            "speed = 0",
            "line 1: speed: choose a whole number from 1 to 100000",
        ),
        (
            "# a\ntheme = \"pink\"",
            "line 2: theme: choose from garden, meadow",
        ),
        (
            "colour = 1",
            "line 1: colour: there is no such setting here; choose from size",
        ),
        ("My settings\nspeed = 3", "line 1: "),
        ("[keys]\nup = \"ww\"", "line 2: up: a key is one character"),
        (
            "[keys]\nup = \"x\"\ndown = \"X\"",
            "line 3: down: \"X\" already does something else",
        ),
        (
            "[themes.mine]\nbody = \"green\"",
            "line 2: body: write a colour as six hex digits",
        ),
        (
            "food = 2\n[rules]\nFood = 3",
            "line 3: Food: it is set twice",
        ),
        ("\"\\u001b[2J\" = 1", "line 1: ?[2J"),
    ] {
        let scratch = Scratch::new();
        scratch.write("home/settings.toml", settings);
        scratch
            .run(&["turns"], "")
            .fails(1, &format!("settings.toml, {message}"));
        assert_eq!(
            fs::read_to_string(scratch.path("home/settings.toml")).unwrap(),
            settings
        );
    }
}

#[test]
fn a_file_that_a_crash_left_full_of_zeros_is_set_aside() {
    let scratch = Scratch::new();
    scratch.write("home/settings.toml", [0; 100]);
    let run = scratch.run(&["turns"], "");
    assert!(run.err.contains("set aside") && run.ok().contains('H'));
    assert_eq!(
        fs::read(scratch.path("home/settings.toml.damaged")).unwrap(),
        [0; 100]
    );
}

#[test]
fn bench_and_replay_check_never_read_the_settings() {
    let scratch = Scratch::new();
    scratch.run(&["turns"], "w").ok();
    scratch.write("home/settings.toml", "not even TOML");
    assert!(
        scratch
            .run(&["replay", "--check"], "")
            .ok()
            .starts_with("died")
    );
    assert!(
        scratch
            .run(&["bench", "--size", "4", "--games", "2", "--json"], "")
            .ok()
            .contains("\"won\"")
    );
}

#[test]
fn the_template_is_valid_with_every_example_switched_on() {
    let scratch = Scratch::new();
    let path = scratch.run(&["settings"], "").ok();
    let template = fs::read_to_string(path.trim()).unwrap();
    let switch_on = |line: &str| match line.strip_prefix("# ") {
        Some(example) if example.contains(" = ") || example.starts_with('[') => {
            format!("{example}\n")
        }
        _ => format!("{line}\n"),
    };
    scratch.write(
        "home/settings.toml",
        template.lines().map(switch_on).collect::<String>(),
    );
    scratch.run(&["turns", "--theme", "Sunset"], "").ok();
}

#[test]
fn completions_and_the_man_page_cover_the_flags() {
    let scratch = Scratch::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            scratch
                .run(&["completions", shell], "")
                .ok()
                .contains("obstacles"),
            "{shell}"
        );
    }
    let page = scratch.run(&["man"], "").ok();
    assert!(
        ["SNAKE BENCH", "games", "describe", "obstacles"]
            .iter()
            .all(|word| page.contains(word)),
        "{page}"
    );
    assert!(scratch.run(&["--help"], "").ok().contains("Examples:"));
}
