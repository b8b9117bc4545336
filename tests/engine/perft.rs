use crate::vectors::{replay, rows};
use ninefold::perft;

fn check(wanted: impl Fn(u64) -> bool) {
    let counts =
        rows(include_str!("../vectors/perft.tsv")).map(|row| (row[3].parse::<u64>().unwrap(), row));
    let counts: Vec<_> = counts.filter(|(count, _)| wanted(*count)).collect();
    assert!(!counts.is_empty());
    for (count, row) in counts {
        assert_eq!(
            perft(replay(row[0], row[1]).board(), row[2].parse().unwrap()),
            count,
            "{row:?}"
        );
    }
}

#[test]
fn move_sequences_are_counted_right() {
    check(|count| count < 1_000_000_000);
}

#[test]
#[ignore = "billions of sequences"]
fn the_deepest_counts_are_right_too() {
    check(|count| count >= 1_000_000_000);
}

#[test]
fn depths_at_the_extremes_are_answered_at_once() {
    for variant in ["classic", "nested"] {
        assert_eq!(
            [0, u32::MAX].map(|depth| perft(replay(variant, "").board(), depth)),
            [1, 0]
        );
    }
}
