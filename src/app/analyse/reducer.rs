//! Analyse's state, and all that changes it.

use super::{
    guide::{Guide, Stage},
    reviewed::Reviewed,
};
use crate::app::common::{
    Command, Context, Found, Hand, Handled, Job, Opening, Place, Request, Step,
};
use crate::app::store::{Counting, Fields, Record, Seats};
use crate::game::Tree;
use crate::notation::{self, ReadError, Reader};
use crate::protocol::Level;
use crate::rules::{Board, Cell, Player, Position, Variant};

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
    /// Goes on from the position on show as a new game against the computer.
    PlayOn,
    /// Starts the guided review of the main line.
    Review,
    ShowBetter,
    TryAgain,
    NextMistake,
    /// Opens text. The variant serves where the text leaves it open.
    Paste(String, Variant),
    Empty(Variant),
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
    /// The Hints switch for this analysis alone, if it came with a setting.
    pub(super) hints: Option<bool>,
    origin: Origin,
    pub(super) hand: Hand,
    /// With its guide while the person is being taken through it.
    pub(super) reviewed: Option<(Reviewed, Option<Guide>)>,
    pub(super) paste_fault: Option<String>,
}

impl Default for Analyse {
    fn default() -> Self {
        Self {
            tree: Tree::new(Position::new(Variant::Classic, Player::X)),
            cursor: Vec::new(),
            players: Seats::default(),
            hints: None,
            origin: Origin::Play,
            hand: Hand::default(),
            reviewed: None,
            paste_fault: None,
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

    /// Whether it is waiting to show Play's game, and does not yet.
    pub fn lags_behind(&self, play: &Opening) -> bool {
        self.origin == Origin::Play && self.tree != play.tree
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
        (self.players, self.hints) = (opening.players, opening.hints);
        (self.paste_fault, context.sheet) = (None, None);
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
            Action::Promote => self.edit(self.tree.promote(&self.cursor), context),
            Action::Delete => {
                let (_, parent) = self.cursor.split_last()?;
                let parent = parent.to_vec();
                self.offer_undo("Deleted that move and all after it.", context);
                self.edit(self.tree.delete(&self.cursor), context);
                self.show(parent);
            }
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
        (self.cursor, self.hand) = (cursor, Hand::default());
        if let Some((_, guide)) = &mut self.reviewed {
            *guide = None;
        }
    }

    fn edit(&mut self, tree: Tree, context: &mut Context) {
        context.sheet = None;
        if tree != self.tree {
            (self.tree, self.origin) = (tree, Origin::Edited);
            (self.reviewed).take_if(|(it, _)| self.tree.node(&it.moves).is_none());
        }
    }

    fn try_move(&mut self, cell: Cell, context: &mut Context) {
        match self.tree.play(&self.cursor, cell) {
            Ok(tree) => {
                self.edit(tree, context);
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

    fn paste(&mut self, text: &str, variant: Variant, context: &mut Context) {
        match Reader::new().fallback(variant).read_study(text) {
            Ok(study) => {
                let (hints, opening) = (study.hints, Opening::of(study.tree));
                self.open(Opening { hints, ..opening }, context);
            }
            Err(fault @ ReadError::VariantNeeded) => {
                self.paste_fault = Some(format!("Could not open that: {fault}. Choose one here."));
            }
            Err(fault) => self.paste_fault = Some(format!("Could not open that: {fault}.")),
        }
    }

    fn play_on(&self, context: &mut Context) -> Option<Request> {
        let position = Some(self.position()).filter(|it| it.outcome().is_none())?;
        let stop = self.guide().and_then(Guide::stop);
        let level = |seats: Seats| seats.challenge().map(|it| it.1);
        let level = level(self.players).or(level(context.store.players()));
        let side = self.players.you().unwrap_or(position.turn());
        let seats = Seats::against(level.unwrap_or(SPARRING_LEVEL), side);
        let mut record = Record::given(*self.tree.start(), &self.cursor, seats);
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
    }
}

impl Place for Analyse {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Request> {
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
            (guide.as_ref().and_then(|it| it.job(context)))
                .or_else(|| hints().filter(|_| !is_waiting))
                .or_else(|| reviewed.job())
        };
        self.hand.job(position).or_else(review).or_else(hints)
    }

    fn found(&mut self, found: Found, context: &mut Context) {
        let is_asked_why = self.hand.job(self.position()).is_some();
        match (found, &mut self.reviewed) {
            (Found::Line(line), _) if is_asked_why => self.hand.found(line),
            (Found::Line(line), Some((_, Some(guide)))) => guide.found(line),
            (Found::Hints(position, hints), Some((reviewed, _))) => {
                reviewed.learn(position, &hints, context);
                self.with_guide(&|guide, it| guide.catch_up(&it.review, context.now));
            }
            _ => {}
        }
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
            .add_if(self.origin == Origin::Opened, "opened", &1)
            .add_if(self.origin == Origin::Edited, "edited", &1)
            .add_if(self.guide().is_some(), "guided", &1);
        if let Some(on) = self.hints {
            fields.add("switch", &on);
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
            players: (fields.get("players").and_then(Seats::named)).unwrap_or_default(),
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
