//! `snake journey`.

use std::io::{self, Write};

use clap::Args;
use serde_json::json;

use super::start::{Frontend, LookFlags, has_terminal, print_warnings};
use crate::{
    app::{FirstScreen, Lang, Launch, SeedChoice},
    journey::{MOST_STARS, Progress, Stage},
};

#[derive(Args)]
pub(super) struct Flags {
    #[arg(long, group = "output")]
    window: bool,
    #[arg(long, group = "output")]
    list: bool,
    #[arg(long, group = "output")]
    json: bool,
    #[command(flatten)]
    look: LookFlags,
}

pub(super) fn run(flags: &Flags) -> anyhow::Result<()> {
    let frontend = Frontend::of(flags.window);
    let (config, mut archive) = flags.look.load(frontend, |_| Ok(()))?;
    if flags.window || has_terminal() && !flags.list && !flags.json {
        let launch = Launch {
            opening: FirstScreen::Journey,
            config,
            seeds: SeedChoice::Random,
            watching: None,
        };
        return frontend.run(launch, archive);
    }
    let progress = archive.progress();
    print_warnings(&mut archive)?;
    let mut out = io::stdout().lock();
    if flags.json {
        let stages = Stage::all().iter().map(|stage| to_json(stage, &progress));
        return Ok(writeln!(out, "{}", serde_json::Value::from_iter(stages))?);
    }
    Ok(print_list(&mut out, &progress, config.lang)?)
}

fn to_json(stage: &Stage, progress: &Progress) -> serde_json::Value {
    json!({
        "name": stage.name,
        "stars": progress.stars(stage),
        "world": stage.world + 1,
        "goal": stage.rules.goal,
        "pars": stage.pars,
    })
}

fn print_list(out: &mut impl Write, progress: &Progress, lang: Lang) -> io::Result<()> {
    for world in Stage::all().chunk_by(|a, b| a.world == b.world) {
        writeln!(out, "{}", world[0].world_title(lang))?;
        for stage in world {
            let earned = "*".repeat(progress.stars(stage).into());
            let stars = format!("{earned:.<0$}", MOST_STARS.into());
            writeln!(out, "  {stars}  {:<14} {}", stage.name, stage.title(lang))?;
        }
    }
    writeln!(out, "\n{}", lang.say("journey-list-hint"))
}
