//! Makes a language of each catalogue in `locales`, so that a new one needs no code.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = env::var("OUT_DIR").expect("Cargo sets it");
    let mut codes = Vec::new();
    for entry in fs::read_dir("locales")? {
        let entry = entry?;
        let code = entry.file_name().to_string_lossy().into_owned();
        let mut parts = Vec::new();
        for part in fs::read_dir(entry.path())? {
            parts.push(part?.path());
        }
        parts.sort();
        let mut text = String::new();
        for part in parts {
            text += &fs::read_to_string(part)?;
            text += "\n";
        }
        fs::write(Path::new(&out).join(format!("{code}.ftl")), text)?;
        codes.push(code);
    }
    // English comes first, as the default and the fallback.
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let mut variants = String::new();
    let mut sources = String::new();
    for code in &codes {
        let name = code[..1].to_uppercase() + &code[1..];
        variants += &format!("{name},");
        sources += &format!(r#"include_str!(concat!(env!("OUT_DIR"), "/{code}.ftl")),"#);
    }
    let code = format!("languages!({variants}); const SOURCES: &[&str] = &[{sources}];");
    fs::write(Path::new(&out).join("languages.rs"), code)
}
