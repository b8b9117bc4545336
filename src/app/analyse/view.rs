//! Analyse as it is to be drawn.

use super::{
    editor::{Editor, EditorView},
    guide::{Guide, Stage},
    move_list::{self, MoveEntry},
    reducer::Analyse,
    reviewed::Reviewed,
};
use crate::app::common::{Context, Scene, WhyStep, words};
use crate::app::store::{Seat, Seats};
use crate::coach::{Judgement, Standing, places};
use crate::game::{Mark, Node};
use crate::rules::{Board, Cell, Player, Variant};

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
    /// The guided review, at a mistake or else waiting or at its verdict.
    Guide {
        is_at_mistake: bool,
        has_tried: bool,
        /// The better move, once it has been seen.
        better: Option<Cell>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewView {
    /// While it is guided: "Mistake 1 of 3".
    pub title: Option<String>,
    /// The moves judged and the moves in all, until it is whole.
    pub progress: Option<(usize, usize)>,
    /// Each side's name and accuracy.
    pub accuracy: [(Player, String, Option<u8>); 2],
    /// For the start and then each move: who stood better, and what was wrong with the move.
    pub graph: Vec<(Option<Standing>, Option<Judgement>)>,
    pub moves: Vec<Cell>,
    /// The column of the graph that is on the board.
    pub shown: Option<usize>,
    pub verdict: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalyseView {
    pub variant: Variant,
    pub hints_on: bool,
    pub scene: Scene,
    pub controls: Controls,
    pub moves: Vec<MoveEntry>,
    pub cursor: Vec<Cell>,
    /// The move that the list marks. At a stop of the review it is the mistake, one past the cursor.
    pub marked: Vec<Cell>,
    pub is_on_main_line: bool,
    pub can_review: bool,
    pub review: Option<ReviewView>,
    /// Of the move on show.
    pub mark: Option<Mark>,
    pub comment: String,
    pub is_comment_too_long: bool,
    pub paste_fault: Option<String>,
    pub zero_based: bool,
}

impl Analyse {
    /// While the editor is on show, it stands in for [`Analyse::view`].
    pub fn editor_view(&self) -> Option<EditorView> {
        self.editor().map(Editor::view)
    }

    fn comment(&self) -> Option<&str> {
        self.tree.node(&self.cursor)?.comment()
    }

    pub fn view(&self, context: &Context) -> AnalyseView {
        let reviewed = self.reviewed.as_ref().map(|it| &it.0);
        let typed = self.typed_comment.as_ref();
        let stop = self.guide().and_then(Guide::stop);
        let mistake = stop.map(|it| it.finding.assessment.played().cell);
        AnalyseView {
            variant: self.tree.start().variant(),
            hints_on: context.hints_are_on(self.hints),
            scene: self.scene(reviewed, context),
            controls: self.controls(context),
            moves: move_list::entries(&self.tree, reviewed),
            cursor: self.cursor.clone(),
            marked: self.cursor.iter().copied().chain(mistake).collect(),
            is_on_main_line: self.tree.line(&[]).starts_with(&self.cursor),
            can_review: self.tree.move_count() > 0 && context.engine_works(),
            review: reviewed.map(|it| self.review_view(it)),
            mark: self.tree.node(&self.cursor).and_then(Node::mark),
            comment: typed
                .map(|it| &*it.0)
                .or(self.comment())
                .unwrap_or("")
                .to_owned(),
            is_comment_too_long: typed.is_some_and(|it| !it.1),
            paste_fault: self.paste_fault.clone(),
            zero_based: self.zero_based,
        }
    }

    fn controls(&self, context: &Context) -> Controls {
        match (self.hand.why_step(), self.guide().map(Guide::stop)) {
            (Some(step), _) => Controls::Why(step),
            (None, Some(stop)) => Controls::Guide {
                is_at_mistake: stop.is_some(),
                has_tried: stop.is_some_and(|it| it.stage != Stage::Mistake),
                better: stop.and_then(|it| it.shown_better()),
            },
            (None, None) => Controls::Stepping {
                can_go_back: !self.cursor.is_empty(),
                can_go_on: self.tree.line(&self.cursor).len() > self.cursor.len(),
                is_open: self.position().outcome().is_none() && context.engine_works(),
            },
        }
    }

    fn scene(&self, reviewed: Option<&Reviewed>, context: &Context) -> Scene {
        let (position, last) = (self.position(), self.cursor.last().copied());
        // Outside the guide the person moves for both sides, so neither is "you".
        let seats = self.guide().map_or(Seats::default(), |_| self.players);
        let mut scene = Scene::of(position, last, seats);
        if last.is_none() && position.outcome().is_none() {
            "Try moves for both sides. Your games stay as they are.".clone_into(&mut scene.message);
        }
        if let Some(reviewed) = reviewed
            && let Some(ply) = reviewed.ply_of(&self.cursor)
        {
            scene.show_standing(reviewed.review.standing(ply), seats.you());
            let finding = ply
                .checked_sub(1)
                .and_then(|it| reviewed.review.finding(it));
            if let Some(finding) = finding {
                let better = places::cell(position.variant(), finding.better.cell);
                scene.answer(match finding.assessment.judgement() {
                    Judgement::Error => format!("A proven error. Better was {better}."),
                    _ => format!("This seems weak. Better was {better}."),
                });
            }
        }
        if let Some(comment) = self.comment() {
            scene.answer(comment.to_owned());
        }
        if self.shows_hints(context) {
            scene.show_hints(context, seats.you());
        }
        if context.hints_are_on(self.hints) || self.guide().is_some() {
            scene.excuse_engine(context);
        }
        if let Some((reviewed, guide)) = reviewed.zip(self.guide())
            && self.hand.why_step().is_none()
        {
            guide.show(&mut scene, &reviewed.review, context);
        }
        self.hand.show(&mut scene, seats.you());
        scene
    }

    fn review_view(&self, reviewed: &Reviewed) -> ReviewView {
        let Reviewed { review, moves, .. } = reviewed;
        let variant = self.tree.start().variant();
        let title = |guide: &Guide| match guide.count(review) {
            Some((number, of)) => format!("Mistake {number} of {of}"),
            None => "Review".to_owned(),
        };
        let column = |ply: usize| {
            let judgement = ply.checked_sub(1).and_then(|it| review.judgement(it));
            (review.standing(ply), judgement.filter(|it| it.is_mistake()))
        };
        let is_at_stop = self.guide().and_then(Guide::stop).is_some();
        ReviewView {
            title: self.guide().map(title),
            progress: (!review.is_done()).then(|| review.progress()),
            accuracy: Player::ALL.map(|side| {
                let name = match self.players.of(side) {
                    Seat::Friend if !self.friend.is_empty() => self.friend.clone(),
                    _ => words::player(side, self.players, variant),
                };
                (side, name, review.accuracy(side))
            }),
            graph: (0..=moves.len()).map(column).collect(),
            moves: moves.clone(),
            shown: (reviewed.ply_of(&self.cursor)).map(|ply| ply + usize::from(is_at_stop)),
            verdict: review.conclusion(self.players.you()).map(|it| it.sentence),
        }
    }
}
