//! The library through its public API, with seeded property tests.

mod app;
mod model;
mod replays;
mod rivals;
mod stages;
mod strategies;
mod twists;
