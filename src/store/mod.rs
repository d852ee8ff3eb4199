//! The player's files: settings, levels, scores, saved games and replays. Nothing else writes to their folders.
//!
//! An [`Archive`] keeps them in any [`Storage`]: on the disk, in memory, or in a browser.

mod archive;
mod backup;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod home;
mod levels;
#[cfg(not(target_family = "wasm"))]
mod output;
mod replay_dir;
mod requests;
mod saves;
mod scores;
mod settings;
mod storage;
#[cfg(not(target_family = "wasm"))]
mod worker;

pub use archive::{Archive, ReadError};
#[cfg(not(target_family = "wasm"))]
pub use disk::{Disk, read_replay, write_whole};
pub use home::Home;
pub use levels::{add_level, find_level, own_levels};
#[cfg(not(target_family = "wasm"))]
pub use output::{FileKind, check_output};
pub use storage::{Memory, Storage, children};
#[cfg(not(target_family = "wasm"))]
pub use worker::StoreWorker;

/// FNV-1a. It names folders and files, so it must stay the same in every release.
fn stable_hash(bytes: &[u8]) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    hash
}
