//! The game by link that is on the board, and all that changes it.

use super::{
    link::{self, BadLink, Link},
    merge::{Arrival, merge, seated},
};
use crate::app::common::{
    Command, Context, Effect, Hand, Handled, Opening, Place, Request, Sheet, Step,
};
use crate::app::store::{Fields, GameKey, Post, Record, Seats, Store, Word};
use crate::rules::{Board, Player, Position, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub variant: Variant,
    pub you: Player,
    pub you_start: bool,
    /// The person's, then the friend's.
    pub names: [String; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Invite(Box<Invitation>),
    /// The person's, then the friend's.
    Rename(Box<[String; 2]>),
    Resign,
    /// Offers a draw, or accepts the friend's offer.
    Draw,
    /// Says yes to the question under the board.
    Confirm,
    /// The link has gone to the share sheet or the clipboard, with this word on it.
    Sent(Option<&'static str>),
    /// The browser would neither share nor copy the link.
    NotSent,
    /// The link that brought this game here was the person's own.
    SwapSides,
    /// Gives the board back to Play, to choose other players.
    Leave,
    Rematch,
    Review,
    /// Opens the finished game in Analyse after this many moves.
    Analyse(usize),
}

/// What cannot be taken back is asked first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Resign,
    OfferDraw,
    /// Whether the person made, elsewhere, what this record has for their side.
    WasItYou(Box<Record>),
}

#[derive(Clone, Debug, Default)]
pub struct Friend {
    /// `None` while Play shows its own board. Its revision is 0 until it is stored.
    pub(super) game: Option<Record>,
    pub(super) hand: Hand,
    pub(super) question: Option<Question>,
    /// What the latest link turned out to be.
    pub(super) remark: Option<String>,
}

pub(super) fn you(game: &Record) -> Player {
    game.seats.you().unwrap_or(Player::X)
}

/// The stored games by link with this id, latest first. Two tabs that move at once can leave two.
pub(super) fn held(store: &Store, id: u64) -> Vec<&Record> {
    let is_it = |it: &&Record| it.key.id == id && it.friend().is_some();
    store.games().iter().rev().filter(is_it).collect()
}

/// Its revisions count up, so that restoring a backup never brings back an earlier one.
fn save(game: &mut Record, context: &mut Context) {
    let replaced = Some(game.key).filter(|it| it.revision > 0);
    game.key.revision = (game.key.revision | 0xffff).saturating_add(1 + (context.random() >> 17));
    context.store.put_game(game, replaced);
    if replaced.is_none() {
        context.effects.push(Effect::Persist);
    }
}

fn rename(game: &mut Record, [yours, theirs]: &[String; 2]) {
    let you = you(game);
    game.remote.set_name(you, yours);
    game.remote.set_name(you.other(), theirs);
}

impl Friend {
    /// The game on the board.
    pub fn record(&self) -> Option<&Record> {
        self.game.as_ref()
    }

    /// The game on the board for Analyse, once it has ended.
    pub fn opening(&self) -> Option<Opening> {
        let game = self.record().filter(|it| it.outcome().is_some())?;
        Some(Opening {
            from_play: true,
            ..Opening::of_game(game)
        })
    }

    pub fn show(&mut self, game: Record) {
        *self = Self {
            game: Some(game),
            ..Self::default()
        };
    }

    /// Gives the board back to Play, and says where the game has gone.
    pub fn close(&mut self, context: &mut Context) {
        let is_open = |it: &Record| it.outcome().is_none() || it.remote.post == Post::Unsent;
        if let Some(game) = (self.game.take()).filter(|it| it.key.revision > 0 && is_open(it)) {
            let resume = ("Resume it", Request::Resume(game.key));
            context.tell("Your game by link is kept under Games.", Some(resume));
        }
    }

    /// Shows and stores a game in which something has happened.
    fn advance(&mut self, mut game: Record, context: &mut Context) {
        game.time = context.now.max(game.time);
        save(&mut game, context);
        self.show(game);
    }

    fn invite(&mut self, invitation: &Invitation, context: &mut Context) {
        let Invitation { variant, you, .. } = *invitation;
        let first = [you.other(), you][usize::from(invitation.you_start)];
        let mut game = Record::new(Position::new(variant, first), Seats::by_link(you));
        game.key.id = context.new_game_key().id;
        rename(&mut game, &invitation.names);
        if invitation.you_start {
            return self.show(game);
        }
        game.remote.post = Post::Unsent;
        self.advance(game, context);
    }

    /// Takes in the link that `text` holds. The store must be whole.
    pub fn open_link(&mut self, text: &str, context: &mut Context) -> Result<(), BadLink> {
        match link::read(text)? {
            Link::Game(link) => self.receive(&link, context),
            Link::New(variant) => {
                let invitation = Invitation {
                    variant,
                    you: variant.default_starter(),
                    you_start: true,
                    names: Default::default(),
                };
                self.invite(&invitation, context);
            }
        }
        Ok(())
    }

    fn receive(&mut self, link: &Record, context: &mut Context) {
        let mut arrivals = held(&context.store, link.key.id).into_iter();
        let weigh = |it: &Record| (it.clone(), merge(it, link, you(it)));
        let Some(latest) = arrivals.next().map(weigh) else {
            return self.advance(seated(link, you(link).other()), context);
        };
        let fits = |it: &(Record, Arrival)| !matches!(it.1, Arrival::Differs(_));
        let (game, arrival) = match fits(&latest) {
            true => latest,
            false => arrivals.map(weigh).find(fits).unwrap_or(latest),
        };
        self.show(game);
        let remark = match arrival {
            Arrival::News(game) => return self.advance(*game, context),
            Arrival::ActsForYou(game) => return self.question = Some(Question::WasItYou(game)),
            Arrival::Again => "You have opened that link already. This is the game as it stands.",
            Arrival::Older => "That is an older link. This is the game as it stands.",
            Arrival::Own => "That is your own link, for your friend to open.",
            Arrival::Differs(number) => {
                let words = format!(
                    "That link's history differs from yours at move {number}. Nothing was changed."
                );
                return self.hand.refuse(None, words, context);
            }
            Arrival::AfterTheEnd => {
                let words = "That link plays on after the game ended. Nothing was changed.";
                return self.hand.refuse(None, words.to_owned(), context);
            }
        };
        self.remark = Some(remark.to_owned());
    }

    /// A copy of the game to change, unless storage may still hold a later one.
    fn draft(&self, context: &Context) -> Option<Record> {
        self.game.clone().filter(|_| context.store.is_whole())
    }

    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        if let Action::Invite(invitation) = &action {
            self.invite(invitation, context);
            context.sheet = None;
        }
        let mut game = self.draft(context)?;
        let (you, ply, is_on) = (you(&game), game.ply(), game.outcome().is_none());
        let question = self.question.take();
        self.show(game.clone());
        match (action, question) {
            (Action::Rename(names), _) => {
                rename(&mut game, &names);
                if game.key.revision > 0 {
                    save(&mut game, context);
                }
                self.show(game);
                context.sheet = None;
            }
            (Action::Resign, _) if is_on => self.question = Some(Question::Resign),
            (Action::Draw, _) if !is_on || game.offers_draw(you, ply) => {}
            (Action::Draw, _) if game.offers_draw(you.other(), ply) => {
                self.say(game, Word::Draw(ply), context);
            }
            (Action::Draw, _) => self.question = Some(Question::OfferDraw),
            (Action::Confirm, Some(question)) => match question {
                Question::Resign => self.say(game, Word::Resign(ply), context),
                Question::OfferDraw => self.say(game, Word::Draw(ply), context),
                Question::WasItYou(game) => self.advance(*game, context),
            },
            (Action::Sent(word), _) => {
                if game.remote.post == Post::Unsent {
                    game.remote.post = Post::Sent;
                    save(&mut game, context);
                    self.show(game);
                }
                word.iter().for_each(|it| context.tell(it, None));
            }
            (Action::NotSent, _) => {
                context.sheet = Some(Sheet::Friend);
                context.tell("Copy the link from here.", None);
            }
            (Action::SwapSides, _) if game.remote.post == Post::Joined => {
                self.advance(seated(&game, you.other()), context);
                context.sheet = None;
            }
            (Action::Leave, _) => {
                self.close(context);
                context.sheet = Some(Sheet::Players);
            }
            (Action::Rematch, _) if !is_on => self.rematch(&game, context),
            (Action::Review, _) => {
                let (review, opening) = (true, self.opening()?);
                return Some(Opening { review, ..opening }.into());
            }
            (Action::Analyse(ply), _) if !is_on => {
                let mut opening = self.opening()?;
                opening.cursor.truncate(ply);
                return Some(opening.into());
            }
            (Action::Analyse(_), _) => self.withhold(context),
            _ => {}
        }
        None
    }

    fn say(&mut self, mut game: Record, word: Word, context: &mut Context) {
        game.remote.words[you(&game) as usize] = Some(word);
        game.remote.post = Post::Unsent;
        self.advance(game, context);
    }

    /// Its id is the next one up, so that two friends who both ask for it get the same game.
    fn rematch(&mut self, last: &Record, context: &mut Context) {
        if last.remote.post == Post::Unsent {
            let back = ("Go back", Request::Resume(last.key));
            context.tell("The last game's result is not sent yet.", Some(back));
        }
        let id = last.key.id.wrapping_add(1);
        if let Some(&begun) = held(&context.store, id).first() {
            return self.show(begun.clone());
        }
        let start = Position::new(last.variant(), last.start().turn().other());
        let mut game = Record::new(start, last.seats);
        (game.key.id, game.remote) = (id, last.remote.clone());
        (game.remote.words, game.remote.post) = ([None; 2], Post::Unsent);
        self.advance(game, context);
    }

    fn withhold(&mut self, context: &mut Context) {
        let words = "Hints, analysis and undo are off until this game ends.";
        self.hand.refuse(None, words.to_owned(), context);
    }
}

impl Place for Friend {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Request> {
        let mut game = self.draft(context)?;
        (self.question, self.remark) = (None, None);
        let (position, is_on) = (game.position(), game.outcome().is_none());
        match command {
            Command::Press(cell) if !is_on || position.turn() != you(&game) => {
                let words = match (is_on, game.remote.post) {
                    (false, _) => "The game has ended.",
                    (_, Post::Unsent) => "It is your friend's turn. Send them the link.",
                    _ => "It is your friend's turn. Their move comes as a link.",
                };
                self.hand.refuse(Some(cell), words.to_owned(), context);
            }
            Command::Press(_) | Command::Leave => {
                if let Handled::Move(cell) = self.hand.take(command, position, context) {
                    game.play_in_turn(cell).ok()?;
                    game.remote.post = Post::Unsent;
                    let has_won = game.outcome().and_then(|it| it.winner()) == game.seats.you();
                    context.sound_move(game.position(), cell, has_won);
                    self.advance(game, context);
                }
            }
            _ if is_on => self.withhold(context),
            Command::Undo | Command::Step(Step::Back) => {
                return self.update(Action::Analyse(game.ply().checked_sub(1)?), context);
            }
            _ => {}
        }
        None
    }

    fn follow(&mut self, context: &mut Context) {
        let Some(key) = self.record().map(|it| it.key) else {
            return;
        };
        match context.store.game(key).filter(|it| it.friend().is_some()) {
            Some(latest) if latest.key != key => self.show(latest.clone()),
            None if key.revision > 0 => self.game = None,
            _ => {}
        }
    }

    fn remember(&self, _: &Context) -> Option<String> {
        let text = |game: &Record| format!("{}&key={}", game.text(), game.key.name());
        Some(self.record().map(text).unwrap_or_default())
    }

    fn recall(&mut self, text: &str, _: bool, _: &mut Context) {
        let key = Fields(text).get("key").and_then(GameKey::named);
        self.game =
            (key.and_then(|key| Record::read(key, text))).filter(|it| it.friend().is_some());
    }
}
