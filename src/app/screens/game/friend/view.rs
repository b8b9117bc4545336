//! What a game by link shows and says.

use super::{
    draw_offer::{DrawOffer, draw_offer},
    link,
    presence::Connection,
    question::Question,
    records::{next, previous, with_unanswered, you},
    reducer::can_swap_sides,
    takeback::{Takeback, takeback},
    transport::Transport,
};
use crate::app::common::{BoardPanel, Context, Tone, words};
use crate::app::screens::game::{Controls, Game};
use crate::app::store::{Delivery, Record, Score, Seats, Store};
use crate::rules::{Board, Outcome, Player};
use crate::text::{paragraph, t};
use std::iter;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendView {
    pub you: Player,
    pub transport: Transport,
    /// The person's, then the friend's. One that was not given is empty.
    pub names: [String; 2],
    /// The link to send, unless the friend is known to have all that it would hold.
    pub link: Option<String>,
    pub send_label: String,
    pub is_unsent: bool,
    pub can_swap_sides: bool,
}

/// Whether the friend may lack something of `game`.
fn is_owed(game: &Record) -> bool {
    matches!(game.remote.delivery, Delivery::Unsent | Delivery::Sent)
}

/// As between two people at one board, but for "Your turn".
fn headline(game: &Record) -> String {
    let position = game.position();
    match game.outcome() {
        None => words::status(position, game.seats),
        Some(_) if position.outcome().is_some() => words::status(position, Seats::default()),
        Some(Outcome::Win(winner)) if !game.has_resigned(winner.other()) => {
            t!("clock-win", player = winner)
        }
        Some(Outcome::Win(winner)) => {
            t!("friend-resigned", winner = winner, loser = winner.other())
        }
        Some(Outcome::Draw) if game.is_flagged(Player::X) || game.is_flagged(Player::O) => {
            t!("clock-draw")
        }
        Some(Outcome::Draw) if game.has_resigned(Player::X) => t!("friend-both-resigned"),
        Some(Outcome::Draw) => t!("friend-draw-agreed"),
    }
}

/// What the last move does not say.
fn news(game: &Record, transport: Transport, store: &Store) -> Option<String> {
    let you = game.seats.you()?;
    let friend = words::friend(game, &t!("friend-nameless")).to_owned();
    let is_first_turn = game.ply() <= game.next_turn(you, 0);
    let is_joined = game.remote.delivery == Delivery::Joined;
    let is_unanswered =
        |it: &Record| it.ply() <= it.next_turn(you, 0) && it.outcome().is_none() && !is_owed(it);
    Some(match (game.outcome(), draw_offer(game)) {
        (Some(_), _) if next(game, store).is_some_and(is_unanswered) => {
            t!("friend-rematch", friend)
        }
        (Some(Outcome::Win(winner)), _) if winner == you => t!("friend-you-win"),
        (Some(Outcome::Win(_)), _) => t!("friend-wins", friend = friend),
        (Some(Outcome::Draw), _) => return None,
        _ if takeback(game) == Takeback::Allow => t!("live-asks-takeback", friend),
        (_, DrawOffer::Theirs) => t!("friend-offers-draw", friend = friend),
        _ if takeback(game) == Takeback::Asked => t!("live-you-ask-takeback"),
        (_, DrawOffer::Yours) => t!("friend-you-offer-draw"),
        _ if is_joined && !is_first_turn => t!("friend-you-play", player = you),
        _ if is_joined && previous(game, store).is_some() => t!("friend-rematch", friend = friend),
        _ if is_joined => t!("friend-invites", friend = friend, player = you),
        _ if transport == Transport::Invitation => t!("live-invite"),
        _ if game.ply() > 0 => return None,
        _ if transport == Transport::Relay && game.clock.is_some() => t!("clock-waits"),
        _ if transport == Transport::Relay && game.position().turn() == you => return None,
        _ if game.position().turn() == you => t!("friend-you-move-first"),
        _ => t!("friend-moves-first", friend = friend),
    })
}

fn ask(question: &Question, panel: &mut BoardPanel) -> Controls {
    let (words, yes) = match question {
        Question::Resign => (t!("friend-resign-question"), t!("friend-resign-yes")),
        Question::OfferDraw => (t!("friend-draw-question"), t!("friend-draw-yes")),
        Question::WasItYou(_) => (t!("friend-was-it-you"), t!("friend-was-it-you-yes")),
    };
    panel.answer(words);
    if matches!(question, Question::WasItYou(_)) {
        panel.tone = Tone::Refusal(0);
    }
    Controls::Question { yes }
}

impl Game {
    pub(crate) fn friend_view(&self, you: Player, store: &Store, address: &str) -> FriendView {
        let game = self.record();
        let transport = self.transport();
        // A live game's link also takes a player to another device.
        let has_link =
            is_owed(game) || (transport != Transport::Link && game.remote.member(you).is_some());
        let last = || with_unanswered(game, store).filter(|it| is_owed(it));
        FriendView {
            you,
            transport,
            names: [you, you.other()].map(|side| game.remote.name(side).to_owned()),
            link: has_link.then(|| link::write(game, last(), address)),
            send_label: match game.remote.delivery {
                _ if transport == Transport::Invitation => t!("friend-send-invitation"),
                Delivery::Sent => t!("friend-send-again"),
                Delivery::Unsent if game.outcome().is_some() => t!("friend-send-result"),
                Delivery::Unsent if draw_offer(game) == DrawOffer::Yours => t!("friend-send-offer"),
                Delivery::Unsent if game.ply() == 0 => t!("friend-send-invitation"),
                _ => t!("friend-send-move"),
            },
            is_unsent: game.remote.delivery == Delivery::Unsent,
            can_swap_sides: can_swap_sides(game),
        }
    }

    /// Over this game and those that it is a rematch of.
    pub(crate) fn score_of_rematches(&self, store: &Store) -> Score {
        let mut score = Score::default();
        for game in iter::successors(Some(self.record()), |it| previous(it, store)) {
            match game.outcome() {
                Some(Outcome::Win(Player::X)) => score.x += 1,
                Some(Outcome::Win(Player::O)) => score.o += 1,
                Some(Outcome::Draw) => score.draws += 1,
                None => {}
            }
        }
        score
    }

    pub(crate) fn panel_by_link(&self, context: &Context) -> (BoardPanel, Controls) {
        let game = self.record();
        let you = game.seats.you();
        let is_on = game.outcome().is_none();
        let mut panel = BoardPanel::of(game.position(), game.last_move(), game.seats);
        panel.board.is_playable = is_on && Some(game.position().turn()) == you;
        panel.board.cheers = self.is_cheered();
        panel.headline = headline(game);
        if let Some(outcome) = game.outcome() {
            panel.player = outcome.winner();
        }
        if let Some(cell) = self.taken_back {
            panel.message = words::taken_back(game.position(), cell, you);
        } else if game.ply() == 0 || game.outcome() != game.position().outcome() {
            panel.message.clear();
        }
        if let Some(news) = news(game, self.transport(), &context.store) {
            panel.answer(paragraph([news, panel.message.clone()]));
        }
        panel.eval_bar.text = self.delivery_status(panel.board.is_playable);
        let controls = match &self.question {
            _ if you.is_none() => Controls::Spectating,
            Some(question) => ask(question, &mut panel),
            None if is_on && self.transport() == Transport::Invitation => Controls::Inviting,
            None if is_on => Controls::FriendPlaying(draw_offer(game), takeback(game)),
            None => Controls::FriendFinished {
                can_review: context.engine_works() && game.ply() > 0,
            },
        };
        self.interaction.show(&mut panel, you);
        (panel, controls)
    }

    /// No browser can tell that a link has arrived, so the page never says that it has.
    fn delivery_status(&self, is_your_turn: bool) -> String {
        let game = self.record();
        let is_on = game.outcome().is_none();
        let is_watching = game.seats.you().is_none();
        if !self.live.is_on() {
            return match game.remote.delivery {
                Delivery::Unsent if !is_your_turn => t!("friend-unsent"),
                Delivery::Sent if is_on && !is_your_turn => t!("friend-awaited"),
                _ if is_on => t!("friend-on-trust"),
                _ => String::new(),
            };
        }
        match self.live.connection {
            Connection::Opening => t!("live-connecting"),
            Connection::Down if is_watching => t!("live-watching-out-of-reach"),
            Connection::Down => t!("live-out-of-reach"),
            Connection::Up(_) if is_watching => t!("live-watching"),
            Connection::Up(_) if self.transport() == Transport::Invitation => t!("live-awaiting"),
            Connection::Up(_) if self.live.is_present(game, you(game).other()) => t!("live-here"),
            Connection::Up(_) => t!("live-away"),
        }
    }
}
