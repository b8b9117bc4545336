//! The game as it is to be drawn.

use super::clock::ClockView;
use super::controls::{Controls, Run};
use super::friend::FriendView;
use super::state::Game;
use crate::app::common::{BoardPanel, Context, words};
use crate::app::store::{Opponent, Score, Seats, Subject, TimeControl, lessons, score};
use crate::protocol::Level;
use crate::rules::{Board, Cell, Player, Variant};
use crate::text::{paragraph, t};
use std::iter;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    pub player: Player,
    /// Empty between two people, whose marks say it all.
    pub name: String,
    pub rating: Option<String>,
    pub clock: Option<ClockView>,
    pub is_you: bool,
    pub is_to_move: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameView {
    pub variant: Variant,
    /// Which Ultimate it is.
    pub rule: Option<String>,
    pub opponent: Opponent,
    pub clock: Option<TimeControl>,
    pub has_ended: bool,
    /// Choosing another set-up would start a new game.
    pub is_under_way: bool,
    pub sides: [Side; 2],
    /// `None` until every stored game has been read.
    pub score: Option<Score>,
    /// The level nearest the person's rating, if they have one.
    pub even_match: Option<Level>,
    /// The variant whose lesson is on offer.
    pub lesson: Option<Variant>,
    /// The Hints switch, unless it cannot be used.
    pub hints: Option<bool>,
    /// The game or its score rests on something damaged or unsaved.
    pub warning: Option<String>,
    pub moves: Vec<(Player, Cell)>,
    pub panel: BoardPanel,
    pub controls: Controls,
    pub friend: Option<FriendView>,
}

impl Game {
    /// `address` is the page's own, which links to a friend begin with.
    pub fn view(&self, context: &Context, address: &str) -> GameView {
        let store = &context.store;
        let record = self.record();
        let variant = record.variant();
        let opponent = record.seats.opponent();
        let friend = match opponent {
            Opponent::Friend { you } => Some(self.friend_view(you, store, address)),
            _ => None,
        };
        let (mut panel, controls) = match record.friend() {
            Some(_) => self.panel_by_link(context),
            None => (self.panel(context), self.controls(context)),
        };
        panel.board.has_coordinates = !self.is_plain(context);
        let turns = iter::successors(Some(record.start().turn()), |it| Some(it.other()));
        GameView {
            variant,
            rule: words::rule(variant),
            opponent,
            clock: record.clock.map(|it| it.control),
            has_ended: record.outcome().is_some(),
            is_under_way: self.slot().is_under_way(),
            sides: Player::ALL.map(|player| self.side(player, context)),
            score: match opponent {
                _ if !store.is_whole() => None,
                Opponent::Friends => None,
                Opponent::Friend { .. } => Some(self.score_of_rematches(store)),
                _ => Some(score(store, variant, self.pairing())),
            },
            even_match: self.even_match(context),
            lesson: lessons::offer(store, record),
            hints: record
                .friend()
                .is_none()
                .then(|| self.hints_are_on(context)),
            warning: [Subject::Game(record.key), Subject::Score]
                .into_iter()
                .find_map(|subject| store.warning(subject)),
            moves: turns.zip(record.moves()).collect(),
            panel,
            controls,
            friend,
        }
    }

    /// Someone who only wants tic-tac-toe sees a game, and no tool.
    fn is_plain(&self, context: &Context) -> bool {
        self.record().variant() == Variant::Classic
            && !self.hints_are_on(context)
            && self.interaction.why_step().is_none()
    }

    fn side(&self, player: Player, context: &Context) -> Side {
        let record = self.record();
        let pairing = self.pairing();
        Side {
            player,
            name: match pairing.opponent() {
                Opponent::Person => String::new(),
                Opponent::Friends => record.remote.name(player).to_owned(),
                Opponent::Friend { you } if you != player => {
                    words::friend(record, &t!("friend-nameless-side")).to_owned()
                }
                _ => words::player(player, pairing, record.variant()),
            },
            rating: self.rating_of(player, context),
            clock: self.clock_view(player),
            is_you: pairing.you() == Some(player),
            is_to_move: record.outcome().is_none() && record.position().turn() == player,
        }
    }

    fn controls(&self, context: &Context) -> Controls {
        let record = self.record();
        let is_thinking = self.thinker(context).is_some();
        let can_undo = self.undone(context).is_some() || self.interaction.is_previewing();
        let can_redo = self.redone(context).is_some();
        if let Some(step) = self.interaction.why_step() {
            Controls::Why(step)
        } else if record.outcome().is_some() {
            Controls::Finished {
                can_undo,
                can_review: context.engine_works() && record.ply() > 0,
                has_next_level: self.next_level().is_some(),
            }
        } else if record.seats.are_two_computers() && context.engine_works() {
            Controls::Watching {
                can_undo,
                can_redo,
                run: self.run(context),
            }
        } else {
            let is_plain = self.is_plain(context);
            Controls::Playing {
                can_undo,
                redo: (can_redo || !is_plain).then_some(can_redo),
                why: (!is_plain).then_some(!is_thinking && context.engine_works()),
            }
        }
    }

    fn run(&self, context: &Context) -> Run {
        if self.thinker(context).is_some() {
            Run::Pause
        } else if self.slot().is_under_way() || self.slot().is_over() {
            Run::Resume
        } else {
            Run::Start
        }
    }

    fn panel(&self, context: &Context) -> BoardPanel {
        let record = self.record();
        let position = record.position();
        // While the engine is down, people play both sides.
        let is_taken_over = !context.engine_works() && record.outcome().is_none();
        let seats = if is_taken_over {
            Seats::default()
        } else {
            self.pairing()
        };
        let mut panel = BoardPanel::of(position, record.last_move(), seats);
        panel.is_busy = self.thinker(context).is_some();
        panel.board.is_playable &= self.level_to_move(context).is_none();
        panel.board.cheers = self.is_cheered() && record.ply() > 0;
        if self.is_lost_on_time() {
            let winner = position.turn().other();
            let player = words::subject(winner, seats, record.variant());
            panel.headline = t!("clock-win", player);
            panel.player = Some(winner);
            panel.board.is_playable = false;
        }
        if let Some(cell) = self.taken_back {
            panel.message = words::taken_back(position, cell, seats.you());
        }
        self.show_hints(&mut panel, seats.you(), context);
        if let Some(note) = self.note(context).filter(|_| !self.shows_hints(context)) {
            panel.eval_bar.text = note;
        }
        let needs_engine = self.hints_are_on(context) || record.seats != Seats::default();
        if needs_engine && position.outcome().is_none() {
            panel.excuse_engine(context);
        }
        if self.slot().is_over() && record.outcome().is_none() {
            panel.answer(t!("game-looking-back"));
        } else if let Some(news) = self.rating_news(context).filter(|_| record.is_rated()) {
            panel.message = paragraph([panel.message, news]);
        }
        self.interaction.show(&mut panel, seats.you());
        if self.interaction.is_picking() && self.risks_rating(context) {
            panel.answer(t!("game-why-unrates"));
        }
        panel
    }

    /// What stands in the bar while no hints do.
    fn note(&self, context: &Context) -> Option<String> {
        let record = self.record();
        let waits = self.level_to_move(context).is_some() && self.thinker(context).is_none();
        if record.outcome().is_some() && !record.is_scored() {
            Some(t!("game-unscored"))
        } else if record.outcome().is_some() {
            self.rating_news(context).filter(|_| !record.is_rated())
        } else if waits && !record.seats.are_two_computers() {
            Some(t!("game-in-another-tab"))
        } else if waits {
            Some(match self.run(context) {
                Run::Start => t!("game-waits-for-start"),
                _ if record.paused => t!("game-paused"),
                _ => t!("game-waits-for-resume"),
            })
        } else if record.clock.is_some_and(|it| it.since.is_none()) {
            Some(t!("clock-waits"))
        } else if self.risks_rating(context) && self.slot().is_under_way() {
            Some(match record.next_move() {
                Some(_) => t!("game-move-unrates"),
                None => t!("game-rated"),
            })
        } else {
            let only = self.only_side_with_hints(context);
            let player = only.filter(|_| self.hints_are_on(context))?;
            Some(t!("game-hints-for-one", player = player))
        }
    }
}
