//! Puzzles as it is to be drawn.

use super::{
    choice::{Difficulty, Filter, Topic},
    custom::CustomPuzzle,
    daily,
    open_puzzle::{OpenPuzzle, Origin},
    rating,
    state::{Catalogue, Puzzles, Source},
    worksheet::{self, WorksheetView},
};
use crate::app::common::{BoardPanel, Context, Thinking, puzzle_link::Unfit, words};
use crate::app::store::{Rating, Seats, Subject};
use crate::coach::{Goal, Progress, Reason, Theme};
use crate::protocol::{Explanation, Verdict};
use crate::rules::{Board, Player, Position};
use crate::text::{paragraph, t};

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzlesView {
    pub panel: BoardPanel,
    pub filter: Filter,
    pub rating: Rating,
    /// What the puzzle on show has just done to it.
    pub change: Option<i32>,
    pub daily: DailyView,
    /// The rating or the streak rests on something that is damaged or unsaved.
    pub warning: Option<String>,
    /// The id of a shipped puzzle, for its link.
    pub id: Option<String>,
    /// They would give the answer away, so they wait until it is solved.
    pub themes: Vec<Theme>,
    pub can_analyse: bool,
    pub can_reveal: bool,
    pub can_try_again: bool,
    pub is_solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyView {
    /// The day whose puzzle is on show, counted from 1970.
    pub shown: Option<i64>,
    pub streak: usize,
    pub is_today_solved: bool,
}

/// What there is to choose from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChooserView {
    pub filter: Filter,
    /// Those that the variant has.
    pub difficulties: Vec<Difficulty>,
    /// Each with its number of puzzles.
    pub topics: Vec<(Topic, usize)>,
}

impl Puzzles {
    pub fn view(&self, context: &Context) -> PuzzlesView {
        let store = &context.store;
        let open = self.open.as_ref();
        let shipped = open.and_then(|it| match &it.origin {
            Origin::Shipped(puzzle) => Some(puzzle),
            _ => None,
        });
        let is_solved = open.is_some_and(OpenPuzzle::is_solved);
        let daily = DailyView {
            shown: open.and_then(|it| it.day),
            streak: daily::streak(context),
            is_today_solved: daily::is_solved(daily::today(context), context),
        };
        let rating = rating::current(store);
        let rated = open.filter(|it| it.is_rated);
        let streak_warning = daily.shown.and(store.warning(Subject::Streak));
        PuzzlesView {
            panel: match (open, &self.source) {
                (Some(open), _) => open.panel(self.preface(open, rating, context), context),
                (None, Source::Custom(custom)) => custom.panel(context),
                (None, _) => self.empty_panel(context),
            },
            filter: self.filter_shown(),
            rating,
            change: rated.and_then(|it| rating::change(store, &it.id)),
            daily,
            warning: streak_warning.or_else(|| store.warning(Subject::PuzzleRating)),
            id: shipped.map(|it| it.id.clone()),
            themes: shipped
                .filter(|_| is_solved)
                .map_or(Vec::new(), |it| it.themes.clone()),
            can_analyse: open.is_some_and(OpenPuzzle::can_analyse),
            can_reveal: open.is_some() && !is_solved,
            can_try_again: match open {
                Some(open) => !is_solved && *open.attempt.progress() != Progress::Playing,
                None => self.all().is_empty(),
            },
            is_solved,
        }
    }

    /// `None` while the board is on show.
    pub fn worksheet(&self) -> Option<WorksheetView> {
        let (Source::Worksheet(ids), Catalogue::Loaded(all)) = (&self.source, &self.catalogue)
        else {
            return None;
        };
        Some(WorksheetView {
            puzzles: worksheet::puzzles(ids, all).into_iter().cloned().collect(),
            can_add_page: worksheet::can_add_page(ids, self.filter_shown(), all),
        })
    }

    pub fn chooser(&self, context: &Context) -> ChooserView {
        let filter = self.filter_shown();
        let counted = |topic| (topic, Filter { topic, ..filter }.count(self.all()));
        let is_stocked = |&difficulty: &Difficulty| {
            let graded = Filter {
                difficulty: Some(difficulty),
                ..Filter::whole(filter.variant)
            };
            filter.topic != Topic::Mistakes && graded.count(self.all()) > 0
        };
        let mistakes = self.mistakes(context).into_iter();
        let due = mistakes.filter(|(_, is_spoilt)| !is_spoilt).count();
        let themes = Theme::ALL.map(Topic::Theme).map(counted).into_iter();
        ChooserView {
            filter,
            difficulties: Difficulty::ALL.into_iter().filter(is_stocked).collect(),
            topics: [counted(Topic::All), (Topic::Mistakes, due)]
                .into_iter()
                .chain(themes.filter(|(_, count)| *count > 0))
                .collect(),
        }
    }

    /// What the person should know before their first move.
    fn preface(&self, open: &OpenPuzzle, rating: Rating, context: &Context) -> Option<String> {
        let is_repeat = matches!(open.origin, Origin::Shipped(_))
            && !open.is_rated
            && context.store.is_tried(&open.id);
        match (&self.source, open.attempt.goal()) {
            _ if open.day.is_some_and(|day| day < daily::today(context)) => {
                Some(t!("puzzles-earlier-daily"))
            }
            (Source::Stream, _) if is_repeat => Some(t!("puzzles-all-tried")),
            _ if is_repeat => Some(t!("puzzles-tried-before")),
            (_, Goal::WinIn(2..)) if rating.is_provisional() => Some(t!("puzzles-both-count")),
            _ => None,
        }
    }

    fn empty_panel(&self, context: &Context) -> BoardPanel {
        let empty = Position::new(self.filter_shown().variant, Player::X);
        match self.catalogue {
            Catalogue::Unasked | Catalogue::Loading => BoardPanel {
                is_busy: true,
                ..idle_panel(empty, t!("puzzles-loading"), String::new())
            },
            Catalogue::Failed => {
                idle_panel(empty, t!("puzzles-failed"), t!("puzzles-check-connection"))
            }
            Catalogue::Loaded(_) => {
                let why = match self.mistakes(context).len() {
                    0 if context.store.unsolved_errors().is_empty() => t!("mistakes-only-proven"),
                    0 => t!("mistakes-too-deep"),
                    missed => t!("mistakes-resting", missed),
                };
                idle_panel(empty, t!("mistakes-none"), why)
            }
        }
    }
}

/// What `player` is to do.
pub fn goal_text(goal: Goal, player: Player) -> String {
    match goal {
        Goal::Win => t!("goal-win", player),
        Goal::WinIn(marks) => t!("goal-win-in", player, marks),
        Goal::Draw => t!("goal-draw", player),
    }
}

/// A board that takes no move.
fn idle_panel(position: Position, headline: String, message: String) -> BoardPanel {
    let mut panel = BoardPanel::of(position, None, Seats::default());
    panel.headline = headline;
    panel.answer(message);
    panel.player = None;
    panel.board.is_playable = false;
    panel
}

impl CustomPuzzle {
    /// Until it is proven to be a puzzle.
    fn panel(&self, context: &Context) -> BoardPanel {
        let position = self.position();
        let refusal = |why| idle_panel(position, t!("custom-unfit"), why);
        match self.answer(context) {
            _ if context.hints.is_withheld(position) => refusal(t!("hints-withheld")),
            None | Some(Ok(_)) => {
                let mut panel = idle_panel(position, t!("custom-proving"), String::new());
                panel.is_busy = context.engine_works();
                panel.excuse_engine(context);
                panel
            }
            Some(Err(Unfit::Finished)) => refusal(t!("custom-finished")),
            Some(Err(Unfit::Lost)) => refusal(t!("custom-lost", player = position.turn())),
            Some(Err(Unfit::Level)) => refusal(t!("custom-level")),
            Some(Err(Unfit::Unproven)) => {
                let mut panel = refusal(t!("custom-unproven"));
                panel.eval_bar.thinking = Some(Thinking::Resting);
                panel
            }
        }
    }
}

impl OpenPuzzle {
    fn panel(&self, preface: Option<String>, context: &Context) -> BoardPanel {
        let position = self.attempt.position();
        let you = self.attempt.start().turn();
        let reply = self.attempt.played().last().copied();
        let mut panel = BoardPanel::of(position, reply.or(self.game.last_move()), Seats::default());
        let game = words::game_name(position.variant());
        panel.eval_bar.text = match &self.origin {
            Origin::Shipped(it) => t!("puzzles-origin-shipped", game, difficulty = it.difficulty),
            Origin::OwnMistake => t!("puzzles-origin-mistake", game),
            Origin::Custom => t!("puzzles-origin-custom", game),
        };
        panel.player = Some(you);
        panel.board.better = self.revealed;
        panel.board.has_coordinates = position.as_big().is_some();
        match self.attempt.progress() {
            Progress::Playing => {
                panel.headline = goal_text(self.attempt.goal(), you);
                if let Some(cell) = self.revealed {
                    let (variant, grid, square) = (position.variant(), cell.grid(), cell.square());
                    panel.answer(t!("reveal-move", variant, grid, square));
                } else if reply.is_some() {
                    panel.answer(paragraph([t!("puzzles-correct"), panel.message.clone()]));
                } else if let Some(preface) = preface {
                    // The last move is marked on the board, and a phone has room for one of the two.
                    panel.message = preface;
                }
            }
            &Progress::Checking(cell, _) => {
                panel.headline = t!("puzzles-checking");
                panel.message.clear();
                panel.is_busy = true;
                panel.board.drawing.marks = vec![(cell, you)];
                panel.excuse_engine(context);
            }
            &Progress::Unproven(cell) => {
                panel.headline = t!("puzzles-unproven");
                panel.answer(t!("puzzles-another-is-proven"));
                panel.board.drawing.marks = vec![(cell, you)];
            }
            Progress::Refuted(verdict, reason) => {
                panel.headline = match verdict {
                    Verdict::Win { .. } => t!("puzzles-too-slow"),
                    Verdict::Loss { .. } => t!("puzzles-loses"),
                    _ => t!("puzzles-only-draws"),
                };
                panel.board.drawing = reason.drawing.clone();
                panel.answer(reason.sentence(Some(you)));
            }
            Progress::Solved => {
                panel.headline = t!("puzzles-solved");
                panel.board.cheers = true;
                panel.board.is_playable = false;
                panel.answer(self.moral(context));
                panel.eval_bar.text.clear();
            }
        }
        self.interaction.show(&mut panel, Some(you));
        panel
    }

    /// What comes of solving it, or else the idea of its first move.
    fn moral(&self, context: &Context) -> String {
        let start = self.attempt.start();
        let line = self.attempt.played().to_vec();
        let (verdict, plain) = match self.attempt.goal() {
            Goal::Draw => (Verdict::Draw { plies: None }, t!("puzzles-draw-saved")),
            _ if self.attempt.position().outcome().is_none() => (
                Verdict::Win {
                    plies: start.open_cells().len() as u8,
                    exact: false,
                },
                t!("puzzles-win-kept"),
            ),
            _ => (
                Verdict::Win {
                    plies: line.len() as u8,
                    exact: true,
                },
                t!("puzzles-won"),
            ),
        };
        match self.origin {
            Origin::OwnMistake if self.has_slipped => t!("mistakes-comes-back"),
            Origin::OwnMistake => t!("mistakes-put-right"),
            _ if self.day.is_some_and(|day| day < daily::today(context)) => {
                t!("puzzles-earlier-daily-solved")
            }
            _ => Reason::for_line(start, &Explanation { verdict, line })
                .filter(|it| it.theme != Theme::Line)
                .map_or(plain, |it| it.sentence(Some(start.turn()))),
        }
    }
}
