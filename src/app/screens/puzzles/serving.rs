//! Which puzzle goes on the board, and whether it starts afresh.

use super::{
    choice::{Choice, Filter, Topic},
    daily,
    open_puzzle::{OpenPuzzle, Origin},
    state::{Catalogue, Puzzles, Source},
    worksheet,
};
use crate::app::common::{Context, Effect};
use crate::rules::Variant;
use crate::text::t;
use std::mem;

pub(super) const FILE: &str = "puzzles.tsv";
/// Among all themes, one puzzle in this many is a mistake of the person's own, while they have any.
const MISTAKE_EVERY: u32 = 4;

impl Puzzles {
    pub(super) fn fetch(&mut self, context: &mut Context) {
        if !matches!(self.catalogue, Catalogue::Loaded(_)) {
            self.catalogue = Catalogue::Loading;
            context.effects.push(Effect::Fetch(FILE));
        }
    }

    /// Serves what the chooser now shows.
    pub(super) fn choose(&mut self, filter: Filter, context: &mut Context) {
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

    pub(super) fn next(&mut self, context: &mut Context) {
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
    pub(super) fn show(&mut self, source: Source, context: &mut Context) {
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

    pub(super) fn put_on_board(&mut self, puzzle: Option<OpenPuzzle>, context: &Context) {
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
