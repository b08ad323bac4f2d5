//! The range of an axis. plotters hangs on an infinite or empty range and misplaces NaN, so every
//! coordinate reaches it through this type, as a finite share of the way from 0 to 1.

use crate::data::extremes;

/// Beyond these powers of ten, a loss is drawn at the edge.
const LOG_LIMITS: [f64; 2] = [-9.0, 12.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    low: f64,
    high: f64,
    logarithmic: bool,
}

impl Axis {
    /// Spans the finite `values`.
    pub fn linear(values: impl IntoIterator<Item = f64>) -> Self {
        let [low, high] =
            extremes(values.into_iter().filter(|value| value.abs() < 1e100)).unwrap_or([0.0, 1.0]);
        let is_empty = high - low <= 1e-9 * high.abs().max(1e-9);
        let margin = if is_empty { 0.5 * high.abs().max(1.0) } else { 0.0 };
        Self { low: low - margin, high: high + margin, logarithmic: false }
    }

    /// Spans the positive, finite `values`, and at least a factor of ten.
    pub fn logarithmic(values: impl IntoIterator<Item = f64>) -> Self {
        let [low, high] =
            extremes(values.into_iter().filter(|&value| value > 0.0)).unwrap_or([0.1, 1.0]);
        let [low, high] =
            [low, high].map(|value| value.log10().clamp(LOG_LIMITS[0], LOG_LIMITS[1]));
        let margin = (0.05 * (high - low)).max((1.0 - (high - low)) / 2.0);
        Self { low: low - margin, high: high + margin, logarithmic: true }
    }

    /// How far along the axis a value lies, kept within it. NaN has no place.
    pub fn share(&self, value: f64) -> Option<f64> {
        let position = if self.logarithmic { value.log10() } else { value };
        (!position.is_nan())
            .then(|| ((position - self.low) / (self.high - self.low)).clamp(0.0, 1.0))
    }

    pub fn contains(&self, value: f64) -> bool {
        (self.value(0.0)..=self.value(1.0)).contains(&value)
    }

    /// The value at a share of the way.
    pub fn value(&self, share: f64) -> f64 {
        let position = self.low + share.clamp(0.0, 1.0) * (self.high - self.low);
        if self.logarithmic { 10f64.powf(position) } else { position }
    }

    /// Round values on the axis: at most `most` + 1.
    pub fn ticks(&self, most: usize) -> Vec<f64> {
        let (span, most) = (self.high - self.low, most.max(2) as f64);
        let multiples = |step: f64| {
            let (first, last) =
                ((self.low / step - 1e-9).ceil() as i64, (self.high / step + 1e-9).floor() as i64);
            (first..=last).map(move |count| count as f64 * step)
        };
        if self.logarithmic && 4.0 * span <= most {
            // 1, 2, 3, 5, 10 and so on.
            let round = |quarter: f64| {
                10f64.powf(quarter.floor())
                    * [1.0, 2.0, 3.0, 5.0][(4.0 * quarter.rem_euclid(1.0)) as usize]
            };
            return multiples(0.25).map(round).filter(|&tick| self.contains(tick)).collect();
        }
        if self.logarithmic && 2.0 * span <= most {
            // 1, 3, 10, 30 and so on.
            let round =
                |half: f64| 10f64.powf(half.floor()) * if half.fract() == 0.0 { 1.0 } else { 3.0 };
            return multiples(0.5).map(round).collect();
        }
        if self.logarithmic {
            return multiples((span / most).ceil()).map(|power| 10f64.powf(power)).collect();
        }
        let unit = 10f64.powf((span / most).log10().floor());
        let step =
            [1.0, 2.0, 5.0].into_iter().find(|step| span / (step * unit) <= most).unwrap_or(10.0);
        multiples(step * unit).collect()
    }
}

/// A number with so many significant digits and a true minus sign, or a dash for NaN.
pub fn significant(value: f64, digits: usize) -> String {
    let text = match value.abs() {
        f64::INFINITY => if value < 0.0 { "-∞" } else { "∞" }.into(),
        size if size.is_nan() => "–".into(),
        0.0 => "0".into(),
        size if !(1e-4..1e6).contains(&size) => format!("{value:.*e}", digits - 1),
        size => {
            format!("{value:.*}", (digits as f64 - 1.0 - size.log10().floor()).max(0.0) as usize)
        }
    };
    text.replace('-', "−")
}
