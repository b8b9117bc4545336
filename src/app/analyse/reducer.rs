//! Analyse's state, and all that changes it.

use super::{
    editor::{Edit, Editor},
    guide::{Guide, Stage},
    reviewed::Reviewed,
};
use crate::app::common::{
    Command, Context, Found, Hand, Handled, Job, Opening, Place, Request, Step,
};
use crate::app::store::{Counting, Fields, Record, Seats};
use crate::game::{Mark, Tree};
use crate::notation::{self, Reader};
use crate::protocol::Level;
use crate::rules::{Board, Cell, Player, Position, Setup, Variant};

/// The opponent for playing on, when neither the game nor the person has named one.
const SPARRING_LEVEL: Level = Level::Hard;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Shows the position after these moves.
    Show(Vec<Cell>),
    /// Makes the line up to the move on show the main line.
    Promote,
    /// Deletes the move on show and all after it.
    Delete,
    /// Marks the move on show.
    Mark(Option<Mark>),
    /// The comment on the move on show, as typed so far.
    Comment(String),
    /// Goes on from the position on show as a new game against the computer.
    PlayOn,
    /// Starts the guided review of the main line.
    Review,
    ShowBetter,
    TryAgain,
    NextMistake,
    /// Opens text. The variant serves where the text leaves it open.
    Paste(String, Variant),
    /// Whether pasted moves count from 0.
    ZeroBased(bool),
    Empty(Variant),
    /// Opens the editor at the position on show.
    OpenEditor,
    Edit(Edit),
    /// Leaves the editor for an analysis of its position.
    AnalyseSetup,
    CloseEditor,
}

/// Where the tree came from, which settles what may replace it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Origin {
    /// It gives way to Play's later games.
    Play,
    /// It exists elsewhere too.
    Opened,
    /// It is the person's own work, so replacing it can be undone.
    Edited,
}

#[derive(Clone, Debug)]
pub struct Analyse {
    pub(super) tree: Tree,
    /// The moves to the position on show. They are always in the tree.
    pub(super) cursor: Vec<Cell>,
    pub(super) players: Seats,
    pub(super) friend: String,
    /// The Hints switch for this analysis alone, if it came with a setting.
    pub(super) hints: Option<bool>,
    origin: Origin,
    pub(super) hand: Hand,
    /// With its guide while the person is being taken through it.
    pub(super) reviewed: Option<(Reviewed, Option<Guide>)>,
    pub(super) paste_fault: Option<String>,
    pub(super) zero_based: bool,
    /// The comment in its box, which the tree holds tidied, or not at all if it is too long.
    pub(super) typed_comment: Option<(String, bool)>,
    /// Kept when it is closed, so that Back finds it as it was.
    editor: Option<Editor>,
    is_editing: bool,
}

impl Default for Analyse {
    fn default() -> Self {
        Self {
            tree: Tree::new(Position::new(Variant::Classic, Player::X)),
            cursor: Vec::new(),
            players: Seats::default(),
            friend: String::new(),
            hints: None,
            origin: Origin::Play,
            hand: Hand::default(),
            reviewed: None,
            paste_fault: None,
            zero_based: false,
            typed_comment: None,
            editor: None,
            is_editing: false,
        }
    }
}

impl Analyse {
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn cursor(&self) -> &[Cell] {
        &self.cursor
    }

    pub fn position(&self) -> Position {
        (self.tree.position(&self.cursor)).unwrap_or(*self.tree.start())
    }

    pub(super) fn guide(&self) -> Option<&Guide> {
        self.reviewed.as_ref()?.1.as_ref()
    }

    /// The editor, while it is on show.
    pub(super) fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref().filter(|_| self.is_editing)
    }

    /// Whether it is waiting to show Play's game, and does not yet.
    pub fn lags_behind(&self, play: &Opening) -> bool {
        self.origin == Origin::Play && self.tree != play.tree && !self.is_editing
    }

    pub fn open(&mut self, opening: Opening, context: &mut Context) {
        // Variations tried in this very game are kept.
        let main_line = |tree: &Tree| (*tree.start(), tree.line(&[]));
        let is_same = main_line(&self.tree) == main_line(&opening.tree)
            && opening.tree.is_plain()
            && opening.tree.move_count() > 0;
        if !is_same || self.origin != Origin::Edited {
            if self.origin == Origin::Edited {
                self.offer_undo("Your last analysis was closed.", context);
            }
            self.tree = opening.tree;
            self.origin = match opening.from_play {
                true => Origin::Play,
                false => Origin::Opened,
            };
        }
        (self.players, self.friend, self.hints) = (opening.players, opening.friend, opening.hints);
        (self.paste_fault, context.sheet, self.is_editing) = (None, None, false);
        self.find_review(context);
        self.show(opening.cursor);
        if opening.review {
            self.start_review(context);
        }
    }

    fn offer_undo(&self, text: &str, context: &mut Context) {
        let undo = self.remember(context).map(Request::RestoreAnalysis);
        context.tell(text, undo.map(|request| ("Undo", request)));
    }

    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        match action {
            Action::Show(path) if self.tree.node(&path).is_some() => self.show(path),
            Action::Show(_) => {}
            Action::Promote => {
                context.sheet = None;
                self.edit(self.tree.promote(&self.cursor));
            }
            Action::Delete => {
                let (_, parent) = self.cursor.split_last()?;
                let parent = parent.to_vec();
                self.offer_undo("Deleted that move and all after it.", context);
                context.sheet = None;
                self.edit(self.tree.delete(&self.cursor));
                self.show(parent);
            }
            Action::Mark(mark) => self.edit(self.tree.with_mark(&self.cursor, mark)),
            Action::Comment(text) => {
                let tree = self.tree.with_comment(&self.cursor, &text);
                self.typed_comment = Some((text, tree.is_ok()));
                self.edit(tree.ok()?);
            }
            Action::ZeroBased(zero_based) => self.zero_based = zero_based,
            Action::OpenEditor => self.open_editor(Setup::from(&self.position()), false, context),
            Action::Edit(edit) => self.editor.as_mut()?.edit(edit),
            Action::AnalyseSetup => {
                self.open(Opening::of(Tree::new(self.editor()?.position()?)), context)
            }
            Action::CloseEditor => self.is_editing = false,
            Action::PlayOn => return self.play_on(context),
            Action::Review => self.start_review(context),
            Action::ShowBetter => self.with_guide(&|guide, _| guide.set_stage(Stage::Better)),
            Action::TryAgain => self.with_guide(&|guide, _| guide.set_stage(Stage::Trying)),
            Action::NextMistake => self.with_guide(&|guide, it| guide.next(&it.review)),
            Action::Paste(text, variant) => self.paste(&text, variant, context),
            Action::Empty(variant) => {
                let start = Position::new(variant, variant.default_starter());
                self.open(Opening::of(Tree::new(start)), context);
            }
        }
        None
    }

    /// Moves the cursor by hand, which ends the guided review.
    fn show(&mut self, cursor: Vec<Cell>) {
        (self.cursor, self.hand, self.typed_comment) = (cursor, Hand::default(), None);
        if let Some((_, guide)) = &mut self.reviewed {
            *guide = None;
        }
    }

    pub(super) fn open_editor(&mut self, setup: Setup, is_guessed: bool, context: &mut Context) {
        self.editor = Some(Editor::new(setup, is_guessed, self.editor.take()));
        (self.paste_fault, context.sheet, self.is_editing) = (None, None, true);
    }

    fn edit(&mut self, tree: Tree) {
        if tree != self.tree {
            (self.tree, self.origin) = (tree, Origin::Edited);
            (self.reviewed).take_if(|(it, _)| self.tree.node(&it.moves).is_none());
        }
    }

    fn try_move(&mut self, cell: Cell, context: &mut Context) {
        match self.tree.play(&self.cursor, cell) {
            Ok(tree) => {
                self.edit(tree);
                self.show([&self.cursor[..], &[cell]].concat());
                context.sound_move(self.position(), cell, false);
            }
            Err(fault) => (self.hand).refuse(Some(cell), format!("No room: {fault}."), context),
        }
    }

    fn step(&mut self, step: Step) {
        let mut line = self.tree.line(&self.cursor);
        line.truncate(step.apply(self.cursor.len(), 0, line.len()));
        self.show(line);
    }

    fn play_on(&self, context: &mut Context) -> Option<Request> {
        let (start, moves, position) = match self.editor().map(Editor::position) {
            Some(set_up) => (set_up?, &[][..], set_up?),
            None => (*self.tree.start(), &self.cursor[..], self.position()),
        };
        if position.outcome().is_some() {
            return None;
        }
        let stop = self
            .guide()
            .and_then(Guide::stop)
            .filter(|_| !self.is_editing);
        let level = |seats: Seats| seats.challenge().map(|it| it.1);
        let level = level(self.players).or(level(context.store.players()));
        let side = (self.players.you().filter(|_| !self.is_editing)).unwrap_or(position.turn());
        let seats = Seats::against(level.unwrap_or(SPARRING_LEVEL), side);
        let mut record = Record::given(start, moves, seats);
        if !record.is_blank() {
            record.counting = Counting::Unscored;
        }
        Some(Request::Play {
            record: Box::new(record),
            // Hints would give away the move that the review asks for.
            hints: stop.map(|_| false),
        })
    }

    /// Shows the main line's review if it has been made before.
    fn find_review(&mut self, context: &Context) {
        let reviewed = Reviewed::of(&self.tree, self.tree.line(&[]), context);
        self.reviewed = (reviewed.filter(|it| it.review.is_done())).map(|it| (it, None));
    }

    fn start_review(&mut self, context: &Context) {
        let moves = self.tree.line(&[]);
        let begun = self
            .reviewed
            .take()
            .map(|it| it.0)
            .filter(|it| it.moves == moves);
        let reviewed = begun.or_else(|| Reviewed::of(&self.tree, moves, context));
        let guide = Guide::new(self.players.you(), context.now);
        self.reviewed = reviewed.map(|it| (it, Some(guide)));
        self.hand = Hand::default();
        self.with_guide(&|guide, it| guide.catch_up(&it.review, context.now));
    }

    /// Changes the guide, and puts the position that it speaks of on the board.
    fn with_guide(&mut self, change: &dyn Fn(&mut Guide, &Reviewed)) {
        if let Some((reviewed, Some(guide))) = &mut self.reviewed {
            change(guide, reviewed);
            let ply = (guide.stop()).map_or(reviewed.moves.len(), |stop| stop.finding.ply);
            if self.cursor != reviewed.moves[..ply] {
                (self.cursor, self.hand) = (reviewed.moves[..ply].to_vec(), Hand::default());
            }
        }
    }

    pub fn shows_hints(&self, context: &Context) -> bool {
        (context.hints_are_on(self.hints) || self.hand.wants_hints())
            && self.position().outcome().is_none()
            && context.engine_works()
            && !self.is_editing
    }
}

impl Place for Analyse {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Request> {
        if self.is_editing {
            let edit = match command {
                Command::Press(cell) => Edit::Press(cell),
                Command::Undo => Edit::Undo,
                _ => return None,
            };
            return self.update(Action::Edit(edit), context);
        }
        let is_at_stop = self.guide().and_then(Guide::stop).is_some();
        match (self.hand.take(command, self.position(), context), command) {
            (Handled::Done, _) => {}
            (Handled::Move(cell), _) if is_at_stop => {
                self.hand = Hand::default();
                self.with_guide(&|guide, _| guide.set_stage(Stage::Tried(cell)));
            }
            (Handled::Move(cell), _) => self.try_move(cell, context),
            (_, Command::Step(step)) => self.step(step),
            (_, Command::Undo) => self.step(Step::Back),
            (_, Command::Redo) => self.step(Step::Forward),
            (_, Command::Leave) => self.show(self.cursor.clone()),
            (_, Command::ToggleHints) => context.toggle_hints(&mut self.hints),
            _ => {}
        }
        None
    }

    fn job(&self, context: &Context) -> Option<Job> {
        let position = self.position();
        let hints = || (context.hints.job(position)).filter(|_| self.shows_hints(context));
        let review = || {
            let (reviewed, guide) = self.reviewed.as_ref()?;
            let is_waiting = guide.as_ref().is_some_and(|it| it.stop().is_none());
            // Hints are quick to settle or rest, and the person is looking at them.
            (guide
                .as_ref()
                .and_then(|it| it.job(&reviewed.review, context)))
            .or_else(|| hints().filter(|_| !is_waiting))
            .or_else(|| reviewed.job())
        };
        self.hand.job(position).or_else(review).or_else(hints)
    }

    fn found(&mut self, found: Found, context: &mut Context) {
        let is_asked_why = self.hand.job(self.position()).is_some();
        match (found, &mut self.reviewed) {
            (Found::Line(line), _) if is_asked_why => self.hand.found(line),
            (Found::Line(line), Some((reviewed, Some(guide)))) => {
                guide.found(&reviewed.review, line)
            }
            (Found::Hints(position, hints), Some((reviewed, _))) => {
                reviewed.learn(position, &hints, self.players.you(), context);
                self.with_guide(&|guide, it| guide.catch_up(&it.review, context.now));
            }
            _ => {}
        }
    }

    fn address(&self) -> Option<String> {
        self.is_editing.then(|| "edit".to_owned())
    }

    fn open_address(&mut self, fragment: &str, context: &mut Context) -> bool {
        let is_editors = fragment.eq_ignore_ascii_case("edit");
        if is_editors && self.editor.is_none() {
            self.update(Action::OpenEditor, context);
        } else if is_editors || fragment.eq_ignore_ascii_case("analyse") {
            self.is_editing = is_editors;
        }
        is_editors
    }

    fn follow(&mut self, context: &mut Context) {
        if self.reviewed.is_none() {
            self.find_review(context);
        }
    }

    fn remember(&self, _: &Context) -> Option<String> {
        let mut fields = Fields::default();
        fields
            .add_cells("cursor", &self.cursor)
            .add("players", &self.players.name())
            .add_text("friend", &self.friend)
            .add_if(self.origin == Origin::Opened, "opened", &1)
            .add_if(self.origin == Origin::Edited, "edited", &1)
            .add_if(self.guide().is_some(), "guided", &1);
        if let Some(on) = self.hints {
            fields.add("switch", &on);
        }
        if let Some(editor) = &self.editor {
            editor.remember(&mut fields);
        }
        Some(format!("{}\n{}", fields.0, notation::tree_text(&self.tree)))
    }

    fn recall(&mut self, text: &str, is_own: bool, context: &mut Context) {
        let (fields, tree) = text.split_once('\n').unwrap_or_default();
        let (fields, Ok(study)) = (Fields(fields), Reader::new().read_study(tree)) else {
            return;
        };
        let cursor = fields
            .cells("cursor")
            .filter(|it| study.tree.node(it).is_some());
        *self = Self {
            cursor: cursor.unwrap_or_default(),
            tree: study.tree,
            editor: Editor::recall(&fields),
            players: (fields.get("players").and_then(Seats::named)).unwrap_or_default(),
            friend: fields.text("friend").unwrap_or_default(),
            hints: fields.get("switch").and_then(|on| on.parse().ok()),
            origin: match (fields.has("edited"), fields.has("opened") && is_own) {
                (true, _) => Origin::Edited,
                (false, true) => Origin::Opened,
                (false, false) => Origin::Play,
            },
            ..Self::default()
        };
        self.find_review(context);
        if fields.has("guided") && is_own {
            self.start_review(context);
        }
    }
}
