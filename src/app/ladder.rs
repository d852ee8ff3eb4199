//! Stepping a value through its choices, for menus and speed keys.

/// The next rung above or below `current`, which need not be a rung itself. Past the ends it stays.
pub(super) fn step<T: Copy + Ord>(rungs: impl IntoIterator<Item = T>, current: T, up: bool) -> T {
    let mut rungs = rungs.into_iter();
    let next = if up {
        rungs.find(|&rung| rung > current)
    } else {
        rungs.take_while(|&rung| rung < current).last()
    };
    next.unwrap_or(current)
}

/// The place after or before `place` in a ring of `count`.
pub(super) fn turn(place: usize, count: usize, forward: bool) -> usize {
    (place + if forward { 1 } else { count - 1 }) % count
}
