//! Two players whose dates disagree, and a relay that loses, repeats, delays and reorders.

use super::relay::Relay;
use crate::tab::Tab;
use ninefold::Board;
use ninefold::app::{
    common::{Command, RelayEvent},
    screens::game::{self, Controls, FriendAction as Action},
    store::Record,
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use std::collections::{BTreeMap, BTreeSet};

const SEEDS: u64 = 120;
const STEPS_PER_SEED: usize = 150;
const DAY: u64 = 24 * 3_600_000;

fn text(tab: &Tab) -> String {
    tab.subscription().unwrap().text.unwrap()
}

fn hear(tab: &mut Tab, text: &str) {
    tab.act(Command::Leave)
        .act(RelayEvent::Heard(text.to_owned()));
    let is_in_doubt = matches!(tab.view().controls, Controls::Question { .. });
    assert!(!is_in_doubt, "{text} against {}", tab.game().text());
}

/// All that the two must agree on, for each game of their series.
fn facts(tab: &Tab) -> BTreeMap<u64, String> {
    let facts = |game: &Record| {
        let clock = game.clock.map(|it| (it.left, it.flagged));
        let said = (game.remote.declarations, game.remote.takeback_request);
        let played = (game.moves(), game.remote.takebacks, game.outcome());
        (game.key.id, format!("{played:?} {said:?} {clock:?}"))
    };
    let games = tab.context.store.games();
    let facts: BTreeMap<_, _> = games.iter().map(|it| facts(it)).collect();
    assert_eq!(facts.len(), games.len(), "a game is listed twice");
    facts
}

fn ended(tab: &Tab) -> BTreeSet<u64> {
    let games = tab.context.store.games().iter();
    games
        .filter_map(|it| it.outcome().map(|_| it.key.id))
        .collect()
}

fn step(tabs: &mut [Tab], who: usize, texts: &[Vec<String>; 2], random: &mut Pcg32) {
    let members = tabs[who].game().remote.members.into_iter().flatten();
    let present = Vec::from_iter(members.filter(|_| random.random_bool(0.6)));
    let tab = &mut tabs[who];
    match random.random_range(0..100) {
        0..25 => {
            let moves = tab.game().position().legal_moves();
            if let Some(&cell) = moves.choose(random) {
                tab.act(Command::Press(cell));
            }
        }
        25..50 => hear(tab, texts[1 - who].last().unwrap()),
        50..60 => hear(tab, texts.choose(random).unwrap().choose(random).unwrap()),
        60..65 => _ = tab.act(RelayEvent::Delivered(texts[who].last().unwrap().clone())),
        65..71 => _ = tab.act(Action::TakeBack),
        71..78 => _ = tab.act(Action::AllowTakeback),
        78..81 => _ = tab.confirm(Action::Draw),
        81 => _ = tab.confirm(Action::Resign),
        82..86 => _ = tab.act(game::Action::NewGame),
        86 => _ = tab.reload(),
        87 => _ = tab.act(RelayEvent::Disconnected),
        88..91 => {
            _ = tab
                .act(RelayEvent::Connected)
                .act(RelayEvent::Present(present))
        }
        91 => tab.browser().set_clock(tab.browser().now() - DAY),
        _ => {
            let millis = random.random_range(0..15_000);
            for tab in tabs {
                tab.wait(millis);
            }
        }
    }
}

fn run(seed: u64, met: &mut BTreeSet<&str>) {
    let mut random = Pcg32::seed_from_u64(seed);
    let variant = ["classic", "classic", "ultimate"]
        .choose(&mut random)
        .unwrap();
    let clock = ["", "&clock=20-1"].choose(&mut random).unwrap();
    let mut tabs = Relay::playing(&format!("variant={variant}{clock}"), "").tabs;
    tabs[1].browser().wait(random.random_range(0..400 * DAY));
    let mut texts = [0, 1].map(|who| vec![text(&tabs[who])]);
    for _ in 0..STEPS_PER_SEED {
        let who = random.random_range(0..2);
        let before = ended(&tabs[who]);
        step(&mut tabs, who, &texts, &mut random);
        assert!(ended(&tabs[who]).is_superset(&before), "seed {seed}");
        for (tab, texts) in tabs.iter().zip(&mut texts) {
            texts.push(text(tab));
            texts.dedup();
        }
    }
    // One message each way is enough, whatever went astray before.
    let latest = [0, 1].map(|who| text(&tabs[who]));
    for who in 0..2 {
        tabs[who].act(RelayEvent::Heard(latest[1 - who].clone()));
    }
    assert_eq!(facts(&tabs[0]), facts(&tabs[1]), "seed {seed}");
    for game in tabs[0].context.store.games() {
        let text = game.text();
        let kinds = ["takebacks=", "w=r", "w=d", "_x", "_o"];
        met.extend(kinds.into_iter().filter(|it| text.contains(it)));
        met.extend(game.position().outcome().map(|_| "played out"));
    }
    met.extend((tabs[0].stored().len() > 2).then_some("rematches"));
}

#[test]
fn the_two_always_come_to_one_game() {
    let mut met = BTreeSet::new();
    for seed in 0..SEEDS {
        run(seed, &mut met);
    }
    let kinds = [
        "_o",
        "_x",
        "played out",
        "rematches",
        "takebacks=",
        "w=d",
        "w=r",
    ];
    assert_eq!(Vec::from_iter(met), kinds);
}
