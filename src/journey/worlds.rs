//! The order of the stages.

/// The name and the file of each stage of a world.
macro_rules! world {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../assets/stages/", $name, ".txt")))),*]
    };
}

#[rustfmt::skip]
pub(super) const WORLDS: [[(&str, &str); 6]; 6] = [
    world!("hatchling", "gates", "gold", "lily-pond", "harvest", "sports-day"),
    world!("doorways", "two-courts", "rubble", "colonnade", "cave-in", "chariot-race"),
    world!("toadstools", "dragonflies", "reeds", "islets", "will-o-wisp", "regatta"),
    world!("drawbridge", "mirror-hall", "keep", "ballroom", "secret-stairs", "joust"),
    world!("lantern", "hot-spring", "stalagmites", "glow-worms", "blind-alleys", "night-race"),
    world!("switchbacks", "rockfall", "eagles", "ice-mirror", "blizzard", "crown"),
];
