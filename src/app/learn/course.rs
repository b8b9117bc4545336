//! The lessons, as read from `assets/lessons.tsv`. docs/learning.md gives the format.

use crate::app::store::Fields;
use crate::coach::Drawing;
use crate::notation::Reader;
use crate::protocol::{Hint, Verdict};
use crate::rules::{Cell, Position, Square};

#[derive(Clone, Debug)]
pub struct Course {
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    /// The heading that it stands under, if it is the first there.
    pub heading: String,
    /// Its own name, then the other kinds of mistake that it teaches, with spaces between.
    names: String,
    pub title: String,
    pub gist: String,
    /// The variant to play next. With none, it leads to the puzzles of its name.
    pub practice: String,
    pub exercises: Vec<Exercise>,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub position: Position,
    pub last: Option<Cell>,
    pub task: String,
    pub sentence: String,
    pub drawing: Drawing,
    pub hints: Vec<Hint>,
    pub answers: Vec<Answer>,
}

/// What is said to some of an exercise's moves.
#[derive(Clone, Debug)]
pub struct Answer {
    pub is_right: bool,
    /// Each is a move and the play that is drawn after it. With none, it answers every other move.
    pub lines: Vec<Vec<Cell>>,
    pub headline: String,
    pub sentence: String,
    pub drawing: Drawing,
}

impl Course {
    /// `None` if any row is malformed.
    pub fn read(text: &str) -> Option<Self> {
        let (mut lessons, mut heading) = (Vec::<Lesson>::new(), "");
        for row in text.lines().skip(1) {
            let mut fields = row.split('\t');
            let mut field = || fields.next().unwrap_or("");
            let (kind, key, title, text, shown) = (field(), field(), field(), field(), field());
            match kind {
                "heading" => heading = title,
                "lesson" => lessons.push(Lesson {
                    heading: std::mem::take(&mut heading).to_owned(),
                    names: key.to_owned(),
                    title: title.to_owned(),
                    gist: text.to_owned(),
                    practice: shown.to_owned(),
                    exercises: Vec::new(),
                }),
                "step" => {
                    let game = Reader::new().read_str(key).ok()?.game;
                    let (drawing, hints) = decorations(shown)?;
                    lessons.last_mut()?.exercises.push(Exercise {
                        position: *game.board(),
                        last: game.last_move(),
                        task: title.to_owned(),
                        sentence: text.to_owned(),
                        drawing,
                        hints,
                        answers: Vec::new(),
                    });
                }
                "right" | "wrong" => {
                    let mut lines = Vec::new();
                    for word in words(key) {
                        lines.push(cells(word)?);
                    }
                    let exercise = lessons.last_mut()?.exercises.last_mut()?;
                    exercise.answers.push(Answer {
                        is_right: kind == "right",
                        lines,
                        headline: title.to_owned(),
                        sentence: text.to_owned(),
                        drawing: decorations(shown)?.0,
                    });
                }
                _ => return None,
            }
        }
        (!lessons.is_empty()).then_some(Self { lessons })
    }

    /// The place of the lesson that has this name, or teaches this kind of mistake.
    pub fn find(&self, name: &str) -> Option<usize> {
        (self.lessons.iter()).position(|lesson| words(&lesson.names).any(|it| it == name))
    }
}

impl Lesson {
    pub fn name(&self) -> &str {
        words(&self.names).next().unwrap_or("")
    }

    /// A 9x9 thumbnail shows only the grids won, of which the last step has most.
    pub fn picture(&self) -> Option<Position> {
        let first = (self.exercises.first()).filter(|it| it.position.as_big().is_none());
        Some(first.or(self.exercises.last())?.position)
    }
}

impl Exercise {
    /// The answer to a move at `cell`, and the line that it draws, which starts with that move.
    pub fn answer(&self, cell: Cell) -> Option<(&Answer, Vec<Cell>)> {
        self.answers.iter().find_map(|answer| {
            let line = answer.lines.iter().find(|it| it.first() == Some(&cell));
            let line = (line.cloned()).or_else(|| answer.lines.is_empty().then(|| vec![cell]))?;
            Some((answer, line))
        })
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(' ').filter(|it| !it.is_empty())
}

/// `46-37` is two cells.
fn cells(word: &str) -> Option<Vec<Cell>> {
    let digits: String = word.split('-').collect();
    Fields(&*["cells=", &digits].concat()).cells("cells")
}

fn decorations(text: &str) -> Option<(Drawing, Vec<Hint>)> {
    let (mut drawing, mut hints) = (Drawing::default(), Vec::new());
    for word in words(text) {
        if let Some(number) = word.strip_prefix('g') {
            let index = number.parse::<usize>().ok()?.wrapping_sub(1);
            drawing.grids.push(Square::from_index(index)?);
            continue;
        }
        let (name, rest) = word.split_at_checked(2)?;
        let cell = cells(name)?.pop()?;
        match rest {
            "" => drawing.cells.push(cell),
            ">" => drawing.sends.push((cell, cell.square())),
            _ => {
                let verdict = verdict(rest.strip_prefix(':')?)?;
                hints.push(Hint { cell, verdict });
            }
        }
    }
    Some((drawing, hints))
}

/// Reads an exact hint or an estimate, as a cell shows it.
fn verdict(text: &str) -> Option<Verdict> {
    let number = |digits: &str| digits.parse::<usize>().ok().map(|it| it as u8);
    let ((letter, digits), exact) = (text.split_at_checked(1)?, true);
    Some(match (letter, number(digits)) {
        ("W", Some(plies)) => Verdict::Win { plies, exact },
        ("L", Some(plies)) => Verdict::Loss { plies, exact },
        ("D", plies) => Verdict::Draw { plies },
        _ => Verdict::Estimate {
            permille: 10 * u16::from(number(text.strip_suffix('%')?)?),
        },
    })
}
