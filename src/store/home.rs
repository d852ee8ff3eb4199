//! Where the player's files live.

use std::{env, path::PathBuf};

use etcetera::{AppStrategy, AppStrategyArgs, app_strategy::choose_native_strategy};

/// The platform's usual folders, or `SNAKE_HOME` for all.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    pub fn find() -> anyhow::Result<Self> {
        if let Some(folder) = env::var_os("SNAKE_HOME").filter(|folder| !folder.is_empty()) {
            return Ok(Self::at(folder.into()));
        }
        let folders = choose_native_strategy(AppStrategyArgs {
            app_name: "smart-snake".into(),
            ..Default::default()
        })
        .map_err(|_| {
            anyhow::anyhow!(
                "there is no home folder: set SNAKE_HOME to a folder for the game's files"
            )
        })?;
        Ok(Self {
            config: folders.config_dir(),
            data: folders.data_dir(),
        })
    }

    /// Everything in one folder.
    pub fn at(folder: PathBuf) -> Self {
        Self {
            config: folder.clone(),
            data: folder,
        }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn levels(&self) -> PathBuf {
        self.config.join("levels")
    }

    pub fn scores(&self) -> PathBuf {
        self.data.join("scores")
    }

    pub fn unfinished(&self) -> PathBuf {
        self.data.join("unfinished")
    }

    pub fn last_game(&self) -> PathBuf {
        self.data.join("last.json")
    }
}
