//! What the person does in a game by link, and what the friend's links do to it.

use super::{
    link::{self, BadLink, Ending, Link},
    merge::{Arrival, merge, seated},
    question::Question,
    records::{advanced, held, previous, save, sent, take_seat, you},
    transport::Transport,
};
use crate::app::common::{Command, Context, Handled, Request, Screen, Sheet, Step};
use crate::app::screens::game::{Game, allowance::press_clock, slot::Slot};
use crate::app::store::{ChannelKey, Clock, Declaration, Delivery, Record, Seats, TimeControl};
use crate::rules::{Board, Player, Position, Variant};
use crate::text::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub variant: Variant,
    pub you: Player,
    pub you_start: bool,
    /// The person's, then the friend's.
    pub names: [String; 2],
    /// Only a live game can have one.
    pub clock: Option<TimeControl>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FriendAction {
    /// The person's name, then the friend's.
    Rename(Box<[String; 2]>),
    Resign,
    /// Offers a draw, or accepts the friend's offer.
    Draw,
    /// Undoes a move that is not sent yet, or asks to take one back.
    TakeBack,
    AllowTakeback,
    /// Says yes to the question under the board.
    Confirm,
    /// The share sheet has had the link. Some systems say so even if it is then cancelled.
    Shared,
    /// The link is on the clipboard.
    Copied,
    /// The browser would neither share nor copy the link.
    NotSent,
    /// The link that brought this game here was the person's own.
    SwapSides,
}

/// Whether the game is as a first link brought it, which may have been the person's own. In a live
/// game the seats are known.
pub(super) fn can_swap_sides(game: &Record) -> bool {
    game.remote.delivery == Delivery::Joined && game.remote.key.is_none()
}

fn rename(game: &mut Record, [yours, theirs]: &[String; 2]) {
    let you = you(game);
    game.remote.set_name(you, yours);
    game.remote.set_name(you.other(), theirs);
}

/// Ends the game before `rematch` as its link says. Gives that game, if its end is news here.
fn end_previous(rematch: &Record, ending: &Ending, context: &mut Context) -> Option<Record> {
    let held = previous(rematch, &context.store);
    let told = ending.game(rematch, &held.map(Record::moves).unwrap_or_default())?;
    let ended = match held.map(|held| merge(held, &told, you(held))) {
        Some(Arrival::News(game)) => *game,
        Some(_) => return None,
        None => seated(&told, Seats::by_link(you(&told).other())),
    };
    Some(advanced(ended, context))
}

impl Game {
    /// Shows the next state of the game on the board, or its rematch.
    pub(super) fn show(&mut self, game: Record) {
        *self.change_slot() = Slot::by_link(game);
    }

    /// Stores and shows what the person has done, which the friend is now owed.
    pub(super) fn act(&mut self, mut game: Record, context: &mut Context) {
        take_seat(&mut game, context);
        game.remote.delivery = Delivery::Unsent;
        self.show(advanced(game, context));
    }

    /// A copy of the game by link to change, unless storage may still hold a later one.
    fn draft(&self, context: &Context) -> Option<Record> {
        let record = self.record();
        let is_ready =
            record.friend().and(record.seats.you()).is_some() && context.store.is_whole();
        is_ready.then(|| record.clone())
    }

    pub(crate) fn invite(&mut self, invitation: &Invitation, context: &mut Context) {
        let you = invitation.you;
        let first = if invitation.you_start {
            you
        } else {
            you.other()
        };
        let start = Position::new(invitation.variant, first);
        let mut game = Record::new(start, Seats::by_link(you));
        game.key.id = context.new_game_key().id;
        rename(&mut game, &invitation.names);
        if context.has_relay {
            game.remote.key = ChannelKey::random();
            game.clock = invitation.clock.map(Clock::new);
            take_seat(&mut game, context);
        }
        if game.remote.key.is_some() || !invitation.you_start {
            game.remote.delivery = Delivery::Unsent;
            game = advanced(game, context);
        }
        self.replace(Slot::by_link(game), context);
    }

    /// Takes in what follows `friend=` in a link. The store must be whole.
    pub fn open_link(&mut self, payload: &str, context: &mut Context) -> Result<(), BadLink> {
        match link::read(payload)? {
            Link::Game(link, ending) => {
                let ended = ending.and_then(|it| end_previous(&link, &it, context));
                self.follow(context);
                self.receive(&link, context);
                if let Some(ended) = ended {
                    let look = (t!("friend-see-last-game"), Request::Resume(ended.key));
                    context.tell(t!("friend-last-game-ended"), Some(look));
                }
            }
            Link::New(variant, clock) => {
                let invitation = Invitation {
                    variant,
                    you: variant.default_starter(),
                    you_start: true,
                    names: Default::default(),
                    clock,
                };
                self.invite(&invitation, context);
            }
        }
        Ok(())
    }

    fn receive(&mut self, link: &Record, context: &mut Context) {
        let weigh = |it: &Record| (it.clone(), merge(it, link, you(it)));
        let arrivals = held(&context.store, link.key.id).map(weigh);
        // Of two records of one game, the link goes to the latest that it fits.
        let best = arrivals.min_by_key(|(_, arrival)| matches!(arrival, Arrival::Differs(_)));
        let Some((game, arrival)) = best else {
            let game = advanced(seated(link, Seats::by_link(you(link).other())), context);
            return self.replace(Slot::by_link(game), context);
        };
        self.replace(Slot::by_link(game), context);
        match arrival {
            Arrival::News(game) => self.show(advanced(*game, context)),
            Arrival::ActsForYou(game) => self.question = Some(Question::WasItYou(game)),
            Arrival::Again => self.interaction.answer(t!("friend-link-again")),
            Arrival::Older => self.interaction.answer(t!("friend-link-older")),
            Arrival::Own => self.interaction.answer(t!("friend-link-own")),
            Arrival::Differs(number) => {
                let words = t!("friend-link-differs", number = number);
                self.interaction.refuse(None, words, context);
            }
            Arrival::OtherPlayer => {
                let words = t!("friend-link-other-player");
                self.interaction.refuse(None, words, context);
            }
            Arrival::AfterTheEnd => {
                let words = t!("friend-link-after-the-end");
                self.interaction.refuse(None, words, context);
            }
        }
    }

    pub(crate) fn update_friend(&mut self, action: FriendAction, context: &mut Context) {
        let Some(mut game) = self.draft(context) else {
            return;
        };
        let you = you(&game);
        let ply = game.ply();
        let question = self.question.take();
        self.change_slot();
        match action {
            FriendAction::Rename(names) => {
                rename(&mut game, &names);
                if game.key.revision > 0 {
                    save(&mut game, context);
                }
                self.show(game);
                context.sheet = None;
            }
            FriendAction::Resign | FriendAction::Draw if game.outcome().is_some() => {}
            FriendAction::Resign => self.question = Some(Question::Resign),
            FriendAction::Draw if game.offers_draw(you, ply) => {}
            FriendAction::Draw if game.offers_draw(you.other(), ply) => {
                self.declare(game, Declaration::Draw(ply), context);
            }
            FriendAction::Draw => self.question = Some(Question::OfferDraw),
            FriendAction::TakeBack => self.take_back(game, context),
            FriendAction::AllowTakeback => self.allow_takeback(game, context),
            FriendAction::Confirm => match question {
                Some(Question::Resign) => self.declare(game, Declaration::Resign(ply), context),
                Some(Question::OfferDraw) => self.declare(game, Declaration::Draw(ply), context),
                Some(Question::WasItYou(mut vouched)) => {
                    vouched.key = game.key;
                    self.show(advanced(*vouched, context));
                }
                None => {}
            },
            FriendAction::Shared | FriendAction::Copied => {
                if let Some(last) = previous(&game, &context.store).cloned() {
                    sent(last, context);
                }
                self.show(sent(game, context));
                if action == FriendAction::Copied {
                    context.tell(t!("friend-link-copied"), None);
                }
            }
            FriendAction::NotSent => {
                context.sheet = Some(Sheet::Friend);
                context.tell(t!("friend-copy-it-here"), None);
            }
            FriendAction::SwapSides if can_swap_sides(&game) => {
                self.show(advanced(
                    seated(&game, Seats::by_link(you.other())),
                    context,
                ));
                context.sheet = None;
            }
            FriendAction::SwapSides => {}
        }
    }

    fn declare(&mut self, mut game: Record, declaration: Declaration, context: &mut Context) {
        game.remote.declarations[you(&game) as usize] = Some(declaration);
        self.act(game, context);
    }

    /// Its id is the next one up, so that two friends who both ask for it get the same game.
    pub(crate) fn rematch(&mut self, context: &mut Context) {
        let Some(last) = self.draft(context).filter(|it| it.outcome().is_some()) else {
            return;
        };
        let id = last.key.id.wrapping_add(1);
        if let Some(begun) = held(&context.store, id).next() {
            return self.show(begun.clone());
        }
        let start = Position::new(last.variant(), last.start().turn().other());
        let mut game = Record::new(start, last.seats);
        game.key.id = id;
        game.clock = last.clock.map(|it| Clock::new(it.control));
        game.remote = last.remote;
        game.remote.declarations = [None; 2];
        game.remote.takebacks = 0;
        game.remote.takeback_request = None;
        self.act(game, context);
    }

    pub(crate) fn refuse_help(&mut self, context: &mut Context) {
        self.interaction.refuse(None, t!("friend-no-help"), context);
    }

    pub(crate) fn command_by_link(
        &mut self,
        command: Command,
        you: Player,
        context: &mut Context,
    ) -> Option<Request> {
        let mut game = self.draft(context)?;
        self.question = None;
        let position = game.position();
        let is_on = game.outcome().is_none();
        let takes_back_preview = command == Command::Undo && self.interaction.is_previewing();
        match command {
            Command::Press(cell) if !is_on || position.turn() != you => {
                let words = match game.remote.delivery {
                    _ if !is_on => t!("refusal-game-over"),
                    _ if self.transport() == Transport::Relay => t!("live-friends-turn"),
                    Delivery::Unsent => t!("friend-turn-unsent"),
                    _ => t!("friend-turn"),
                };
                self.interaction.forbid(position, cell, words, context);
            }
            _ if takes_back_preview || matches!(command, Command::Press(_) | Command::Leave) => {
                if let Handled::Move(cell) = self.interaction.take(command, position, context) {
                    press_clock(&mut game, context.now);
                    game.play_in_turn(cell).ok()?;
                    self.act(game, context);
                    context.sound_move(self.record().position(), cell, self.is_cheered());
                }
            }
            Command::Undo if is_on => self.take_back(game, context),
            _ if is_on => self.refuse_help(context),
            Command::Undo | Command::Step(Step::Back) => {
                return self.analyse(game.ply().checked_sub(1)?, context);
            }
            _ => {}
        }
        None
    }
}
