//! The things in the picture. Ladders and snakes differ in shape as well as colour, and the
//! colours are from the Okabe-Ito palette, which stays distinct under colour blindness.

use std::f64::consts::PI;

use svg::node::element::{Circle, Group, Path, Rectangle, Text};

use super::geometry::{Point, through};

pub(super) const INK: &str = "#1a1a1a";
pub(super) const YELLOW: &str = "#f0e442";
pub(super) const PALE_YELLOW: &str = "#faf6bd";
const GREEN: &str = "#00694d";
pub(super) const BLUE: &str = "#0072b2";
pub(super) const VERMILION: &str = "#d55e00";

fn stroke(data: &str, colour: &str, width: f64) -> Path {
    Path::new().set("d", data).set("fill", "none").set("stroke", colour).set("stroke-width", width)
}

fn dot(centre: Point, radius: f64, colour: &str) -> Circle {
    let Point(x, y) = centre.rounded();
    Circle::new().set("cx", x).set("cy", y).set("r", radius).set("fill", colour)
}

pub(super) fn label(at: Point, size: f64, text: impl Into<String>) -> Text {
    let Point(x, y) = at.rounded();
    Text::new(text).set("x", x).set("y", y).set("font-size", size)
}

pub(super) fn ladder(foot: Point, top: Point) -> Group {
    let (run, side) = (top - foot, (top - foot).unit().across() * 7.5);
    let rails = through([foot + side, top + side]) + &through([foot - side, top - side]);
    let count = (run.length() / 15.0).round().max(3.0);
    let rungs: String = (0..count as u32)
        .map(|rung| foot + run * ((f64::from(rung) + 0.5) / count))
        .map(|middle| through([middle + side, middle - side]))
        .collect();
    Group::new()
        .set("class", "ladder")
        .add(stroke(&rails, "white", 6.5))
        .add(stroke(&rungs, BLUE, 2.5))
        .add(stroke(&rails, BLUE, 3.5))
}

pub(super) fn snake(head: Point, tail: Point) -> Group {
    let (run, side) = (tail - head, (tail - head).unit().across());
    let bends = (run.length() / 75.0).round().max(2.0);
    // Along a row or a column, a wide bend would reach the lane of the arrows.
    let widest = if run.0 == 0.0 || run.1 == 0.0 { 4.5 } else { 11.0 };
    let sway = (run.length() / 12.0).min(widest);
    let spine = |t: f64| head + run * t + side * (sway * (PI * t * bends).sin());

    let samples = bends as u32 * 10;
    let edge = |sample: u32, sign: f64| {
        let t = f64::from(sample) / f64::from(samples);
        let taper = ((1.0 - t) * run.length() / 55.0).min(1.0);
        spine(t) + (spine(t + 0.001) - spine(t)).unit().across() * (sign * (0.8 + 4.9 * taper))
    };
    let left = (0..=samples).map(|sample| edge(sample, 1.0));
    let body = through(left.chain((0..=samples).rev().map(|sample| edge(sample, -1.0)))) + "Z";

    let ahead = (head - spine(0.01)).unit();
    let (fork, eye) = (head + ahead * 16.0, ahead.across() * 4.6);
    let tongue = through([head, fork, fork + ahead * 4.0 + eye * 0.6])
        + &through([fork, fork + ahead * 4.0 - eye * 0.6]);
    let mut snake = Group::new()
        .set("class", "snake")
        .add(stroke(&body, "white", 3.0))
        .add(Path::new().set("d", body).set("fill", VERMILION))
        .add(stroke(&tongue, VERMILION, 1.8))
        .add(dot(head, 11.0, VERMILION));
    for eye in [head + ahead * 2.5 + eye, head + ahead * 2.5 - eye] {
        snake = snake.add(dot(eye, 3.3, "white")).add(dot(eye + ahead * 0.7, 1.7, INK));
    }
    snake
}

/// One roll: an arrow through the squares that it passes, stopping short of the last one's centre.
/// Its white outline comes first.
pub(super) fn arrow(mut points: Vec<Point>) -> Option<(Path, Group)> {
    let &[.., before, last] = &points[..] else { return None };
    let ahead = (last - before).unit();
    let (tip, base, wing) = (last - ahead * 6.0, last - ahead * 21.0, ahead.across() * 7.0);
    points.pop();
    points.push(base);
    let (shaft, head) =
        (through(points.iter().copied()), through([tip, base + wing, base - wing]) + "Z");
    let outline = stroke(&format!("{shaft}{head}"), "white", 6.0);
    let arrow = Group::new()
        .add(stroke(&shaft, INK, 3.5))
        .add(Path::new().set("d", head).set("fill", INK))
        .add(dot(points[0], 5.0, INK));
    Some((outline, arrow))
}

/// The number of a roll.
pub(super) fn badge(centre: Point, text: &str) -> Group {
    let size = [19.0, 16.0, 12.0, 9.5][text.len().clamp(1, 4) - 1];
    let number = label(centre + Point(0.0, size * 0.36), size, text);
    Group::new()
        .add(dot(centre, 13.5, INK).set("stroke", "white").set("stroke-width", 1.5))
        .add(number.set("fill", "white").set("font-weight", "bold").set("text-anchor", "middle"))
}

/// A square's distance from the start, on a tag that ends at `corner`.
pub(super) fn distance(corner: Point, text: &str) -> Group {
    let size = Point(8.0 + 10.0 * text.len() as f64, 18.0);
    let Point(x, y) = (corner - size).rounded();
    let tag = Rectangle::new().set("x", x).set("y", y).set("width", size.0).set("height", size.1);
    let number = label(corner - Point(size.0 / 2.0, 3.0), 17.0, text).set("text-anchor", "middle");
    Group::new()
        .set("class", "distance")
        .add(tag.set("rx", 4).set("fill", GREEN))
        .add(number.set("fill", "white").set("font-weight", "bold"))
}
