//! Ratings by the Bradley-Terry model, on the Elo scale.
//!
//! A player of strength `a` beats one of strength `b` with the chance `1 / (1 + e^(b - a))`, and a
//! draw counts as half a win. Newton's method finds the strengths that make the results likeliest,
//! and the inverse of the Fisher information there is their covariance.

use std::f64::consts::LN_10;

use crate::bots::WinLoss;

const MEAN_ELO: f64 = 1500.0;
/// A lead of 400 points means odds of ten to one.
const ELO_PER_STRENGTH: f64 = 400.0 / LN_10;
/// Each player is credited with this many draws against an average one. Without them, one who never
/// lost would be infinitely strong.
const PRIOR_DRAWS: f64 = 2.0;
/// A longer step of Newton's method could overshoot.
const LONGEST_STEP: f64 = 1.0;
const TOLERANCE: f64 = 1e-9;
const MOST_STEPS: usize = 200;

type Matrix = Vec<Vec<f64>>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rating {
    pub elo: f64,
    pub standard_error: f64,
}

/// Each player's rating, from how it did against each other one.
pub(super) fn ratings(cross_table: &[Vec<WinLoss>]) -> Vec<Rating> {
    let mut strengths = vec![0.0; cross_table.len()];
    let mut covariance = Matrix::new();
    for _ in 0..MOST_STEPS {
        let (gradient, information) = derivatives(cross_table, &strengths);
        covariance = inverse(information);
        let step = Vec::from_iter(covariance.iter().map(|row| dot(row, &gradient)));
        let length = step.iter().fold(0.0, |most, change| change.abs().max(most));
        if length < TOLERANCE {
            break;
        }
        for (strength, change) in strengths.iter_mut().zip(step) {
            *strength += change * (LONGEST_STEP / length).min(1.0);
        }
    }

    // Only differences are known, so ratings and their errors are relative to the players' mean.
    let mean_strength = mean(&strengths);
    let row_means = Vec::from_iter(covariance.iter().map(|row| mean(row)));
    let variance_of_mean = mean(&row_means);
    let mut ratings = Vec::new();
    for (player, strength) in strengths.iter().enumerate() {
        let variance = covariance[player][player] - 2.0 * row_means[player] + variance_of_mean;
        ratings.push(Rating {
            elo: MEAN_ELO + ELO_PER_STRENGTH * (strength - mean_strength),
            standard_error: ELO_PER_STRENGTH * variance.max(0.0).sqrt(),
        });
    }
    ratings
}

/// The gradient of the log-likelihood, and the Fisher information.
fn derivatives(cross_table: &[Vec<WinLoss>], strengths: &[f64]) -> (Vec<f64>, Matrix) {
    let chance_to_win = |lead: f64| 1.0 / (1.0 + (-lead).exp());
    let players = strengths.len();
    let mut gradient = vec![0.0; players];
    let mut information = vec![vec![0.0; players]; players];
    for player in 0..players {
        let chance = chance_to_win(strengths[player]);
        gradient[player] = PRIOR_DRAWS * (0.5 - chance);
        information[player][player] = PRIOR_DRAWS * chance * (1.0 - chance);
        for other in 0..players {
            let games = cross_table[player][other].games() as f64;
            // By the margin, a game that both lost by a fault counts as a draw.
            let margin = cross_table[player][other].points() - cross_table[other][player].points();
            let points = (games + margin) / 2.0;
            let chance = chance_to_win(strengths[player] - strengths[other]);
            let weight = games * chance * (1.0 - chance);
            gradient[player] += points - games * chance;
            information[player][player] += weight;
            information[player][other] -= weight;
        }
    }
    (gradient, information)
}

/// Gauss-Jordan elimination in place. The matrix is positive definite, so no pivot is zero.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let scale = matrix[pivot][pivot];
        matrix[pivot][pivot] = 1.0;
        let pivot_row = Vec::from_iter(matrix[pivot].iter().map(|value| value / scale));
        for row in &mut matrix {
            let factor = row[pivot];
            row[pivot] = 0.0;
            for (value, pivot_value) in row.iter_mut().zip(&pivot_row) {
                *value -= factor * pivot_value;
            }
        }
        matrix[pivot] = pivot_row;
    }
    matrix
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
