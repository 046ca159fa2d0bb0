//! Points on the picture.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point(pub f64, pub f64);

impl Point {
    pub(super) fn length(self) -> f64 {
        self.0.hypot(self.1)
    }

    pub(super) fn unit(self) -> Point {
        self * (1.0 / self.length().max(f64::EPSILON))
    }

    /// A quarter turn.
    pub(super) fn across(self) -> Point {
        Point(-self.1, self.0)
    }

    /// To a tenth of a pixel, so that the file is short and the same on every platform.
    pub(super) fn rounded(self) -> Point {
        Point((self.0 * 10.0).round() / 10.0, (self.1 * 10.0).round() / 10.0)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        Point(self.0 * factor, self.1 * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Point(x, y) = self.rounded();
        write!(f, "{x},{y}")
    }
}

/// Path data for a line through the points.
pub(super) fn through(points: impl IntoIterator<Item = Point>) -> String {
    let points: Vec<String> = points.into_iter().map(|point| point.to_string()).collect();
    format!("M{}", points.join("L"))
}
