//! The order of the stages.

/// The name and the file of each stage of a world.
macro_rules! world {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../assets/stages/", $name, ".txt")))),*]
    };
}

#[rustfmt::skip]
pub(super) const WORLDS: [[(&str, &str); 6]; 1] = [
    world!("hatchling", "gates", "gold", "lily-pond", "harvest", "sports-day"),
];
