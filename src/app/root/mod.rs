//! The page's state. It hands each action to the screen that it concerns, and gathers the effects.

mod navigation;
mod persistence;

use super::{
    action::Action,
    common::{BoardPanel, Context, Effect, EngineHealth, Request, Screen, Subscription},
    destination::Destination,
    engine_client::EngineClient,
    notice::{Notice, Notices},
    screens::{analyse::Analyse, game::Game, games::Games, learn::Learn, puzzles::Puzzles},
    store::{Flag, Preference},
};
use crate::protocol::wire;
use crate::rules::{Board, Variant};
use std::{mem, rc::Rc};

/// It is cloned at every action, so each large part is shared until it changes.
#[derive(Clone, Debug)]
pub struct App {
    pub context: Context,
    pub game: Rc<Game>,
    pub learn: Rc<Learn>,
    pub puzzles: Rc<Puzzles>,
    pub analyse: Rc<Analyse>,
    pub games: Rc<Games>,
    shown: Destination,
    notices: Notices,
    engine: EngineClient,
    is_hidden: bool,
    /// What each screen last saved, in the order of [`Destination::ALL`].
    saved_views: [Option<Rc<str>>; Destination::ALL.len()],
}

impl App {
    fn new(context: Context) -> Self {
        Self {
            game: Rc::new(Game::new(&context.store)),
            learn: Rc::default(),
            puzzles: Rc::default(),
            analyse: Rc::default(),
            games: Rc::default(),
            context,
            shown: Destination::Play,
            notices: Notices::default(),
            engine: EngineClient::default(),
            is_hidden: false,
            saved_views: Default::default(),
        }
    }

    /// Carries out `action`, which happened `now` milliseconds after 1970. Besides these effects,
    /// the browser keeps to [`App::address`], [`App::request`] and [`App::worker_generation`].
    pub fn update(&mut self, action: Action, now: u64) -> Vec<Effect> {
        self.context.now = now;
        if action.is_deliberate() {
            self.context.toast = None;
            Rc::make_mut(&mut self.game).keep_time(&mut self.context);
        }
        let health = self.context.engine;
        let may_delete = matches!(action, Action::Games(_));
        if let Some(request) = self.apply(action) {
            self.handle(request);
        }
        if may_delete {
            self.follow();
        }
        if self.context.engine != health {
            for (notice, cause) in [
                (Notice::NoSimd, EngineHealth::NoSimd),
                (Notice::EngineKeepsFailing, EngineHealth::KeepsFailing),
            ] {
                self.notices.show(notice, self.context.engine == cause);
            }
        }
        self.sync()
    }

    fn apply(&mut self, action: Action) -> Option<Request> {
        let context = &mut self.context;
        match action {
            Action::Command(command) => {
                let (screen, context) = self.screen_mut(self.shown);
                return screen.command(command, context);
            }
            Action::Game(action) => return Rc::make_mut(&mut self.game).update(action, context),
            Action::Learn(action) => return Rc::make_mut(&mut self.learn).update(action),
            Action::Puzzles(action) => {
                return Rc::make_mut(&mut self.puzzles).update(action, context);
            }
            Action::Analyse(action) => {
                return Rc::make_mut(&mut self.analyse).update(action, context);
            }
            Action::Games(action) => return Rc::make_mut(&mut self.games).update(action, context),
            Action::Request(request) => return Some(request),
            Action::Address(fragment) => return Some(Request::Address(fragment)),
            Action::Go(destination) => self.visit(destination),
            Action::Sheet(sheet) => context.sheet = sheet,
            Action::Prefer(preference) => {
                context.store.prefer(preference);
                // Nobody chooses who gets hints in order to get none.
                if matches!(preference, Preference::HintsFor(Some(_))) {
                    context.store.prefer(Preference::Flag(Flag::Hints, true));
                }
            }
            Action::Dismiss(notice) => self.notices.dismiss(notice, &mut context.store),
            Action::Moved if context.store.is_empty() => context.effects.push(Effect::Leave),
            Action::Moved => self.notices.show(Notice::Moved, true),
            Action::OnHomeScreen => {
                let is_empty = context.store.is_empty();
                self.notices.show(Notice::EmptyHomeScreen, is_empty);
            }
            Action::Leave => context.effects.push(Effect::Leave),
            Action::Tell(Some(text)) => context.tell(text, None),
            Action::Tell(None) => {}
            Action::Fetched(name, text) => {
                for destination in Destination::ALL {
                    let (screen, context) = self.screen_mut(destination);
                    screen.fetched(name, text.as_deref(), context);
                }
            }
            Action::RestartEngine => self.engine.restart(context),
            Action::Engine(event) => {
                let found = self.engine.hear(event, context)?;
                let (screen, context) = self.screen_mut(self.shown);
                screen.found(found, context);
            }
            Action::Relay(event) => Rc::make_mut(&mut self.game).hear_relay(event, context),
            Action::Saved(saved) => context.store.saved(saved),
            Action::TabHidden(is_hidden) => {
                self.is_hidden = is_hidden;
                Rc::make_mut(&mut self.game).wake();
            }
        }
        None
    }

    fn screen(&self, destination: Destination) -> &dyn Screen {
        match destination {
            Destination::Play => &*self.game,
            Destination::Learn => &*self.learn,
            Destination::Puzzles => &*self.puzzles,
            Destination::Analyse => &*self.analyse,
            Destination::Games => &*self.games,
        }
    }

    fn screen_mut(&mut self, destination: Destination) -> (&mut dyn Screen, &mut Context) {
        let screen: &mut dyn Screen = match destination {
            Destination::Play => Rc::<Game>::make_mut(&mut self.game),
            Destination::Learn => Rc::<Learn>::make_mut(&mut self.learn),
            Destination::Puzzles => Rc::<Puzzles>::make_mut(&mut self.puzzles),
            Destination::Analyse => Rc::<Analyse>::make_mut(&mut self.analyse),
            Destination::Games => Rc::<Games>::make_mut(&mut self.games),
        };
        (screen, &mut self.context)
    }

    /// Sets the engine to work, and gathers the effects of whatever has changed.
    fn sync(&mut self) -> Vec<Effect> {
        Rc::make_mut(&mut self.game).tune_in(&self.context);
        let mut withheld = Vec::new();
        if self.shown != Destination::Play {
            withheld = self.game.rated_positions(&self.context);
        } else if !self.is_hidden {
            Rc::make_mut(&mut self.game).note_hints(&mut self.context);
        }
        self.context.hints.withhold(withheld);
        let may_think = !self.is_hidden && self.context.engine_works();
        let job = self.screen(self.shown).job(&self.context);
        self.engine
            .plan(job.filter(|_| may_think), &mut self.context);

        let mut effects = mem::take(&mut self.context.effects);
        effects.extend(self.context.store.take_save().map(Effect::Save));
        effects.extend(self.save_views());
        self.notices.follow(&self.context.store);
        if self.games.is_restoring() {
            self.notices.show(Notice::EmptyHomeScreen, false);
        }
        effects
    }

    pub fn shown(&self) -> Destination {
        self.shown
    }

    /// The board on show, if there is one.
    pub fn board_panel(&self) -> Option<BoardPanel> {
        self.screen(self.shown).board_panel(&self.context)
    }

    /// The rules that help should give: those of the board on show, or else of the game in Play.
    pub fn variant_shown(&self) -> Variant {
        let shown = self.board_panel().map(|it| it.board.position.variant());
        shown.unwrap_or(self.game.record().variant())
    }

    pub fn notices(&self) -> &[Notice] {
        self.notices.shown()
    }

    /// What the worker should be doing. With none, it should be idle.
    pub fn request(&self) -> Option<&wire::Request> {
        self.engine.request()
    }

    /// What the relay should be doing. With none, there should be no connection.
    pub fn subscription(&self) -> Option<Subscription> {
        self.game.subscription(&self.context)
    }

    /// When to call [`App::refresh`] at the latest, as a flag is due to fall then.
    pub fn deadline(&self) -> Option<u64> {
        self.game.deadline(&self.context)
    }

    /// Changes when the worker should be replaced. With none, there should be no worker.
    pub fn worker_generation(&self) -> Option<u32> {
        let works = self.context.engine_works();
        works.then_some(self.engine.generation)
    }
}
