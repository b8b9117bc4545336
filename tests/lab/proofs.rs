use crate::{folder, lab, number_after};

#[test]
fn solve_is_checked_against_another_program_and_against_one_thread() {
    let folder = folder("solve-beside");
    let table = include_str!("../vectors/middlegames.tsv");
    std::fs::write(folder.join("rows"), table).unwrap();
    let program = env!("CARGO_BIN_EXE_ninefold");
    for peer in [format!("--release {program}"), "--threads 2".to_owned()] {
        let command = format!("solve rows --variant ultimate --near 25 --each 3 {peer}");
        let output = lab(&folder, &command).unwrap();
        assert!(output.contains("all 3 with known values agree"), "{output}");
    }
}

#[test]
fn reach_counts_the_proven_end_of_a_game() {
    let folder = folder("reach");
    std::fs::write(folder.join("games"), include_str!("../vectors/played.tsv")).unwrap();
    let output = lab(
        &folder,
        "reach games --variant ultimate --every 10 --nodes 1000",
    )
    .unwrap();
    let share = number_after(output.split_once("| any | ").unwrap().1, "| ");
    assert!(share > 5.0 && share < 35.0, "{output}");
}

#[test]
fn ladder_rates_every_rung_above_the_first() {
    let command = "ladder --variant ultimate --games 6 --top-nodes 50000";
    let output = lab(&folder("ladder"), command).unwrap();
    let rating = |line: &str| line.split('|').nth(4).unwrap().trim().parse().unwrap();
    let ratings: Vec<f64> = output.lines().skip(2).map(rating).collect();
    assert!(ratings.len() == 9 && ratings[8] > 1000.0, "{output}");
}
