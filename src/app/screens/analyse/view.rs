//! Analyse as it is to be drawn.

use super::{
    editor::{Editor, EditorView},
    explorer::ExplorerView,
    keeping::StudyView,
    mistake::Stage,
    move_list::{self, MoveEntry},
    review_view::{self, ReviewView},
    state::Analyse,
};
use crate::app::common::{BoardPanel, Context, WhyStep};
use crate::app::store::Seats;
use crate::coach::{Judgement, Review};
use crate::game::{Mark, Node};
use crate::rules::{Board, Cell, Variant};
use crate::text::t;

/// The most characters of a comment that show under the board: two lines of a phone.
const EXCERPT_LENGTH: usize = 80;

/// The row of buttons under the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    Stepping {
        can_go_back: bool,
        can_go_on: bool,
        /// The position has moves to ask about, and to play on with.
        is_open: bool,
    },
    Why(WhyStep),
    /// The guided review is waiting, or at its verdict.
    Guide,
    /// The guided review is at a mistake.
    Mistake {
        has_tried: bool,
        /// The better move, once it has been seen.
        better: Option<Cell>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalyseView {
    pub variant: Variant,
    pub study: StudyView,
    pub hints_on: bool,
    pub panel: BoardPanel,
    /// The panel has only the start of the comment on the move.
    pub is_comment_cut: bool,
    pub controls: Controls,
    pub opening_comment: Option<String>,
    pub moves: Vec<MoveEntry>,
    /// The move that the list marks. In a guided review it is the mistake, one past the cursor.
    pub marked: Vec<Cell>,
    pub can_review: bool,
    pub review: Option<ReviewView>,
    pub explorer: Option<ExplorerView>,
}

/// What is written on the move on show, or on the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnnotationView {
    pub is_start: bool,
    pub is_on_main_line: bool,
    pub mark: Option<Mark>,
    /// As it was typed.
    pub comment: String,
    pub is_comment_too_long: bool,
}

impl Analyse {
    /// While the editor is on show, it stands in for [`Analyse::view`].
    pub fn editor_view(&self) -> Option<EditorView> {
        self.shown_editor().map(Editor::view)
    }

    pub fn view(&self, context: &Context) -> AnalyseView {
        let played = self.mistake().map(|it| it.finding.assessment.played().cell);
        let review = self.review_view();
        AnalyseView {
            variant: self.variant(),
            study: self.study_view(context),
            hints_on: context.hints_are_on(self.hints),
            panel: self.panel(context),
            is_comment_cut: self.guide.is_none() && self.comment().and_then(excerpt).is_some(),
            controls: self.controls(context),
            opening_comment: self.tree().root().comment().map(str::to_owned),
            moves: move_list::entries(self.tree(), review.as_ref()),
            marked: self.cursor.iter().copied().chain(played).collect(),
            can_review: self.tree().move_count() > 0 && context.engine_works(),
            review,
            explorer: self.explorer_view(context),
        }
    }

    pub fn annotation_view(&self) -> AnnotationView {
        let typed = self.typed_comment.as_deref();
        let is_too_long = |text| self.tree().with_comment(&self.cursor, text).is_err();
        AnnotationView {
            is_start: self.cursor.is_empty(),
            is_on_main_line: self.tree().line(&[]).starts_with(&self.cursor),
            mark: self.tree().node(&self.cursor).and_then(Node::mark),
            comment: typed.or(self.comment()).unwrap_or_default().to_owned(),
            is_comment_too_long: typed.is_some_and(is_too_long),
        }
    }

    fn comment(&self) -> Option<&str> {
        self.tree().node(&self.cursor)?.comment()
    }

    fn controls(&self, context: &Context) -> Controls {
        if let Some(step) = self.interaction.why_step() {
            Controls::Why(step)
        } else if let Some(mistake) = self.mistake() {
            Controls::Mistake {
                has_tried: mistake.stage != Stage::Played,
                better: mistake.found(context),
            }
        } else if self.guide.is_some() {
            Controls::Guide
        } else {
            Controls::Stepping {
                can_go_back: !self.cursor.is_empty(),
                can_go_on: self.tree().line(&self.cursor).len() > self.cursor.len(),
                is_open: self.may_ask_engine(context),
            }
        }
    }

    pub(super) fn panel(&self, context: &Context) -> BoardPanel {
        let position = self.position();
        let last = self.cursor.last().copied();
        // Outside the guide the person moves for both sides, so neither is "you".
        let seats = match self.guide {
            Some(_) => self.study.players,
            None => Seats::default(),
        };
        let mut panel = BoardPanel::of(position, last, seats);
        if last.is_none() && position.outcome().is_none() {
            panel.message = t!("analyse-invitation");
        }
        if let Some((review, ply)) = self.review.as_ref().zip(self.reviewed_ply()) {
            let after_poor_move = self.mistake().and_then(|it| it.standing(context));
            panel.show_standing(after_poor_move.or(review.standing(ply)), seats.you());
            if let Some(remark) = ply.checked_sub(1).and_then(|it| remark(review, it)) {
                panel.answer(remark);
            }
        }
        if let Some(comment) = self.comment() {
            panel.answer(excerpt(comment).unwrap_or_else(|| comment.to_owned()));
        }
        let hints_are_on = context.hints_are_on(self.hints);
        if self.shows_hints(context) {
            panel.show_hints(context, seats.you());
        } else if hints_are_on && self.has_a_secret(context) {
            panel.eval_bar.text = t!("review-hints-wait");
        }
        if hints_are_on || self.guide.is_some() {
            panel.excuse_engine(context);
        }
        if let Some((review, guide)) = self.review.as_ref().zip(self.guide.as_ref())
            && self.interaction.why_step().is_none()
        {
            guide.show(&mut panel, review, context);
        }
        self.interaction.show(&mut panel, seats.you());
        panel
    }
}

/// What the review has against the move after `ply` others.
fn remark(review: &Review, ply: usize) -> Option<String> {
    let drop = || {
        review_view::drops(review)
            .into_iter()
            .find(|it| it.ply == ply)
    };
    let finding = review.finding(ply).or_else(drop)?;
    let variant = finding.position.variant();
    let grid = finding.better.cell.grid();
    let square = finding.better.cell.square();
    Some(match finding.assessment.judgement() {
        Judgement::Error => t!("review-remark-error", variant, grid, square),
        Judgement::Weak => t!("review-remark-weak", variant, grid, square),
        Judgement::Good | Judgement::Best => {
            let points = finding.assessment.points_lost();
            t!("review-remark-drop", points, variant, grid, square)
        }
    })
}

/// The start of `comment`, to the end of a word if it has any. `None` if all of it fits.
fn excerpt(comment: &str) -> Option<String> {
    let (end, _) = comment.char_indices().nth(EXCERPT_LENGTH)?;
    let start = &comment[..end];
    let start = start.rsplit_once(' ').map_or(start, |(words, _)| words);
    Some(t!("analyse-comment-excerpt", start))
}
