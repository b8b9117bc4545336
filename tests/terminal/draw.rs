//! `draw`, and the picture that it prints.

use crate::program::{json_lines, run, run_on};
use ninefold::{Game, picture};

/// The number of X's and of O's.
fn marks(svg: &str) -> [usize; 2] {
    let crosses = svg.split("<path").skip(1);
    let is_cross = |path: &&str| path.split('>').next().unwrap().matches('M').count() == 2;
    [
        crosses.filter(is_cross).count(),
        svg.matches("<circle").count(),
    ]
}

/// Each label that is not a coordinate, in the order of drawing.
fn hints(svg: &str) -> Vec<&str> {
    let labels = svg.split("</text>").filter_map(|it| it.rsplit_once('>'));
    let is_hint = |label: &&str| label.contains(['W', 'D', 'L', '%']);
    labels.map(|it| it.1).filter(is_hint).collect()
}

#[test]
fn it_prints_the_librarys_picture_of_an_argument_or_of_each_line() {
    let game: Game = "x.ox...o.".parse().unwrap();
    let expected = picture::svg(game.board(), None, &[]) + "\n";
    assert_eq!(run("draw x.ox...o.", "").success(), expected);
    let stream = run("draw", "x.ox...o.\n\nx . o\nx . .\n. o .\n");
    assert_eq!(stream.success(), expected.repeat(2));
    assert_eq!((marks(&expected), hints(&expected).len()), ([2, 2], 0));
    assert_eq!(marks(&run("draw --variant nested", "").success()), [0, 0]);
    run("draw", "").assert_fails("--variant");
    run("draw xxx......", "").assert_fails("impossible position");
}

#[test]
fn hints_are_those_of_analyze() {
    let svg = run("draw --hints x.ox...o.", "").success();
    assert_eq!(hints(&svg), ["L4", "W3", "W3", "W1", "W3"]);
    let options = "--variant ultimate --nodes 500 55 46";
    let analysis = json_lines(&run(&format!("analyze --json {options}"), "").success());
    let moves = analysis[0]["moves"].as_array().unwrap().iter();
    let percent = |score: f64| format!("{}%", ((score * 1000.0).round() as u32 + 5) / 10);
    let expected: Vec<_> = moves
        .map(|it| percent(it["score"].as_f64().unwrap()))
        .collect();
    let svg = run(&format!("draw --hints {options}"), "").success();
    assert_eq!(hints(&svg), expected);
}

#[test]
fn a_won_grid_keeps_its_cells_under_a_large_mark_and_a_won_game_has_its_line() {
    let svg = run_on("draw --variant nested", "55 14 41 51 56 15 54 16").success();
    assert_eq!(marks(&svg), [4 + 1, 4 + 1]);
    let bands = |svg: String| svg.matches("<path").count() - marks(&svg)[0];
    assert_eq!(bands(svg), 0);
    assert_eq!(bands(run("draw xxxxooxoo", "").success()), 2);
}
