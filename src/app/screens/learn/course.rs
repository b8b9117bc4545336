//! The lessons. `assets/lessons.json` has their boards and `locales/*/lessons.ftl` their words;
//! docs/development.md gives the form of both.

use crate::coach::{Drawing, Theme};
use crate::game::Game;
use crate::protocol::{Hint, Level, Verdict};
use crate::rules::{Board, Cell, Position, Square, Variant};
use crate::text::{self, FluentArgs};
use serde::{Deserialize, Deserializer, de::Error};
use std::sync::LazyLock;

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../assets/lessons.json")).expect("a test reads it")
});

/// A heading in the list of lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Classic,
    BigBoard,
    Tactics,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Lesson {
    pub name: String,
    pub part: Part,
    /// The rules that it teaches, and that its practice is played by.
    pub variant: Variant,
    #[serde(default)]
    teaches: Vec<Theme>,
    pub practice: Practice,
    pub exercises: Vec<Exercise>,
}

/// Where a finished lesson leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Practice {
    Game(Level),
    GameWithHints(Level),
    Puzzles(Theme),
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Exercise {
    /// The id of its message.
    id: String,
    #[serde(deserialize_with = "linked_game")]
    game: Game,
    #[serde(flatten)]
    pub pointers: Pointers,
    #[serde(default)]
    hints: Vec<(Cell, Verdict)>,
    pub right: Answer,
    #[serde(default)]
    pub wrong: Vec<Answer>,
}

/// The moves of an exercise that get one reply.
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Answer {
    /// Each is a move and the play that is drawn after it. With none, it takes every other move.
    #[serde(default)]
    pub lines: Vec<Vec<Cell>>,
    #[serde(flatten)]
    pub pointers: Pointers,
}

/// What is pointed out on the board.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Pointers {
    cells: Vec<Cell>,
    grids: Vec<Square>,
    /// Each has an arrow to the grid that it sends to.
    arrows: Vec<Cell>,
}

fn linked_game<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    String::deserialize(deserializer)?
        .parse()
        .map_err(D::Error::custom)
}

fn message(id: &str) -> String {
    text::format(id, &FluentArgs::new())
}

impl Lesson {
    /// In the order of the course.
    pub fn all() -> &'static [Self] {
        &LESSONS
    }

    /// The lesson of this name, or else one on the theme of this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        let on_theme = || {
            let theme = Theme::named(name)?;
            let mut variants = [Variant::Ultimate, Variant::Nested].into_iter();
            variants.find_map(|variant| Self::teaching(theme, variant))
        };
        Self::all()
            .iter()
            .find(|it| it.name == name)
            .or_else(on_theme)
    }

    /// The lesson on `theme` that is played by the rules of `variant`. The two Ultimates share theirs.
    pub fn teaching(theme: Theme, variant: Variant) -> Option<&'static Self> {
        let game = |variant| match variant {
            Variant::UltimateCount => Variant::Ultimate,
            other => other,
        };
        let mut all = Self::all().iter();
        all.find(|it| game(it.variant) == game(variant) && it.teaches.contains(&theme))
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::all()
            .iter()
            .skip_while(|it| it.name != self.name)
            .nth(1)
    }

    pub fn title(&self) -> String {
        message(&format!("lesson-{}", self.name))
    }

    pub fn gist(&self) -> String {
        message(&format!("lesson-{}.gist", self.name))
    }

    /// How its last exercise on the board that it starts with ends. That has most grids won,
    /// which are all that a 9x9 thumbnail shows.
    pub fn picture(&self) -> Option<Position> {
        let variant = self.exercises.first()?.position().variant();
        let mut exercises = self.exercises.iter();
        let last = exercises.rfind(|it| it.position().variant() == variant)?;
        last.position().play(last.right_move()?).ok()
    }
}

impl Exercise {
    pub fn position(&self) -> Position {
        *self.game.board()
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.game.last_move()
    }

    pub fn hints(&self) -> Vec<Hint> {
        let hints = self.hints.iter();
        hints
            .map(|&(cell, verdict)| Hint::new(cell, verdict))
            .collect()
    }

    /// The thing to do.
    pub fn task(&self) -> String {
        message(&self.id)
    }

    pub fn explanation(&self) -> String {
        message(&format!("{}.text", self.id))
    }

    /// The headline after a right move.
    pub fn praise(&self) -> String {
        message(&format!("{}.solved", self.id))
    }

    /// The answer to a move at `cell`, with its place: 0 is the right one.
    pub fn answer(&self, cell: Cell) -> Option<(usize, &Answer)> {
        let mut answers = [&self.right].into_iter().chain(&self.wrong).enumerate();
        answers.find(|(_, it)| it.lines.is_empty() || it.listed(cell).is_some())
    }

    pub fn is_right(&self, cell: Cell) -> bool {
        self.position().check(cell).is_ok() && matches!(self.answer(cell), Some((0, _)))
    }

    pub fn right_move(&self) -> Option<Cell> {
        let mut moves = self.position().legal_moves().into_iter();
        moves.find(|&cell| self.is_right(cell))
    }

    /// What is said to a move at `cell`.
    pub fn reply(&self, cell: Cell) -> Option<String> {
        let id = match self.answer(cell)?.0 {
            0 => format!("{}.right", self.id),
            place => format!("{}.wrong-{place}", self.id),
        };
        let sent_to = FluentArgs::from_iter([("grid", cell.square())]);
        Some(text::format(&id, &sent_to))
    }
}

impl Answer {
    fn listed(&self, cell: Cell) -> Option<&Vec<Cell>> {
        self.lines.iter().find(|line| line.first() == Some(&cell))
    }

    /// The move at `cell`, and the play that is drawn after it.
    pub fn line(&self, cell: Cell) -> Vec<Cell> {
        self.listed(cell).cloned().unwrap_or_else(|| vec![cell])
    }
}

impl Pointers {
    pub fn drawing(&self) -> Drawing {
        Drawing {
            cells: self.cells.clone(),
            grids: self.grids.clone(),
            sends: self.arrows.iter().map(|&it| (it, it.square())).collect(),
            ..Drawing::default()
        }
    }
}
