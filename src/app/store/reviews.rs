//! Reviews, and the person's own errors that come back as puzzles.

use super::{
    cache::Store,
    fields::{self, fingerprint},
    record::{GameKey, Record},
    seats::Seats,
};
use crate::coach::{Finding, Goal, Judgement, Lines, Puzzle, Reason, Review, Theme};
use crate::protocol::Verdict;
use crate::rules::{Board, Cell, Player};
use serde::{Deserialize, Serialize};

const ERROR: &str = "error.";
const MENDED: &str = "mended.";

/// One side's part of a review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub accuracy: u8,
    /// One for each marked move.
    pub mistakes: Vec<Theme>,
    /// An earlier release made it, and its accuracy is on another scale.
    pub is_outdated: bool,
}

/// A proven error of the person's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnError {
    /// The game up to it.
    pub game: Record,
    pub goal: Goal,
    pub better: Cell,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct StoredReview {
    /// X's accuracy, then the theme of each mistake, with spaces between.
    x: Option<String>,
    o: Option<String>,
    /// An earlier release left these out of a review that had not ended.
    marks: Option<String>,
}

/// What follows the fields of the game up to an error.
#[derive(Serialize, Deserialize)]
struct StoredError {
    better: Cell,
    #[serde(
        default,
        with = "fields::flag",
        skip_serializing_if = "fields::is_unset"
    )]
    draw: bool,
}

fn key(review: &Review) -> String {
    format!("review.{:x}", fingerprint(&review.name()))
}

impl Record {
    /// Where the review of these moves is kept. Games with the same moves share one, and so do
    /// their mirror images.
    pub fn review_key(&self) -> String {
        key(&Review::new(self.start(), &self.moves()))
    }
}

/// `None` unless `record` has a review in which `side` moved.
pub fn review_summary(store: &Store, record: &Record, side: Player) -> Option<Summary> {
    let blank = Review::new(record.start(), &record.moves());
    let stored: StoredReview = fields::read(store.get(&key(&blank))?)?;
    let summary = match side {
        Player::X => stored.x?,
        Player::O => stored.o?,
    };
    let mut words = summary.split(' ');
    Some(Summary {
        accuracy: words.next()?.parse().ok()?,
        mistakes: words.filter_map(Theme::named).collect(),
        is_outdated: store.review(&blank).is_none_or(|it| it.is_outdated()),
    })
}

/// Whether `text` is what the review or error under `key` should be.
pub(super) fn is_readable(key: &str, text: &str) -> bool {
    if key.starts_with(ERROR) {
        read_error(text).is_some()
    } else {
        let is_review = |it: StoredReview| it != StoredReview::default();
        key.starts_with(MENDED) || fields::read(text).is_some_and(is_review)
    }
}

fn read_error(text: &str) -> Option<OwnError> {
    let game = Record::read(GameKey::default(), text)?;
    let StoredError { better, draw } = fields::read(text)?;
    game.position().check(better).ok()?;
    let goal = if draw { Goal::Draw } else { Goal::Win };
    Some(OwnError { game, goal, better })
}

fn theme(finding: Finding) -> Theme {
    let reason = Reason::for_mistake(finding.position, &finding.assessment, Lines::default());
    reason.map_or(Theme::Line, |it| it.theme)
}

impl Store {
    /// `blank` made whole, if its game has been reviewed before.
    pub fn review(&self, blank: &Review) -> Option<Review> {
        let stored: StoredReview = fields::read(self.get(&key(blank))?)?;
        blank.restored(&stored.marks?)
    }

    /// Keeps `review` if it is whole. Until then, a longer look may change its accuracy.
    pub fn put_review(&mut self, review: &Review) {
        let Some(marks) = review.text() else {
            return;
        };
        let [x, o] = Player::ALL.map(|side| {
            let mut summary = review.accuracy(side)?.to_string();
            for finding in review.findings().filter(|it| it.position.turn() == side) {
                summary.extend([" ", theme(finding).name()]);
            }
            Some(summary)
        });
        let marks = Some(marks);
        self.put(&key(review), fields::write(&StoredReview { x, o, marks }));
    }

    /// Keeps the proven errors of `you` that `review` has found so far.
    pub fn put_errors(&mut self, review: &Review, you: Player) {
        for finding in review.findings().filter(|it| it.position.turn() == you) {
            let key = [ERROR, &Puzzle::id_of(finding.position)].concat();
            if finding.assessment.judgement() == Judgement::Error && self.get(&key).is_none() {
                let moves = &review.moves()[..finding.ply];
                let game = Record::given(review.start(), moves, Seats::default());
                let error = fields::write(&StoredError {
                    better: finding.better.cell,
                    draw: matches!(finding.better.verdict, Verdict::Draw { .. }),
                });
                self.put(&key, format!("{}&{error}", game.text()));
            }
        }
    }

    /// The ids of the errors that have not been put right.
    pub fn unsolved_errors(&self) -> Vec<&str> {
        let ids = self.with_prefix(ERROR).map(|it| &it.0[ERROR.len()..]);
        ids.filter(|id| self.get(&[MENDED, id].concat()).is_none())
            .collect()
    }

    pub fn own_error(&self, id: &str) -> Option<OwnError> {
        read_error(self.get(&[ERROR, id].concat())?)
    }

    /// The error stays stored, so that neither a second review nor a backup brings it back.
    pub fn solve_error(&mut self, id: &str, time: u64) {
        self.put(&[MENDED, id].concat(), format!("time={time}"));
    }
}
