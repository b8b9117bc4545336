//! `bot` against a referee.

use crate::program::{Dialogue, run};
use ninefold::{Cell, Game, Level, Variant};
use rand::{SeedableRng, seq::IndexedRandom, seq::SliceRandom};
use rand_pcg::Pcg64;

fn protocol(cell: Cell) -> String {
    format!("{} {}\n", cell.row(), cell.column())
}

/// Plays random moves against the bot, and checks that each answer was listed.
fn referee(variant: Variant, args: &str, bot_opens: bool, seed: u64) -> Game {
    let mut random = Pcg64::seed_from_u64(seed);
    let mut bot = Dialogue::start(&format!("bot --seed {seed} {args}"));
    let mut game = Game::new(variant, variant.default_starter());
    let mut bots_turn = bot_opens;
    while game.outcome().is_none() {
        let mut allowed = game.legal_moves();
        let cell = if bots_turn {
            allowed.shuffle(&mut random);
            let last = game.last_move().map_or("-1 -1\n".to_owned(), protocol);
            let list: String = allowed.iter().copied().map(protocol).collect();
            bot.say(&format!("{last}{}\n{list}", allowed.len()));
            let answer = bot.hear();
            allowed.iter().find(|&&cell| protocol(cell) == answer)
        } else {
            allowed.choose(&mut random)
        };
        game = game.play(*cell.expect("an unlisted answer")).unwrap();
        bots_turn = !bots_turn;
    }
    assert_eq!(bot.finish().success(), "");
    game
}

#[test]
fn a_hundred_games_have_no_illegal_move() {
    let mut wins = 0;
    for (seed, level) in (0..100).zip(Level::named().cycle()) {
        let bot_opens = seed < 50;
        let args = format!("--level {level} --nodes 300");
        let game = referee(Variant::UltimateCount, &args, bot_opens, seed);
        let winner = game.outcome().unwrap().winner();
        wins += usize::from(winner.is_some_and(|winner| (winner == game.starter()) == bot_opens));
    }
    assert!(wins > 65, "it won only {wins} games against random play");
}

#[test]
fn it_plays_every_variant_on_the_clock() {
    for &variant in Variant::ALL {
        for (bot_opens, millis) in [(true, 0), (false, 2)] {
            let args = format!("--variant {variant} --time-ms {millis}");
            referee(variant, &args, bot_opens, 1);
        }
    }
}

#[test]
fn a_single_move_is_answered_without_thought() {
    let ran = run("bot --time-ms 3600000", "-1 -1\r\n1\r\n0 1\r\n");
    assert_eq!(ran.success(), "0 1\n");
}

#[test]
fn it_keeps_to_a_list_shorter_than_the_rules_allow() {
    // After a corner only the centre draws; without it, any listed move will do.
    let answer = |list| run("bot --variant classic", format!("0 0\n2\n{list}")).success();
    assert_eq!(answer("0 1\n1 1\n"), "1 1\n");
    assert_eq!(answer("0 0\n2 2\n"), "2 2\n");
}

#[test]
fn a_referee_of_the_small_board_is_told_of_the_classic_variant() {
    for input in ["1 1\n2\n0 0\n2 2\n", "-1 -1\n1\n1 1\n0 0\n"] {
        run("bot", input).assert_fails("for the 3x3 board, use --variant classic");
    }
}

#[test]
fn it_plays_on_several_threads_and_at_a_numbered_level() {
    for args in ["--threads 3 --nodes 20000", "--level 3"] {
        referee(Variant::UltimateCount, args, true, 1);
    }
}

#[test]
fn ended_input_ends_it_quietly() {
    for input in ["", "\n", "-1 -1\n", "4 4\n8\n3 3\n"] {
        assert_eq!(run("bot", input).success(), "");
    }
}

#[test]
fn bad_input_is_named() {
    for (input, cause) in [
        ("hello\n", "line 1: expected the opponent's row and column"),
        ("4 4 4\n", "line 1: expected the opponent's row and column"),
        ("9 0\n", "line 1: 9 0 is off the board"),
        ("-1 4\n", "line 1: -1 4 is off the board"),
        ("4 4\nmany\n", "line 2: expected the number of allowed"),
        ("4 4\n0\n", "line 2: there must be 1 to 81 moves, not 0"),
        ("4 4\n99999999999\n", "line 2: there must be 1 to 81 moves"),
        ("4 4\n1\n3\n", "line 3: expected an allowed row and column"),
        ("4 4\n1\n4 4\n", "no listed move is legal in ultimate-count"),
        ("-1 -1\n1\n4 4\n4 4\n", "line 4: 4 4 is illegal in"),
        ("-1 -1\n1\n4 4\n-1 -1\n", "line 4: -1 -1 opens a game"),
    ] {
        run("bot", input).assert_fails(cause);
    }
}
