//! Going from screen to screen: by a tab, by an address, or at another screen's request.

use super::App;
use crate::app::{
    common::{Request, read_error},
    destination::Destination,
    notice::Notice,
    route::Route,
    screens::game,
    store::{Record, Seats},
};
use crate::notation::{Reader, Reading};
use crate::text::t;
use std::{mem, rc::Rc};

impl App {
    /// The fragment that the address should have, from its `#`.
    pub fn address(&self) -> String {
        let route = self.screen(self.shown).route();
        route.unwrap_or(self.shown.route()).to_string()
    }

    pub(super) fn handle(&mut self, request: Request) {
        let context = &mut self.context;
        match request {
            Request::Play { record, hints } => {
                Rc::make_mut(&mut self.game).open(*record, hints, context);
                self.go(Destination::Play);
            }
            Request::Resume(key) => {
                Rc::make_mut(&mut self.game).resume(key, context);
                self.go(Destination::Play);
            }
            Request::Analyse(request) => {
                Rc::make_mut(&mut self.analyse).open(*request, context);
                self.go(Destination::Analyse);
            }
            Request::AnalyseGameInPlay => match self.game.open_request() {
                Some(request) => self.handle(request.into()),
                None => context.tell(t!("friend-not-in-analyse"), None),
            },
            Request::UndoInAnalyse => Rc::make_mut(&mut self.analyse).undo(context),
            Request::Address(fragment) => self.open_route(Route::parse(&fragment)),
            Request::Change(changes) => drop(context.store.change(changes)),
        }
    }

    /// Goes to a screen with nothing to open there. Analyse keeps up with the game in Play.
    pub(super) fn visit(&mut self, destination: Destination) {
        if destination == Destination::Analyse {
            match self.game.open_request() {
                Some(game) => Rc::make_mut(&mut self.analyse).follow_game(game, &mut self.context),
                None if self.shown == Destination::Play => {
                    self.context.tell(t!("friend-not-in-analyse"), None);
                }
                None => {}
            }
        }
        self.go(destination);
    }

    fn go(&mut self, destination: Destination) {
        self.context.sheet = None;
        if destination == Destination::Analyse
            && let Some(game) = self.game.open_request()
        {
            Rc::make_mut(&mut self.analyse).note_game(&game);
        }
        if mem::replace(&mut self.shown, destination) != destination {
            let (screen, context) = self.screen_mut(destination);
            screen.enter(context);
        }
    }

    fn open_route(&mut self, route: Route) {
        let destination = Destination::of(&route);
        match route {
            Route::GameLink(link) | Route::Embed(link) => self.open_game_link(&link, destination),
            Route::FriendLink(payload) => {
                let opened = Rc::make_mut(&mut self.game).open_link(&payload, &mut self.context);
                self.show_bad_link(opened.err().map(game::BadLink::text));
                self.go(destination);
            }
            _ => {
                let (screen, context) = self.screen_mut(destination);
                screen.open_route(&route, context);
                if route == destination.route() {
                    self.visit(destination);
                } else {
                    self.go(destination);
                }
            }
        }
    }

    /// A bare line of moves opens in Play, and anything more as a study. So does every link whose
    /// `destination` is Analyse.
    fn open_game_link(&mut self, link: &str, destination: Destination) {
        let reading = match Reader::new().read_study(link) {
            Ok(reading) => reading,
            Err(fault) => {
                let cause = read_error::cause(&fault);
                return self.show_bad_link(Some(t!("notice-bad-link", cause)));
            }
        };
        self.show_bad_link(None);
        let Reading { tree, hints, .. } = reading;
        if !tree.is_plain() || destination == Destination::Analyse {
            Rc::make_mut(&mut self.analyse).open_and_keep(tree, hints, &mut self.context);
            return self.go(Destination::Analyse);
        }
        // For two people, since a computer that moved at once would hide the position that was sent.
        let mut record = Record::given(*tree.start(), &tree.line(&[]), Seats::default());
        if record.is_blank() {
            record.seats = self.context.store.players(record.variant());
        }
        let record = Box::new(record);
        self.handle(Request::Play { record, hints });
    }

    /// Says what is wrong with the latest link, or takes away what was said of an earlier one.
    fn show_bad_link(&mut self, fault: Option<String>) {
        let is_bad = fault.is_some();
        let notice = Notice::BadLink(fault.unwrap_or_default());
        self.notices.show(notice, is_bad);
    }
}
