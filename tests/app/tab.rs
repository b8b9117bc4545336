//! One open page. It carries out effects as `web` does.

use crate::{
    browser::{Browser, Window},
    worker::answer,
};
use ninefold::app::{
    Action, App,
    common::{BoardPanel, CellView, Command, Effect},
    screens::{
        analyse::AnalyseView,
        game::{self, GameView},
    },
    storage,
    store::{Flag, Load, Preference},
};
use ninefold::{Board, Cell, Level, Player};
use std::ops::Deref;

pub const ADDRESS: &str = "https://example.org/ninefold/";
pub const X_WINS: &str = "11 21 12 22 13";
pub const DRAWN: &str = "22 11 12 32 21 23 13 31 33";

pub fn cell(name: &str) -> Cell {
    let number: usize = name.parse().unwrap();
    Cell::new(number / 10 - 1, number % 10 - 1).unwrap()
}

pub fn names(cells: &[Cell]) -> String {
    let names: Vec<_> = cells.iter().map(Cell::to_string).collect();
    names.join(" ")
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

pub struct Tab {
    pub app: App,
    pub window: Window,
    /// Every effect so far but those on storage.
    pub effects: Vec<Effect>,
}

impl Deref for Tab {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl Tab {
    /// The first tab of a new browser.
    pub fn new() -> Self {
        Self::open(&Browser::default(), "")
    }

    pub fn at(address: &str) -> Self {
        let tab = Self::open(&Browser::default(), address);
        assert_eq!(tab.notices(), []);
        tab
    }

    pub fn open(browser: &Browser, address: &str) -> Self {
        Self::start(Window::new(browser), address)
    }

    pub fn start(window: Window, address: &str) -> Self {
        let now = window.browser.now();
        let (app, first) = App::start(&window, address, now, now, window.browser.has_relay.get());
        let effects = Vec::new();
        let mut tab = Self {
            app,
            window,
            effects,
        };
        tab.carry_out(first);
        tab.catch_up();
        tab
    }

    pub fn browser(&self) -> &Browser {
        &self.window.browser
    }

    /// Another tab of this browser.
    pub fn beside(&self) -> Self {
        Self::open(self.browser(), "")
    }

    pub fn reload(&mut self) -> &mut Self {
        *self = Self::start(self.window.clone(), &self.address());
        self
    }

    /// What a storage event does.
    pub fn refresh(&mut self) -> &mut Self {
        let effects = self
            .app
            .refresh(&self.window, Load::Batch, self.window.browser.now());
        self.carry_out(effects)
    }

    /// Does one slice of what keeps the page busy.
    pub fn carry_on(&mut self) -> &mut Self {
        let effects = self.app.carry_on(&self.window, self.window.browser.now());
        self.carry_out(effects)
    }

    /// Reads the older games, or restores a backup, to the end.
    pub fn catch_up(&mut self) -> &mut Self {
        while self.is_busy() {
            self.carry_on();
        }
        self
    }

    pub fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        let effects = self.app.update(action.into(), self.window.browser.now());
        self.carry_out(effects)
    }

    /// As in the page, every effect is carried out before any answer is heard.
    pub fn carry_out(&mut self, effects: Vec<Effect>) -> &mut Self {
        let mut answers = Vec::new();
        for effect in effects {
            match effect {
                Effect::Save(save) => answers.push(Action::Saved(save.carry_out(&self.window))),
                Effect::SaveView { screen, text } => {
                    storage::save_view(&self.window, screen, &text)
                }
                Effect::Fetch(name) => {
                    let path = format!("{}/assets/{name}", env!("CARGO_MANIFEST_DIR"));
                    answers.push(Action::Fetched(name, std::fs::read_to_string(path).ok()));
                }
                other => self.effects.push(other),
            }
        }
        for answer in answers {
            self.act(answer);
        }
        self
    }

    pub fn visit(&mut self, address: &str) -> &mut Self {
        self.act(Action::Address(address.to_owned()))
    }

    pub fn press(&mut self, cells: &str) -> &mut Self {
        for name in cells.split_whitespace() {
            self.act(Command::Press(cell(name)));
        }
        self
    }

    /// Presses the toast's button.
    pub fn undo_toast(&mut self) -> &mut Self {
        let (_, request) = self.context.toast.clone().unwrap().undo.unwrap();
        self.act(request)
    }

    pub fn set(&mut self, flag: Flag, on: bool) -> &mut Self {
        self.act(Preference::Flag(flag, on))
    }

    pub fn seat(&mut self, player: Player, level: Level) -> &mut Self {
        self.act(game::Action::Level(player, level))
    }

    /// Seats two computers of this level, and starts them.
    pub fn watch(&mut self, level: Level) -> &mut Self {
        self.seat(Player::X, level).seat(Player::O, level);
        self.act(game::Action::Pause(false))
    }

    /// Plays the first legal cell until the game ends.
    pub fn play_badly(&mut self) -> &mut Self {
        while let Some(&cell) = self.settle().game.record().position().legal_moves().first() {
            self.act(Command::Press(cell));
        }
        self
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

    pub fn view(&self) -> GameView {
        self.game.view(&self.context, ADDRESS)
    }

    pub fn analyse_view(&self) -> AnalyseView {
        self.analyse.view(&self.context)
    }

    /// That of the place on show, or else Play's.
    pub fn panel(&self) -> BoardPanel {
        self.board_panel().unwrap_or_else(|| self.view().panel)
    }

    /// The moves on Play's board.
    pub fn moves(&self) -> String {
        names(&self.game.record().moves())
    }

    /// The moves of each stored game, oldest first.
    pub fn stored(&self) -> Vec<String> {
        let games = self.context.store.games().iter();
        games.map(|it| names(&it.moves())).collect()
    }

    /// The cells that pass `test`, as "11 12".
    pub fn cells_where(&self, test: impl Fn(&CellView) -> bool) -> String {
        let cells = self.panel().board.cells().into_iter().filter(test);
        names(&cells.map(|it| it.cell).collect::<Vec<_>>())
    }

    /// The hints on the board, as the vectors write them: "11:W3 12:D6".
    pub fn hints(&self) -> String {
        let written = |it: CellView| Some(format!("{}:{}", it.cell, it.hint?.verdict));
        let cells = self.panel().board.cells().into_iter();
        cells.filter_map(written).collect::<Vec<_>>().join(" ")
    }

    /// Wins for X, wins for O, and draws.
    pub fn tally(&self) -> [u64; 3] {
        let score = self.view().score.unwrap();
        [score.x, score.o, score.draws]
    }
}
