//! What each action does: which game is on the board, and its set-up.
//!
//! A set-up is the rule, the players and the clock. It can be changed until the person's first move.
//! Afterwards, choosing another starts a new game and keeps the old one.

use super::allowance;
use super::friend::{FriendAction, Invitation};
use super::slot::Slot;
use super::state::{Game, slot_index};
use crate::app::common::{BoardPanel, Command, Context, Found, Job, OpenRequest, Request, Screen};
use crate::app::store::{
    Clock, Delivery, Flag, GameKey, Opponent, Preference, Record, Seat, Seats, Store, TimeControl,
    reset_score,
};
use crate::protocol::Level;
use crate::rules::{Board, Player, Position, Variant};
use crate::text::t;
use std::mem;

/// Each carries only the change and no copy of state, since two can come before the next drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Shows that variant's game. The two Ultimates share one.
    Switch(Variant),
    /// With a friend, a rematch.
    NewGame,
    /// A new game against the next level up.
    NextLevel,
    /// Plays the computer, on the side that the person has.
    Challenge(Level),
    /// The person's side against the computer.
    Side(Player),
    TwoPeople,
    /// Seats two computers, which wait to be started.
    Watch,
    /// Gives one side to the computer, and leaves the other as it is.
    Level(Player, Level),
    CountGrids(bool),
    Clock(Option<TimeControl>),
    /// Stops or starts a game between two computers.
    Pause(bool),
    Invite(Box<Invitation>),
    Friend(FriendAction),
    ResetScore,
    Review,
    /// Opens the game in Analyse after this many moves.
    Analyse(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct SetUp {
    variant: Variant,
    seats: Seats,
    clock: Option<TimeControl>,
}

impl SetUp {
    fn of(record: &Record) -> Self {
        Self {
            variant: record.variant(),
            seats: record.seats,
            clock: record.clock.map(|it| it.control),
        }
    }

    fn preferred(variant: Variant, store: &Store) -> Self {
        Self::of(Slot::preferred(variant, store).record())
    }

    /// `record`'s given moves under this set-up. Two computers have no clock.
    fn slot(self, record: &Record) -> Slot {
        let mut record = record.with_set_up(self.variant, self.seats);
        let clock = self.clock.filter(|_| !self.seats.are_two_computers());
        record.clock = clock.map(Clock::new);
        Slot::unstored(record)
    }
}

/// The levels on offer, weakest first. Classic has too few ways to go wrong for ten.
pub fn levels(variant: Variant) -> Vec<Level> {
    match variant {
        Variant::Classic => Level::named().collect(),
        _ => Level::LADDER.to_vec(),
    }
}

impl Game {
    /// The game on the board, to be opened in Analyse. One with a friend must have ended.
    pub fn open_request(&self) -> Option<OpenRequest> {
        let record = self.record();
        let may_open = record.friend().is_none() || record.outcome().is_some();
        may_open.then(|| OpenRequest {
            hints: self.slot().hints,
            ..OpenRequest::of_game(record)
        })
    }

    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        self.wake();
        let set_up = self.own_set_up(&context.store);
        let SetUp { variant, seats, .. } = set_up;
        match action {
            Action::Switch(variant) if slot_index(variant) == self.shown => {}
            Action::Switch(variant) => {
                self.shown = slot_index(variant);
                self.change_slot();
                self.wake();
            }
            Action::NewGame => self.play_again(context),
            Action::NextLevel => {
                let you = seats.you()?;
                self.seat(Seats::against(self.next_level()?, you), context);
            }
            Action::Challenge(level) => {
                let you = seats.you().unwrap_or(self.record().start().turn());
                self.seat(Seats::against(level, you), context);
                context.sheet = None;
            }
            Action::Side(you) => self.seat(Seats::against(seats.challenge()?.1, you), context),
            Action::TwoPeople => {
                self.seat(Seats::default(), context);
                context.sheet = None;
            }
            Action::Watch => {
                let level = seats.challenge().map_or(Level::Medium, |it| it.1);
                let seat = |side| Seat::Computer(seats.of(side).level().unwrap_or(level));
                let [x, o] = Player::ALL.map(seat);
                self.seat(Seats { x, o }, context);
            }
            Action::Level(side, level) => {
                self.seat(seats.with(side, Seat::Computer(level)), context);
            }
            Action::CountGrids(on) => {
                context.store.prefer(Preference::Flag(Flag::CountGrids, on));
                let variant = context.store.preferred(variant);
                self.set_up(SetUp { variant, ..set_up }, context);
            }
            Action::Clock(clock) => self.set_up(SetUp { clock, ..set_up }, context),
            Action::Pause(paused) => self.pause(paused, context),
            Action::Invite(invitation) => {
                self.invite(&invitation, context);
                context.sheet = None;
            }
            Action::Friend(action) => self.update_friend(action, context),
            Action::ResetScore => {
                let reset = reset_score(&context.store, variant, self.pairing());
                let undo = Request::Change(context.store.change(vec![reset]));
                context.sheet = None;
                context.tell(t!("game-score-reset"), Some((t!("play-undo"), undo)));
            }
            Action::Review => {
                let review = self.record().outcome().is_some();
                let request = self.open_request()?;
                return Some(OpenRequest { review, ..request }.into());
            }
            Action::Analyse(ply) => return self.analyse(ply, context),
        }
        None
    }

    pub(super) fn analyse(&mut self, ply: usize, context: &mut Context) -> Option<Request> {
        let Some(mut request) = self.open_request() else {
            self.refuse_help(context);
            return None;
        };
        request.cursor.truncate(ply);
        Some(request.into())
    }

    /// The person is here, so this tab makes the computer's replies. Two computers wait for Resume.
    pub fn wake(&mut self) {
        let slot = self.slot_mut();
        slot.is_following &= slot.record().seats.are_two_computers();
    }

    /// The players that the score and the result speak of.
    pub(super) fn pairing(&self) -> Seats {
        let record = self.record();
        match record.outcome() {
            Some(_) => record.players().unwrap_or_default(),
            None => record.seats,
        }
    }

    /// The level above the one that the person has just beaten.
    pub(super) fn next_level(&self) -> Option<Level> {
        let winner = self.record().outcome()?.winner()?;
        let (_, beaten) = self.pairing().challenge().filter(|it| it.0 == winner)?;
        let mut levels = levels(self.record().variant()).into_iter();
        levels.find(|&level| level > beaten)
    }

    /// What a change of one part of the set-up leaves as it is. A friend's game lends only its rule.
    fn own_set_up(&self, store: &Store) -> SetUp {
        let variant = self.record().variant();
        match self.record().friend() {
            Some(_) => SetUp {
                variant,
                ..SetUp::preferred(variant, store)
            },
            None => SetUp::of(self.record()),
        }
    }

    fn seat(&mut self, seats: Seats, context: &mut Context) {
        let set_up = self.own_set_up(&context.store);
        context
            .store
            .prefer(Preference::Players(set_up.variant, seats));
        self.set_up(SetUp { seats, ..set_up }, context);
    }

    fn set_up(&mut self, set_up: SetUp, context: &mut Context) {
        let slot = self.slot();
        let is_change = set_up != SetUp::of(slot.record());
        if slot.is_over() || (slot.is_under_way() && is_change) {
            self.new_game(set_up, context);
        } else if is_change {
            let hints = slot.hints;
            *self.change_slot() = set_up.slot(self.record());
            self.slot_mut().hints = hints;
        }
    }

    /// A link or a try from Analyse brings its own set-up, for that game alone.
    fn play_again(&mut self, context: &mut Context) {
        let record = self.record();
        if let Opponent::Friend { .. } = record.seats.opponent() {
            self.rematch(context);
        } else if record.seats == Seats::FRIENDS {
            self.replace(Slot::preferred(record.variant(), &context.store), context);
        } else if record.is_blank() {
            // The second of a double press must not take the offer away.
            self.offer_resume(context);
        } else if record.is_played_from_the_start() {
            self.new_game(SetUp::of(record), context);
        } else {
            self.new_game(SetUp::preferred(record.variant(), &context.store), context);
        }
    }

    fn new_game(&mut self, set_up: SetUp, context: &mut Context) {
        let record = self.record();
        let starter = record.start().starter();
        let starter = match record.final_outcome() {
            Some(outcome) => context.store.next_game().starter(starter, outcome),
            None => starter,
        };
        let mut slot = set_up.slot(&Record::new(
            Position::new(set_up.variant, starter),
            set_up.seats,
        ));
        // A game that was set up to be without hints is followed by another.
        if self.slot().hints == Some(false) && record.is_played_from_the_start() {
            slot.hints = Some(false);
        }
        self.replace(slot, context);
    }

    /// Puts `slot` on its variant's board, and says where the game that was there has gone.
    pub(super) fn replace(&mut self, slot: Slot, context: &mut Context) {
        self.shown = slot_index(slot.record().variant());
        let leaving = mem::replace(self.change_slot(), slot);
        let key = leaving.record().key;
        let is_open =
            leaving.is_under_way() || leaving.record().remote.delivery == Delivery::Unsent;
        self.put_aside = (is_open && key.id != self.record().key.id).then_some(key);
        self.offer_resume(context);
    }

    fn offer_resume(&self, context: &mut Context) {
        if let Some(key) = self.put_aside {
            let resume = (t!("game-resume-it"), Request::Resume(key));
            context.tell(t!("game-kept"), Some(resume));
        }
    }

    /// Opens a game that is not stored: a link's, a challenge, or one that goes on from an analysis.
    pub fn open(&mut self, record: Record, hints: Option<bool>, context: &mut Context) {
        let shown = slot_index(record.variant());
        let held = self.slots[shown].record();
        let is_held = held.is_continued_by(&record) && held.ply() == record.ply();
        let is_link = record.seats == Seats::default() && !record.is_blank();
        if is_held && is_link && held.friend().is_none() {
            self.shown = shown;
        } else {
            // However many links follow, the way back to the person's own game stays on offer.
            let earlier = self.put_aside.filter(|_| !record.is_blank());
            self.replace(Slot::unstored(record), context);
            self.put_aside = self.put_aside.or(earlier);
            self.offer_resume(context);
        }
        self.change_slot().hints = hints;
    }

    /// Takes up the game that format 1 had on the board.
    pub fn open_imported(&mut self, mut record: Record, store: &Store) {
        self.shown = slot_index(record.variant());
        if record.outcome().is_none() {
            record.seats = store.players(record.variant());
        }
        *self.change_slot() = if record.is_blank() {
            Slot::unstored(record)
        } else {
            Slot::stored(record)
        };
    }

    pub fn resume(&mut self, key: GameKey, context: &mut Context) {
        match context.store.game(key).cloned() {
            Some(record) if self.slots[slot_index(record.variant())].record().key == record.key => {
                self.update(Action::Switch(record.variant()), context);
            }
            Some(record) => self.replace(Slot::stored(record), context),
            None => context.tell(t!("game-deleted"), None),
        }
    }
}

impl Screen for Game {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Request> {
        self.wake();
        match self.record().seats.opponent() {
            Opponent::Friend { you } => self.command_by_link(command, you, context),
            Opponent::Friends => {
                self.interaction.answer(t!("live-only-watching"));
                None
            }
            _ => self.command_here(command, context),
        }
    }

    fn job(&self, context: &Context) -> Option<Job> {
        let position = self.record().position();
        let reply = self
            .thinker(context)
            .map(|it| Job::Move(position, it, allowance::limits(self.record())));
        let hints = || context.hints.job(position);
        reply
            .or_else(|| self.interaction.job(position, &context.hints))
            .or_else(|| self.shows_hints(context).then(hints)?)
    }

    fn found(&mut self, found: Found, context: &mut Context) {
        match found {
            Found::Move(cell, level) => self.play(cell, Seat::Computer(level), context),
            Found::Line(line) => self.interaction.found(line),
            Found::Hints(..) => {}
        }
    }

    fn board_panel(&self, context: &Context) -> Option<BoardPanel> {
        Some(self.view(context, "").panel)
    }

    fn enter(&mut self, _: &mut Context) {
        self.wake();
    }

    fn follow(&mut self, context: &mut Context) {
        let state = |it: &Record| {
            (
                it.position(),
                it.outcome(),
                it.remote.declarations,
                it.remote.members,
                it.remote.takeback_request,
            )
        };
        let before = state(self.record());
        for slot in &mut self.slots {
            slot.follow(&context.store);
        }
        if state(self.record()) != before {
            self.change_slot();
        }
    }

    /// A line for each game. The one on show comes last.
    fn save_view(&self, _: &Context) -> Option<String> {
        let text = |offset: usize| self.slots[(self.shown + offset) % 3].text();
        Some([1, 2, 3].map(text).join("\n"))
    }

    fn load_view(&mut self, text: &str, is_own: bool, context: &mut Context) {
        for slot in text
            .lines()
            .filter_map(|it| Slot::read(it, is_own, context))
        {
            self.shown = slot_index(slot.record().variant());
            *self.slot_mut() = slot;
        }
    }
}
