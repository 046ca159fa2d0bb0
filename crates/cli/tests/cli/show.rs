//! `snl show`.

use crate::support::*;

#[test]
fn the_grid_zigzags_and_marks_the_jumps_and_the_route() {
    let drawn = "\
-----+-----+-----
7 >1 |8 #2 |
     |     |
-----+-----+-----
6    |5    |4
  v3 |     |
-----+-----+-----
1    |2 #1 |3
     |  ^7 |
-----+-----+-----
";
    piped("show --squares 8 --die 2", "1 1\n2 7\n6 3")
        .says(0, &[drawn, "ladder up to N", "2 rolls"]);
}

#[test]
fn a_hundred_squares_fit_eighty_plain_columns() {
    for board in [BOARD, "0 0", "0 6 11 2 12 3 13 4 14 5 15 6 16 7"] {
        let ran = piped("show", board);
        assert!(
            ran.out.lines().all(|line| line.len() <= 80) && !ran.out.contains('\x1b'),
            "{ran:?}"
        );
    }
}

#[test]
fn an_exercise_gives_nothing_away() {
    for args in ["show --no-route", "show --no-route --svg -"] {
        let ran = piped(args, BOARD);
        ran.says(0, &["76"]);
        assert!(["roll", "route", "#1 ", "f0e442"].iter().all(|hint| !ran.out.contains(hint)));
    }
}

#[test]
fn the_picture_is_well_formed_and_has_every_square_jump_and_roll() {
    let ran = piped("show --svg - --start 0", BOARD);
    let picture = roxmltree::Document::parse(&ran.out).unwrap();
    let class =
        |name| picture.descendants().filter(move |node| node.attribute("class") == Some(name));
    assert_eq!((class("ladder").count(), class("snake").count()), (1, 1));
    assert_eq!(class("route").next().unwrap().children().filter(|n| n.is_element()).count(), 9);
    let texts: Vec<&str> =
        picture.descendants().filter_map(|node| node.text()).map(str::trim).collect();
    assert!((1..=100).all(|square| texts.contains(&&*square.to_string())));
    assert!(!ran.out.contains("href"));
}

#[test]
fn a_file_is_replaced_only_when_asked() {
    let dir = Sandbox::with(&[("in", BOARD), ("mine.svg", "mine")]);
    dir.snl("show in --svg mine.svg").refuses(&["already exists", "--force"]);
    assert_eq!(dir.read("mine.svg"), "mine");
    dir.snl("show in --svg mine.svg --force").says(0, &[]);
    dir.snl("show in --svg new.svg").says(0, &[]);
    assert!(dir.read("new.svg").starts_with("<svg") && dir.read("new.svg") == dir.read("mine.svg"));
}

#[test]
fn a_batch_needs_a_board_picked_and_a_huge_board_is_refused() {
    let batch = "2\n0\n0\n1\n2 100\n0\n";
    piped("show", batch).refuses(&["holds 2 boards", "--board"]);
    piped("show --board 3", batch).refuses(&["no board 3"]);
    piped("show --board 2", batch).says(0, &["^100", "1 roll\n"]);
    piped("show --squares 2501", "0 0").refuses(&["2,500 squares"]);
    piped("show", "7 2\n6\n0 0\n").says(0, &["14 #3 |13 #2 |12"]);
}

#[test]
fn distances_are_drawn_whole_or_a_level_at_a_time() {
    let show = |flags| piped(&format!("show --squares 8 --die 2 {flags}"), "1 1\n2 7\n6 3");
    show("--distances")
        .says(0, &["=1   |=2   |\n", "  v3 |=2   |=2\n", "=0   |  ^7 |=1\n", "2 rolls"]);
    let slide = show("--distances=1");
    slide.says(0, &["7 *  |8    |\n=1   |     |\n", "1    |2    |3 *\n"]);
    assert!(!slide.out.contains("=2") && !slide.out.contains("route"), "{slide:?}");
    for (flags, tags) in [("--svg - --distances", 6), ("--svg - --distances=1", 3)] {
        // One more is in the legend.
        assert_eq!(show(flags).out.matches(r#"class="distance""#).count(), tags + 1);
    }
}

#[test]
fn the_route_passes_below_a_snake_in_its_row() {
    let ran = piped("show --svg - --squares 4 --distances", "0 1\n2 1");
    let picture = roxmltree::Document::parse(&ran.out).unwrap();
    // How far down each point in the bottom row is, for the paths of one class.
    let heights = |class| {
        let group = picture.descendants().find(|node| node.attribute("class") == Some(class));
        let paths = group.unwrap().descendants().filter_map(|node| node.attribute("d"));
        let points = paths.flat_map(|path| path.split(['M', 'L', 'Z']));
        let heights = points.filter_map(|point| point.split_once(',')?.1.parse::<f64>().ok());
        Vec::from_iter(heights.filter(|&height| height > 96.0))
    };
    let (snake, route) = (heights("snake"), heights("route"));
    assert!(!snake.is_empty() && !route.is_empty());
    assert!(snake.iter().all(|snake| route.iter().all(|route| snake + 3.0 < *route)));
}
