//! Enters finished batches in their order, and decides who has forfeited.

use std::{collections::BTreeMap, fs, time::Instant};

use super::{Batch, Epilogue, FirstFault, Record, strikes::Strikes};
use crate::bots::{Contestant, Deaths, Ending, FaultKind, Played, Verdict};

pub(super) struct Ledger<'a> {
    players: &'a [Contestant],
    keep: &'a mut (dyn FnMut(&[usize], Record) + Send),
    /// Batches that were finished before an earlier one, by their place in the order.
    waiting: BTreeMap<usize, (Batch, Vec<Record>)>,
    next_place: usize,
    /// By player.
    strikes: Vec<Strikes>,
    first_faults: Vec<Option<FirstFault>>,
    last_entry: Instant,
}

impl<'a> Ledger<'a> {
    pub fn new(
        players: &'a [Contestant],
        keep: &'a mut (dyn FnMut(&[usize], Record) + Send),
    ) -> Self {
        Self {
            players,
            keep,
            waiting: BTreeMap::new(),
            next_place: 0,
            strikes: vec![Strikes::default(); players.len()],
            first_faults: vec![None; players.len()],
            last_entry: Instant::now(),
        }
    }

    /// By the batches entered so far.
    pub fn is_out(&self, player: usize) -> bool {
        self.strikes[player].is_out()
    }

    /// Takes the games of a batch: all of them, unless the series was stopped.
    pub fn hand_in(&mut self, place: usize, batch: Batch, records: Vec<Record>) {
        self.waiting.insert(place, (batch, records));
        while let Some((batch, records)) = self.waiting.remove(&self.next_place) {
            for record in records {
                self.enter(&batch.line_up, record);
            }
            self.next_place += 1;
        }
        self.last_entry = Instant::now();
    }

    pub fn close(self, start: Instant, stderr_lines: Vec<String>) -> Epilogue {
        Epilogue {
            first_faults: self.first_faults,
            is_out: Vec::from_iter(self.strikes.iter().map(|strikes| strikes.is_out())),
            time: self.last_entry - start,
            stderr_lines,
        }
    }

    fn enter(&mut self, line_up: &[usize], mut record: Record) {
        let is_out = Vec::from_iter(line_up.iter().map(|&player| self.is_out(player)));
        if is_out.contains(&true) {
            // A job may have played it before the forfeit was known.
            if let Some(path) = &record.replay {
                fs::remove_file(path).ok();
            }
            let Played {
                seed, swap_seats, ..
            } = record.seats[0];
            record = walkover(seed, swap_seats, &is_out);
        } else {
            for (&player, played) in line_up.iter().zip(&record.seats) {
                self.strikes[player].count(played.fault);
            }
        }
        for (seat, error) in record.errors.drain(..) {
            self.first_faults[line_up[seat]].get_or_insert_with(|| FirstFault {
                error,
                played: record.seats[seat],
                line_up: Vec::from_iter(line_up.iter().map(|&player| self.players[player].clone())),
            });
        }
        (self.keep)(line_up, record);
    }
}

/// A game that is not played. The seats that are out lose it, and the others share it.
pub(super) fn walkover(seed: u64, swap_seats: bool, is_out: &[bool]) -> Record {
    let (verdict, ending) = match is_out.iter().filter(|&&is_out| !is_out).count() {
        1 => (Verdict::Win, Ending::Won),
        _ => (Verdict::Draw, Ending::Stalled),
    };
    let mut seats = Vec::new();
    for &is_out in is_out {
        let mut played = Played {
            seed,
            swap_seats,
            verdict,
            ending,
            fault: None,
            deaths: Deaths::default(),
            moves: 0,
            score: 0,
            slowest_answer: None,
        };
        if is_out {
            played.lose_by(FaultKind::Forfeit);
        }
        seats.push(played);
    }
    Record {
        seats,
        replay: None,
        errors: Vec::new(),
    }
}
