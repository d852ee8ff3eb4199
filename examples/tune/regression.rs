//! Least squares for weights that blend from one stage of the game to the next.

use smart_snake::pilot::lanes::{STAGES, StageBlend};

/// How firmly a fit holds to the weights before it.
const CAUTION: f64 = 0.002;

/// One observation: amounts that count toward two neighbouring stages.
pub struct Row {
    stages: StageBlend,
    amounts: Vec<f64>,
}

impl Row {
    pub fn centred(stages: StageBlend, amounts: &[f32], means: &[f64]) -> Self {
        Self {
            stages,
            amounts: amounts
                .iter()
                .zip(means)
                .map(|(&amount, mean)| f64::from(amount) - mean)
                .collect(),
        }
    }

    /// The place of its first entry among all weights, and its entries from there on.
    fn entries(&self) -> (usize, Vec<f64>) {
        let StageBlend {
            first: stage,
            share,
        } = self.stages;
        let shares = [1.0 - f64::from(share), f64::from(share)];
        let entries = shares
            .iter()
            .flat_map(|share| self.amounts.iter().map(move |amount| amount * share));
        (stage * self.amounts.len(), entries.collect())
    }

    pub fn predict(&self, weights: &[f64]) -> f64 {
        let StageBlend {
            first: stage,
            share,
        } = self.stages;
        let dot = |stage: usize| -> f64 {
            self.amounts
                .iter()
                .zip(&weights[stage * self.amounts.len()..])
                .map(|(amount, weight)| amount * weight)
                .sum()
        };
        dot(stage) * (1.0 - f64::from(share)) + dot(stage + 1) * f64::from(share)
    }
}

/// The normal equations. Older rounds fade, so that a fit rests on more games than one round has.
#[derive(Clone)]
pub struct Regression {
    size: usize,
    products: Vec<f64>,
    moments: Vec<f64>,
}

impl Regression {
    pub fn new(terms: usize) -> Self {
        let size = terms * STAGES;
        Self {
            size,
            products: vec![0.0; size * size],
            moments: vec![0.0; size],
        }
    }

    pub fn fade(&mut self, kept: f64) {
        for sum in self.products.iter_mut().chain(&mut self.moments) {
            *sum *= kept;
        }
    }

    pub fn add_row(&mut self, row: &Row, importance: f64) {
        let (first, entries) = row.entries();
        for (at, entry) in entries.iter().enumerate() {
            let sums = &mut self.products[(first + at) * self.size + first..][..=at];
            for (sum, other) in sums.iter_mut().zip(&entries) {
                *sum += importance * entry * other;
            }
        }
    }

    pub fn add_target(&mut self, row: &Row, target: f64) {
        let (first, entries) = row.entries();
        for (sum, entry) in self.moments[first..].iter_mut().zip(entries) {
            *sum += entry * target;
        }
    }

    /// The best fit, drawn toward `prior` where the rows say little, and toward 0 by `shrink`.
    pub fn solve(&self, prior: &[f64], shrink: f64) -> Vec<f64> {
        let size = self.size;
        let mut lower = self.products.clone();
        let mut solution = self.moments.clone();
        for at in 0..size {
            let pull = CAUTION * lower[at * size + at] + 1.0;
            lower[at * size + at] += pull + shrink * lower[at * size + at];
            solution[at] += pull * prior[at];
        }
        // Cholesky's method.
        for row in 0..size {
            for column in 0..=row {
                let known: f64 = (0..column)
                    .map(|at| lower[row * size + at] * lower[column * size + at])
                    .sum();
                let rest = lower[row * size + column] - known;
                lower[row * size + column] = if row == column {
                    rest.sqrt()
                } else {
                    rest / lower[column * size + column]
                };
            }
            let known: f64 = (0..row)
                .map(|at| lower[row * size + at] * solution[at])
                .sum();
            solution[row] = (solution[row] - known) / lower[row * size + row];
        }
        for row in (0..size).rev() {
            let known: f64 = (row + 1..size)
                .map(|at| lower[at * size + row] * solution[at])
                .sum();
            solution[row] = (solution[row] - known) / lower[row * size + row];
        }
        solution
    }
}

pub fn mean(numbers: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = numbers.len();
    numbers.sum::<f64>() / count as f64
}

/// The mean of each column.
pub fn means<'a>(rows: impl Iterator<Item = &'a [f32]>) -> Vec<f64> {
    let rows = Vec::from_iter(rows);
    (0..rows.first().map_or(0, |row| row.len()))
        .map(|at| mean(rows.iter().map(|row| row[at].into())))
        .collect()
}

pub fn widen<'a>(weights: impl Iterator<Item = &'a f32>) -> Vec<f64> {
    weights.map(|&weight| weight.into()).collect()
}

/// Moves weights a share of the way to a fit.
pub fn approach<'a>(weights: impl Iterator<Item = &'a mut f32>, fit: &[f64], rate: f32) {
    for (weight, &goal) in weights.zip(fit) {
        *weight += rate * (goal as f32 - *weight);
    }
}
