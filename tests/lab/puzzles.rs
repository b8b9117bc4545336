//! Mining puzzles, and proving them.

use super::{folder, lab};
use std::fs;

const SHIPPED: &str = include_str!("../../assets/puzzles.tsv");

fn verify(name: &str, file: &str, every: usize) -> Result<String, String> {
    let folder = folder(name);
    fs::write(folder.join("file"), file).unwrap();
    lab(&folder, &format!("puzzles verify file --every {every}"))
}

#[test]
fn a_sample_of_the_shipped_puzzles_is_proven() {
    let all = SHIPPED.lines().count() - 1;
    let report = format!("{} of {all} puzzles proven\n", all.div_ceil(7));
    assert_eq!(verify("sample", SHIPPED, 7), Ok(report));
}

#[test]
fn unsound_puzzles_are_refused() {
    let header = SHIPPED.lines().next().unwrap();
    let row = SHIPPED
        .lines()
        .find(|row| row.contains("\tultimate\t") && row.contains("\tW5\t"))
        .unwrap();
    let fault = |rows: &str| verify("unsound", &format!("{header}\n{rows}\n"), 1).unwrap_err();
    assert!(fault(&row.replace("\tW5\t", "\tW3\t")).contains("is not the best way"));
    assert!(fault(&row.replace("\tW5\t", "\tD\t")).contains("puzzle "));
    assert!(fault(&row.replace("\tW5\t", "\tW5\t55 55 ")).contains("line 2: not a legal puzzle"));
    let swap = |word: &str| {
        if word.len() == 2 && word != "W5" {
            word.chars().rev().collect()
        } else {
            word.to_owned()
        }
    };
    let mut fields: Vec<String> = row.split('\t').map(str::to_owned).collect();
    for moves in [2, 4] {
        fields[moves] = fields[moves]
            .split(' ')
            .map(swap)
            .collect::<Vec<_>>()
            .join(" ");
    }
    assert!(fault(&format!("{row}\n{}", fields.join("\t"))).contains("mirrors an earlier one"));
}

#[test]
fn mining_follows_its_seed_and_keeps_what_a_file_has() {
    let folder = folder("mining");
    let mine = |file: &str, percent: usize| {
        lab(
            &folder,
            &format!("puzzles mine {file} --seed 5 --percent {percent}"),
        )
        .unwrap();
        fs::read_to_string(folder.join(file)).unwrap()
    };
    let first = mine("one", 1);
    assert_eq!(mine("two", 1), first);
    let more = mine("two", 2);
    assert!(more.starts_with(&first) && more.len() > first.len() && first.lines().count() > 2);
    lab(&folder, "puzzles verify two").unwrap();
}
