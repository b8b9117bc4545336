//! Thousands of random actions, with late and duplicate answers among them.

use crate::tab::{Tab, answer, link, vectors};
use ninefold::app::{Action, Change, Flag, Seat, Step, Theme};
use ninefold::wire::Task;
use ninefold::{Board, Cell, Game, Player, Variant, notation};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

const SEEDS: u64 = 20;
const ACTIONS_PER_SEED: usize = 1_000;

struct Monkey {
    random: Pcg32,
    links: Vec<String>,
    /// Every answer so far, delivered or not.
    answers: Vec<Action>,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, options: &[T]) -> Option<T> {
        options.choose(&mut self.random).cloned()
    }

    fn change(&mut self) -> Option<Change> {
        let seats: Vec<_> = Seat::all().chain([Seat::Person; 5]).collect();
        let player = self.pick(&Player::ALL)?;
        let flags = [
            Flag::Confirm,
            Flag::WinnerStarts,
            Flag::SwapAfterDraw,
            Flag::Shortcuts,
        ];
        Some(match self.random.random_range(0..10) {
            0..3 => Change::Seat(player, self.pick(&seats)?),
            3..5 => Change::Toggle(Flag::Hints),
            5 => Change::HintsFor(self.pick(&[Some(player), None])?),
            6..9 => Change::Toggle(self.pick(&flags)?),
            _ => Change::Theme(self.pick(&Theme::ALL)?),
        })
    }

    fn action(&mut self, tab: &Tab) -> Option<Action> {
        let (ply, flag) = (self.random.random_range(0..70), self.random.random());
        let any_cell = Cell::new(self.random.random_range(0..9), ply % 9)?;
        let legal = self.pick(&tab.position().legal_moves());
        Some(match self.random.random_range(0..100) {
            0..25 => Action::Press(legal?),
            25..28 => Action::Press(any_cell),
            28..52 => {
                self.answers.push(answer(tab.request()?));
                (self.answers.last().cloned()).filter(|_| self.random.random_bool(0.8))?
            }
            52..58 => self.answers.iter().rev().nth(ply % 4)?.clone(),
            58..61 => Action::Undo,
            61..64 => Action::Redo,
            64..70 => Action::Configure(self.change()?),
            70..74 => {
                Action::Step(self.pick(&[Step::First, Step::Back, Step::Forward, Step::Last])?)
            }
            74..80 => Action::Leave,
            80..83 => Action::Why(legal.filter(|_| flag)),
            83..86 => Action::Review,
            86 => Action::OpenLink(self.links.choose(&mut self.random)?.clone()),
            87 => Action::Reopen(self.pick(&tab.recent_games())?.id),
            88 => Action::Switch(self.pick(Variant::ALL)?),
            89..91 => Action::TabHidden(self.random.random_bool(0.1)),
            _ => self.pick(&[
                Action::NewGame,
                Action::ToggleCountGrids,
                Action::Pause(flag),
                Action::ResetScore,
                Action::ThinkLonger,
                Action::ShowPlayed(ply),
                Action::ShowExplored(ply),
                Action::PlayOn,
                Action::CloseReview,
                Action::Retry(ply),
                Action::Paste(format!("{any_cell} 22 11")),
                Action::EngineFailed,
                Action::RestartEngine,
                Action::Saved(flag),
                Action::StorageChanged(tab.save().shared?),
            ])?,
        })
    }
}

fn assert_legal(tab: &Tab) {
    for game in [tab.game(), tab.shown()] {
        assert_eq!(
            notation::link(game, false).parse::<Game>().as_ref(),
            Ok(game)
        );
    }
    assert_eq!(tab.shown().beginning(), tab.game().beginning());
    let hinted = tab.cells_where(|it| it.hint.is_some());
    assert!(hinted.is_empty() || hinted == tab.cells_where(|it| it.legal));
    if let Some(Task::Choose {
        position, level, ..
    }) = tab.request().map(|it| &it.task)
    {
        assert_eq!(position, tab.game().board());
        assert_eq!(
            tab.settings().seats.of(position.turn()).level(),
            Some(*level)
        );
    }
    let list = tab.move_list();
    let current = list
        .played
        .iter()
        .chain(&list.explored)
        .filter(|it| it.current);
    assert!(current.map(|it| it.cell).eq(tab.shown().last_move()));
    assert!(!tab.status().message.is_empty());
    assert_eq!(tab.review_view().is_some(), tab.is_reviewing());
}

fn assert_survives_a_reload(tab: &Tab) {
    for again in [tab.reloaded(), Tab::over(tab.save().shared, 5)] {
        assert_eq!(again.notices(), []);
        assert_eq!(
            (again.game(), again.settings()),
            (tab.game(), tab.settings())
        );
        assert_eq!(
            (again.score(), again.recent_games()),
            (tab.score(), tab.recent_games())
        );
        assert_eq!(again.save(), tab.save());
    }
}

#[test]
fn the_state_stays_legal_and_survives_a_reload() {
    let late_games = vectors("endgames").into_iter().chain(vectors("games"));
    let links: Vec<_> = late_games.map(|row| link(&row[0], &row[1])).collect();
    let (mut finished, mut dropped) = (0, 0);
    for seed in 0..SEEDS {
        let mut monkey = Monkey {
            random: Pcg32::seed_from_u64(seed),
            links: links.clone(),
            answers: Vec::new(),
        };
        let mut tab = Tab::new();
        for _ in 0..ACTIONS_PER_SEED {
            let Some(action) = monkey.action(&tab) else {
                continue;
            };
            let before = tab.clone();
            let awaited = before.request().map(|request| request.id);
            let stale = matches!(action, Action::Answered { id, .. } if Some(id) != awaited);
            assert_legal(tab.act(action));
            if stale {
                assert_eq!(tab.board_view(), before.board_view(), "seed {seed}");
                dropped += 1;
            }
            if tab.revision() == before.revision() {
                assert_eq!(tab.save(), before.save(), "unsaved change, seed {seed}");
            } else {
                assert_survives_a_reload(&tab);
            }
            finished += usize::from(tab.score() != before.score());
        }
    }
    assert!(finished > 100 && dropped > 500, "{finished}, {dropped}");
}
