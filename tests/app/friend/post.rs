//! Two friends and a bad post, which delivers links late, twice, out of order, cut short and altered.

use super::steps::{host, stranger};
use crate::tab::Tab;
use ninefold::app::{
    Action as Page, common::Command, screens::game::FriendAction as Action, store::Declaration,
};
use ninefold::{Cell, Outcome};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use std::{cell::RefCell, collections::BTreeSet};

#[derive(Clone, Debug)]
enum Event {
    Move(Index),
    Draw,
    Resign,
    Reload,
    OpenLatest,
    /// Any link so far, from either friend.
    OpenAny(Index),
    OpenCut(Index, Index),
    OpenAltered(Index, Index, char),
    /// A well-formed link from someone who went on from any link so far with moves of their own.
    OpenRewritten(Index, Index, usize),
}

fn event() -> impl Strategy<Value = Event> {
    let index = any::<Index>;
    let letter = prop::sample::select(Vec::from_iter("abmxzAZ0159-_.".chars()));
    prop_oneof![
        40 => index().prop_map(Event::Move),
        4 => Just(Event::Draw),
        1 => Just(Event::Resign),
        3 => Just(Event::Reload),
        30 => Just(Event::OpenLatest),
        15 => index().prop_map(Event::OpenAny),
        4 => (index(), index()).prop_map(|(link, end)| Event::OpenCut(link, end)),
        4 => (index(), index(), letter).prop_map(|(link, at, to)| Event::OpenAltered(link, at, to)),
        4 => (index(), index(), 1..4_usize).prop_map(|(link, pick, n)| Event::OpenRewritten(link, pick, n)),
    ]
}

/// What the two records must agree on.
#[derive(Clone, Debug, Default, PartialEq)]
struct Facts {
    moves: Vec<Cell>,
    words: [Option<Declaration>; 2],
    outcome: Option<Outcome>,
}

impl Facts {
    fn of(tab: &Tab) -> Self {
        let [game] = tab.context.store.games() else {
            panic!("the game is not listed once: {:?}", tab.stored());
        };
        assert_eq!(&**game, tab.game());
        Self {
            moves: game.moves(),
            words: game.remote.declarations,
            outcome: game.outcome(),
        }
    }

    fn holds(&self, other: &Self) -> bool {
        self.moves.starts_with(&other.moves) && (0..2).all(|it| self.words[it] >= other.words[it])
    }
}

struct Letter {
    sender: usize,
    link: String,
    facts: Facts,
}

struct Post<'a> {
    tabs: [Tab; 2],
    letters: Vec<Letter>,
    /// Every move that either has made, in order.
    made: Vec<Cell>,
    met: &'a RefCell<BTreeSet<&'static str>>,
}

/// Makes a move if it is this tab's turn.
fn try_move(tab: &mut Tab, pick: Index) -> Option<Cell> {
    let cells = tab.panel().board.cells().into_iter().filter(|it| it.legal);
    let cells: Vec<_> = cells.map(|it| it.cell).collect();
    let cell = *(!cells.is_empty()).then(|| pick.get(&cells))?;
    let ply = tab.game().ply();
    (tab.act(Command::Press(cell)).game().ply() > ply).then_some(cell)
}

impl Post<'_> {
    fn send(&mut self, sender: usize) {
        let tab = &mut self.tabs[sender];
        if tab.by_link().link.is_some() {
            let (link, facts) = (tab.send(), Facts::of(tab));
            self.letters.push(Letter {
                sender,
                link,
                facts,
            });
        }
    }

    fn expect_refusal(&mut self, who: usize, link: &str, cause: &'static str) {
        let tab = &mut self.tabs[who];
        let said = tab.refuses(link);
        assert!(
            said.contains(cause),
            "{link}: {said:?} does not say {cause:?}"
        );
        if let Some(notice) = tab.notices().first().cloned() {
            tab.act(Page::Dismiss(notice));
        }
        self.met.borrow_mut().insert(cause);
    }

    fn deliver(&mut self, who: usize, letter: usize) {
        let Letter {
            sender,
            link,
            facts,
        } = &self.letters[letter];
        let (link, held) = (link.clone(), Facts::of(&self.tabs[who]));
        let side = self.tabs[*sender].by_link().you as usize;
        let is_last_heard = held.moves == facts.moves && held.words[side] == facts.words[side];
        if *sender == who {
            self.expect_refusal(who, &link, "your own link");
        } else if !held.holds(facts) {
            assert!(
                Facts::of(self.tabs[who].visit(&link)).holds(facts),
                "{link} was lost"
            );
        } else if is_last_heard {
            self.expect_refusal(who, &link, "already");
        } else {
            self.expect_refusal(who, &link, "older link");
        }
    }

    fn deliver_latest(&mut self, who: usize) {
        if let Some(latest) = self.letters.iter().rposition(|it| it.sender != who) {
            self.deliver(who, latest);
        }
    }

    fn rewrite(&mut self, who: usize, mut link: String, pick: Index, count: usize) {
        let mut moves = Vec::new();
        for _ in 0..count {
            let mut meddler = Tab::at(&link);
            if try_move(&mut meddler, pick).is_none() {
                return;
            }
            (link, moves) = (meddler.send(), meddler.game().moves());
        }
        let held = Facts::of(&self.tabs[who]);
        let moves_for_you = (held.moves.len()..moves.len()).any(|ply| ply % 2 == who);
        if !moves.starts_with(&held.moves) && !held.moves.starts_with(&moves) {
            self.expect_refusal(who, &link, "history differs");
        } else if moves_for_you && held.outcome.is_none() {
            self.expect_refusal(who, &link, "moves for you");
        }
    }

    fn happen(&mut self, who: usize, event: Event) {
        let link = |pick: Index| pick.get(&self.letters).link.clone();
        let start = "#friend=".len();
        match event {
            Event::Move(pick) => self.made.extend(try_move(&mut self.tabs[who], pick)),
            Event::Draw => drop(self.tabs[who].confirm(Action::Draw)),
            Event::Resign => drop(self.tabs[who].confirm(Action::Resign)),
            Event::Reload => drop(self.tabs[who].reload()),
            Event::OpenLatest => return self.deliver_latest(who),
            Event::OpenAny(pick) => return self.deliver(who, pick.index(self.letters.len())),
            Event::OpenCut(pick, end) => {
                let link = link(pick);
                let cut = &link[..2 + end.index(link.len() - 2)];
                return self.expect_refusal(who, cut, "cut off");
            }
            Event::OpenAltered(pick, at, letter) => {
                let (whole, mut link) = (link(pick), link(pick));
                let at = start + at.index(link.len() - start);
                link.replace_range(at..=at, &letter.to_string());
                // A link that has lost the mark of its end cannot be told from one that was cut.
                let check = link.split_once(".z-").and_then(|it| it.1.get(..8));
                let has_end = check.is_some_and(|it| it.chars().all(char::is_alphanumeric));
                if link != whole {
                    self.expect_refusal(who, &link, if has_end { "altered" } else { "cut off" });
                }
                return;
            }
            Event::OpenRewritten(pick, cell, count) => {
                return self.rewrite(who, link(pick), cell, count);
            }
        }
        self.send(who);
    }
}

#[test]
fn the_two_records_never_differ_silently() {
    let met = RefCell::new(BTreeSet::new());
    let variants = prop::sample::select(&["classic", "nested", "ultimate", "ultimate-count"]);
    let events = prop::collection::vec((0..2_usize, event()), 20..120);
    let config = Config {
        cases: 200,
        max_shrink_iters: 100,
        failure_persistence: None,
        ..Config::default()
    };
    let seeded = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let outcome = TestRunner::new_with_rng(config, seeded).run(
        &(variants, any::<Index>(), events),
        |(variant, first, events)| {
            let mut post = Post {
                tabs: [host(variant), stranger()],
                letters: Vec::new(),
                made: Vec::new(),
                met: &met,
            };
            post.happen(0, Event::Move(first));
            post.tabs[1].visit(&post.letters[0].link);
            for (who, event) in events {
                let before = Facts::of(&post.tabs[who]);
                post.happen(who, event);
                let after = Facts::of(&post.tabs[who]);
                assert!(after.holds(&before) && post.made.starts_with(&after.moves));
                assert!(before.outcome.is_none() || after.outcome.is_some());
            }
            // One link each way is enough, whatever went astray before.
            post.deliver_latest(0);
            post.deliver_latest(1);
            let [one, other] = post.tabs.each_ref().map(Facts::of);
            assert_eq!(one, other);
            assert_eq!(one.moves, post.made);
            let headline = post.tabs[0].panel().headline;
            let endings = ["resigned", "agreement", "in a row"].into_iter();
            met.borrow_mut()
                .extend(endings.filter(|it| headline.contains(it)));
            Ok(())
        },
    );
    outcome.unwrap();
    let kinds = "agreement, already, altered, cut off, history differs, in a row, moves for you, \
                 older link, resigned, your own link";
    assert_eq!(Vec::from_iter(met.take()).join(", "), kinds);
}
