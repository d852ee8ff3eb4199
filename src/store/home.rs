//! Where the player's files live.

use std::path::PathBuf;

/// The platform's usual folders, or `SNAKE_HOME` for all.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    #[cfg(not(target_family = "wasm"))]
    pub fn find() -> Result<Self, crate::text::Message> {
        use etcetera::{AppStrategy, AppStrategyArgs, app_strategy::choose_native_strategy};

        if let Some(folder) = std::env::var_os("SNAKE_HOME").filter(|name| !name.is_empty()) {
            return Ok(Self::at(folder.into()));
        }
        let program = AppStrategyArgs {
            app_name: "smart-snake".into(),
            ..Default::default()
        };
        let folders = choose_native_strategy(program).map_err(|_| crate::msg!("no-home"))?;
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

    pub fn dailies(&self) -> PathBuf {
        self.data.join("daily")
    }

    pub fn journey(&self) -> PathBuf {
        self.data.join("journey")
    }

    pub fn unfinished(&self) -> PathBuf {
        self.data.join("unfinished")
    }

    pub fn given_up(&self) -> PathBuf {
        self.data.join("given-up")
    }

    pub fn gifs(&self) -> PathBuf {
        self.data.join("gifs")
    }

    /// The last game that a person played.
    pub fn last_game(&self) -> PathBuf {
        self.data.join("last.json")
    }

    /// The last game that a pilot or a bot was watched playing.
    pub fn last_watched(&self) -> PathBuf {
        self.data.join("last-watched.json")
    }
}
