//! What each action does to Analyse.

use super::{editor::Edit, exchange::Paste, guide::Guide, mistake::Stage, state::Analyse};
use crate::app::Route;
use crate::app::common::{
    BoardPanel, Command, Context, Found, Handled, Interaction, Job, OpenRequest, Request, Screen,
    Sheet, Step,
};
use crate::app::store::{Counting, Record, Seats};
use crate::coach::Review;
use crate::game::{Mark, Tree};
use crate::protocol::Level;
use crate::rules::{Board, Cell, Position, Variant};
use crate::text::t;

/// The opponent for playing on, when neither the game nor the person has named one.
const SPARRING_LEVEL: Level = Level::Hard;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Shows the position after these moves.
    Show(Vec<Cell>),
    /// Plays a move that was chosen from a list.
    Play(Cell),
    /// Makes the line up to the move on show the main line.
    Promote,
    /// Deletes the move on show and all after it.
    Delete,
    /// Marks the move on show.
    Mark(Option<Mark>),
    /// The comment on the move on show, as typed so far.
    Comment(String),
    /// Names the study, which also keeps it.
    Rename(String),
    /// Goes on from the position on show as a new game against the computer.
    PlayOn,
    /// Opens or closes the explorer.
    Explore(bool),
    /// Starts the guided review of the main line.
    Review,
    ShowBetter,
    TryAgain,
    NextMistake,
    Paste(Paste),
    Empty(Variant),
    OpenEditor,
    Edit(Edit),
    /// Leaves the editor for a study of its position.
    AnalyseSetup,
    CloseEditor,
}

impl Analyse {
    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        match action {
            Action::Show(path) if self.tree().node(&path).is_some() => self.show(path),
            Action::Show(_) => {}
            Action::Play(cell) if self.position().check(cell).is_ok() => self.play(cell, context),
            Action::Play(_) => {}
            Action::Promote => {
                context.sheet = None;
                self.change_undoably(self.tree().promote(&self.cursor), context);
            }
            Action::Delete if self.cursor.is_empty() => {}
            Action::Delete => {
                context.sheet = None;
                self.change_undoably(self.tree().delete(&self.cursor), context);
                let undo = (t!("analyse-undo"), Request::UndoInAnalyse);
                context.tell(t!("analyse-deleted"), Some(undo));
            }
            Action::Mark(mark) => self.change(self.tree().with_mark(&self.cursor, mark), context),
            Action::Comment(text) => {
                if let Ok(tree) = self.tree().with_comment(&self.cursor, &text) {
                    self.change(tree, context);
                }
                self.typed_comment = Some(text);
            }
            Action::Rename(name) => self.rename(&name, context),
            Action::PlayOn => return self.play_on(context),
            Action::Explore(is_open) => self.is_exploring = is_open,
            Action::Review => self.start_review(Vec::new(), context),
            Action::ShowBetter => self.with_guide(|guide, _| guide.set_stage(Stage::Better)),
            Action::TryAgain => self.with_guide(|guide, _| guide.set_stage(Stage::Trying)),
            Action::NextMistake => self.with_guide(Guide::next),
            Action::Paste(paste) => return self.paste(&paste, context),
            Action::Empty(variant) => {
                let start = Position::new(variant, variant.default_starter());
                self.open(OpenRequest::of(Tree::new(start)), context);
            }
            Action::OpenEditor => self.open_editor(),
            Action::Edit(edit) => self.editor.as_mut()?.edit(edit),
            Action::AnalyseSetup => self.analyse_setup(self.shown_editor()?.position()?, context),
            Action::CloseEditor => self.is_editing = false,
        }
        None
    }

    /// Moves the cursor by hand, which ends the guided review.
    pub(super) fn show(&mut self, cursor: Vec<Cell>) {
        self.cursor = cursor;
        self.interaction = Interaction::default();
        self.typed_comment = None;
        self.guide = None;
    }

    fn play(&mut self, cell: Cell, context: &mut Context) {
        let Ok(tree) = self.tree().play(&self.cursor, cell) else {
            let words = t!("analyse-full", most = Tree::MOST_MOVES);
            return self.interaction.refuse(Some(cell), words, context);
        };
        self.change(tree, context);
        self.show([&self.cursor[..], &[cell]].concat());
        context.sound_move(self.position(), cell, false);
    }

    fn step(&mut self, step: Step) {
        let mut line = self.tree().line(&self.cursor);
        line.truncate(step.apply(self.cursor.len(), 0, line.len()));
        self.show(line);
    }

    /// The editor is found as it was left, unless the board has gone to another position since.
    fn open_editor(&mut self) {
        let position = self.position();
        self.editor.get_or_insert_default().open_at(position);
        self.is_editing = true;
    }

    /// A position that was set up is the person's own work, so it is kept.
    fn analyse_setup(&mut self, position: Position, context: &mut Context) {
        if position == self.position() {
            self.is_editing = false;
        } else if position == Position::new(position.variant(), position.turn()) {
            self.open(OpenRequest::of(Tree::new(position)), context);
        } else {
            self.open_and_keep(Tree::new(position), None, context);
        }
    }

    fn play_on(&mut self, context: &Context) -> Option<Request> {
        let (start, mut moves, players) = match self.shown_editor() {
            Some(editor) => (editor.position()?, Vec::new(), Seats::default()),
            None => (
                *self.tree().start(),
                self.cursor.clone(),
                self.study.players,
            ),
        };
        let position = Tree::new(start).position(&moves)?;
        if position.outcome().is_some() {
            return None;
        }
        let mistake = self.mistake().filter(|_| !self.is_editing);
        // A move that ends the game is left for the person to make.
        let goes_on = |&cell: &Cell| position.play(cell).is_ok_and(|it| it.outcome().is_none());
        moves.extend(mistake.and_then(|it| it.found(context)).filter(goes_on));
        // Hints would give away the moves that the review asks for.
        let hints = mistake.map(|_| false);

        let usual = context.store.players(start.variant());
        let challenge = players.challenge().or(usual.challenge());
        let level = challenge.map_or(SPARRING_LEVEL, |(_, level)| level);
        let side = players.you().unwrap_or(position.turn());
        let mut record = Record::given(start, &moves, Seats::against(level, side));
        if !record.is_blank() {
            record.counting = Counting::Unscored;
        }
        if let Some(guide) = &mut self.guide {
            guide.has_played_on = true;
        }
        let record = Box::new(record);
        Some(Request::Play { record, hints })
    }

    fn blank_review(&self) -> Option<Review> {
        let moves = self.tree().line(&[]);
        (!moves.is_empty()).then(|| Review::new(*self.tree().start(), &moves))
    }

    /// Keeps the review to the main line: another line's goes, and a stored one comes.
    pub(super) fn sync_review(&mut self, context: &Context) {
        let (start, moves) = (*self.tree().start(), self.tree().line(&[]));
        let fits = |review: &Review| review.start() == start && review.moves() == moves;
        if !self.review.as_ref().is_some_and(fits) {
            self.review = self.blank_review().and_then(|it| context.store.review(&it));
            self.guide = None;
        }
    }

    /// Starts the guided review, past the mistakes at the plies `seen`.
    pub(super) fn start_review(&mut self, seen: Vec<usize>, context: &Context) {
        let is_worth_renewing = |it: &Review| it.is_outdated() && context.engine_works();
        let begun = self.review.take().filter(|it| !is_worth_renewing(it));
        self.review = begun.or_else(|| self.blank_review());
        let guide = Guide::new(self.study.players.you(), seen, context.now);
        self.guide = self.review.as_ref().map(|_| guide);
        self.interaction = Interaction::default();
        self.with_guide(|guide, review| guide.catch_up(review, context.now));
    }

    /// Changes the guide, and puts the position that it speaks of on the board.
    fn with_guide(&mut self, change: impl FnOnce(&mut Guide, &Review)) {
        let (Some(guide), Some(review)) = (&mut self.guide, &self.review) else {
            return;
        };
        change(guide, review);
        let moves = review.moves();
        let shown = guide.mistake().map_or(moves, |it| &moves[..it.finding.ply]);
        if self.cursor != shown {
            self.cursor = shown.to_vec();
            self.interaction = Interaction::default();
        }
    }

    /// Whether the review is waiting for the person to find a move that hints would give away.
    pub(super) fn has_a_secret(&self, context: &Context) -> bool {
        self.mistake().is_some_and(|it| it.found(context).is_none())
    }

    pub(super) fn shows_hints(&self, context: &Context) -> bool {
        let are_on = context.hints_are_on(self.hints) && !self.has_a_secret(context);
        (are_on || self.interaction.wants_hints()) && self.may_ask_engine(context)
    }

    pub(super) fn may_ask_engine(&self, context: &Context) -> bool {
        self.position().outcome().is_none() && context.engine_works() && !self.is_editing
    }
}

impl Screen for Analyse {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Request> {
        if self.is_editing {
            let edit = match command {
                Command::Press(cell) => Edit::Press(cell),
                Command::Undo => Edit::Undo,
                _ => return None,
            };
            return self.update(Action::Edit(edit), context);
        }
        let handled = self.interaction.take(command, self.position(), context);
        match (handled, command) {
            (Handled::Done, _) => {}
            (Handled::Move(cell), _) if self.mistake().is_some() => {
                self.interaction = Interaction::default();
                self.with_guide(|guide, _| guide.set_stage(Stage::Tried(cell)));
            }
            (Handled::Move(cell), _) => self.play(cell, context),
            (_, Command::Step(step)) => self.step(step),
            (_, Command::Undo) if self.can_undo() => self.undo(context),
            (_, Command::Undo) => self.step(Step::Back),
            (_, Command::Redo) => self.step(Step::Forward),
            (_, Command::Leave) => self.show(self.cursor.clone()),
            (_, Command::ToggleHints) => context.toggle_hints(&mut self.hints),
            _ => {}
        }
        None
    }

    fn job(&self, context: &Context) -> Option<Job> {
        // A picture may have hints, and only they show whether the position makes a puzzle.
        let shared = self.shared_position();
        if context.sheet == Some(Sheet::Share)
            && shared.outcome().is_none()
            && let Some(job) = context.hints.job(shared)
        {
            return Some(job);
        }
        let position = self.position();
        let for_mistake = || self.mistake()?.job(self.review.as_ref()?, context);
        // Hints come before the review, as they soon settle or rest, unless the person waits for it.
        let is_waiting = self.guide.is_some() && self.mistake().is_none();
        let hints = || {
            let job = context.hints.job(position);
            job.filter(|it| {
                self.shows_hints(context)
                    || self.consults_book(context) && matches!(it, Job::Hints(..))
            })
        };
        let review = || {
            let question = self.review.as_ref()?.question()?;
            Some(Job::Assess(question.position, question.limits))
        };
        let why = self.interaction.job(position, &context.hints);
        why.or_else(for_mistake)
            .or_else(|| hints().filter(|_| !is_waiting))
            .or_else(review)
            .or_else(hints)
    }

    fn found(&mut self, found: Found, context: &mut Context) {
        let why = self.interaction.job(self.position(), &context.hints);
        match (found, &mut self.review) {
            (Found::Line(line), _) if why.is_some() => self.interaction.found(line),
            (Found::Line(line), _) => self.with_guide(|guide, review| guide.found(review, &line)),
            (Found::Hints(position, hints), Some(review)) => {
                review.answer(position, &hints);
                context.store.put_review(review);
                // They come back as puzzles.
                if let Some(you) = self.study.players.you() {
                    context.store.put_errors(review, you);
                }
                self.with_guide(|guide, review| guide.catch_up(review, context.now));
            }
            _ => {}
        }
    }

    fn board_panel(&self, context: &Context) -> Option<BoardPanel> {
        let editor = self.editor_view();
        Some(editor.map_or_else(|| self.panel(context), |it| it.panel))
    }

    fn route(&self) -> Option<Route> {
        if self.is_editing {
            Some(Route::Editor)
        } else {
            self.is_kept
                .then(|| Route::Study(self.study.id.to_string()))
        }
    }

    fn open_route(&mut self, route: &Route, context: &mut Context) {
        self.is_editing = false;
        match route {
            Route::Editor if self.editor.is_some() => self.is_editing = true,
            Route::Editor => self.open_editor(),
            Route::Study(id) => self.open_kept(id, context),
            _ => {}
        }
    }

    fn follow(&mut self, context: &mut Context) {
        self.follow_store(context);
    }

    fn save_view(&self, _: &Context) -> Option<String> {
        Some(self.saved_view())
    }

    fn load_view(&mut self, text: &str, is_own: bool, context: &mut Context) {
        self.take_up_view(text, is_own, context);
    }
}
