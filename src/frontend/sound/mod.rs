//! The sound effects, which are made in code, and the desktop's way to play them.

#[cfg(all(feature = "window", not(target_family = "wasm")))]
#[cfg_attr(any(windows, target_vendor = "apple"), path = "cpal.rs")]
#[cfg_attr(not(any(windows, target_vendor = "apple")), path = "pulse.rs")]
mod device;
#[cfg(all(feature = "window", not(target_family = "wasm")))]
mod speaker;
mod synth;

#[cfg(all(feature = "window", not(target_family = "wasm")))]
pub(super) use speaker::Speaker;
pub use synth::samples;
