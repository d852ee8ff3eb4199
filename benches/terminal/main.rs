//! The terminal game through a pseudo-terminal, beside Debian's `nsnake` where that is installed.

#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[path = "../support/mod.rs"]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    measure::all();
    #[cfg(not(target_os = "linux"))]
    println!("This benchmark reads /proc, so it needs Linux.");
}
