//! How to start a bot: by a command, or from a folder that holds it.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use crate::text::printable;

/// The time that a bot has for each answer, unless it is given another.
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);

/// The files that can be a folder's bot, each with its command. The first that is there counts.
const PROGRAMS: [(&str, &str); 4] = [
    ("run", "./run"),
    ("bot", "./bot"),
    ("bot.exe", "./bot.exe"),
    ("bot.py", PYTHON_BOT),
];
const PYTHON_BOT: &str = if cfg!(windows) {
    "python bot.py"
} else {
    "python3 bot.py"
};

/// A program that speaks the bot protocol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotCommand {
    /// It is run by the system's shell.
    pub command: String,
    /// The folder that it is started in and named after. Without one it is named by its command.
    pub folder: Option<PathBuf>,
    /// For each answer.
    pub time_limit: Duration,
}

impl BotCommand {
    /// The bot in a folder. Without a `command`, the folder's files tell how to start it.
    pub fn in_folder(folder: &Path, command: Option<&str>, time_limit: Duration) -> Self {
        let is_there = |(file, _): &(&str, &str)| folder.join(file).is_file();
        // A folder without a program is a bot all the same, which fails as any missing one does.
        let (_, usual_command) = PROGRAMS.into_iter().find(is_there).unwrap_or(PROGRAMS[0]);
        Self {
            command: command.unwrap_or(usual_command).to_owned(),
            folder: Some(folder.to_owned()),
            time_limit,
        }
    }

    /// Its name, safe to show on a terminal.
    pub fn name(&self) -> String {
        match &self.folder {
            Some(folder) => {
                let name = folder.file_name().unwrap_or(folder.as_os_str());
                printable(&name.to_string_lossy())
            }
            None => printable(&self.command),
        }
    }
}
