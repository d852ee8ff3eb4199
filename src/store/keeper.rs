//! Runs the app's errands on a thread of their own, so that a slow disk never delays a tick.

use std::{
    panic,
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use super::{Archive, Table, own_levels, settings};
use crate::app::{Errand, Report, Waker};

/// How many scores of each table, and how many saved games, the menu lists.
const LISTED_GAMES: usize = 50;

pub struct Keeper {
    errands: Sender<Errand>,
    reports: Receiver<Report>,
    /// The thread's work until the first errand, so that starting it does not delay the first frame.
    work: Option<Box<dyn FnOnce() -> Archive + Send>>,
    thread: Option<JoinHandle<Archive>>,
}

impl Keeper {
    /// `waker` is called whenever there are new reports.
    pub fn new(mut archive: Archive, waker: Waker) -> Self {
        let ((errands, to_do), (news, reports)) = (mpsc::channel(), mpsc::channel());
        let work = Box::new(move || {
            for errand in to_do {
                let mut found = run(&mut archive, errand);
                found.extend(archive.take_troubles().into_iter().map(Report::Trouble));
                if found
                    .into_iter()
                    .filter_map(|report| news.send(report).ok())
                    .count()
                    > 0
                {
                    waker();
                }
            }
            archive
        });
        Self {
            errands,
            reports,
            work: Some(work),
            thread: None,
        }
    }

    fn start(&mut self) {
        if let Some(work) = self.work.take() {
            self.thread = Some(thread::spawn(work));
        }
    }

    pub fn send(&mut self, errand: Errand) {
        self.start();
        self.errands.send(errand).ok();
    }

    pub fn reports(&self) -> impl Iterator<Item = Report> {
        self.reports.try_iter()
    }

    /// Waits for every errand. Returns the archive, and the reports that were not taken.
    pub fn finish(mut self) -> (Archive, Vec<Report>) {
        self.start();
        drop(self.errands);
        let archive = self
            .thread
            .expect("it has been started")
            .join()
            .unwrap_or_else(|cause| panic::resume_unwind(cause));
        (archive, self.reports.try_iter().collect())
    }
}

fn run(archive: &mut Archive, errand: Errand) -> Vec<Report> {
    match errand {
        Errand::Autosave(replay) => archive.save(&replay),
        Errand::File {
            replay,
            is_resumable,
        } => archive.file(&replay, is_resumable),
        Errand::Remember(choices) => {
            if let Err(trouble) = settings::remember(archive.home(), &choices) {
                archive.note(trouble);
            }
        }
        Errand::FindBest(rules) => {
            let best = archive.best(&rules, false, 2);
            return vec![Report::Best(rules, best)];
        }
        Errand::Browse => {
            let mut levels = Vec::new();
            for level in own_levels(archive.home()) {
                match level {
                    Ok(level) => levels.push(level),
                    Err(error) => archive.note(crate::app::Trouble::CannotRead(error.to_string())),
                }
            }
            let scores = archive
                .tables(LISTED_GAMES)
                .into_iter()
                .map(Table::replays)
                .collect();
            let unfinished = archive.unfinished(LISTED_GAMES);
            return vec![
                Report::Levels(levels),
                Report::Scores(scores),
                Report::Unfinished(unfinished),
            ];
        }
    }
    Vec::new()
}
