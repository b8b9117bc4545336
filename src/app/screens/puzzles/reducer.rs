//! What each action, reply and address does to Puzzles.

use super::{
    attempts::Attempts,
    choice::{Choice, Difficulty, Filter, Topic},
    custom::CustomPuzzle,
    open_puzzle::OpenPuzzle,
    serving::FILE,
    state::{Catalogue, Puzzles, Source},
    worksheet,
};
use crate::app::common::{BoardPanel, Command, Context, Found, Job, Request, Screen};
use crate::app::route::Route;
use crate::app::store::fields;
use crate::coach::{Attempt, Puzzle};
use crate::rules::Variant;
use crate::text::t;
use std::{iter, rc::Rc};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Next,
    /// Clears a refuted move, or asks for the puzzles again if they have not come.
    TryAgain,
    Reveal,
    Analyse,
    Daily,
    Variant(Variant),
    Topic(Topic),
    Difficulty(Option<Difficulty>),
    /// Begins a worksheet from the chosen puzzles, or lengthens the one on show.
    AddPage,
}

impl Puzzles {
    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        let shown = self.filter_shown();
        match action {
            Action::Variant(variant) => {
                self.stream.variant = variant;
                self.choose(Filter { variant, ..shown }, context);
            }
            Action::Difficulty(difficulty) => self.choose(
                Filter {
                    difficulty,
                    ..shown
                },
                context,
            ),
            Action::Topic(topic) => {
                context.sheet = None;
                self.choose(Filter { topic, ..shown }, context);
            }
            Action::Daily => {
                self.attempts.forget_untouched();
                self.show(Source::Daily, context);
            }
            Action::AddPage => {
                let mut ids = match &self.source {
                    Source::Worksheet(ids) => ids.clone(),
                    _ => Vec::new(),
                };
                worksheet::add_page(&mut ids, shown, self.all(), context);
                context.sheet = None;
                self.show(Source::Worksheet(ids), context);
            }
            Action::Next => self.next(context),
            Action::TryAgain if self.open.is_none() => self.fetch(context),
            Action::TryAgain => self.change(context, |it, context| {
                it.change(Attempt::take_back, context)
            }),
            Action::Reveal => self.change(context, OpenPuzzle::reveal),
            Action::Analyse => {
                let open = self.open.as_ref().filter(|it| it.can_analyse())?;
                return open.open_request().map(Request::from);
            }
        }
        None
    }

    fn change(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut OpenPuzzle, &mut Context),
    ) {
        if let Some(open) = &mut self.open {
            change(open, context);
            self.attempts.put(open.save(context.now));
        }
    }
}

impl Screen for Puzzles {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Request> {
        if let (Source::Custom(custom), Command::ThinkLonger) = (&self.source, command) {
            context.hints.extend_budget(custom.position());
        }
        self.change(context, |it, context| it.command(command, context));
        None
    }

    fn board_panel(&self, context: &Context) -> Option<BoardPanel> {
        self.worksheet().is_none().then(|| self.view(context).panel)
    }

    fn job(&self, context: &Context) -> Option<Job> {
        match (&self.open, &self.source) {
            (Some(open), _) => {
                let question = open.attempt.question()?;
                Some(Job::Assess(question.position, question.limits))
            }
            (None, Source::Custom(custom)) => custom.job(context),
            (None, _) => None,
        }
    }

    fn found(&mut self, found: Found, context: &mut Context) {
        match (found, &self.source) {
            (Found::Hints(position, hints), _) => self.change(context, |it, context| {
                it.change(|attempt| attempt.answer(position, &hints), context);
            }),
            (Found::Line(explanation), Source::Custom(custom)) => {
                let puzzle = custom.open(&explanation, context);
                self.put_on_board(puzzle, context);
            }
            _ => {}
        }
    }

    fn fetched(&mut self, name: &str, text: Option<&str>, context: &mut Context) {
        if name != FILE || !self.all().is_empty() {
            return;
        }
        let all: Rc<[_]> = text
            .unwrap_or("")
            .lines()
            .filter_map(Puzzle::read)
            .collect();
        if all.is_empty() {
            self.catalogue = Catalogue::Failed;
        } else {
            self.catalogue = Catalogue::Loaded(all);
            self.show(self.source.clone(), context);
        }
    }

    fn route(&self) -> Option<Route> {
        Some(match &self.source {
            Source::Stream => Route::Puzzles {
                topic: self.choice.topic.name().map(str::to_owned),
                variant: self.choice.variant,
                difficulty: self.choice.difficulty.map(|it| it.name().to_owned()),
            },
            Source::Daily => Route::Daily,
            Source::Linked(id) => Route::Puzzle(id.clone()),
            Source::Custom(custom) => custom.route(),
            Source::Worksheet(ids) => Route::Worksheet(ids.clone()),
        })
    }

    fn open_route(&mut self, route: &Route, context: &mut Context) {
        let source = match route {
            Route::Puzzles {
                topic,
                variant,
                difficulty,
            } => {
                self.choice = Choice {
                    variant: *variant,
                    topic: topic.as_deref().and_then(Topic::named).unwrap_or_default(),
                    difficulty: difficulty.as_deref().and_then(Difficulty::named),
                };
                Source::Stream
            }
            Route::Daily => Source::Daily,
            Route::Worksheet(ids) => Source::Worksheet(ids.clone()),
            Route::Puzzle(id) => Source::Linked(id.clone()),
            Route::CustomPuzzle(link) => match link.parse() {
                Ok(game) => Source::Custom(CustomPuzzle(game)),
                Err(_) => {
                    context.tell(t!("puzzles-broken-link"), None);
                    Source::Stream
                }
            },
            _ => return,
        };
        self.show(source, context);
    }

    fn enter(&mut self, context: &mut Context) {
        self.show(self.source.clone(), context);
    }

    /// A tab that comes back into view may have slept through midnight, or have mistakes to show.
    fn follow(&mut self, context: &mut Context) {
        let is_stale = match &self.open {
            Some(open) => open
                .day
                .is_some_and(|day| day != self.attempts.daily(context)),
            None => !self.all().is_empty(),
        };
        if is_stale {
            self.enter(context);
        }
    }

    fn save_view(&self, _: &Context) -> Option<String> {
        if matches!(self.catalogue, Catalogue::Unasked) {
            return None;
        }
        let lines = iter::once(fields::write(&self.stream)).chain(self.attempts.lines());
        Some(Vec::from_iter(lines).join("\n"))
    }

    fn load_view(&mut self, text: &str, is_own: bool, _: &mut Context) {
        self.stream = text
            .lines()
            .next()
            .and_then(fields::read)
            .unwrap_or_default();
        self.attempts = Attempts::read(text);
        self.is_reloaded = is_own;
    }
}
