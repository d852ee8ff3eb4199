//! The planner of the terminal and the window.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use super::{PilotWorker, PlanReply, PlanRequest, Planner};
use crate::app::Waker;

/// A [`PilotWorker`] on a thread named `pilot`, which starts with the first request.
pub struct PilotThread {
    waker: Waker,
    channels: Option<(Sender<PlanRequest>, Receiver<PlanReply>)>,
    /// Most replies come long before they are needed, and must not wake the app.
    is_awaited: Arc<AtomicBool>,
}

impl PilotThread {
    pub fn new(waker: Waker) -> Self {
        Self {
            waker,
            channels: None,
            is_awaited: Arc::default(),
        }
    }

    fn spawn(&self) -> (Sender<PlanRequest>, Receiver<PlanReply>) {
        let (request_sender, requests) = mpsc::channel();
        let (reply_sender, replies) = mpsc::channel();
        let waker = Arc::clone(&self.waker);
        let is_awaited = Arc::clone(&self.is_awaited);
        let deliver = move |reply| {
            reply_sender.send(reply).ok();
            if is_awaited.swap(false, Ordering::SeqCst) {
                waker();
            }
        };
        thread::Builder::new()
            .name("pilot".into())
            .spawn(move || serve(&requests, deliver))
            .expect("a thread can be started");
        (request_sender, replies)
    }
}

impl Planner for PilotThread {
    fn request(&mut self, request: PlanRequest) {
        if self.channels.is_none() {
            self.channels = Some(self.spawn());
        }
        if let Some((requests, _)) = &self.channels {
            requests.send(request).ok();
        }
    }

    fn reply(&mut self) -> Option<PlanReply> {
        let (_, replies) = self.channels.as_ref()?;
        // Set before looking, so that a reply which comes just after the look still wakes the app.
        self.is_awaited.store(true, Ordering::SeqCst);
        let reply = replies.try_recv().ok()?;
        self.is_awaited.store(false, Ordering::SeqCst);
        Some(reply)
    }
}

fn serve(requests: &Receiver<PlanRequest>, deliver: impl Fn(PlanReply)) {
    let mut worker = PilotWorker::default();
    for first in requests {
        worker.request(first);
        loop {
            for newer in requests.try_iter() {
                worker.request(newer);
            }
            match panic::catch_unwind(AssertUnwindSafe(|| worker.reply())) {
                Ok(Some(reply)) => deliver(reply),
                Ok(None) => break,
                Err(_) => deliver(worker.recover()),
            }
        }
    }
}
