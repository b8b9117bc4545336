//! A game as a link: `#friend=ID.name-value.name-value.z-CHECK`. It has no `&`, `%` or bracket for
//! a chat program to change, and its check comes last, so its end is known whatever follows.

use super::records::you;
use crate::app::route::Route;
use crate::app::store::{
    ChannelKey, Clock, Declaration, Member, Record, Remote, Seats, TimeControl, fields, fingerprint,
};
use crate::rules::{Board, Cell, Player, Position, Variant};
use crate::text::t;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

const CHECK: &str = ".z-";
const CHECK_DIGITS: usize = 8;
/// A whole link is shorter than this.
const LIMIT: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLink {
    CutOff,
    Altered,
    /// It passes its check, but names a variant or a declaration that this release lacks.
    Unknown,
    /// It passes its check, but no game could have led to it.
    Impossible,
}

impl BadLink {
    pub fn text(self) -> String {
        match self {
            Self::CutOff => t!("friend-link-cut-off"),
            Self::Altered => t!("friend-link-altered"),
            Self::Unknown => t!("friend-link-unknown"),
            Self::Impossible => t!("friend-link-impossible"),
        }
    }
}

pub(super) enum Link {
    /// Starts a game.
    New(Variant, Option<TimeControl>),
    /// The game as the link's sender has it, and how the one before it ended.
    Game(Box<Record>, Option<Ending>),
}

/// All that a friend can lack of a game that has ended: they have answered every move but the last.
pub(super) struct Ending {
    plies: usize,
    last_move: Vec<Cell>,
    declarations: [Option<Declaration>; 2],
    takebacks: u16,
    clock: Option<Clock>,
}

impl Ending {
    /// The game as the sender of `rematch` has it, from the moves that are `held` of it here.
    pub fn game(&self, rematch: &Record, held: &[Cell]) -> Option<Record> {
        let earlier = held.get(..self.plies.checked_sub(self.last_move.len())?)?;
        let start = Position::new(rematch.variant(), rematch.start().turn().other());
        let mut remote = rematch.remote.clone();
        remote.declarations = self.declarations;
        remote.takebacks = self.takebacks;
        remote.takeback_request = None;
        let moves = [earlier, &self.last_move].concat();
        let mut game = replay(Record::new(start, rematch.seats), &moves, remote)?;
        game.key.id = rematch.key.id.checked_sub(1)?;
        game.clock = self.clock;
        game.outcome().and(Some(game))
    }
}

/// What stands between the id and the check.
#[derive(Serialize, Deserialize)]
struct Fields {
    #[serde(rename = "v")]
    variant: Option<String>,
    #[serde(rename = "f")]
    first: Option<String>,
    #[serde(rename = "s")]
    sender: Option<String>,
    #[serde(rename = "m")]
    moves: Option<String>,
    #[serde(rename = "x")]
    x_name: Option<String>,
    #[serde(rename = "xw")]
    x_declaration: Option<Declaration>,
    #[serde(rename = "o")]
    o_name: Option<String>,
    #[serde(rename = "ow")]
    o_declaration: Option<Declaration>,
    #[serde(rename = "k")]
    key: Option<ChannelKey>,
    #[serde(rename = "xm")]
    x_member: Option<Member>,
    #[serde(rename = "om")]
    o_member: Option<Member>,
    #[serde(rename = "u")]
    takebacks: Option<u16>,
    #[serde(rename = "ur")]
    takeback_request: Option<usize>,
    #[serde(rename = "c")]
    clock: Option<Clock>,
    #[serde(rename = "pn")]
    previous_plies: Option<usize>,
    #[serde(rename = "pm")]
    previous_last_move: Option<String>,
    #[serde(rename = "px")]
    previous_x_declaration: Option<Declaration>,
    #[serde(rename = "po")]
    previous_o_declaration: Option<Declaration>,
    #[serde(rename = "pu")]
    previous_takebacks: Option<u16>,
    #[serde(rename = "pc")]
    previous_clock: Option<Clock>,
}

fn check(body: &str) -> String {
    format!("{:08x}", fingerprint(body) & 0xffff_ffff)
}

fn encode(moves: &[Cell]) -> String {
    URL_SAFE_NO_PAD.encode(Vec::from_iter(moves.iter().map(|it| it.index() as u8)))
}

fn decode(moves: &str) -> Option<Vec<Cell>> {
    let codes = URL_SAFE_NO_PAD.decode(moves).ok()?.into_iter();
    codes.map(|code| Cell::from_index(code.into())).collect()
}

/// What follows `friend=`.
fn payload(game: &Record, previous: Option<&Record>, with_names: bool) -> String {
    let name = |side| game.remote.encoded_name(side).filter(|_| with_names);
    let takebacks = |game: &Record| Some(game.remote.takebacks).filter(|&it| it > 0);
    let fields = fields::write(&Fields {
        variant: Some(game.variant().to_string()),
        first: Some(game.start().turn().name().to_owned()),
        sender: Some(you(game).name().to_owned()),
        moves: Some(encode(&game.moves())),
        x_name: name(Player::X),
        x_declaration: game.remote.declaration(Player::X),
        o_name: name(Player::O),
        o_declaration: game.remote.declaration(Player::O),
        key: game.remote.key,
        x_member: game.remote.member(Player::X),
        o_member: game.remote.member(Player::O),
        takebacks: takebacks(game),
        takeback_request: game.remote.takeback_request,
        clock: game.clock,
        previous_plies: previous.map(Record::ply),
        previous_last_move: previous.map(|it| encode(it.last_move().as_slice())),
        previous_x_declaration: previous.and_then(|it| it.remote.declaration(Player::X)),
        previous_o_declaration: previous.and_then(|it| it.remote.declaration(Player::O)),
        previous_takebacks: previous.and_then(takebacks),
        previous_clock: previous.and_then(|it| it.clock),
    });
    let fields = fields.replace('&', ".").replace('=', "-");
    let body = format!("{:x}.{fields}", game.key.id);
    format!("{body}{CHECK}{}", check(&body))
}

/// The link that `game`'s owner sends from the page at `address`, with the end of the `previous`
/// game. Names give way if it is too long.
pub(super) fn write(game: &Record, previous: Option<&Record>, address: &str) -> String {
    let link = |with_names| {
        let route = Route::FriendLink(payload(game, previous, with_names));
        format!("{address}{route}")
    };
    Some(link(true))
        .filter(|named| named.len() < LIMIT)
        .unwrap_or_else(|| link(false))
}

/// `game` as a line of a message to the relay.
pub(super) fn message(game: &Record) -> String {
    payload(game, None, true)
}

/// Reads what follows `friend=`.
pub(super) fn read(payload: &str) -> Result<Link, BadLink> {
    // Mail wraps long lines.
    let payload: String = payload.split_ascii_whitespace().collect();
    if let Some(rest) = payload.strip_prefix("new") {
        return Ok(Link::New(read_variant(rest)?, read_control(rest)?));
    }
    let (body, rest) = payload.split_once(CHECK).ok_or(BadLink::CutOff)?;
    let is_whole = |digits: &&str| digits.bytes().all(|it| it.is_ascii_alphanumeric());
    let digits = rest.get(..CHECK_DIGITS).filter(is_whole);
    if digits.ok_or(BadLink::CutOff)? != check(body) {
        return Err(BadLink::Altered);
    }
    let (id, fields) = body.split_once('.').ok_or(BadLink::Unknown)?;
    let fields = Vec::from_iter(fields.split('.').map(|it| it.replacen('-', "=", 1)));
    let fields: Fields = fields::read(&fields.join("&")).ok_or(BadLink::Unknown)?;
    let variant = fields.variant.as_ref().and_then(|it| it.parse().ok());
    let game = fields.game(id, variant.ok_or(BadLink::Unknown)?);
    let game = Box::new(game.ok_or(BadLink::Impossible)?);
    Ok(Link::Game(game, fields.ending()))
}

fn read_variant(fields: &str) -> Result<Variant, BadLink> {
    let name = fields.split_once("variant=").map_or("ultimate", |it| it.1);
    let end = name.find(|it: char| !it.is_ascii_alphabetic() && it != '-');
    let is_cut_off = Variant::ALL.iter().any(|it| it.name().starts_with(name));
    match name[..end.unwrap_or(name.len())].parse() {
        Ok(variant) => Ok(variant),
        Err(_) if is_cut_off => Err(BadLink::CutOff),
        Err(_) => Err(BadLink::Unknown),
    }
}

fn read_control(fields: &str) -> Result<Option<TimeControl>, BadLink> {
    let Some((_, control)) = fields.split_once("clock=") else {
        return Ok(None);
    };
    let end = control.find(|it: char| !it.is_ascii_digit() && it != '-');
    let control = control[..end.unwrap_or(control.len())].parse();
    control.map(Some).map_err(|()| BadLink::Altered)
}

impl Fields {
    fn game(&self, id: &str, variant: Variant) -> Option<Record> {
        let start = Position::new(variant, self.first.as_ref()?.parse().ok()?);
        let mut game = Record::new(start, Seats::by_link(self.sender.as_ref()?.parse().ok()?));
        game.key.id = u64::from_str_radix(id, 16).ok()?;
        game.clock = self.clock;
        let mut remote = Remote::decode(
            [self.x_name.as_deref(), self.o_name.as_deref()],
            [self.x_declaration, self.o_declaration],
        )?;
        remote.key = self.key;
        remote.members = [self.x_member, self.o_member];
        remote.takebacks = self.takebacks.unwrap_or(0);
        remote.takeback_request = self.takeback_request;
        replay(game, &decode(self.moves.as_ref()?)?, remote)
    }

    fn ending(&self) -> Option<Ending> {
        Some(Ending {
            plies: self.previous_plies?,
            last_move: decode(self.previous_last_move.as_ref()?)?,
            declarations: [self.previous_x_declaration, self.previous_o_declaration],
            takebacks: self.previous_takebacks.unwrap_or(0),
            clock: self.previous_clock,
        })
    }
}

/// `None` if no game could have had these moves and declarations.
fn replay(mut game: Record, moves: &[Cell], remote: Remote) -> Option<Record> {
    for &cell in moves {
        game.play_in_turn(cell).ok()?;
    }
    game.remote = remote;
    let is_possible = |side| match game.remote.declaration(side) {
        Some(Declaration::Draw(ply)) => ply <= game.ply(),
        Some(Declaration::Resign(ply)) => (ply..=game.next_turn(side, ply)).contains(&game.ply()),
        None => true,
    };
    let has_possible_request = game
        .remote
        .takeback_request
        .is_none_or(|ply| (1..=game.ply()).contains(&ply));
    (Player::ALL.into_iter().all(is_possible) && has_possible_request).then_some(game)
}
