//! One open page, with the real engine in place of the worker.

use ninefold::app::{Action, App, Change, Documents, Flag, Seat, view::CellView};
use ninefold::wire::{Answer, Request, Task};
use ninefold::{Board, Cell, Engine, Level, Limits, Player, notation};
use std::{cell::RefCell, ops::Deref};

/// Positions with no more open cells than this are solved. The rest get a glance.
pub const SOLVED_UP_TO: usize = 18;
const GLANCE: Limits = Limits::nodes(1_000);
pub const NOW: u32 = 1_700_000_000;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new());
}

pub fn cell(name: &str) -> Cell {
    let number: usize = name.parse().unwrap();
    Cell::new(number / 10 - 1, number % 10 - 1).unwrap()
}

/// The rows of a file in `tests/vectors`, without its header.
pub fn vectors(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/tests/vectors/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let fields = |row: &str| row.split('\t').map(str::to_owned).collect();
    text.lines().skip(1).map(fields).collect()
}

pub fn link(variant: &str, moves: &str) -> String {
    let moves = moves.replace(' ', "-");
    format!("#variant={variant}&first=x&moves={moves}")
}

/// The worker's last answer to `request`, with node budgets in place of its clock.
pub fn answer(request: &Request) -> Action {
    let limits = |position: &ninefold::Position| match position.open_cells().len() {
        ..=SOLVED_UP_TO => Limits::NONE,
        _ => GLANCE,
    };
    let answer = ENGINE.with_borrow_mut(|engine| match &request.task {
        Task::Analyze { position, .. } => Answer::Hints {
            hints: engine.analyze(position, limits(position)),
            done: true,
        },
        Task::Choose {
            position,
            level,
            seed,
            ..
        } => Answer::Move(
            engine
                .choose(position, *level, u64::from(*seed), GLANCE)
                .unwrap(),
        ),
        Task::Explain { position, cell } => {
            Answer::Line(engine.explain(position, *cell, limits(position)).unwrap())
        }
        task => panic!("the page has no use for {task:?}"),
    });
    let id = request.id;
    Action::Answered { id, answer }
}

#[derive(Clone)]
pub struct Tab(App);

impl Deref for Tab {
    type Target = App;

    fn deref(&self) -> &App {
        &self.0
    }
}

impl Tab {
    pub fn new() -> Self {
        Self::over(None, 1)
    }

    /// A new tab that finds `shared` in storage.
    pub fn over(shared: Option<String>, seed: u32) -> Self {
        Self(App::start(&Documents { shared, tab: None }, seed, NOW))
    }

    /// This tab after a reload, with `shared` in storage.
    pub fn reloaded_over(&self, shared: Option<String>) -> Self {
        let tab = Some(self.save().tab);
        Self(App::start(&Documents { shared, tab }, 77, NOW))
    }

    pub fn reloaded(&self) -> Self {
        self.reloaded_over(self.save().shared)
    }

    pub fn at(link: &str) -> Self {
        let mut tab = Self::new();
        tab.act(Action::OpenLink(link.to_owned()));
        assert_eq!(tab.notices(), []);
        tab
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        self.0 = self.0.reduce(action, NOW);
        self
    }

    pub fn press(&mut self, cells: &str) -> &mut Self {
        for name in cells.split_whitespace() {
            self.act(Action::Press(cell(name)));
        }
        self
    }

    pub fn change(&mut self, change: Change) -> &mut Self {
        self.act(Action::Configure(change))
    }

    pub fn set(&mut self, flag: Flag, on: bool) -> &mut Self {
        if self.settings().is_on(flag) != on {
            self.change(Change::Toggle(flag));
        }
        self
    }

    pub fn seat(&mut self, player: Player, level: Level) -> &mut Self {
        self.change(Change::Seat(player, Seat::Computer(level)))
    }

    pub fn answer_once(&mut self) -> &mut Self {
        let reply = answer(self.request().expect("a request"));
        self.act(reply)
    }

    /// Answers until nothing more is asked.
    pub fn settle(&mut self) -> &mut Self {
        while self.request().is_some() {
            self.answer_once();
        }
        self
    }

    pub fn moves(&self) -> String {
        notation::moves(self.game())
    }

    pub fn shown_moves(&self) -> String {
        notation::moves(self.shown())
    }

    /// The cells that pass `test`, as "11 12".
    pub fn cells_where(&self, test: impl Fn(&CellView) -> bool) -> String {
        let cells = self.board_view().cells.into_iter().filter(test);
        let names: Vec<_> = cells.map(|it| it.cell.to_string()).collect();
        names.join(" ")
    }

    /// The hints on the board, as the vectors write them: "11:W3 12:D6".
    pub fn hints(&self) -> String {
        let written = |it: &CellView| Some(format!("{}:{}", it.cell, it.hint?.verdict));
        let hints: Vec<_> = self.board_view().cells.iter().filter_map(written).collect();
        hints.join(" ")
    }

    /// Wins for X, wins for O, and draws.
    pub fn tally(&self) -> [u32; 3] {
        [self.score().x, self.score().o, self.score().draws]
    }
}

pub const X_WINS: &str = "11 21 12 22 13";
pub const DRAWN: &str = "22 11 12 32 21 23 13 31 33";
