//! Play's state, and all that changes it.

use super::table::Table;
use crate::app::common::{
    Command, Context, Effect, Found, Hand, Handled, Job, Opening, Place, Request, Step,
};
use crate::app::store::{Flag, GameKey, Preference, Record, Seat, Seats, reset_score};
use crate::game::Tree;
use crate::protocol::Level;
use crate::rules::{Board, Cell, Player, Position, Variant};

/// Each carries only the change and no copy of state, since two can come before the next drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Shows that variant's game. The two Ultimates share one.
    Switch(Variant),
    NewGame,
    /// A new game against the next level up.
    NextLevel,
    /// Plays the computer, on the side that the person has.
    Challenge(Level),
    TwoPeople,
    /// Seats both sides in one step.
    Seat(Seats),
    /// Gives one side to the computer, and leaves the other as it is.
    Level(Player, Level),
    CountGrids(bool),
    /// Stops or restarts a game between two computers.
    Pause(bool),
    ResetScore,
    Review,
    /// Opens the game in Analyse after this many moves.
    Analyse(usize),
}

const FAMILIES: [Variant; 3] = [Variant::Classic, Variant::Nested, Variant::Ultimate];

fn family(variant: Variant) -> usize {
    (FAMILIES.iter().position(|&it| it == variant)).unwrap_or(2)
}

#[derive(Clone, Debug)]
pub struct Play {
    tables: [Table; 3],
    shown: usize,
    pub(super) hand: Hand,
    /// The latest change on the board took this move back.
    pub(super) taken_back: Option<Cell>,
    /// The person's own game, which links have pushed off the board.
    put_aside: Option<GameKey>,
}

fn blank(variant: Variant, context: &Context) -> Table {
    let start = Position::new(context.store.preferred(variant), variant.default_starter());
    Table::blank(start, context.store.players())
}

/// The rung after `level`. Classic offers the four named levels alone.
pub(super) fn next_level(level: Level, variant: Variant) -> Option<Level> {
    match variant {
        Variant::Classic => Level::ALL.iter().copied().find(|&it| it > level),
        _ => level.next(),
    }
}

impl Play {
    pub fn new(context: &Context) -> Self {
        Self {
            tables: FAMILIES.map(|variant| blank(variant, context)),
            shown: 0,
            hand: Hand::default(),
            taken_back: None,
            put_aside: None,
        }
    }

    pub(super) fn table(&self) -> &Table {
        &self.tables[self.shown]
    }

    /// The game on the board.
    pub fn record(&self) -> &Record {
        self.table().record()
    }

    /// The game on the board, to be opened in Analyse.
    pub fn opening(&self) -> Opening {
        Opening {
            from_play: true,
            hints: self.table().hints,
            ..Opening::of_game(self.record())
        }
    }

    /// The table, for a change that ends whatever was in hand.
    fn change_table(&mut self) -> &mut Table {
        (self.hand, self.taken_back) = (Hand::default(), None);
        &mut self.tables[self.shown]
    }

    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        self.wake();
        let (seats, variant) = (self.record().seats, self.record().variant());
        match action {
            Action::Switch(variant) => self.switch(variant, context),
            Action::NewGame => self.new_game(self.next_seats(context), context),
            Action::NextLevel => {
                let (side, level) = self.beaten()?;
                self.seat(Seats::against(next_level(level, variant)?, side), context);
            }
            Action::Challenge(level) => {
                let side = seats.you().unwrap_or(self.record().start().turn());
                self.seat(Seats::against(level, side), context);
                context.sheet = None;
            }
            Action::TwoPeople => {
                self.seat(Seats::default(), context);
                context.sheet = None;
            }
            Action::Seat(seats) => self.seat(seats, context),
            Action::Level(side, level) => {
                self.seat(seats.with(side, Seat::Computer(level)), context)
            }
            Action::CountGrids(on) => self.count_grids(on, context),
            Action::Pause(paused) if seats.are_two_computers() => {
                self.record().outcome().is_none().then_some(())?;
                let table = self.change_table();
                table.is_following = false;
                table.edit(context, &|record| record.paused = paused);
            }
            Action::Pause(_) => {}
            Action::ResetScore => {
                let reset = reset_score(&context.store, variant, self.pairing());
                let undo = Request::Change(context.store.change(vec![reset]));
                context.sheet = None;
                context.tell("The score is reset.", Some(("Undo", undo)));
            }
            Action::Review => {
                let review = self.record().outcome().is_some();
                let opening = self.opening();
                return Some(Opening { review, ..opening }.into());
            }
            Action::Analyse(ply) => {
                let mut opening = self.opening();
                opening.cursor.truncate(ply);
                return Some(opening.into());
            }
        }
        None
    }

    /// The person is here, so this tab makes the computer's replies. Two computers wait for Resume.
    pub fn wake(&mut self) {
        self.tables[self.shown].is_following &= self.record().seats.are_two_computers();
    }

    /// The players that the score and the result speak of.
    pub(super) fn pairing(&self) -> Seats {
        let record = self.record();
        match record.outcome() {
            Some(_) => record.players().unwrap_or_default(),
            None => record.seats,
        }
    }

    /// The person's side and the level that they have just beaten.
    pub(super) fn beaten(&self) -> Option<(Player, Level)> {
        let winner = self.record().outcome()?.winner()?;
        self.pairing().challenge().filter(|it| it.0 == winner)
    }

    fn switch(&mut self, variant: Variant, context: &mut Context) {
        if self.shown == family(variant) {
            return;
        }
        self.shown = family(variant);
        let table = self.change_table();
        if table.record().is_blank() {
            let start = table.record().start();
            let start = Position::new(context.store.preferred(variant), start.turn());
            *table = Table::blank(start, context.store.players());
        }
    }

    /// A link or a second try brings its own players, for that game alone.
    fn next_seats(&self, context: &Context) -> Seats {
        match self.record().is_played_from_the_start() {
            true => self.record().seats,
            false => context.store.players(),
        }
    }

    fn new_game(&mut self, seats: Seats, context: &mut Context) {
        let record = self.record();
        if record.is_blank() {
            // The second of a double press must not take the offer away.
            return self.offer_resume(context);
        }
        let (starter, next_game) = (record.start().starter(), context.store.next_game());
        let starter = (record.outcome()).map_or(starter, |it| next_game.starter(starter, it));
        let start = Position::new(context.store.preferred(record.variant()), starter);
        self.put_aside = None;
        self.replace(Table::blank(start, seats), context);
    }

    /// Puts `table` on its variant's board, and says where the game that was there has gone.
    fn replace(&mut self, table: Table, context: &mut Context) {
        self.shown = family(table.record().variant());
        let leaving = self.change_table();
        leaving.put_away(context);
        let in_progress = leaving.in_progress();
        *leaving = table;
        self.put_aside = in_progress.or(self.put_aside);
        self.offer_resume(context);
    }

    fn offer_resume(&self, context: &mut Context) {
        if let Some(key) = self.put_aside {
            let resume = ("Resume it", Request::Resume(key));
            context.tell("Your game is kept under Games.", Some(resume));
        }
    }

    /// Opens a game that is not stored: a link's, or one that goes on from an analysis.
    pub fn open(&mut self, record: Record, hints: Option<bool>, context: &mut Context) {
        let shown = family(record.variant());
        let held = self.tables[shown].record();
        let is_held = held.is_continued_by(&record) && held.ply() == record.ply();
        if is_held && record.seats == Seats::default() && !record.is_blank() {
            self.shown = shown;
        } else {
            self.replace(Table::given(record), context);
        }
        self.change_table().hints = hints;
    }

    /// Takes up the game that format 1 had on the board.
    pub fn open_imported(&mut self, mut record: Record, context: &mut Context) {
        self.shown = family(record.variant());
        if record.outcome().is_none() {
            record.seats = context.store.players();
        }
        *self.change_table() = match record.is_blank() {
            true => Table::blank(record.start(), record.seats),
            false => Table::stored(record),
        };
    }

    pub fn resume(&mut self, key: GameKey, context: &mut Context) {
        let Some(record) = context.store.game(key).cloned() else {
            return context.tell("That game has been deleted.", None);
        };
        self.put_aside = None;
        self.shown = family(record.variant());
        if self.change_table().record().key != record.key {
            self.replace(Table::stored(record), context);
        }
    }

    /// In mid-game the new players take over. A finished game keeps its own, and they start the next.
    fn seat(&mut self, seats: Seats, context: &mut Context) {
        context.store.prefer(Preference::Players(seats));
        if self.record().outcome().is_some() {
            return self.new_game(seats, context);
        }
        self.change_table().edit(context, &|record| {
            record.seats = seats;
            record.paused &= seats.are_two_computers();
        });
        self.wake();
    }

    fn count_grids(&mut self, on: bool, context: &mut Context) {
        context.store.prefer(Preference::Flag(Flag::CountGrids, on));
        let variant = context.store.preferred(self.record().variant());
        if variant == self.record().variant() {
        } else if self.record().line_is_finished() {
            context.tell("The rule changes with the next game.", None);
        } else {
            (self.change_table()).edit(context, &|record| record.change_rule(variant));
        }
    }

    pub(super) fn level_to_move(&self, context: &Context) -> Option<Level> {
        self.table().level_at(self.record().ply(), context)
    }

    /// The level that this tab should be choosing a move for.
    pub(super) fn thinker(&self, context: &Context) -> Option<Level> {
        let waits = self.record().paused || self.table().is_following;
        self.level_to_move(context).filter(|_| !waits)
    }

    /// Where undo and redo may stop: against the computer, only on a person's turn.
    fn is_resting_place(&self, ply: usize, context: &Context) -> bool {
        self.record().seats.are_two_computers() || self.table().level_at(ply, context).is_none()
    }

    pub(super) fn undone(&self, context: &Context) -> Option<usize> {
        (0..self.record().ply()).rfind(|&ply| self.is_resting_place(ply, context))
    }

    pub(super) fn redone(&self, context: &Context) -> Option<usize> {
        let (ply, last) = (self.record().ply(), self.record().line().len());
        (ply + 1..=last).find(|&ply| ply == last || self.is_resting_place(ply, context))
    }

    fn go_to(&mut self, ply: usize, context: &mut Context) {
        let is_back = ply < self.record().ply();
        self.change_table().edit(context, &|record| {
            record.go_to(ply);
            record.paused = record.seats.are_two_computers() && record.outcome().is_none();
        });
        self.taken_back = (self.record().next_move().filter(|_| is_back)).map(|it| it.0);
    }

    fn play(&mut self, cell: Cell, seat: Seat, context: &mut Context) {
        self.change_table().play(cell, seat, context);
        context.sound_move(self.record().position(), cell, self.is_cheered());
        if self.record().outcome().is_some() {
            context.effects.push(Effect::Persist);
        }
    }

    /// Whether a person has won.
    pub(super) fn is_cheered(&self) -> bool {
        let winner = self.record().outcome().and_then(|it| it.winner());
        winner.is_some_and(|side| self.record().credit(side) == Some(Seat::Person))
    }

    /// The only side that gets hints, if it is not the one to move.
    pub(super) fn hints_withheld_for(&self, context: &Context) -> Option<Player> {
        (context.store.hints_for()).filter(|&only| only != self.record().position().turn())
    }

    pub(super) fn shows_hints(&self, context: &Context) -> bool {
        (context.hints_are_on(self.table().hints) || self.hand.wants_hints())
            && self.record().outcome().is_none()
            && self.thinker(context).is_none()
            && self.hints_withheld_for(context).is_none()
            && context.engine_works()
    }

    /// Records that hints are on show for the game on the board, if they are.
    pub fn note_hints(&mut self, context: &mut Context) {
        if self.shows_hints(context) && !context.hints.of(self.record().position()).is_empty() {
            self.tables[self.shown].edit(context, &|record| record.help.hints = true);
        }
    }

    /// Records that hints are on show in `tree`, for any game in progress that it holds.
    pub fn note_hints_in(&mut self, tree: &Tree, context: &mut Context) {
        for table in &mut self.tables {
            let record = table.record();
            let is_held = *tree.start() == record.start() && tree.node(&record.moves()).is_some();
            if is_held && table.in_progress().is_some() {
                table.edit(context, &|record| record.help.hints = true);
            }
        }
    }

    /// Why the person may not do this just now, apart from the rules.
    fn objection(&self, command: Command, context: &Context) -> Option<(Option<Cell>, String)> {
        let turn = self.record().position().turn();
        let busy = format!("The computer is playing {turn}.");
        let is_picking = self.hand.why_step().is_some();
        match (command, self.hints_withheld_for(context)) {
            (Command::Press(cell), _) if self.level_to_move(context).is_some() && !is_picking => {
                Some((Some(cell), busy))
            }
            (Command::Why(_), _) if self.thinker(context).is_some() => Some((None, busy)),
            (Command::Why(_), Some(only)) => Some((None, format!("Hints are for {only} only."))),
            _ => None,
        }
    }
}

impl Place for Play {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Request> {
        self.wake();
        if let Some((cell, words)) = self.objection(command, context) {
            self.hand.refuse(cell, words, context);
            return None;
        }
        let (position, ply) = (self.record().position(), self.record().ply());
        match (self.hand.take(command, position, context), command) {
            (Handled::Move(cell), _) => self.play(cell, Seat::Person, context),
            (Handled::Passed, Command::Undo) => self.go_to(self.undone(context)?, context),
            (Handled::Passed, Command::Redo) => self.go_to(self.redone(context)?, context),
            (Handled::Passed, Command::ToggleHints) => {
                context.toggle_hints(&mut self.tables[self.shown].hints);
            }
            (Handled::Passed, Command::Step(Step::Back)) => {
                return self.update(Action::Analyse(ply.checked_sub(1)?), context);
            }
            _ => {}
        }
        None
    }

    fn job(&self, context: &Context) -> Option<Job> {
        let position = self.record().position();
        let hints = || (context.hints.job(position)).filter(|_| self.shows_hints(context));
        let reply = self
            .thinker(context)
            .map(|level| Job::Move(position, level));
        reply.or_else(|| self.hand.job(position)).or_else(hints)
    }

    fn found(&mut self, found: Found, context: &mut Context) {
        match found {
            Found::Move(cell, level) => self.play(cell, Seat::Computer(level), context),
            Found::Line(line) => self.hand.found(line),
            Found::Hints(..) => {}
        }
    }

    fn enter(&mut self, _: &mut Context) {
        self.wake();
    }

    fn follow(&mut self, context: &mut Context) {
        let before = self.record().position();
        for table in &mut self.tables {
            if !table.follow(&context.store) {
                *table = blank(table.record().variant(), context);
            }
        }
        if self.record().position() != before {
            self.change_table();
        }
    }

    /// The game on show comes last.
    fn remember(&self, context: &Context) -> Option<String> {
        let text = |offset: usize| self.tables[(self.shown + offset) % 3].text(&context.store);
        Some([1, 2, 3].map(text).join("\n"))
    }

    fn recall(&mut self, text: &str, is_own: bool, context: &mut Context) {
        for line in text.lines() {
            if let Some(table) = Table::recalled(line, is_own, context) {
                self.shown = family(table.record().variant());
                self.tables[self.shown] = table;
            }
        }
    }
}
