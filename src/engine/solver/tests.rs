//! Each shortcut by itself against brute force, and the table under races.

use super::bounds::Bounds;
use super::table::{Address, Entry, ProofTable};
use super::{Attack, Distance, DistanceSolver, Effort, Known};
use crate::engine::bench::random_position;
use crate::engine::board::node::{Frame, MoveGen};
use crate::engine::budget::Budget;
use crate::engine::nested::shared::SharedOutcomeSolver;
use crate::engine::net::{Net, weights::Weights};
use crate::engine::soundness::brute_force;
use crate::protocol::Limits;
use crate::rules::{BigBoard, BigRules, Board, Player, SquareSet};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::{collections::HashMap, ops::RangeInclusive, thread};

/// Random positions for each attacker, with the true length of its fastest forced win.
fn solved(rules: BigRules, count: usize, open: RangeInclusive<usize>) -> Vec<(Attack, Distance)> {
    let movegen = MoveGen::new(rules);
    let mut random = Pcg32::seed_from_u64(5);
    let solve = |board: BigBoard| {
        let mut seen = HashMap::new();
        let values = board.moves().map(|it| brute_force(&board, it, &mut seen));
        let value = values.max().unwrap();
        Player::ALL.map(|attacker| {
            let wins = value != 0 && (value > 0) == (attacker == board.turn());
            let length = wins.then(|| Distance::plies(100 - value.unsigned_abs() as u8));
            let attack = Attack::new(&movegen, &board, attacker);
            (attack, length.unwrap_or(Distance::NEVER))
        })
    };
    (0..count)
        .map(|_| random_position(rules, random.random_range(open.clone()), &mut random))
        .flat_map(solve)
        .collect()
}

/// The most that `bounds` claims under any limit, with `frame` in place of the attack's own.
fn lower_bound(bounds: &Bounds, Attack { node, .. }: &Attack, frame: &Frame) -> Distance {
    let tally = bounds.tally(node);
    let attacking = frame.turn() == 0;
    let limits = (0..=tally.longest()).map(Distance::plies);
    let claims = limits.chain([Distance::EVENTUALLY]).filter_map(|limit| {
        let claim = bounds.too_late(&tally, frame, |grid| node.class(grid), attacking, limit)?;
        assert!(claim > limit);
        Some(claim)
    });
    claims.max().unwrap_or(Distance::plies(0))
}

#[test]
fn each_bound_holds_and_adds_to_the_others() {
    for &rules in BigRules::ALL {
        let bounds = Bounds::of(rules);
        let plain = Bounds::without_blocks(rules);
        let mut uses = HashMap::<_, usize>::new();
        for (attack, truth) in solved(rules, 2_500, 4..=11) {
            let frame = attack.node.frame;
            let tally = bounds.tally(&attack.node);
            let mut free = frame;
            free.playable = SquareSet::FULL;
            let by_marks = lower_bound(&plain, &attack, &free);
            let by_sending = lower_bound(&plain, &attack, &frame);
            let by_blocking = lower_bound(bounds, &attack, &frame);
            for (name, bound, without) in [
                ("marks", by_marks, Distance::plies(2)),
                ("sending", by_sending, by_marks),
                ("blocking", by_blocking, by_sending),
            ] {
                assert!(bound <= truth, "{name}: {attack:?} {bound:?} {truth:?}");
                *uses.entry(name).or_default() += usize::from(bound > without);
            }
            let is_sure = bounds.must_win(&tally, &frame, frame.turn() == 0);
            assert!(!is_sure || truth <= attack.latest(), "sure win: {attack:?}");
            *uses.entry("sure win").or_default() += usize::from(is_sure);
            let at_least = truth;
            let at_most = truth;
            let exact = Known { at_least, at_most };
            assert_eq!(attack.narrowed(exact), exact, "parity: {attack:?}");
        }
        let idle: &[_] = match rules {
            BigRules::Nested => &["sending", "blocking"],
            BigRules::Ultimate => &["sure win"],
            BigRules::UltimateCount => &[],
        };
        for (name, count) in uses {
            assert!(
                count > 5 || idle.contains(&name),
                "{rules:?} {name}: {count}"
            );
        }
    }
}

#[test]
fn a_race_is_never_shorter_than_the_fastest_win() {
    let mut races = 0;
    let mut exact = 0;
    for (attack, truth) in solved(BigRules::Nested, 4_000, 6..=10) {
        if let Some(plies) = attack.race() {
            assert!(truth <= plies, "{attack:?} {plies:?} {truth:?}");
            races += usize::from(plies < attack.latest());
            exact += usize::from(plies < attack.latest() && plies == truth);
        }
    }
    assert!(races > 30 && exact > 10, "{races} races, {exact} exact");
}

#[test]
fn a_shortened_win_is_never_shorter_than_the_fastest() {
    let rules = BigRules::Nested;
    let mut net = Net::new(rules, &Weights::built_in(rules));
    let mut solver = DistanceSolver::new(512);
    let outcomes = SharedOutcomeSolver::beside(0);
    let mut beyond_races = 0;
    for (attack, truth) in solved(rules, 400, 9..=11) {
        let efforts = std::iter::successors(Some(Effort::default()), |it| Some(it.next()));
        for effort in efforts.take(6).step_by(2) {
            for limit in (1..attack.latest().bits()).map(Distance::plies) {
                let budget = &mut Budget::new(Limits::NONE);
                let found = solver.shorten(&mut net, &outcomes, budget, &attack, limit, effort);
                if let Some(Known { at_most, .. }) = found.unwrap() {
                    assert!(
                        truth <= at_most && at_most <= limit,
                        "{attack:?} {at_most:?} {truth:?}"
                    );
                    beyond_races += usize::from(attack.race().is_none_or(|race| at_most < race));
                }
            }
        }
    }
    assert!(beyond_races > 30, "{beyond_races}");
}

#[test]
fn four_threads_on_one_tree_and_a_tiny_table_agree_with_brute_force() {
    for rules in [BigRules::Ultimate, BigRules::UltimateCount] {
        let net = Net::new(rules, &Weights::built_in(rules));
        let solver = DistanceSolver::new(512);
        let positions = solved(rules, 10, 13..=14);
        let check = |mut net: Net, mut solver: DistanceSolver| {
            for (attack, truth) in &positions {
                for limit in [Distance::plies(9), Distance::EVENTUALLY] {
                    let budget = &mut Budget::new(Limits::NONE);
                    let known = solver.solve(&mut net, budget, attack, limit).unwrap();
                    assert!((known.at_least..=known.at_most).contains(truth));
                    assert!(known.deciding(limit).is_some());
                }
            }
        };
        thread::scope(|scope| {
            for (net, solver) in [(); 4].map(|()| (net.clone(), solver.helper())) {
                scope.spawn(move || check(net, solver));
            }
        });
    }
}

/// An address, and the only entry that is ever stored under it.
fn numbered(number: u64) -> (Address, Entry) {
    let mut frame = Frame::default();
    frame.key = [number % 61, number / 61];
    let mut entry = Entry::EMPTY;
    entry.known.at_least = Distance::plies(1 + (number % 79) as u8);
    (Address::new(&frame, BigRules::Ultimate), entry)
}

#[test]
fn racing_threads_never_read_one_positions_entry_for_another() {
    for (bytes, positions) in [(64, 12), (1 << 20, 20_000)] {
        let table = ProofTable::new(bytes);
        let race = |seed| {
            let mut random = Pcg32::seed_from_u64(seed);
            let mut hits = 0;
            for turn in 0..200_000 {
                if turn % 4_000 == 0 {
                    table.grow();
                }
                let (address, entry) = numbered(random.random_range(0..positions));
                match table.get(&address) {
                    Entry::EMPTY => table.put(&address, entry),
                    found => {
                        assert_eq!(found, entry);
                        hits += 1;
                    }
                }
            }
            hits
        };
        let hits: u32 = thread::scope(|scope| {
            let racers = [0, 1, 2, 3].map(|seed| scope.spawn(move || race(seed)));
            racers.into_iter().map(|it| it.join().unwrap()).sum()
        });
        assert!(hits > 10_000, "{hits} hits");
    }
}

#[test]
fn the_table_keeps_its_entries_as_it_grows_and_none_once_cleared() {
    let table = ProofTable::new(8 << 20);
    let held = || {
        (0..100)
            .map(numbered)
            .filter(|it| table.get(&it.0) == it.1)
            .count()
    };
    table.grow();
    (0..100).map(numbered).for_each(|it| table.put(&it.0, it.1));
    (0..300).for_each(|_| table.grow());
    assert_eq!(held(), 100);
    table.clear();
    (0..300).for_each(|_| table.grow());
    assert_eq!(held(), 0);
}
