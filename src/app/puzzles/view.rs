//! Puzzles as it is to be drawn.

use super::{
    choice::{Filter, Topic},
    daily,
    reducer::{Loading, Puzzles, Wanted},
    results,
    task::Task,
};
use crate::app::common::{Context, Scene, words};
use crate::app::store::Seats;
use crate::coach::{Goal, Kind, Progress, Reason, places};
use crate::protocol::{Explanation, Verdict};
use crate::rules::{Board, Player, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzlesView {
    pub scene: Scene,
    pub filter: Filter,
    pub is_daily: bool,
    /// With a question mark while it rests on few puzzles.
    pub rating: String,
    /// What the puzzle on show has just done to it.
    pub change: Option<i32>,
    pub streak: usize,
    pub is_today_solved: bool,
    /// The id for a link, unless it is an error of the person's own.
    pub id: Option<String>,
    /// They would give the answer away, so they wait until it is solved.
    pub themes: Vec<Kind>,
    pub can_analyse: bool,
    pub can_reveal: bool,
    pub can_try_again: bool,
    pub is_solved: bool,
}

impl Puzzles {
    pub fn view(&self, context: &Context) -> PuzzlesView {
        let task = self.task.as_ref();
        let holds = |test: fn(&Task) -> bool| task.is_some_and(test);
        let rated = task.filter(|it| it.is_rated).map_or("", |it| &it.id);
        let (rating, change) = results::rating(&context.store, rated);
        let doubt = if rating.is_provisional() { "?" } else { "" };
        let puzzle = task.and_then(|it| it.puzzle.as_ref());
        let is_solved = holds(Task::is_solved);
        let is_astray =
            holds(|it| !matches!(it.attempt.progress(), Progress::Playing | Progress::Solved));
        PuzzlesView {
            scene: task.map_or_else(
                || self.empty_scene(),
                |it| it.scene(rating.is_provisional(), context),
            ),
            filter: self.filter,
            is_daily: self.wanted == Wanted::Daily,
            rating: format!("{}{doubt}", rating.points()),
            change,
            streak: daily::streak(context),
            is_today_solved: daily::is_solved(daily::today(context), context),
            id: puzzle.map(|it| it.id.clone()),
            themes: (puzzle.filter(|_| is_solved)).map_or(Vec::new(), |it| it.themes.clone()),
            can_analyse: is_solved || holds(|it| it.has_slipped),
            can_reveal: task.is_some() && !is_solved,
            can_try_again: is_astray || self.loading == Loading::Failed,
            is_solved,
        }
    }

    /// What there is to choose from under the filter's variant, each with its number of puzzles.
    pub fn topics(&self, context: &Context) -> Vec<(Topic, usize)> {
        let counted = |topic| {
            let filter = Filter {
                topic,
                ..self.filter
            };
            (
                topic,
                self.all.iter().filter(|it| filter.admits(it)).count(),
            )
        };
        let mut topics = vec![
            counted(Topic::All),
            (Topic::Errors, context.store.unmended_errors().len()),
        ];
        topics.extend(
            Kind::ALL
                .map(Topic::Theme)
                .map(counted)
                .into_iter()
                .filter(|it| it.1 > 0),
        );
        topics
    }

    fn empty_scene(&self) -> Scene {
        let empty = Position::new(self.filter.variant, Player::X);
        let mut scene = Scene::of(empty, None, Seats::default());
        let (headline, message) = match self.loading {
            Loading::Failed => ("The puzzles did not load", "Check your connection."),
            _ => ("Loading puzzles", ""),
        };
        (scene.headline, scene.message) = (headline.to_owned(), message.to_owned());
        (scene.player, scene.is_busy) = (None, self.loading != Loading::Failed);
        scene.board.is_playable = false;
        scene
    }
}

impl Task {
    fn scene(&self, is_for_newcomer: bool, context: &Context) -> Scene {
        let (position, you) = (self.attempt.position(), self.attempt.start().turn());
        let reply = self.attempt.played().last().copied();
        let mut scene = Scene::of(position, reply.or(self.game.last_move()), Seats::default());
        let variant = words::title(position.variant());
        scene.gauge.text = match &self.puzzle {
            Some(puzzle) => format!("{variant}, difficulty {} of 10", puzzle.difficulty),
            None => format!("{variant}, from a game of yours"),
        };
        (scene.player, scene.board.better) = (Some(you), self.revealed);
        match self.attempt.progress() {
            Progress::Playing => {
                scene.headline = goal(self.attempt.goal(), you);
                if let Some(cell) = self.revealed {
                    scene.answer(format!("Play {}.", places::cell(position.variant(), cell)));
                } else if reply.is_some() {
                    scene.answer(format!("Correct. {}", scene.message));
                } else if is_for_newcomer && matches!(self.attempt.goal(), Goal::WinIn(2..)) {
                    scene.message += " Both sides' marks count.";
                }
            }
            &Progress::Checking(cell, _) => {
                (scene.headline, scene.message) = ("Checking your move".to_owned(), String::new());
                (scene.is_busy, scene.board.drawing.marks) = (true, vec![(cell, you)]);
                scene.excuse_engine(context);
            }
            &Progress::Unproven(cell) => {
                "That move could not be proven".clone_into(&mut scene.headline);
                scene.answer("Another one can.".to_owned());
                scene.board.drawing.marks = vec![(cell, you)];
            }
            Progress::Refuted(verdict, reason) => {
                match verdict {
                    Verdict::Win { .. } => "That is too slow",
                    Verdict::Loss { .. } => "That loses",
                    _ => "That only draws",
                }
                .clone_into(&mut scene.headline);
                scene.board.drawing = reason.drawing.clone();
                scene.answer(reason.sentence.clone());
            }
            Progress::Solved => {
                "Solved".clone_into(&mut scene.headline);
                (scene.board.cheers, scene.board.is_playable) = (true, false);
                scene.answer(self.moral());
                scene.gauge.text.clear();
            }
        }
        self.hand.show(&mut scene, Some(you));
        scene
    }

    /// The idea of the first move, or what becomes of an error of the person's own.
    fn moral(&self) -> String {
        let (start, line) = (self.attempt.start(), self.attempt.solution().to_vec());
        let verdict = match self.attempt.goal() {
            Goal::Draw => Verdict::Draw { plies: None },
            _ => Verdict::Win {
                plies: line.len() as u8,
                exact: true,
            },
        };
        let reason = Reason::for_line(start, &Explanation { verdict, line }, Some(start.turn()));
        match (&self.puzzle, reason.filter(|it| it.kind != Kind::Line)) {
            (None, _) if self.has_slipped => "This one will come back.".to_owned(),
            (None, _) => "You put that mistake right.".to_owned(),
            (_, Some(reason)) => reason.sentence,
            (_, None) => String::new(),
        }
    }
}

fn goal(goal: Goal, you: Player) -> String {
    match goal {
        Goal::Win => format!("{you} to play and win"),
        Goal::WinIn(marks) => format!("{you} to win in {}", words::count(marks.into(), "mark")),
        Goal::Draw => format!("{you} to save the draw"),
    }
}
