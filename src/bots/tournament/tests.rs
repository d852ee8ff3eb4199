use super::{rating::ratings, round_robin};
use crate::{bots::WinLoss, game::Random};

/// The cross table of players with these true ratings, who meet `games` times each.
fn simulate(elos: &[f64], games: usize, random: &mut Random) -> Vec<Vec<WinLoss>> {
    let mut table = vec![vec![WinLoss::default(); elos.len()]; elos.len()];
    for [one, other] in round_robin(elos.len()) {
        let chance = 1.0 / (1.0 + 10_f64.powf((elos[other] - elos[one]) / 400.0));
        for _ in 0..games {
            let has_won = (random.below(1 << 20) as f64) < chance * f64::from(1 << 20);
            let (winner, loser) = if has_won { (one, other) } else { (other, one) };
            table[winner][loser].wins += 1;
            table[loser][winner].losses += 1;
        }
    }
    table
}

#[test]
fn every_pair_meets_once() {
    for players in 0..12 {
        let mut pairs = round_robin(players);
        pairs.sort_unstable();
        let all = (0..players).flat_map(|one| (one + 1..players).map(move |other| [one, other]));
        assert_eq!(pairs, Vec::from_iter(all));
    }
}

#[test]
fn ten_wins_to_one_are_four_hundred_points() {
    let result = |wins, losses| WinLoss {
        wins,
        draws: 0,
        losses,
    };
    let table = [
        vec![result(0, 0), result(100_000, 10_000)],
        vec![result(10_000, 100_000), result(0, 0)],
    ];
    let elos = Vec::from_iter(ratings(&table).iter().map(|rating| rating.elo.round()));
    assert_eq!(elos, [1700.0, 1300.0]);
}

#[test]
fn two_standard_errors_cover_the_true_rating_nineteen_times_in_twenty() {
    let elos = [1300.0, 1400.0, 1500.0, 1550.0, 1750.0];
    let mut random = Random::new(1);
    let mut covered = 0;
    for _ in 0..200 {
        for (rating, elo) in ratings(&simulate(&elos, 20, &mut random)).iter().zip(elos) {
            covered += usize::from((rating.elo - elo).abs() <= 2.0 * rating.standard_error);
        }
    }
    assert!((930..=980).contains(&covered), "{covered} of 1000");
}

#[test]
fn players_who_always_beat_the_next_get_finite_ratings_in_order() {
    let elos = Vec::from_iter((0..30).map(|place| f64::from(place) * 10_000.0));
    let found = ratings(&simulate(&elos, 200, &mut Random::new(1)));
    assert!(found.is_sorted_by(|a, b| a.elo < b.elo));
    assert!(
        found.iter().all(|rating| rating.standard_error < 500.0),
        "{found:?}"
    );
}
