//! The board as a self-contained SVG picture.
//!
//! Nothing hides a number: the square's is at its top left, the roll's at the top right, the
//! jump's end at the bottom left and the distance at the bottom right. Jumps and arrows run
//! between them, each in a lane of its own, and numbers go on last.

mod geometry;
mod shapes;

use std::collections::HashSet;

use geometry::Point;
use shapes::{
    BLUE, INK, PALE_YELLOW, VERMILION, YELLOW, arrow, badge, distance, label, ladder, snake,
};
use snl_core::{Jump, Route};
use svg::Document;
use svg::node::element::{Group, Rectangle, Title};

use super::{Distances, Found, Grid, headline};

const CELL: f64 = 80.0;
const MARGIN: f64 = 16.0;
/// The room that the legend needs at its normal size.
const LEGEND: Point = Point(640.0, 56.0);

pub(crate) fn draw(
    grid: &Grid<'_>,
    found: Option<&Found<'_>>,
    distances: Option<&Distances>,
) -> String {
    let off_board = if grid.board.rules().start() == 0 { CELL } else { 0.0 };
    let board = Point(f64::from(grid.columns), f64::from(grid.rows)) * CELL + Point(off_board, 0.0);
    // The legend keeps its share of the width, so it is as readable on a slide at any board size.
    let scale = (board.0 / 800.0).max(0.72);
    let legend_height = LEGEND.1 + if distances.is_some() { 32.0 } else { 0.0 };
    let width = board.0.max(LEGEND.0 * scale) + 2.0 * MARGIN;
    let Point(width, height) =
        Point(width, board.1 + legend_height * scale + 2.0 * MARGIN).rounded();

    let route = found.and_then(|found| found.as_ref().ok());
    let (lit, in_play) = found.map(highlights).unwrap_or_default();
    let origin = Point((width - board.0) / 2.0 + off_board, MARGIN);
    let picture = Picture { grid, origin, lit, distances };
    let legend_at = Point((width - board.0.max(LEGEND.0 * scale)) / 2.0, MARGIN + board.1);
    let document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "Helvetica, Arial, 'DejaVu Sans', sans-serif")
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round")
        .add(Title::new("Snakes and Ladders board"))
        .add(rectangle(Point::default(), Point(width, height), "white"))
        .add(picture.squares())
        .add(picture.jumps(found.map(|_| &in_play)))
        .add(route.map_or_else(Group::new, |route| picture.arrows(route)))
        .add(picture.numbers())
        .add(route.map_or_else(Group::new, |route| picture.badges(route)))
        .add(
            legend(found, distances)
                .set("transform", format!("translate({legend_at}) scale({scale})")),
        );
    format!("{document}\n")
}

/// The squares to light up, and the starts of the jumps that the route rides or that block it.
fn highlights(found: &Found<'_>) -> (HashSet<u32>, HashSet<u32>) {
    match found {
        Ok(route) => (
            route.steps().flat_map(|step| [step.from, step.landed, step.to]).collect(),
            route.steps().flat_map(|step| route.jumps(step)).map(|jump| jump.from).collect(),
        ),
        Err(end) => ([end.farthest].into(), end.blockers.iter().map(|jump| jump.from).collect()),
    }
}

struct Picture<'a> {
    grid: &'a Grid<'a>,
    origin: Point,
    lit: HashSet<u32>,
    distances: Option<&'a Distances>,
}

impl Picture<'_> {
    fn corner(&self, square: u32) -> Point {
        let (row, column) = self.grid.cell(square);
        self.origin + Point(column.into(), row.into()) * CELL
    }

    /// Where a jump meets a square.
    fn jump_anchor(&self, square: u32) -> Point {
        self.corner(square) + Point(59.0, 39.0)
    }

    /// Below and left of the jumps, so that an arrow hides none that runs along its row or column.
    fn arrow_anchor(&self, square: u32) -> Point {
        self.corner(square) + Point(40.0, 54.0)
    }

    fn all_squares(&self) -> impl Iterator<Item = u32> {
        let rules = self.grid.board.rules();
        rules.start().min(1)..=rules.squares()
    }

    fn fill(&self, square: u32) -> &'static str {
        let slide =
            self.distances.and_then(|distances| Some((distances.shown(square)?, distances.level?)));
        match slide {
            Some((rolls, level)) if rolls < level => PALE_YELLOW,
            _ if slide.is_some() || self.lit.contains(&square) => YELLOW,
            _ => ["#eef0f2", "white"][square as usize % 2],
        }
    }

    fn squares(&self) -> Group {
        self.all_squares().fold(Group::new().set("stroke", "#aab0b6"), |group, square| {
            group.add(rectangle(self.corner(square), Point(CELL, CELL), self.fill(square)))
        })
    }

    /// Each square's number, and where its jump goes: in a tangle, a line is hard to follow.
    fn numbers(&self) -> Group {
        self.all_squares().fold(Group::new().set("fill", INK), |group, square| {
            // A patch of the square's colour hides whatever passes beneath the text.
            let patched = |top: f64, size: f64, text: String| {
                let corner = self.corner(square) + Point(2.0, top);
                let patch = Point(5.0 + 0.58 * size * text.len() as f64, size + 1.0);
                let patch = rectangle(corner, patch, self.fill(square)).set("opacity", 0.88);
                Group::new().add(patch).add(label(corner + Point(2.0, size * 0.9), size, text))
            };
            let text = if square == 0 { "start".to_owned() } else { square.to_string() };
            let group = group.add(patched(2.0, if text.len() > 3 { 18.0 } else { 22.0 }, text));
            let group = match self.distances.and_then(|distances| distances.shown(square)) {
                Some(rolls) => group.add(distance(
                    self.corner(square) + Point(CELL - 2.0, CELL - 1.5),
                    &rolls.to_string(),
                )),
                None => group,
            };
            let Some(jump) = self.grid.board.jump_from(square) else { return group };
            let colour = if jump.is_ladder() { BLUE } else { VERMILION };
            let target = patched(64.0, 14.0, format!("to {}", jump.to));
            group.add(target.set("fill", colour).set("font-weight", "bold"))
        })
    }

    /// With a route to show, the jumps that play no part in it fade and go underneath.
    fn jumps(&self, in_play: Option<&HashSet<u32>>) -> Group {
        let is_bold = |jump: &Jump| in_play.is_none_or(|starts| starts.contains(&jump.from));
        let mut jumps = self.grid.board.jumps().to_vec();
        jumps.sort_by_key(|jump| (is_bold(jump), std::cmp::Reverse(jump.from.abs_diff(jump.to))));
        let faded = if jumps.len() > 10 { 0.3 } else { 0.55 };
        jumps.iter().fold(Group::new(), |group, jump| {
            let shape = if jump.is_ladder() { ladder } else { snake };
            let shape = shape(self.jump_anchor(jump.from), self.jump_anchor(jump.to));
            let shape = shape.add(Title::new(jump.to_string()));
            group.add(if is_bold(jump) { shape } else { shape.set("opacity", faded) })
        })
    }

    fn arrows(&self, route: &Route<'_>) -> Group {
        let (mut outlines, mut arrows) = (Group::new(), Group::new().set("class", "route"));
        for step in route.steps() {
            let points = (step.from..=step.landed).map(|square| self.arrow_anchor(square));
            let Some((outline, arrow)) = arrow(points.collect()) else { continue };
            (outlines, arrows) = (outlines.add(outline), arrows.add(arrow));
        }
        // After a short snake two rolls overlap, and one's outline would cut the other's head.
        Group::new().add(outlines).add(arrows)
    }

    fn badges(&self, route: &Route<'_>) -> Group {
        (1..).zip(route.steps()).fold(Group::new(), |group, (number, step): (u32, _)| {
            group.add(badge(self.corner(step.landed) + Point(64.0, 15.0), &number.to_string()))
        })
    }
}

fn rectangle(corner: Point, size: Point, fill: &str) -> Rectangle {
    let (Point(x, y), Point(width, height)) = (corner.rounded(), size.rounded());
    Rectangle::new()
        .set("x", x)
        .set("y", y)
        .set("width", width)
        .set("height", height)
        .set("fill", fill)
}

fn legend(found: Option<&Found<'_>>, distances: Option<&Distances>) -> Group {
    let caption = |x, text: &str| label(Point(x, 41.0), 19.0, text);
    let legend = Group::new()
        .set("fill", INK)
        .add(ladder(Point(4.0, 34.0), Point(50.0, 34.0)).set("class", "key"))
        .add(caption(60.0, "ladder"))
        .add(snake(Point(156.0, 34.0), Point(206.0, 34.0)).set("class", "key"))
        .add(caption(214.0, "snake"));
    let legend = match distances {
        Some(distances) => legend.add(distance(Point(40.0, 75.0), "3")).add(label(
            Point(60.0, 73.0),
            19.0,
            distances.legend(),
        )),
        None => legend,
    };
    match found {
        None => legend,
        Some(dead_end @ Err(_)) => legend.add(caption(290.0, &headline(dead_end))),
        Some(route) => legend
            .add(badge(Point(306.0, 34.0), "1"))
            .add(caption(328.0, "roll"))
            .add(caption(386.0, &headline(route)).set("font-weight", "bold")),
    }
}
