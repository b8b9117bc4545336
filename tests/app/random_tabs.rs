//! Three tabs under random actions, double presses, reloads, late engine replies and storage
//! events in any order. What is stored is checked after every step, as a new tab would find it.

use crate::browser::{Browser, Window};
use crate::tab::{Tab, link, vectors};
use crate::worker::answer;
use ninefold::app::{
    Action, App, Destination, EngineEvent,
    common::{Command, Step},
    screens::{analyse, game, games},
    store::{Counting, Flag, Preference, Record, Seat, Seats, Store, Theme, score},
};
use ninefold::wire::{Answer, Task};
use ninefold::{Board, Cell, Level, Player, Variant};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use std::collections::HashSet;

const SEEDS: u64 = 40;
const STEPS_PER_SEED: usize = 600;

#[derive(Clone, Debug)]
enum Event {
    Act(Action),
    HearOthers,
    Reload,
    ReplaceTab,
}

struct Monkey {
    random: Pcg32,
    links: Vec<String>,
    /// Each tab's answers so far, delivered or not.
    answers: [Vec<Action>; 3],
}

impl Monkey {
    fn pick<T: Clone>(&mut self, options: &[T]) -> Option<T> {
        options.choose(&mut self.random).cloned()
    }

    fn rare_action(&mut self, tab: &Tab) -> Option<Action> {
        let (flag, step) = (
            self.random.random(),
            self.pick(&[Step::First, Step::Back, Step::Forward])?,
        );
        let side = self.pick(&Player::ALL)?;
        let level = self.pick(&[Level::Easy, Level::Best])?;
        let stored = self
            .pick(tab.context.store.games())
            .map(|it| it.key)
            .unwrap_or_default();
        let (link, variant) = (
            self.links.choose(&mut self.random)?.clone(),
            self.pick(Variant::ALL)?,
        );
        let preference = Preference::Flag(self.pick(&Flag::ALL)?, self.random.random_bool(0.3));
        let theme = Preference::Theme(self.pick(&Theme::ALL)?);
        self.pick(&[
            game::Action::Level(side, level).into(),
            game::Action::Side(side).into(),
            game::Action::TwoPeople.into(),
            game::Action::Challenge(Level::Easy).into(),
            game::Action::NewGame.into(),
            game::Action::NextLevel.into(),
            game::Action::Switch(if flag { variant } else { Variant::Classic }).into(),
            game::Action::CountGrids(flag).into(),
            game::Action::Pause(flag).into(),
            game::Action::Review.into(),
            analyse::Action::PlayOn.into(),
            games::Action::Open(stored).into(),
            Command::Step(step).into(),
            Command::ToggleHints.into(),
            Command::Why(None).into(),
            preference.into(),
            theme.into(),
            Action::Address(link + if flag { "&hints=on" } else { "" }),
            EngineEvent::Failed.into(),
            Action::RestartEngine,
        ])
    }

    fn event(&mut self, index: usize, tab: &Tab) -> Option<Event> {
        Some(Event::Act(match self.random.random_range(0..100) {
            0..38 => match self.pick(&tab.panel().board.position.legal_moves()) {
                Some(cell) => Command::Press(cell).into(),
                None => self.pick(&[game::Action::NewGame.into(), Command::Undo.into()])?,
            },
            38..56 => {
                self.answers[index].push(answer(tab.request()?));
                (self.answers[index].last().cloned()).filter(|_| self.random.random_bool(0.8))?
            }
            56..60 => self.answers[index]
                .iter()
                .rev()
                .nth(self.random.random_range(0..3))?
                .clone(),
            60..68 => return Some(Event::HearOthers),
            68..70 => return Some(Event::Reload),
            70 => return Some(Event::ReplaceTab),
            71..74 => Command::Undo.into(),
            74..76 => Command::Redo.into(),
            76..79 => Command::Leave.into(),
            79..84 => Action::Go(Destination::Play),
            84 => tab.context.toast.clone()?.undo?.1.into(),
            _ => self.rare_action(tab)?,
        }))
    }
}

fn stored(browser: &Browser) -> Store {
    App::start(&Window::new(browser), "#games", 0, 0, false)
        .0
        .context
        .store
}

/// All that a finished game is.
type Finished = (u64, Vec<Cell>, Variant, Option<Seats>, Counting);

fn results(store: &Store) -> Vec<Finished> {
    let finished = store.games().iter().filter(|it| it.outcome().is_some());
    finished
        .map(|it| {
            (
                it.key.id,
                it.moves(),
                it.variant(),
                it.players(),
                it.counting,
            )
        })
        .collect()
}

/// The preferences that `event` may change.
fn asked_for(event: &Event) -> &'static [&'static str] {
    match event {
        Event::Act(Action::Prefer(Preference::Theme(_))) => &["theme"],
        Event::Act(Action::Prefer(Preference::Flag(flag, _))) => match flag {
            Flag::Hints => &["hints"],
            Flag::Confirm => &["confirm"],
            Flag::CountGrids => &["count_grids"],
            _ => &["winner_starts", "swap_after_draw", "shortcuts", "sounds"],
        },
        Event::Act(Action::Command(Command::ToggleHints)) => &["hints"],
        Event::Act(Action::Game(game::Action::CountGrids(_))) => &["count_grids"],
        Event::Act(Action::Game(
            game::Action::Level(..)
            | game::Action::Side(_)
            | game::Action::TwoPeople
            | game::Action::Challenge(_)
            | game::Action::NextLevel,
        )) => &["seats.classic", "seats.nested", "seats.ultimate"],
        _ => &[],
    }
}

/// Each move that a level has really made, with the moves before it.
type Ledger = HashSet<(Vec<Cell>, Level)>;

fn note_level_move(tab: &Tab, event: &Event, ledger: &mut Ledger) {
    if let Event::Act(Action::Engine(EngineEvent::Answered {
        id,
        answer: Answer::Move(cell),
    })) = event
        && let Some(request) = tab.request().filter(|it| it.id == *id)
        && let Task::Choose {
            level, position, ..
        } = request.task
    {
        assert_eq!(position, tab.game.record().position());
        ledger.insert(([tab.game.record().moves(), vec![*cell]].concat(), level));
    }
}

fn assert_truly_credited(record: &Record, ledger: &Ledger) {
    let moves = record.moves();
    for ply in 0..moves.len() {
        let side = record.position_at(ply).turn();
        if let Some(Seat::Computer(level)) = record.credit(side) {
            assert!(
                ledger.contains(&(moves[..=ply].to_vec(), level)),
                "{}",
                record.text()
            );
        }
    }
}

/// The sum of every score.
fn points(store: &Store) -> u64 {
    let seats = || {
        Level::LADDER
            .iter()
            .map(|&it| Seat::Computer(it))
            .chain([Seat::Person])
    };
    let pairings = seats().flat_map(|x| seats().map(move |o| Seats { x, o }));
    let scores =
        pairings.flat_map(|seats| Variant::ALL.iter().map(move |&it| score(store, it, seats)));
    scores.map(|it| it.x + it.o + it.draws).sum()
}

#[derive(Debug, Default)]
struct Seen {
    finished: usize,
    by_levels: usize,
    forks: usize,
}

fn run(seed: u64, links: &[String], seen: &mut Seen) {
    let mut monkey = Monkey {
        random: Pcg32::seed_from_u64(seed),
        links: links.to_vec(),
        answers: Default::default(),
    };
    let browser = Browser::default();
    let mut tabs = [(); 3].map(|()| Tab::open(&browser, ""));
    let (mut ledger, mut ended, mut before) = (Ledger::new(), HashSet::new(), stored(&browser));
    let mut last = (0, Event::HearOthers);
    for step in 0..STEPS_PER_SEED {
        let index = if monkey.random.random_bool(0.7) {
            last.0
        } else {
            monkey.random.random_range(0..3)
        };
        let is_double = monkey.random.random_bool(0.08);
        let fresh = monkey
            .event(index, &tabs[index])
            .map(|event| (index, event));
        last = fresh.filter(|_| !is_double).unwrap_or(last);
        let (tab, event) = (&mut tabs[last.0], &last.1);
        let place = format!("seed {seed}, step {step}: {event:?}");
        note_level_move(tab, event, &mut ledger);
        match event {
            Event::Act(action) => _ = tab.act(action.clone()),
            Event::HearOthers => _ = tab.refresh(),
            Event::Reload => assert_eq!(tab.refresh().moves(), tab.reload().moves(), "{place}"),
            Event::ReplaceTab => *tab = tab.beside(),
        }
        if matches!(event, Event::Reload | Event::ReplaceTab) {
            // A page's worker goes with it.
            monkey.answers[last.0].clear();
        }
        if tab.game.record().outcome().is_some() {
            ended.insert((tab.game.record().key.id, tab.game.record().moves()));
        }

        let after = stored(&browser);
        let (old, new) = (results(&before), results(&after));
        assert!(old.iter().all(|it| new.contains(it)), "{place}");
        let games: HashSet<_> = new.iter().map(|it| (it.0, it.1.clone())).collect();
        assert!(
            games.len() == new.len() && games.is_subset(&ended),
            "{place}"
        );
        if new != old {
            let scored = new
                .iter()
                .filter(|it| it.3.is_some() && it.4 == Counting::Scored);
            assert_eq!(points(&after), scored.count() as u64, "{place}");
            after
                .games()
                .iter()
                .for_each(|it| assert_truly_credited(it, &ledger));
        }
        for (key, text) in after.with_prefix("pref.") {
            let is_asked = asked_for(event).contains(&&key["pref.".len()..]);
            assert!(is_asked || before.get(key) == Some(text), "{key}, {place}");
        }
        before = after;
    }
    let ids: HashSet<_> = before.games().iter().map(|it| it.key.id).collect();
    let has_level = |it: &&std::rc::Rc<Record>| {
        Player::ALL
            .iter()
            .any(|&side| it.credit(side) != Some(Seat::Person))
    };
    seen.finished += results(&before).len();
    seen.by_levels += before.games().iter().filter(has_level).count();
    seen.forks += before.games().len() - ids.len();
    for tab in &mut tabs {
        assert_eq!(
            tab.refresh().context.store.games().len(),
            stored(&browser).games().len()
        );
    }
}

#[test]
fn no_result_is_lost_changed_counted_twice_or_miscredited_and_no_preference_changes_unasked() {
    let late_games = vectors("endgames")
        .into_iter()
        .filter(|it| it[2].len() == 1);
    let links: Vec<_> = late_games
        .chain(vectors("games"))
        .map(|row| link(&row[0], &row[1]))
        .collect();
    let mut seen = Seen::default();
    (0..SEEDS).for_each(|seed| run(seed, &links, &mut seen));
    let Seen {
        finished,
        by_levels,
        forks,
    } = seen;
    assert!(finished > 200 && by_levels > 50 && forks > 10, "{seen:?}");
}
