//! Makes a language of each catalogue in `locales`, so that a new one needs no code.

use std::{env, fs, io, path::Path};

/// From this line on, a catalogue has nothing that a browser shows.
const DESKTOP_ONLY: &str = "\n### Desktop only";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = env::var("OUT_DIR").expect("Cargo sets it");
    let is_browser = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let mut codes = Vec::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "ftl") {
            codes.push(
                path.file_stem()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned(),
            );
        }
    }
    // English comes first, as the default and the fallback.
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let mut variants = String::new();
    let mut sources = String::new();
    for code in &codes {
        let text = fs::read_to_string(format!("locales/{code}.ftl"))?;
        let (game, desktop) = text.split_at(text.find(DESKTOP_ONLY).unwrap_or(text.len()));
        let desktop = if is_browser { "" } else { desktop };
        variants += &format!("{}{},", code[..1].to_uppercase(), &code[1..]);
        sources += &format!("[{game:?}, {desktop:?}],");
    }
    let code = format!("languages!({variants}); const SOURCES: &[[&str; 2]] = &[{sources}];");
    fs::write(Path::new(&out).join("languages.rs"), code)
}
