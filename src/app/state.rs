//! The page's state, and the one function that changes it.

use super::{
    Action, Notice, Score, Settings,
    analysis::Analyses,
    jobs::EngineLink,
    play::Refusal,
    review::Review,
    saving::Saving,
    shelf::{Record, Shelf},
    study::Why,
    timeline::Timeline,
};
use crate::game::Game;
use crate::rules::{Board, Cell, Player, Position, Variant};
use std::{mem, rc::Rc};

#[derive(Clone, Debug)]
pub struct App {
    pub(super) settings: Settings,
    /// The game being played in this tab.
    pub(super) record: Record,
    pub(super) shelf: Rc<Shelf>,
    /// Another point of the game, or a line that leaves it. The board shows this if there is one.
    pub(super) explored: Option<Timeline>,
    pub(super) why: Option<Why>,
    pub(super) review: Option<Rc<Review>>,
    /// The cell pressed once in confirm mode.
    pub(super) preview: Option<Cell>,
    pub(super) refusal: Option<Refusal>,
    pub(super) paste_error: Option<String>,
    pub(super) notices: Vec<Notice>,
    pub(super) paused: bool,
    pub(super) hidden: bool,
    pub(super) analyses: Analyses,
    pub(super) engine: EngineLink,
    pub(super) saving: Saving,
    pub(super) now: u32,
    random: u32,
}

impl App {
    /// An empty Classic board for two people. `seed` varies game ids and the computer's play.
    pub(super) fn blank(seed: u32, now: u32) -> Self {
        let (game, settings) = (Game::new(Variant::Classic, Player::X), Settings::default());
        Self {
            settings,
            record: Record::new(seed, game, settings.seats, now),
            shelf: Rc::default(),
            explored: None,
            why: None,
            review: None,
            preview: None,
            refusal: None,
            paste_error: None,
            notices: Vec::new(),
            paused: false,
            hidden: false,
            analyses: Analyses::default(),
            engine: EngineLink::default(),
            saving: Saving::default(),
            now,
            random: seed,
        }
    }

    /// The state after `action`, which happened `now` seconds after 1970.
    /// Its effects are [`App::request`], [`App::worker_generation`] and [`App::revision`].
    #[must_use]
    pub fn reduce(&self, action: Action, now: u32) -> Self {
        let mut next = self.clone();
        next.now = now;
        if action.is_deliberate() {
            next.refusal = None;
            next.paste_error = None;
        }
        let from_another_tab = matches!(action, Action::StorageChanged(_));
        next.apply(action);
        next.drop_what_is_stale(self);
        let saved_part_changed = next.settings != self.settings
            || next.record != self.record
            || !Rc::ptr_eq(&next.shelf, &self.shelf);
        if saved_part_changed && !from_another_tab {
            next.saving.revision += 1;
        }
        next.plan_job();
        next
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Press(cell) => self.press(cell),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::NewGame => self.begin(self.game().play_again(self.settings.next_game).into()),
            Action::Switch(variant) => self.switch(variant),
            Action::ToggleCountGrids => self.toggle_count_grids(),
            Action::Configure(change) => self.configure(change),
            Action::Pause(paused) => self.paused = paused && self.settings.seats.computers() == 2,
            Action::ResetScore => self.reset_score(),
            Action::ThinkLonger => self.analyses.extend_budget(self.position()),
            Action::Why(cell) => self.ask_why(cell),
            Action::Step(step) => self.step(step),
            Action::ShowPlayed(ply) => self.explore(self.played_line().at(ply)),
            Action::ShowExplored(ply) => self.explore(self.shown_line().at(ply)),
            Action::Leave => self.leave(),
            Action::PlayOn => self.play_on(),
            Action::Review => self.start_review(),
            Action::CloseReview => self.review = None,
            Action::Retry(ply) => self.retry(ply),
            Action::OpenLink(fragment) => self.open_link(&fragment),
            Action::Paste(text) => self.paste(&text),
            Action::Reopen(id) => self.reopen(id),
            Action::Dismiss(notice) => self.withdraw(&notice),
            Action::Answered { id, answer } => self.take_answer(id, answer),
            Action::EngineFailed => self.engine_failed(),
            Action::EngineUnsupported => self.engine_unsupported(),
            Action::RestartEngine => self.restart_engine(),
            Action::StorageChanged(text) => self.storage_changed(&text),
            Action::Saved(worked) => self.saved(worked),
            Action::TabHidden(hidden) => self.hidden = hidden,
        }
    }

    /// Whatever belonged to the position or the game in `before` goes when that does.
    fn drop_what_is_stale(&mut self, before: &Self) {
        if self.game() != before.game() {
            self.review = None;
            self.explored = None;
        }
        let moved = self.position() != before.position();
        if moved {
            self.refusal = None;
        }
        if moved || !self.shows_hints() {
            self.why = None;
        }
        if moved || !self.settings.confirm || self.why.is_some() || self.waits_for_computer() {
            self.preview = None;
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The game being played, whatever the board shows.
    pub fn game(&self) -> &Game {
        self.record.game()
    }

    /// The game up to the position on the board.
    pub fn shown(&self) -> &Game {
        self.explored.as_ref().map_or(self.game(), Timeline::game)
    }

    pub fn position(&self) -> Position {
        *self.shown().board()
    }

    pub fn variant(&self) -> Variant {
        self.position().variant()
    }

    /// The running score of these two seats at this variant.
    pub fn score(&self) -> Score {
        self.shelf.score(self.variant(), self.settings.seats)
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub fn is_reviewing(&self) -> bool {
        self.review.is_some()
    }

    pub fn previewed(&self) -> Option<Cell> {
        self.preview
    }

    pub fn paste_error(&self) -> Option<&str> {
        self.paste_error.as_deref()
    }

    /// Shows `notice`, in place of any other of its kind.
    pub(super) fn tell(&mut self, notice: Notice) {
        self.withdraw(&notice);
        self.notices.push(notice);
    }

    /// Removes the notice of this kind.
    pub(super) fn withdraw(&mut self, notice: &Notice) {
        (self.notices).retain(|shown| mem::discriminant(shown) != mem::discriminant(notice));
    }

    /// The next of a sequence that the seed fixes and that does not repeat.
    pub(super) fn draw_number(&mut self) -> u32 {
        self.random = (self.random.wrapping_mul(1_664_525)).wrapping_add(1_013_904_223);
        self.random
    }
}
