//! Help and errors for someone who reads only Chinese.

use crate::support::Scratch;

const COMMANDS: [&str; 13] = [
    "help",
    "play",
    "turns",
    "window",
    "watch",
    "bench",
    "pilot",
    "replay",
    "scores",
    "levels",
    "settings",
    "journey",
    "completions",
];

/// Whether three plain words follow one another, outside the commands that it quotes.
fn has_english(line: &str) -> bool {
    let prose = line
        .split('\'')
        .step_by(2)
        .flat_map(|part| part.split("  "))
        .filter(|part| !part.starts_with("snake "));
    let is_plain = |word: &&str| !word.is_empty() && word.chars().all(|c| c.is_ascii_alphabetic());
    prose.into_iter().any(|part| {
        Vec::from_iter(part.split(' '))
            .windows(3)
            .any(|words| words.iter().all(is_plain))
    })
}

#[test]
fn every_page_of_help_is_in_chinese() {
    for command in COMMANDS {
        let args = if command == "help" {
            vec!["--help"]
        } else {
            vec![command, "--help"]
        };
        let help = Scratch::new()
            .run(&[&args[..], &["--lang", "zh"]].concat(), "")
            .ok();
        assert!(help.contains("用法："), "{help}");
        assert_eq!(
            help.lines().find(|line| has_english(line)),
            None,
            "{command}"
        );
    }
}

#[test]
fn errors_from_every_layer_are_in_chinese() {
    let scratch = Scratch::new();
    scratch.write("map.txt", "*****\n*H ?*\n*   *\n*****\n");
    for (args, status, message) in [
        ("turns --size 1", 2, "每边 2 到 256"),
        ("turns --length 99", 2, "长度请选 1 到 80"),
        ("turns --walls soft", 2, "可选：kill"),
        ("turns --sise", 2, "你要的也许是 '--size'"),
        ("turns --theme pink", 2, "没有 'pink' 这个主题"),
        (
            "turns --level map.txt",
            1,
            "map.txt，第 2 行第 4 列：无法识别的字符 '?'",
        ),
        ("replay", 1, "还没有玩过"),
    ] {
        let run = scratch.run(&Vec::from_iter(args.split(' ').chain(["--lang=zh"])), "");
        assert!(!run.err.lines().any(has_english), "{}", run.err);
        run.fails(status, message);
    }
    scratch.write("home/settings.toml", "walls = 3");
    scratch
        .run(&["turns", "--lang", "zh"], "")
        .fails(1, "第 1 行：walls：可选：kill");
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_the_language() {
    let scratch = Scratch::new();
    let output = scratch
        .command(&["bench", "--bot", "echo no"])
        .env("LANG", "zh_CN.UTF-8")
        .output()
        .unwrap();
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("程序 'echo no'")
    );
}
