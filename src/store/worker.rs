//! Answers the app's requests on a thread of their own, so that a slow disk never delays a tick.

use std::{
    panic,
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use super::Archive;
use crate::app::{StoreReply, StoreRequest, Waker};

pub struct StoreWorker {
    requests: Sender<StoreRequest>,
    replies: Receiver<StoreReply>,
    /// The thread's work until the first request, so that starting it does not delay the first frame.
    work: Option<Box<dyn FnOnce() -> Archive + Send>>,
    thread: Option<JoinHandle<Archive>>,
}

impl StoreWorker {
    /// `waker` is called whenever there are new replies.
    pub fn new(mut archive: Archive, waker: Waker) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let work = Box::new(move || {
            for request in inbox {
                for reply in archive.answer(request) {
                    outbox.send(reply).ok();
                    waker();
                }
            }
            archive
        });
        Self {
            requests,
            replies,
            work: Some(work),
            thread: None,
        }
    }

    fn start(&mut self) {
        if let Some(work) = self.work.take() {
            self.thread = Some(thread::spawn(work));
        }
    }

    pub fn send(&mut self, request: StoreRequest) {
        self.start();
        self.requests.send(request).ok();
    }

    pub fn replies(&self) -> impl Iterator<Item = StoreReply> {
        self.replies.try_iter()
    }

    /// Waits for every request. Returns the archive, and the replies that were not taken.
    pub fn finish(mut self) -> (Archive, Vec<StoreReply>) {
        self.start();
        drop(self.requests);
        let joined = self.thread.expect("it has been started").join();
        let archive = joined.unwrap_or_else(|cause| panic::resume_unwind(cause));
        (archive, self.replies.try_iter().collect())
    }
}
