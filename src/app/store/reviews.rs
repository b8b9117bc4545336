//! Reviews, and the person's own errors that come back as puzzles.

use super::{
    fields::{Fields, fingerprint},
    library::Store,
    record::{GameKey, Record},
    seats::Seats,
};
use crate::coach::{Finding, Goal, Judgement, Kind, Lines, Puzzle, Reason, Review};
use crate::protocol::Verdict;
use crate::rules::{Board, Cell, Player};

const ERROR: &str = "error.";
const MENDED: &str = "mended.";

/// One side's part of a review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub accuracy: u8,
    /// One for each marked move.
    pub mistakes: Vec<Kind>,
}

/// A proven error of the person's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnError {
    /// The game up to it.
    pub game: Record,
    pub goal: Goal,
    pub better: Cell,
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

/// `None` unless `record` has a review, with every move judged, in which `side` moved.
pub fn review_summary(store: &Store, record: &Record, side: Player) -> Option<Summary> {
    let fields = Fields(store.get(&record.review_key())?);
    let mut words = fields.get(side.name())?.split(' ');
    Some(Summary {
        accuracy: words.next()?.parse().ok()?,
        mistakes: words.filter_map(Kind::named).collect(),
    })
}

fn kind(finding: Finding) -> Kind {
    let reason = Reason::for_mistake(
        finding.position,
        &finding.assessment,
        Lines::default(),
        None,
    );
    reason.map_or(Kind::Line, |it| it.kind)
}

impl Store {
    /// `blank` made whole, if its game has been reviewed before.
    pub fn review(&self, blank: &Review) -> Option<Review> {
        blank.restored(Fields(self.get(&key(blank))?).get("marks")?)
    }

    /// Keeps `review` if it is whole. Its summary is kept as soon as every move is judged, since
    /// a person may leave before the longest looks have ended.
    pub fn put_review(&mut self, review: &Review) {
        let (marks, (judged, all)) = (review.text(), review.progress());
        if marks.is_none() && (judged < all || self.get(&key(review)).is_some()) {
            return;
        }
        let mut fields = Fields::default();
        for side in Player::ALL {
            if let Some(accuracy) = review.accuracy(side) {
                let mut summary = accuracy.to_string();
                for finding in review.findings().filter(|it| it.position.turn() == side) {
                    summary.extend([" ", kind(finding).name()]);
                }
                fields.add(side.name(), &summary);
            }
        }
        if let Some(marks) = marks {
            fields.add("marks", &marks);
        }
        self.put(&key(review), fields.0);
    }

    /// Keeps the proven errors of `you` that `review` has found so far.
    pub fn put_errors(&mut self, review: &Review, you: Player) {
        for finding in review.findings().filter(|it| it.position.turn() == you) {
            let key = [ERROR, &Puzzle::id_of(finding.position)].concat();
            if finding.assessment.judgement() == Judgement::Error && self.get(&key).is_none() {
                let moves = &review.moves()[..finding.ply];
                let mut fields =
                    Fields(Record::given(review.start(), moves, Seats::default()).text());
                let is_draw = matches!(finding.better.verdict, Verdict::Draw { .. });
                fields
                    .add("better", &finding.better.cell)
                    .add_if(is_draw, "draw", &1);
                self.put(&key, fields.0);
            }
        }
    }

    /// The ids of the errors that have not been put right.
    pub fn unmended_errors(&self) -> Vec<&str> {
        let ids = self
            .with_prefix(ERROR)
            .iter()
            .map(|it| &it.0[ERROR.len()..]);
        ids.filter(|id| self.get(&[MENDED, id].concat()).is_none())
            .collect()
    }

    pub fn own_error(&self, id: &str) -> Option<OwnError> {
        let text = self.get(&[ERROR, id].concat())?;
        let (game, fields) = (Record::read(GameKey::default(), text)?, Fields(text));
        let better = *fields.cells("better")?.first()?;
        game.position().check(better).ok()?;
        let goal = if fields.has("draw") {
            Goal::Draw
        } else {
            Goal::Win
        };
        Some(OwnError { game, goal, better })
    }

    /// The error stays stored, so that neither a second review nor a backup brings it back.
    pub fn mend_error(&mut self, id: &str, time: u64) {
        self.put(&[MENDED, id].concat(), format!("time={time}"));
    }
}
