//! The statistics of a benchmark.

/// One or more measurements.
///
/// ```
/// use smart_snake::bots::Samples;
///
/// let samples = Samples::new([9, 1, 1, 1]).unwrap();
/// assert_eq!((samples.mean(), samples.standard_error()), (3.0, Some(2.0)));
/// assert_eq!([0, 50, 75, 76, 100].map(|percent| samples.percentile(percent)), [1, 1, 1, 9, 9]);
/// assert_eq!(Samples::new([9]).unwrap().standard_error(), None);
/// assert_eq!(Samples::new([]), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Samples {
    sorted: Vec<u64>,
}

impl Samples {
    /// `None` without any values.
    pub fn new(values: impl IntoIterator<Item = u64>) -> Option<Self> {
        let mut sorted = Vec::from_iter(values);
        sorted.sort_unstable();
        (!sorted.is_empty()).then_some(Self { sorted })
    }

    pub fn mean(&self) -> f64 {
        self.sorted.iter().sum::<u64>() as f64 / self.sorted.len() as f64
    }

    /// The standard error of the mean, which takes two values or more.
    pub fn standard_error(&self) -> Option<f64> {
        let (mean, count) = (self.mean(), self.sorted.len() as f64);
        let squares: f64 = self
            .sorted
            .iter()
            .map(|&value| (value as f64 - mean).powi(2))
            .sum();
        (count > 1.0).then(|| (squares / (count - 1.0) / count).sqrt())
    }

    /// The smallest value that at least `percent` of the values, from 0 to 100, do not exceed.
    pub fn percentile(&self, percent: usize) -> u64 {
        self.sorted[(self.sorted.len() * percent)
            .div_ceil(100)
            .saturating_sub(1)]
    }
}
