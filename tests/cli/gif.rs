//! `snake replay --gif`.

use std::fs;

use gif::{ColorOutput, DecodeOptions};

use crate::support::Scratch;

/// The pictures of a GIF as a viewer shows them, each with its time on screen in hundredths of a second.
fn pictures(bytes: &[u8]) -> Vec<(Vec<[u8; 3]>, u16)> {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    let decoder = options.read_info(bytes).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![[1, 2, 3]; width * usize::from(decoder.height())];
    let show = |frame: gif::Frame| {
        for (place, pixel) in frame
            .buffer
            .chunks(4)
            .enumerate()
            .filter(|(_, pixel)| pixel[3] > 0)
        {
            let (x, y) = (
                place % usize::from(frame.width),
                place / usize::from(frame.width),
            );
            screen[(y + usize::from(frame.top)) * width + x + usize::from(frame.left)] =
                [pixel[0], pixel[1], pixel[2]];
        }
        (screen.clone(), frame.delay)
    };
    decoder.into_iter().map(Result::unwrap).map(show).collect()
}

fn recorded(moves: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .run(&["turns", "--seed", "1", "--record", "game.json"], moves)
        .ok();
    scratch
}

fn export(scratch: &Scratch, flags: &[&str]) -> Vec<u8> {
    scratch
        .run(
            &[&["replay", "game.json", "--gif", "out.gif"], flags].concat(),
            "",
        )
        .ok();
    fs::read(scratch.path("out.gif")).unwrap()
}

#[test]
fn a_gif_moves_in_the_themes_own_colours_and_rests_on_the_ending() {
    let pictures = pictures(&export(&recorded("ddddd"), &["--theme", "meadow"]));
    let ((first, _), (last, rest)) = (&pictures[0], &pictures[pictures.len() - 1]);
    assert!(!first.contains(&[1, 2, 3]), "the first frame has holes");
    assert!(first.contains(&[0xb4, 0xdc, 0x6e]) && first.contains(&[0xa8, 0xd4, 0x5f]));
    assert!(pictures[..12].windows(2).all(|pair| pair[0].0 != pair[1].0));
    assert!(first != last && *rest >= 200);
}

#[test]
fn a_gif_is_the_same_each_time_and_follows_the_language() {
    let scratch = recorded("d");
    assert!(export(&scratch, &[]) == export(&scratch, &[]));
    assert!(export(&scratch, &[]) != export(&scratch, &["--lang", "zh"]));
}

#[test]
fn a_gif_never_replaces_its_replay() {
    let scratch = recorded("dd");
    fs::create_dir(scratch.path("folder")).unwrap();
    scratch
        .run(&["replay", "game.json", "--gif", "folder/../game.json"], "")
        .fails(2, "another kind of file");
    scratch
        .run(&["replay", "game.json", "--gif", "new/../game.json"], "")
        .fails(2, "another kind of file");
    scratch
        .run(&["replay", "game.json", "--gif", "folder"], "")
        .fails(2, "cannot write folder");
    scratch.run(&["replay", "game.json", "--check"], "").ok();
}
