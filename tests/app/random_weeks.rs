//! Some weeks of one person's use of three tabs, any of which may be behind the others: games,
//! studies, reviews and puzzles, with reloads, full storage, damage, backups and restores.
//! After every deed, a new tab must find all that the person has made and not deleted.

use crate::browser::Browser;
use crate::puzzles::shipped;
use crate::restoring::{backup, restore};
use crate::studies::paste;
use crate::tab::{Tab, cell};
use ninefold::app::{
    Action, Destination, Notice,
    common::{Command, ratings::Ratings},
    screens::{analyse, game, games, puzzles},
    shared_key,
    store::{Counting, Kind, PuzzleResult, Record, Score, Seats, Study, score},
};
use ninefold::coach::{Goal, Puzzle};
use ninefold::{Board, Cell, Level, Player, Variant};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use std::collections::{BTreeMap, BTreeSet};

const SEEDS: u64 = 12;
const DEEDS_PER_SEED: usize = 160;
const DAY: u64 = 24 * 3_600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Deed {
    PlayClassic,
    PlayRated,
    Review,
    BeginStudy,
    ReviseStudy,
    SolvePuzzle,
    GiveUpPuzzle,
    SolveDaily,
    Sleep,
    Reload,
    HearOthers,
    FillStorage,
    MakeRoom,
    DeleteGame,
    DeleteStudy,
    BackUp,
    RestoreEarlier,
    DamageAndRepair,
    MoveHouse,
}

/// Each with how often it is tried.
const DEEDS: [(Deed, u32); 19] = [
    (Deed::PlayClassic, 12),
    (Deed::PlayRated, 8),
    (Deed::Review, 3),
    (Deed::BeginStudy, 3),
    (Deed::ReviseStudy, 6),
    (Deed::SolvePuzzle, 3),
    (Deed::GiveUpPuzzle, 2),
    (Deed::SolveDaily, 8),
    (Deed::Sleep, 4),
    (Deed::Reload, 6),
    (Deed::HearOthers, 6),
    (Deed::FillStorage, 2),
    (Deed::MakeRoom, 8),
    (Deed::DeleteGame, 1),
    (Deed::DeleteStudy, 1),
    (Deed::BackUp, 4),
    (Deed::RestoreEarlier, 4),
    (Deed::DamageAndRepair, 3),
    (Deed::MoveHouse, 2),
];

/// A finished game's id and moves.
type Finished = (u64, Vec<Cell>);

fn finished(record: &Record) -> Option<Finished> {
    record.outcome().map(|_| (record.key.id, record.moves()))
}

/// Each change to a study adds a word of its own to the comment on its first move.
fn words(study: &Study) -> Vec<String> {
    let comment = study.tree.node(&[cell("11")]).unwrap().comment().unwrap();
    comment.split(' ').map(str::to_owned).collect()
}

/// What a new tab finds.
#[derive(Debug, PartialEq)]
struct Belongings {
    games: BTreeMap<Finished, Counting>,
    scores: [Score; 2],
    rating_history: Vec<u16>,
    words: BTreeSet<String>,
    puzzles: BTreeMap<String, PuzzleResult>,
    puzzle_rating: u16,
    streak: usize,
    rows: Vec<games::Row>,
}

impl Belongings {
    /// It looks at a copy of storage, so that looking repairs nothing.
    fn in_browser(browser: &Browser) -> Self {
        let copy = Browser::default();
        copy.set_clock(browser.now());
        copy.storage.replace(browser.storage.borrow().clone());
        let tab = Tab::open(&copy, "#puzzles");
        let (store, view) = (&tab.context.store, tab.puzzle_view());
        let against = Seats::against(Level::One, Player::X);
        let ratings = Ratings::default();
        let history = ratings.history(store, Variant::Ultimate).unwrap();
        let games = store.games().iter();
        let results = store.puzzle_results().into_iter();
        Self {
            games: (games.filter_map(|it| Some((finished(it)?, it.counting)))).collect(),
            scores: [
                score(store, Variant::Classic, Seats::default()),
                score(store, Variant::Ultimate, against),
            ],
            rating_history: history.iter().map(|it| it.after.points()).collect(),
            words: store.studies().iter().flat_map(|it| words(it)).collect(),
            puzzles: results.map(|(id, it)| (id.to_owned(), it)).collect(),
            puzzle_rating: view.rating.points(),
            streak: view.daily.streak,
            rows: tab.games.view(&tab.context).rows,
        }
    }
}

/// What the person knows that they have made.
#[derive(Default)]
struct Memory {
    games: BTreeSet<Finished>,
    words: BTreeSet<String>,
    puzzles: BTreeSet<String>,
    days_solved: BTreeSet<u64>,
    today: u64,
}

impl Memory {
    fn streak(&self) -> usize {
        let is_solved = |day: &u64| self.days_solved.contains(day);
        let earlier = (0..self.today).rev().take_while(is_solved).count();
        earlier + usize::from(is_solved(&self.today))
    }
}

struct Life {
    random: Pcg32,
    browser: Browser,
    memory: Memory,
    /// Each file, with the finished games in it.
    backups: Vec<(String, BTreeSet<Finished>)>,
}

impl Life {
    /// `None` if the deed cannot be done just now.
    fn carry_out(&mut self, deed: Deed, tab: &mut Tab, catalogue: &[Puzzle]) -> Option<()> {
        let has_room = (!self.browser.is_full.get()).then_some(());
        match deed {
            Deed::PlayClassic => self.play(tab, Variant::Classic, game::Action::TwoPeople, 9),
            Deed::PlayRated => {
                self.play(
                    tab,
                    Variant::Ultimate,
                    game::Action::Challenge(Level::One),
                    50,
                );
            }
            Deed::Review => {
                tab.game.record().outcome()?;
                tab.act(game::Action::Review).settle();
            }
            Deed::BeginStudy => {
                let text = format!("11 {{{}}}", self.new_word());
                tab.visit("#analyse").act(paste(&text, Variant::Classic));
            }
            Deed::ReviseStudy => {
                let study = tab
                    .context
                    .store
                    .studies()
                    .choose(&mut self.random)?
                    .clone();
                let comment = format!("{} {}", words(&study).join(" "), self.new_word());
                tab.act(games::Action::OpenStudy(study.id))
                    .act(analyse::Action::Show(vec![cell("11")]))
                    .act(analyse::Action::Comment(comment));
            }
            Deed::SolvePuzzle | Deed::GiveUpPuzzle => {
                let id = &catalogue.choose(&mut self.random)?.id;
                self.memory.puzzles.insert(id.clone()).then_some(())?;
                tab.visit(&format!("#puzzle={id}"));
                match deed {
                    Deed::SolvePuzzle => tab.solve(),
                    _ => tab.act(puzzles::Action::Reveal),
                };
            }
            Deed::SolveDaily => {
                let today = self.memory.today;
                self.memory.days_solved.insert(today).then_some(())?;
                tab.visit("#puzzles").act(puzzles::Action::Daily).solve();
                self.memory.puzzles.insert(tab.puzzle().id);
            }
            Deed::Sleep => {
                self.browser.wait(DAY);
                self.memory.today += 1;
            }
            Deed::Reload => _ = tab.reload(),
            Deed::HearOthers => _ = tab.refresh(),
            Deed::FillStorage => has_room.map(|()| self.browser.is_full.set(true))?,
            Deed::MakeRoom => self.browser.is_full.take().then_some(())?,
            Deed::DeleteGame => {
                let game = tab.context.store.games().choose(&mut self.random)?.clone();
                self.memory.games.remove(&finished(&game)?);
                tab.act(games::Action::Delete(game.key));
            }
            Deed::DeleteStudy => {
                let study = tab
                    .context
                    .store
                    .studies()
                    .choose(&mut self.random)?
                    .clone();
                (self.memory.words).retain(|word| !words(&study).contains(word));
                tab.act(games::Action::DeleteStudy(study.id));
            }
            Deed::BackUp => {
                let file = backup(tab);
                let games = tab.context.store.games().iter();
                (self.backups).push((file, games.filter_map(|it| finished(it)).collect()));
            }
            Deed::RestoreEarlier => has_room.and_then(|()| self.restore_earlier(tab))?,
            Deed::DamageAndRepair => has_room.and_then(|()| self.damage_and_repair(tab))?,
            Deed::MoveHouse => has_room.map(|()| self.move_house(tab))?,
        }
        Some(())
    }

    fn new_word(&mut self) -> String {
        let word = format!("w{:x}", self.random.random::<u32>());
        self.memory.words.insert(word.clone());
        word
    }

    /// Makes up to `most` moves, so many games are left half played.
    fn play(&mut self, tab: &mut Tab, variant: Variant, set_up: game::Action, most: usize) {
        tab.act(Action::Go(Destination::Play))
            .act(game::Action::Switch(variant))
            .act(set_up);
        for _ in 0..self.random.random_range(1..=most) {
            let moves = tab.settle().game.record().position().legal_moves();
            if let Some(&cell) = moves.choose(&mut self.random) {
                tab.act(Command::Press(cell)).settle();
            }
        }
        self.memory.games.extend(finished(tab.game.record()));
    }

    /// Only a game that was deleted since may come back, and change a score or rating.
    fn restore_earlier(&mut self, tab: &mut Tab) -> Option<()> {
        let (file, filed) = self.backups.choose(&mut self.random)?;
        let before = Belongings::in_browser(&self.browser);
        restore(tab.refresh(), file);
        let after = Belongings::in_browser(&self.browser);
        if filed.is_subset(&self.memory.games) {
            assert_eq!(after.games, before.games);
        }
        assert_eq!(
            (&after.puzzles, after.streak),
            (&before.puzzles, before.streak)
        );
        let returned = filed.iter().filter(|it| after.games.contains_key(it));
        self.memory.games.extend(returned.cloned());
        Some(())
    }

    fn damage_and_repair(&mut self, tab: &mut Tab) -> Option<()> {
        let file = backup(tab.refresh());
        let before = Belongings::in_browser(&self.browser);
        let items = tab.context.store.with_prefix("");
        let items = Vec::from_iter(items.filter(|it| Kind::of(it.0) != Kind::Marker));
        let (key, _) = items.choose(&mut self.random)?;
        self.browser.set(&shared_key(key), Some("?"));
        assert!(tab.reload().notices().contains(&Notice::Damaged));
        restore(tab, &file);
        assert_eq!(tab.notices(), []);
        assert_eq!(Belongings::in_browser(&self.browser), before);
        Some(())
    }

    fn move_house(&self, tab: &mut Tab) {
        let empty = Browser::default();
        empty.set_clock(self.browser.now());
        restore(&mut Tab::open(&empty, ""), &backup(tab.refresh()));
        assert_eq!(
            Belongings::in_browser(&empty),
            Belongings::in_browser(&self.browser)
        );
    }

    /// While storage is full, the latest work waits in the tabs that did it.
    fn check(&self, before: &Belongings, after: &Belongings) {
        let memory = &self.memory;
        for (game, counting) in before.games.iter().filter(|it| memory.games.contains(it.0)) {
            assert_eq!(after.games.get(game), Some(counting));
        }
        let mut stored_words = before.words.intersection(&memory.words);
        assert!(stored_words.all(|word| after.words.contains(word)));
        for (id, result) in &before.puzzles {
            assert_eq!(after.puzzles.get(id), Some(result));
        }

        let points: u64 = after.scores.iter().map(|it| it.x + it.o + it.draws).sum();
        let scored = after.games.values().filter(|it| **it == Counting::Scored);
        assert_eq!(points, scored.count() as u64);
        if after.games == before.games {
            assert_eq!(after.scores, before.scores);
            assert_eq!(after.rating_history, before.rating_history);
        }
        if after.puzzles == before.puzzles {
            assert_eq!(after.puzzle_rating, before.puzzle_rating);
        }

        if !self.browser.is_full.get() {
            assert_eq!(
                BTreeSet::from_iter(after.games.keys().cloned()),
                memory.games
            );
            assert!(after.words.is_superset(&memory.words));
            assert!(after.puzzles.keys().eq(&memory.puzzles));
            assert_eq!(after.streak, memory.streak());
        }
    }
}

#[test]
fn nothing_is_lost_or_changed_except_by_its_owners_deletion() {
    let mut catalogue = shipped();
    catalogue.retain(|it| it.variant == Variant::Nested && matches!(it.goal, Goal::WinIn(_)));
    let mut done = BTreeMap::<Deed, usize>::new();
    let (mut rated, mut longest_streak, mut unsaved) = (0, 0, 0);
    for seed in 0..SEEDS {
        let mut life = Life {
            random: Pcg32::seed_from_u64(seed),
            browser: Browser::default(),
            memory: Memory::default(),
            backups: Vec::new(),
        };
        let mut tabs = [(); 3].map(|()| Tab::open(&life.browser, ""));
        let mut before = Belongings::in_browser(&life.browser);
        for _ in 0..DEEDS_PER_SEED {
            let (deed, _) = *DEEDS.choose_weighted(&mut life.random, |it| it.1).unwrap();
            let index = life.random.random_range(0..tabs.len());
            // The test's output is shown if it fails.
            println!("seed {seed}, tab {index}: {deed:?}");
            if life.carry_out(deed, &mut tabs[index], &catalogue).is_none() {
                continue;
            }
            if deed == Deed::MakeRoom {
                for tab in &mut tabs {
                    unsaved += usize::from(tab.context.store.has_failed_writes());
                    assert_eq!(tab.refresh().notices(), []);
                }
            }
            let after = Belongings::in_browser(&life.browser);
            life.check(&before, &after);
            *done.entry(deed).or_default() += 1;
            longest_streak = longest_streak.max(after.streak);
            before = after;
        }
        rated += before.rating_history.len();
    }
    assert!(DEEDS.iter().all(|it| done[&it.0] >= 5), "{done:?}");
    let reached = [rated, longest_streak, unsaved];
    assert!(
        rated > 30 && longest_streak > 3 && unsaved > 20,
        "{reached:?}"
    );
}
