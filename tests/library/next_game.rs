use crate::vectors::replay;
use ninefold::Player::{O, X};
use ninefold::{NextGame, Unstarted, Variant};

#[test]
fn the_two_settings_choose_the_starter_independently() {
    let won_by_o = replay("classic", "11 21 12 22 33 23");
    let drawn = replay("classic", "11 22 33 12 32 31 13 23 21");
    let unfinished = replay("classic", "11");
    for (winner_starts, swap_after_draw, expected) in [
        (true, true, [O, O, X]),
        (true, false, [O, X, X]),
        (false, true, [X, O, X]),
        (false, false, [X, X, X]),
    ] {
        let settings = NextGame {
            winner_starts,
            swap_after_draw,
        };
        let next = [&won_by_o, &drawn, &unfinished].map(|game| game.play_again(settings));
        assert_eq!(
            next,
            expected.map(|starter| Unstarted::new(Variant::Classic, starter))
        );
    }
    assert_eq!(
        NextGame::default(),
        NextGame {
            winner_starts: true,
            swap_after_draw: true
        }
    );
}
