//! The state of Puzzles, and all that changes it.

use super::{
    attempts::Attempts,
    choice::{Choice, Difficulty, Filter, Topic},
    custom::CustomPuzzle,
    daily,
    open_puzzle::{OpenPuzzle, Origin},
    worksheet,
};
use crate::app::common::{BoardPanel, Command, Context, Effect, Found, Job, Request, Screen};
use crate::app::route::Route;
use crate::app::store::fields;
use crate::coach::{Attempt, Puzzle};
use crate::rules::{Board, Variant};
use crate::text::t;
use serde::{Deserialize, Serialize};
use std::{iter, mem, rc::Rc};

const FILE: &str = "puzzles.tsv";
/// Among all themes, one puzzle in this many is a mistake of the person's own, while they have any.
const MISTAKE_EVERY: u32 = 4;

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

/// The shipped puzzles, which load when they are first wanted.
#[derive(Clone, Debug, Default)]
pub(super) enum Catalogue {
    #[default]
    Unasked,
    Loading,
    Failed,
    Loaded(Rc<[Puzzle]>),
}

/// Where the puzzle on show comes from. Next leaves any other for the stream.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Source {
    #[default]
    Stream,
    Daily,
    Linked(String),
    Custom(CustomPuzzle),
    /// These ids take the board's place.
    Worksheet(Vec<String>),
}

/// The first line of the saved view. The attempts follow it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
struct Stream {
    /// The one that the person last chose. No link or lesson changes it.
    variant: Variant,
    /// The id of the stream's puzzle, which waits while another is on show.
    next: String,
}

impl Default for Stream {
    fn default() -> Self {
        Self {
            variant: Variant::Ultimate,
            next: String::new(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Puzzles {
    pub(super) catalogue: Catalogue,
    pub(super) source: Source,
    pub(super) open: Option<OpenPuzzle>,
    choice: Choice,
    stream: Stream,
    /// How many the stream has served in this tab.
    served: u32,
    attempts: Attempts,
    /// This tab has been reloaded, and has yet to show what it was showing.
    is_reloaded: bool,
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

    pub(super) fn all(&self) -> &[Puzzle] {
        match &self.catalogue {
            Catalogue::Loaded(all) => all,
            _ => &[],
        }
    }

    fn stream_filter(&self) -> Filter {
        self.choice.resolve(self.stream.variant, self.all())
    }

    /// What the chooser names, which is always true of the board.
    pub(super) fn filter_shown(&self) -> Filter {
        match (&self.source, &self.open) {
            (Source::Custom(custom), _) => Filter::whole(custom.position().variant()),
            (Source::Daily | Source::Linked(_), Some(open)) => Filter::whole(open.variant()),
            (Source::Worksheet(ids), _) => {
                let listed = worksheet::puzzles(ids, self.all());
                let chosen = self.stream_filter();
                match listed.first() {
                    Some(first) if !chosen.admits(first) => Filter::whole(first.variant),
                    _ => chosen,
                }
            }
            _ => self.stream_filter(),
        }
    }

    /// The person's mistakes that are not yet put right, each with whether they missed it today.
    pub(super) fn mistakes(&self, context: &Context) -> Vec<(OpenPuzzle, bool)> {
        let is_spoilt = |id| {
            self.attempts
                .get(id)
                .is_some_and(|it| it.is_spoilt(context))
        };
        let ids = context.store.unsolved_errors().into_iter();
        ids.filter_map(|id| Some((OpenPuzzle::own_mistake(id, &context.store)?, is_spoilt(id))))
            .collect()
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

    fn fetch(&mut self, context: &mut Context) {
        if !matches!(self.catalogue, Catalogue::Loaded(_)) {
            self.catalogue = Catalogue::Loading;
            context.effects.push(Effect::Fetch(FILE));
        }
    }

    /// Serves what the chooser now shows.
    fn choose(&mut self, filter: Filter, context: &mut Context) {
        let choice = Choice {
            variant: Some(filter.variant),
            topic: filter.topic,
            difficulty: filter.difficulty,
        };
        let stocked = choice.resolve(filter.variant, self.all());
        self.choice = Choice {
            variant: choice.variant.filter(|&it| it != self.stream.variant),
            topic: stocked.topic,
            difficulty: stocked.difficulty,
        };
        self.show(Source::Stream, context);
    }

    fn next(&mut self, context: &mut Context) {
        let today = daily::today(context);
        match &self.open {
            Some(open) if open.day.is_some_and(|day| day < today) && open.is_solved() => {
                return self.show(Source::Daily, context);
            }
            Some(open) if open.id == self.stream.next => {
                self.open = None;
                let served = self.serve(context);
                self.put_on_board(served, context);
            }
            // No mistakes are left.
            None if self.source == Source::Stream && !self.all().is_empty() => {
                self.choice.topic = Topic::All;
            }
            _ => {}
        }
        self.show(Source::Stream, context);
    }

    /// Puts the puzzle from `source` on the board, as the person left it.
    fn show(&mut self, source: Source, context: &mut Context) {
        let is_new = mem::replace(&mut self.source, source) != self.source;
        if matches!(self.catalogue, Catalogue::Unasked | Catalogue::Failed) {
            self.fetch(context);
        }
        let puzzle = match self.source.clone() {
            Source::Custom(_) if !is_new => return,
            Source::Custom(_) => None,
            _ if self.all().is_empty() => None,
            Source::Stream => self.stream_puzzle(context),
            Source::Daily => self.daily_puzzle(context),
            Source::Linked(id) if self.shipped(&id).is_some() => self.shipped(&id),
            Source::Worksheet(ids) if !worksheet::puzzles(&ids, self.all()).is_empty() => None,
            Source::Linked(_) | Source::Worksheet(_) => {
                context.tell(t!("puzzles-no-such-puzzle"), None);
                return self.show(Source::Stream, context);
            }
        };
        self.put_on_board(puzzle, context);
    }

    fn put_on_board(&mut self, puzzle: Option<OpenPuzzle>, context: &Context) {
        let Some(puzzle) = puzzle else {
            self.open = None;
            return;
        };
        let day = puzzle.day;
        // A puzzle that is solved otherwise must be solved again to count as a day's.
        let is_there = |it: &OpenPuzzle| {
            it.id == puzzle.id && !(it.is_solved() && day.is_some() && day != it.day)
        };
        let mut open = match self.open.take().filter(is_there) {
            Some(open) => open,
            None => self.as_left(puzzle, context),
        };
        open.day = day;
        if day.is_none_or(|day| day == daily::today(context)) {
            self.attempts.put(open.save(context.now));
        }
        self.open = Some(open);
        self.is_reloaded = false;
    }

    /// Whether the puzzle `id` is on the board, or was before a reload.
    fn is_on_show(&self, id: &str) -> bool {
        let before = self.attempts.latest().filter(|_| self.is_reloaded);
        let shown = self.open.as_ref().map(|it| &it.id);
        shown.or(before.map(|it| &it.id)).is_some_and(|it| it == id)
    }

    /// A solved puzzle starts afresh once it has been left, as does a mistake on a later day.
    fn as_left(&self, puzzle: OpenPuzzle, context: &Context) -> OpenPuzzle {
        let Some(saved) = self.attempts.get(&puzzle.id) else {
            return puzzle;
        };
        let resumed = puzzle.clone().resumed(saved);
        let is_over = match puzzle.origin {
            Origin::OwnMistake => !saved.is_spoilt(context),
            _ => resumed.is_solved(),
        };
        if is_over && !self.is_on_show(&puzzle.id) {
            puzzle
        } else {
            resumed
        }
    }

    fn shipped(&self, id: &str) -> Option<OpenPuzzle> {
        let puzzle = self.all().iter().find(|it| it.id == id)?;
        Some(OpenPuzzle::shipped(puzzle))
    }

    fn daily_puzzle(&self, context: &Context) -> Option<OpenPuzzle> {
        let day = self.attempts.daily(context);
        let mut puzzle = OpenPuzzle::shipped(daily::puzzle(self.all(), day)?);
        puzzle.day = Some(day);
        Some(puzzle)
    }

    fn stream_puzzle(&mut self, context: &mut Context) -> Option<OpenPuzzle> {
        let filter = self.stream_filter();
        if (filter.topic, filter.difficulty) != (self.choice.topic, self.choice.difficulty) {
            context.tell(t!("puzzles-no-such-list"), None);
            self.choice.topic = filter.topic;
            self.choice.difficulty = filter.difficulty;
        }
        self.waiting(filter, context)
            .or_else(|| self.serve(context))
    }

    /// The stream's puzzle, if it still fits the filter and is not done with.
    fn waiting(&self, filter: Filter, context: &Context) -> Option<OpenPuzzle> {
        let id = &self.stream.next;
        let puzzle = self
            .shipped(id)
            .or_else(|| OpenPuzzle::own_mistake(id, &context.store))?;
        let fits = match &puzzle.origin {
            Origin::Shipped(it) => filter.topic != Topic::Mistakes && filter.admits(it),
            _ => filter.topic == Topic::Mistakes || filter == Filter::whole(puzzle.variant()),
        };
        let saved = self.attempts.get(id);
        let is_solved = saved.is_some_and(|it| puzzle.clone().resumed(it).is_solved());
        (fits && (!is_solved || self.is_on_show(id))).then_some(puzzle)
    }

    fn serve(&mut self, context: &mut Context) -> Option<OpenPuzzle> {
        let filter = self.stream_filter();
        let last = mem::take(&mut self.stream.next);
        let mistake = |context: &mut Context, variant: Option<Variant>| {
            let due = self
                .mistakes(context)
                .into_iter()
                .filter(|(it, is_spoilt)| {
                    !is_spoilt && variant.is_none_or(|variant| variant == it.variant())
                });
            due.map(|(it, _)| it)
                .min_by_key(|it| (it.id == last, context.random()))
        };
        let shipped = |context: &mut Context| {
            filter
                .choose(self.all(), &last, context)
                .map(OpenPuzzle::shipped)
        };
        let is_mistakes_turn =
            filter == Filter::whole(filter.variant) && self.served % MISTAKE_EVERY == 1;
        let puzzle = match filter.topic {
            Topic::Mistakes => mistake(context, None),
            _ if is_mistakes_turn => {
                mistake(context, Some(filter.variant)).or_else(|| shipped(context))
            }
            _ => shipped(context),
        }?;
        self.stream.next.clone_from(&puzzle.id);
        self.served += 1;
        Some(puzzle)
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
