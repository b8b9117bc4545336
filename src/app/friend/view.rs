//! A game by link as it is to be drawn.

use super::{
    link,
    reducer::{Friend, Question, held, you},
};
use crate::app::common::{Context, Scene, Tone, words};
use crate::app::store::{Post, Record, Score, Seats, Store};
use crate::rules::{Board, Outcome, Player, Variant};

/// Whose offer of a draw stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Nobody,
    Yours,
    Theirs,
}

/// The row of buttons under the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    Playing(Offer),
    /// With the label of its yes.
    Question(&'static str),
    Finished {
        can_review: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendView<'a> {
    pub game: &'a Record,
    pub you: Player,
    pub scene: Scene,
    pub controls: Controls,
    /// Over this game and those that it is a rematch of.
    pub score: Score,
    /// The link to send, unless the friend is known to have all that it would hold.
    pub link: Option<String>,
    pub send_label: &'static str,
}

/// The game that `game` is the rematch of.
fn previous<'a>(game: &Record, store: &'a Store) -> Option<&'a Record> {
    held(store, game.key.id.checked_sub(1)?).first().copied()
}

fn score(game: &Record, store: &Store) -> Score {
    let mut score = Score::default();
    for game in std::iter::successors(Some(game), |it| previous(it, store)) {
        match game.outcome() {
            Some(Outcome::Win(Player::X)) => score.x += 1,
            Some(Outcome::Win(Player::O)) => score.o += 1,
            Some(Outcome::Draw) => score.draws += 1,
            None => {}
        }
    }
    score
}

fn offer(game: &Record) -> Offer {
    let offers = |side| game.outcome().is_none() && game.offers_draw(side, game.ply());
    match (offers(you(game)), offers(you(game).other())) {
        (_, true) => Offer::Theirs,
        (true, _) => Offer::Yours,
        _ => Offer::Nobody,
    }
}

/// As between two people at one board, but for "Your turn".
fn headline(game: &Record) -> String {
    let position = game.position();
    match game.outcome().filter(|_| position.outcome().is_none()) {
        Some(Outcome::Win(winner)) => format!("{winner} wins: {} resigned", winner.other()),
        Some(_) if game.has_resigned(Player::X) => "Draw: both resigned".to_owned(),
        Some(_) => "Draw by agreement".to_owned(),
        None if game.outcome().is_none() => words::status(position, game.seats),
        None => words::status(position, Seats::default()),
    }
}

/// What the last move does not say.
fn news(game: &Record, store: &Store) -> String {
    let (you, friend) = (you(game), words::friend(game, "Your friend"));
    let is_first_turn = game.ply() <= game.next_turn(you, 0);
    let is_joined = game.remote.post == Post::Joined;
    match (game.outcome(), offer(game)) {
        (Some(Outcome::Win(winner)), _) if winner == you => "You win!".to_owned(),
        (Some(Outcome::Win(_)), _) => format!("{friend} wins."),
        (Some(Outcome::Draw), _) => String::new(),
        (_, Offer::Theirs) => format!("{friend} offers a draw."),
        (_, Offer::Yours) => "You offer a draw.".to_owned(),
        _ if is_joined && !is_first_turn => format!("You play {you}."),
        _ if is_joined && previous(game, store).is_some() => {
            format!("{friend} asks for a rematch.")
        }
        // The board looks the same under either rule.
        _ if is_joined && game.variant() == Variant::UltimateCount => {
            format!("{friend} invites you to play {you}. With no line, most grids wins.")
        }
        _ if is_joined => format!("{friend} invites you to play {you}."),
        _ if game.ply() > 0 => String::new(),
        _ if game.position().turn() == you => "Make the first move, then send it.".to_owned(),
        _ => format!("{friend} moves first."),
    }
}

impl Friend {
    /// `address` is the page's own, which links begin with.
    pub fn view(&self, context: &Context, address: &str) -> Option<FriendView<'_>> {
        let game = self.record()?;
        let (you, post, is_on) = (you(game), game.remote.post, game.outcome().is_none());
        let is_your_turn = is_on && game.position().turn() == you;
        let mut scene = Scene::of(game.position(), game.last_move(), game.seats);
        let winner = game.outcome().and_then(|it| it.winner());
        (scene.board.is_playable, scene.board.cheers) = (is_your_turn, winner == Some(you));
        scene.headline = headline(game);
        if !is_on {
            scene.player = winner;
        }
        if game.ply() == 0 || (!is_on && game.position().outcome().is_none()) {
            scene.message.clear();
        }
        let news = news(game, &context.store);
        if !news.is_empty() {
            scene.answer(format!("{news} {}", scene.message).trim_end().to_owned());
        }
        let state = match post {
            Post::Unsent if !is_your_turn => "Not sent yet.",
            Post::Sent if is_on && !is_your_turn => "Sent. The reply comes as a link.",
            _ if is_on => "No hints or undo. This rests on trust.",
            _ => "",
        };
        state.clone_into(&mut scene.gauge.text);
        self.remark.iter().for_each(|it| scene.answer(it.clone()));
        let controls = match &self.question {
            Some(question) => ask(question, &mut scene),
            None if is_on => Controls::Playing(offer(game)),
            None => Controls::Finished {
                can_review: context.engine_works() && game.ply() > 0,
            },
        };
        self.hand.show(&mut scene, Some(you));
        let has_link = matches!(post, Post::Unsent | Post::Sent);
        Some(FriendView {
            game,
            you,
            scene,
            controls,
            score: score(game, &context.store),
            link: has_link.then(|| link::write(game, you, address)),
            send_label: match post {
                Post::Sent => "Send again",
                Post::Unsent if !is_on => "Send result",
                Post::Unsent if offer(game) == Offer::Yours => "Send offer",
                Post::Unsent if game.ply() == 0 => "Send invitation",
                _ => "Send move",
            },
        })
    }
}

fn ask(question: &Question, scene: &mut Scene) -> Controls {
    let (words, yes) = match question {
        Question::Resign => ("Resign this game? That cannot be undone.", "Yes, resign"),
        Question::OfferDraw => (
            "Offer a draw? The offer stands until your friend moves.",
            "Yes, offer a draw",
        ),
        Question::WasItYou(_) => (
            "That link moves for you, so nothing was changed. Was that you, on another device?",
            "Yes, that was me",
        ),
    };
    scene.answer(words.to_owned());
    if matches!(question, Question::WasItYou(_)) {
        scene.tone = Tone::Refusal(0);
    }
    Controls::Question(yes)
}
