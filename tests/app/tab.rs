//! One open page. It carries out effects as `web` does.

use crate::{browser::Browser, worker::answer};
use ninefold::app::{
    Action, App, Destination, Storage,
    common::{CellView, Command, Effect, Scene},
    play::{self, PlayView},
    shared_key,
    store::{Flag, Preference, Reading, Seat, Seats},
    tab_key,
};
use ninefold::{Cell, Level, Player};
use std::{collections::BTreeMap, ops::Deref};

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

/// Storage as one tab sees it.
#[derive(Clone)]
pub struct Window {
    pub browser: Browser,
    pub own: BTreeMap<String, String>,
}

impl Storage for Window {
    fn keys(&self) -> Option<String> {
        let keys: Vec<_> = self.browser.storage.borrow().keys().cloned().collect();
        Some(keys.join("\n"))
    }

    fn shared(&self, key: &str) -> Option<String> {
        self.browser.get(key)
    }

    fn own(&self, key: &str) -> Option<String> {
        self.own.get(key).cloned()
    }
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
        let (browser, own) = (browser.clone(), BTreeMap::new());
        Self::start(Window { browser, own }, address)
    }

    pub fn start(window: Window, address: &str) -> Self {
        let now = window.browser.now();
        let (app, first) = App::start(&window, address, now, now);
        let effects = Vec::new();
        let mut tab = Self {
            app,
            window,
            effects,
        };
        tab.carry_out(first);
        while !tab.context.store.is_whole() {
            tab.refresh();
        }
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
            .refresh(&self.window, Reading::Batch, self.window.browser.now());
        self.carry_out(effects)
    }

    pub fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        let effects = self.app.update(action.into(), self.window.browser.now());
        self.carry_out(effects)
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> &mut Self {
        let browser = self.browser().clone();
        for effect in effects {
            match effect {
                Effect::Save(mut writes) => {
                    writes.retain(|write| {
                        let worked = browser.set(&shared_key(&write.key), write.text.as_deref());
                        if let Some(outdated) = write.replaces.as_ref().filter(|_| worked) {
                            browser.set(&shared_key(outdated), None);
                        }
                        !worked
                    });
                    self.act(Action::Saved(writes));
                }
                Effect::Remember { place, text } => {
                    if !browser.set(&tab_key(place), Some(&text)) {
                        browser.set(&tab_key(place), None);
                    }
                    self.window.own.insert(tab_key(place), text);
                }
                Effect::Fetch(name) => {
                    let path = format!("{}/assets/{name}", env!("CARGO_MANIFEST_DIR"));
                    self.act(Action::Fetched(name, std::fs::read_to_string(path).ok()));
                }
                other => self.effects.push(other),
            }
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
        let seats: Seats = self.play.record().seats;
        self.act(play::Action::Seat(
            seats.with(player, Seat::Computer(level)),
        ))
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

    pub fn view(&self) -> PlayView {
        self.play.view(&self.context)
    }

    /// That of the place on show, or else Play's.
    pub fn scene(&self) -> Scene {
        match self.shown() {
            Destination::Analyse => self.analyse.view(&self.context).scene,
            Destination::Friend => self.friend.view(&self.context, "").unwrap().scene,
            _ => self.view().scene,
        }
    }

    /// The moves on Play's board.
    pub fn moves(&self) -> String {
        names(&self.play.record().moves())
    }

    /// The moves of each stored game, oldest first.
    pub fn stored(&self) -> Vec<String> {
        let games = self.context.store.games().iter();
        games.map(|it| names(&it.moves())).collect()
    }

    /// The cells that pass `test`, as "11 12".
    pub fn cells_where(&self, test: impl Fn(&CellView) -> bool) -> String {
        let cells = self.scene().board.cells().into_iter().filter(test);
        names(&cells.map(|it| it.cell).collect::<Vec<_>>())
    }

    /// The hints on the board, as the vectors write them: "11:W3 12:D6".
    pub fn hints(&self) -> String {
        let written = |it: CellView| Some(format!("{}:{}", it.cell, it.hint?.verdict));
        let cells = self.scene().board.cells().into_iter();
        cells.filter_map(written).collect::<Vec<_>>().join(" ")
    }

    /// Wins for X, wins for O, and draws.
    pub fn tally(&self) -> [u64; 3] {
        let score = self.view().score.unwrap();
        [score.x, score.o, score.draws]
    }
}
