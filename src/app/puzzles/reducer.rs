//! The state of Puzzles, and all that changes it.

use super::{
    choice::{self, Filter, Topic},
    daily,
    task::Task,
};
use crate::app::common::{Command, Context, Effect, Found, Handled, Job, Place, Request};
use crate::app::store::Fields;
use crate::coach::{Attempt, Puzzle};

const FILE: &str = "puzzles.tsv";
/// Among all themes, one puzzle in this many is an error of the person's own, while they have any.
const ERROR_EVERY: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Next,
    /// Clears a refuted move, or loads the puzzles again if that failed.
    TryAgain,
    Reveal,
    Analyse,
    Daily,
    Filter(Filter),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Loading {
    #[default]
    Unasked,
    Asked,
    Failed,
    Done,
}

/// What the address asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Wanted {
    #[default]
    Stream,
    Daily,
    Linked(String),
}

#[derive(Clone, Debug, Default)]
pub struct Puzzles {
    pub(super) loading: Loading,
    pub(super) all: Vec<Puzzle>,
    pub(super) filter: Filter,
    pub(super) wanted: Wanted,
    /// The id of the stream's puzzle, which waits while another is on show.
    next: String,
    /// How many the stream has served in this tab.
    served: u32,
    pub(super) task: Option<Task>,
    /// What was remembered of a task, until the puzzles have loaded.
    recalled: String,
}

impl Puzzles {
    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        match (action, &mut self.task) {
            (Action::Daily, _) => self.want(Wanted::Daily, context),
            (Action::Filter(filter), _) => {
                // The variant is chosen first, and a topic ends the choosing.
                context
                    .sheet
                    .take_if(|_| filter.variant == self.filter.variant);
                let is_empty = !self.all.iter().any(|it| filter.admits(it));
                let topic = if is_empty { Topic::All } else { filter.topic };
                self.filter = Filter { topic, ..filter };
                self.want(Wanted::Stream, context);
            }
            (_, None) => self.want(self.wanted.clone(), context),
            (Action::Next, Some(task)) => {
                if self.wanted == Wanted::Stream || task.id == self.next {
                    self.task = self.serve(context);
                }
                self.want(Wanted::Stream, context);
            }
            (Action::TryAgain, Some(task)) => task.change(&Attempt::take_back, context),
            (Action::Reveal, Some(task)) => task.reveal(context),
            // Analysis shows the answer, so it waits until the puzzle has its result.
            (Action::Analyse, Some(task)) if task.has_slipped || task.is_solved() => {
                return task.opening().map(Request::from);
            }
            (Action::Analyse, _) => {}
        }
        None
    }

    fn want(&mut self, wanted: Wanted, context: &mut Context) {
        self.wanted = wanted;
        match self.loading {
            Loading::Unasked | Loading::Failed => {
                self.loading = Loading::Asked;
                context.effects.push(Effect::Fetch(FILE));
            }
            Loading::Asked => {}
            Loading::Done => self.set_task(context),
        }
    }

    fn shipped(&self, id: &str) -> Option<Task> {
        self.all.iter().find(|it| it.id == id).map(Task::of)
    }

    /// Puts what is wanted on the board, and leaves it as it is if it is there already.
    fn set_task(&mut self, context: &mut Context) {
        // The stream's puzzle waits while another is on show, unless it is done with.
        let is_done = |task: &Task| task.is_solved() && task.id == self.next;
        if self.wanted != Wanted::Stream && self.task.as_ref().is_some_and(is_done) {
            self.next.clear();
        }
        let task = match &self.wanted {
            Wanted::Stream => self.waiting(context).or_else(|| self.serve(context)),
            Wanted::Daily => self.daily(context),
            Wanted::Linked(id) => self.shipped(id),
        };
        match (task, &mut self.task) {
            (Some(task), Some(shown))
                if task.id == shown.id && (task.day.is_none() || task.day == shown.day) =>
            {
                shown.day = task.day;
            }
            (Some(mut task), _) => {
                task.recall(&Fields(&std::mem::take(&mut self.recalled)));
                self.task = Some(task);
            }
            (None, _) if self.wanted != Wanted::Stream => {
                context.tell("That link names no puzzle.", None);
                self.want(Wanted::Stream, context);
            }
            (None, _) => self.task = None,
        }
    }

    /// Midnight does not take away a puzzle that the person is in the middle of.
    fn daily(&self, context: &Context) -> Option<Task> {
        let today = daily::today(context);
        let begun = self.task.as_ref().filter(|it| it.is_begun());
        let day = begun
            .and_then(|it| it.day)
            .filter(|day| *day == today - 1)
            .unwrap_or(today);
        let task = Task::of(daily::puzzle(&self.all, day)?);
        Some(Task {
            day: Some(day),
            ..task
        })
    }

    /// The stream's puzzle, if it still fits the filter.
    fn waiting(&mut self, context: &Context) -> Option<Task> {
        self.filter = self.filter.widened(&self.all);
        let task = (self.shipped(&self.next)).or_else(|| Task::of_error(&self.next, context))?;
        let fits = match (&task.puzzle, self.filter.topic) {
            (None, Topic::All) => task.game.variant() == self.filter.variant,
            (None, topic) => topic == Topic::Errors,
            (Some(puzzle), topic) => topic != Topic::Errors && self.filter.admits(puzzle),
        };
        fits.then_some(task)
    }

    fn serve(&mut self, context: &mut Context) -> Option<Task> {
        let topic = self.filter.topic;
        let error = match topic {
            Topic::Errors => choice::error(&self.next, None, context),
            Topic::All if self.served % ERROR_EVERY == 1 => {
                choice::error(&self.next, Some(self.filter.variant), context)
            }
            _ => None,
        };
        if topic == Topic::Errors && error.is_none() {
            context.tell(
                "No mistakes are waiting. Reviews of your games find them.",
                None,
            );
            self.filter.topic = Topic::All;
        }
        let task = error.or_else(|| {
            self.filter
                .choose(&self.all, &self.next, context)
                .map(Task::of)
        })?;
        self.next.clone_from(&task.id);
        self.served += 1;
        Some(task)
    }
}

impl Place for Puzzles {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Request> {
        let task = self.task.as_mut()?;
        let handled = match command {
            Command::Press(_) if task.is_solved() => Handled::Done,
            Command::Press(_) | Command::Leave => {
                task.hand.take(command, task.attempt.position(), context)
            }
            _ => Handled::Passed,
        };
        match (handled, command) {
            // The hand has checked that the move is legal.
            (Handled::Move(cell), _) => task.change(&|attempt| _ = attempt.play(cell), context),
            (Handled::Passed, Command::Leave | Command::Undo) => {
                task.change(&Attempt::take_back, context)
            }
            _ => {}
        }
        None
    }

    fn job(&self, _: &Context) -> Option<Job> {
        let question = self.task.as_ref()?.attempt.question()?;
        Some(Job::Assess(question.position, question.limits))
    }

    fn found(&mut self, found: Found, context: &mut Context) {
        if let (Found::Hints(position, hints), Some(task)) = (found, &mut self.task) {
            task.change(&|attempt| attempt.answer(position, &hints), context);
        }
    }

    fn fetched(&mut self, name: &str, text: Option<&str>, context: &mut Context) {
        if name == FILE {
            self.all = text
                .unwrap_or("")
                .lines()
                .filter_map(Puzzle::read)
                .collect();
            self.loading = Loading::Failed;
            if !self.all.is_empty() {
                self.loading = Loading::Done;
                self.set_task(context);
            }
        }
    }

    fn address(&self) -> Option<String> {
        match (&self.wanted, self.filter.topic) {
            (Wanted::Stream, Topic::All) => None,
            (Wanted::Stream, topic) => Some(["puzzles=", topic.name()].concat()),
            (Wanted::Daily, _) => Some("puzzle=daily".to_owned()),
            (Wanted::Linked(id), _) => Some(["puzzle=", id].concat()),
        }
    }

    fn open_address(&mut self, fragment: &str, context: &mut Context) -> bool {
        // Chat programs add their own parameters to a link.
        let fragment = fragment
            .split(['&', '?'])
            .next()
            .unwrap_or("")
            .to_ascii_lowercase();
        let wanted = match fragment.split_once('=').unwrap_or((&fragment, "")) {
            ("puzzle", "daily") => Wanted::Daily,
            ("puzzle", id) => Wanted::Linked(id.to_owned()),
            ("puzzles", topic) => {
                self.filter.topic = Topic::named(topic).unwrap_or(Topic::All);
                Wanted::Stream
            }
            _ => return false,
        };
        self.want(wanted, context);
        true
    }

    fn enter(&mut self, context: &mut Context) {
        self.want(self.wanted.clone(), context);
    }

    /// A tab that comes back into view may have slept through midnight.
    fn follow(&mut self, context: &mut Context) {
        if self.wanted == Wanted::Daily && self.loading == Loading::Done {
            self.set_task(context);
        }
    }

    fn remember(&self, _: &Context) -> Option<String> {
        let task = self.task.as_ref()?;
        let mut fields = Fields::default();
        fields
            .add("variant", &self.filter.variant)
            .add("next", &self.next);
        task.remember(&mut fields);
        Some(fields.0)
    }

    fn recall(&mut self, text: &str, is_own: bool, _: &mut Context) {
        let fields = Fields(text);
        if let Some(Ok(variant)) = fields.get("variant").map(str::parse) {
            self.filter.variant = variant;
        }
        if is_own {
            fields.get("next").unwrap_or("").clone_into(&mut self.next);
            text.clone_into(&mut self.recalled);
        }
    }
}
