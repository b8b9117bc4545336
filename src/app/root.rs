//! The page's state: it routes actions to the places, and requests between them.

use super::{
    action::{Action, Destination},
    analyse::{self, Analyse},
    common::{Absent, Context, Effect, EngineHealth, Opening, Place, Request},
    engine_link::EngineLink,
    friend::{self, Friend},
    games::Games,
    later::later,
    learn::Learn,
    notice::Notice,
    play::{self, Play},
    puzzles::Puzzles,
    storage::{self, Storage, tab_key},
    store::{Flag, Preference, Reading, Record, Seats},
};
use crate::notation::Reader;
use crate::protocol::wire;
use std::mem;

#[derive(Clone, Debug)]
pub struct App {
    pub context: Context,
    pub play: Play,
    pub friend: Friend,
    pub learn: Learn,
    pub puzzles: Puzzles,
    pub analyse: Analyse,
    pub games: Games,
    /// Stands in for every place but Play while the page is early.
    absent: Option<Absent>,
    shown: Destination,
    notices: Vec<Notice>,
    engine: EngineLink,
    is_hidden: bool,
    is_saving: bool,
    /// What each place last had remembered, by its place in [`Destination::ALL`].
    remembered: Vec<Option<String>>,
}

impl App {
    /// The state on opening the page at `address`, `now` milliseconds after 1970, and the first
    /// effects. `seed` varies the keys of games and the computer's play.
    pub fn start(storage: &dyn Storage, address: &str, seed: u64, now: u64) -> (Self, Vec<Effect>) {
        let mut context = Context {
            dice: seed,
            now,
            ..Context::default()
        };
        // Play's own board needs none of the older games, so only other addresses wait for them.
        let reading = match address {
            "" => Reading::IfQuick,
            _ => Reading::All,
        };
        storage::read(&mut context.store, storage, reading);
        let was_format_1 = storage.own(&tab_key("play")).is_none();
        let imported = storage::import_format_1(&mut context.store, storage, was_format_1);
        let mut app = Self::new(context);
        app.recall(storage);
        if let Some(record) = imported.game {
            app.play.open_imported(record, &mut app.context);
        }
        app.show_notice(Notice::DamagedSave, imported.is_damaged);
        app.follow();
        let effects = app.update(Action::Address(address.to_owned()), now);
        (app, effects)
    }

    /// The state on a first visit, with Play alone until [`App::complete`].
    pub fn start_early(seed: u64, now: u64) -> (Self, Vec<Effect>) {
        let mut context = Context {
            dice: seed,
            now,
            ..Context::default()
        };
        context.store.absorb(Vec::new(), true);
        let mut app = Self::new(context);
        app.absent = Some(Absent);
        let effects = app.settle();
        (app, effects)
    }

    fn new(context: Context) -> Self {
        Self {
            play: Play::new(&context),
            friend: Friend::default(),
            learn: Learn::default(),
            puzzles: Puzzles::default(),
            analyse: Analyse::default(),
            games: Games::default(),
            context,
            shown: Destination::Play,
            notices: Vec::new(),
            engine: EngineLink::default(),
            absent: None,
            is_hidden: false,
            is_saving: true,
            remembered: vec![None; Destination::ALL.len()],
        }
    }

    pub fn is_early(&self) -> bool {
        self.absent.is_some()
    }

    /// Lets the other places in, now that their code has arrived.
    pub fn complete(&mut self) {
        self.absent = None;
    }

    fn recall(&mut self, storage: &dyn Storage) {
        for &destination in Destination::ALL {
            let key = tab_key(destination.names().0);
            let own = storage.own(&key);
            let is_own = own.is_some();
            if let Some(text) = own.or_else(|| storage.shared(&key)) {
                let (place, context) = self.place(destination);
                place.recall(&text, is_own, context);
            }
        }
    }

    /// Takes in what other tabs have stored. Call it again until the store is whole.
    pub fn refresh(&mut self, storage: &dyn Storage, reading: Reading, now: u64) -> Vec<Effect> {
        self.context.now = now;
        storage::read(&mut self.context.store, storage, reading);
        if storage::import_format_1(&mut self.context.store, storage, false).is_damaged {
            self.show_notice(Notice::DamagedSave, true);
        }
        self.follow();
        self.settle()
    }

    /// Carries out `action`, which happened `now` milliseconds after 1970. Besides these effects,
    /// the browser keeps to [`App::address`], [`App::request`] and [`App::worker_generation`].
    pub fn update(&mut self, action: Action, now: u64) -> Vec<Effect> {
        self.context.now = now;
        if action.is_deliberate() {
            self.context.toast = None;
        }
        let (health, may_delete) = (self.context.engine, matches!(action, Action::Games(_)));
        if let Some(request) = self.apply(action) {
            later(|| self.grant(request));
        }
        if may_delete {
            self.follow();
        }
        if self.context.engine != health {
            let health = self.context.engine;
            self.show_notice(Notice::NoSimd, health == EngineHealth::NoSimd);
            self.show_notice(
                Notice::EngineKeepsFailing,
                health == EngineHealth::KeepsFailing,
            );
        }
        self.settle()
    }

    fn apply(&mut self, action: Action) -> Option<Request> {
        let context = &mut self.context;
        match action {
            Action::Command(command) => {
                let (place, context) = self.place(self.shown);
                return place.command(command, context);
            }
            Action::Play(action) => {
                if matches!(action, play::Action::Switch(_)) {
                    self.friend.close(context);
                }
                return self.play.update(action, context);
            }
            Action::Friend(action) => return later(|| self.friend.update(action, context)),
            Action::Learn(action) => return later(|| self.learn.update(action, context)),
            Action::Puzzles(action) => return later(|| self.puzzles.update(action, context)),
            Action::Analyse(analyse::Action::Paste(text, _)) if friend::is_link(&text) => {
                return Some(Request::Address(text));
            }
            Action::Analyse(action) => return later(|| self.analyse.update(action, context)),
            Action::Games(action) => return later(|| self.games.update(action, context)),
            Action::Request(request) => return Some(request),
            Action::Go(destination) => later(|| self.visit(destination)),
            Action::Address(fragment) => return later(|| self.open_address(&fragment)),
            Action::Sheet(sheet) => context.sheet = sheet,
            Action::Prefer(preference) => {
                context.store.prefer(preference);
                // Nobody chooses who gets hints in order to get none.
                if matches!(preference, Preference::HintsFor(Some(_))) {
                    context.store.prefer(Preference::Flag(Flag::Hints, true));
                }
            }
            Action::Dismiss(notice) => self.show_notice(notice, false),
            Action::Tell(text) => text.iter().for_each(|it| context.tell(it, None)),
            Action::Fetched(name, text) => {
                for &destination in Destination::ALL {
                    let (place, context) = self.place(destination);
                    place.fetched(name, text.as_deref(), context);
                }
            }
            Action::RestartEngine => self.engine.restart(context),
            Action::Engine(event) => {
                let found = self.engine.hear(event, context)?;
                let (place, context) = self.place(self.shown);
                place.found(found, context);
            }
            Action::Saved(failed) => {
                let is_saving = failed.is_empty();
                context.store.keep_failed(failed);
                if mem::replace(&mut self.is_saving, is_saving) != is_saving {
                    self.show_notice(Notice::NotSaved, !is_saving);
                }
            }
            Action::TabHidden(is_hidden) => {
                self.is_hidden = is_hidden;
                self.play.wake();
            }
        }
        None
    }

    fn grant(&mut self, request: Request) {
        let context = &mut self.context;
        match request {
            Request::Play { record, hints } => {
                self.friend.close(context);
                self.play.open(*record, hints, context);
                self.go(Destination::Play);
            }
            Request::Resume(key) => {
                match context.store.game(key).filter(|it| it.friend().is_some()) {
                    Some(game) => self.friend.show(game.clone()),
                    None => {
                        self.friend.close(context);
                        self.play.resume(key, context);
                    }
                }
                self.go(Destination::Play);
            }
            Request::Switch(variant) => {
                self.apply(play::Action::Switch(variant).into());
                self.go(Destination::Play);
            }
            Request::Analyse(opening) => {
                self.analyse.open(*opening, context);
                self.go(Destination::Analyse);
            }
            Request::AnalyseGameInPlay => self.grant(self.play.opening().into()),
            Request::RestoreAnalysis(text) => self.analyse.recall(&text, true, context),
            Request::Address(fragment) => {
                if let Some(request) = self.open_address(&fragment) {
                    self.grant(request);
                }
            }
            Request::Change(changes) => drop(context.store.change(changes)),
        }
    }

    /// Goes to a place by its tab or its address, with nothing to open there.
    fn visit(&mut self, destination: Destination) {
        if destination == Destination::Analyse {
            let opening = match self.friend.record() {
                Some(_) => self.friend.opening(),
                None => Some(self.play.opening()),
            };
            match opening {
                Some(opening) if self.analyse.lags_behind(&opening) => self.grant(opening.into()),
                None if self.shown == Destination::Friend => {
                    let words = "Your game by link stays out of Analyse until it ends.";
                    self.context.tell(words, None);
                }
                _ => {}
            }
        }
        self.go(destination);
    }

    fn go(&mut self, destination: Destination) {
        self.context.sheet = None;
        if mem::replace(&mut self.shown, destination) != destination {
            let (place, context) = self.place(destination);
            place.enter(context);
        }
    }

    fn open_address(&mut self, fragment: &str) -> Option<Request> {
        if friend::is_link(fragment) {
            let fault = self.friend.open_link(fragment, &mut self.context).err();
            let cause = fault.map_or("", friend::BadLink::cause).to_owned();
            self.show_notice(Notice::BadLink(cause), fault.is_some());
            self.go(Destination::Play);
            return None;
        }
        let name = fragment
            .trim_start_matches('#')
            .trim_end_matches(['.', ',', ')', '/']);
        for &destination in Destination::ALL {
            let (place, context) = self.place(destination);
            if place.open_address(name, context) {
                self.go(destination);
                return None;
            }
        }
        let is_named =
            |it: &&Destination| name.is_empty() || name.eq_ignore_ascii_case(it.names().0);
        if let Some(&destination) = Destination::ALL.iter().find(is_named) {
            self.visit(destination);
            return None;
        }
        let study = Reader::new().read_study(fragment);
        let fault = study.as_ref().err().map(ToString::to_string);
        self.show_notice(Notice::BadLink(fault.unwrap_or_default()), study.is_err());
        let study = study.ok()?;
        let (hints, opening) = (study.hints, Opening::of(study.tree));
        if !opening.tree.is_plain() {
            return Some(Opening { hints, ..opening }.into());
        }
        // For two people, since a computer that moved at once would hide the position that was sent.
        let mut record = Record::given(*opening.tree.start(), &opening.cursor, Seats::default());
        if record.is_blank() {
            record.seats = self.context.store.players();
        }
        let record = Box::new(record);
        Some(Request::Play { record, hints })
    }

    fn place(&mut self, destination: Destination) -> (&mut dyn Place, &mut Context) {
        if let Some(absent) = (self.absent.as_mut()).filter(|_| destination != Destination::Play) {
            return (absent, &mut self.context);
        }
        let place: &mut dyn Place = match destination {
            Destination::Play => &mut self.play,
            Destination::Friend => &mut self.friend,
            Destination::Learn => &mut self.learn,
            Destination::Puzzles => &mut self.puzzles,
            Destination::Analyse => &mut self.analyse,
            Destination::Games => &mut self.games,
        };
        (place, &mut self.context)
    }

    fn follow(&mut self) {
        if self.context.store.is_whole() {
            for &destination in Destination::ALL {
                let (place, context) = self.place(destination);
                place.follow(context);
            }
        }
    }

    /// Sets the engine to work, and gathers the effects of whatever has changed.
    fn settle(&mut self) -> Vec<Effect> {
        self.share_play_tab();
        let may_think = !self.is_hidden && self.context.engine_works();
        match self.shown {
            _ if !may_think => {}
            Destination::Play => self.play.note_hints(&mut self.context),
            Destination::Analyse if self.analyse.shows_hints(&self.context) => {
                self.play
                    .note_hints_in(self.analyse.tree(), &mut self.context);
            }
            _ => {}
        }
        let (place, context) = self.place(self.shown);
        let job = place.job(context).filter(|_| may_think);
        self.engine.plan(job, &mut self.context);

        let mut effects = mem::take(&mut self.context.effects);
        let writes = self.context.store.take_writes();
        if !writes.is_empty() {
            // The answer comes at once, and what is remembered depends on it.
            effects.push(Effect::Save(writes));
            return effects;
        }
        for (index, &destination) in Destination::ALL.iter().enumerate() {
            let (place, context) = self.place(destination);
            let text = place.remember(context);
            if text != self.remembered[index] {
                let place = destination.names().0;
                effects.extend(text.clone().map(|text| Effect::Remember { place, text }));
                self.remembered[index] = text;
            }
        }
        effects
    }

    /// Play's tab shows the game by link while one is open, with that variant's board behind it.
    fn share_play_tab(&mut self) {
        if self.shown.tab() == Destination::Play {
            self.shown = Destination::Play;
            if let Some(game) = self.friend.record() {
                self.shown = Destination::Friend;
                (self.play).update(play::Action::Switch(game.variant()), &mut self.context);
            }
        }
    }

    /// Shows `notice` in place of any other of its kind, or takes that kind away.
    fn show_notice(&mut self, notice: Notice, is_shown: bool) {
        (self.notices).retain(|it| mem::discriminant(it) != mem::discriminant(&notice));
        self.notices.extend(is_shown.then_some(notice));
    }

    pub fn shown(&self) -> Destination {
        self.shown
    }

    /// The fragment that the address should have, from its `#`.
    pub fn address(&self) -> String {
        let place: &dyn Place = match self.shown {
            Destination::Play | Destination::Friend => return String::new(),
            Destination::Learn => &self.learn,
            Destination::Puzzles => &self.puzzles,
            Destination::Analyse => &self.analyse,
            Destination::Games => &self.games,
        };
        format!(
            "#{}",
            place.address().as_deref().unwrap_or(self.shown.names().0)
        )
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// What the worker should be doing. With none, it should be idle.
    pub fn request(&self) -> Option<&wire::Request> {
        self.engine.request()
    }

    /// Changes when the worker should be replaced. With none, there should be no worker.
    pub fn worker_generation(&self) -> Option<u32> {
        (self.context.engine_works()).then_some(self.engine.generation)
    }
}
