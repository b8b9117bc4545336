//! A game as a link: `#friend=ID.name-value.name-value.z-CHECK`. It has no `&`, `%` or bracket for
//! a chat program to change, and its check comes last, so its end is known whatever follows.

use crate::app::store::{Fields, Record, Remote, Seats, Word, fingerprint};
use crate::rules::{Board, Cell, Player, Position, Variant};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

const START: &str = "friend=";
const CHECK: &str = ".z-";
const CHECK_DIGITS: usize = 8;
/// A whole link is shorter than this.
const LIMIT: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLink {
    CutOff,
    Altered,
    /// It passes its check, but names a variant or a word that this release lacks.
    Unknown,
    /// It passes its check, but no game could have led to it.
    Impossible,
}

impl BadLink {
    /// It follows "That link could not be opened:".
    pub fn cause(self) -> &'static str {
        match self {
            Self::CutOff => "it is cut off. Ask for it again",
            Self::Altered => "it was altered on the way. Ask for it again",
            Self::Unknown => "this Ninefold does not know its kind of game. Reload to update",
            Self::Impossible => "its game breaks the rules",
        }
    }
}

pub(super) enum Link {
    /// Starts a game.
    New(Variant),
    /// The game as the link's sender has it.
    Game(Box<Record>),
}

/// What follows `friend=`, wherever tracking parameters have left it.
fn payload(text: &str) -> Option<&str> {
    let starts = text.match_indices(['#', '?', '&']);
    let mut rests = starts.map(|(index, _)| &text[index + 1..]);
    rests.find_map(|rest| match rest.strip_prefix("friend") {
        Some(rest) => {
            (rest.strip_prefix('=').or(rest.strip_prefix("%3D"))).or(rest.is_empty().then_some(""))
        }
        None => (!rest.is_empty() && START.starts_with(rest)).then_some(""),
    })
}

/// Whether `text` holds a link to a game with a friend, whole or not.
pub fn is_link(text: &str) -> bool {
    payload(text).is_some()
}

fn check(body: &str) -> String {
    // The ninth digit keeps the leading zeros.
    format!("{:x}", fingerprint(body) & 0xffff_ffff | 1 << 32).split_off(1)
}

/// The link that `game`'s owner sends from the page at `address`. Names give way if it is too long.
pub(super) fn write(game: &Record, you: Player, address: &str) -> String {
    let code = |it: Cell| (it.row() * 9 + it.column()) as u8;
    let moves: Vec<_> = game.moves().into_iter().map(code).collect();
    let link = |with_names| {
        let mut fields = Fields(format!("{:x}", game.key.id));
        fields
            .add("v", &game.variant())
            .add("f", &game.start().turn().name())
            .add("s", &you.name())
            .add("m", &URL_SAFE_NO_PAD.encode(&moves[..]));
        game.remote.write_shared(&mut fields, with_names);
        let safe = |letter| match letter {
            '&' => '.',
            '=' => '-',
            _ => letter,
        };
        let body: String = fields.0.chars().map(safe).collect();
        format!("{address}#{START}{body}{CHECK}{}", check(&body))
    };
    let named = link(true);
    if named.len() < LIMIT {
        named
    } else {
        link(false)
    }
}

pub(super) fn read(text: &str) -> Result<Link, BadLink> {
    // Mail wraps long lines.
    let mut payload = payload(text).unwrap_or("").to_owned();
    payload.retain(|it| !it.is_ascii_whitespace());
    if let Some(rest) = payload.strip_prefix("new") {
        let name = rest.split_once("variant=").map_or("ultimate", |it| it.1);
        let end = name.find(|it: char| !it.is_ascii_alphabetic() && it != '-');
        return match name[..end.unwrap_or(name.len())].parse() {
            Ok(variant) => Ok(Link::New(variant)),
            Err(_) if (Variant::ALL.iter()).any(|it| it.name().starts_with(name)) => {
                Err(BadLink::CutOff)
            }
            Err(_) => Err(BadLink::Unknown),
        };
    }
    let (body, rest) = payload.split_once(CHECK).ok_or(BadLink::CutOff)?;
    let is_whole = |digits: &&str| digits.bytes().all(|it| it.is_ascii_alphanumeric());
    let digits = rest.get(..CHECK_DIGITS).filter(is_whole);
    if digits.ok_or(BadLink::CutOff)? != check(body) {
        return Err(BadLink::Altered);
    }
    let mut fields = Fields::default();
    for part in body.split('.') {
        let (name, value) = part.split_once('-').unwrap_or(("id", part));
        fields.add(name, &value);
    }
    let fields = Fields(&*fields.0);
    let variant = fields.get("v").and_then(|it| it.parse().ok());
    let (variant, remote) = variant.zip(Remote::read(&fields)).ok_or(BadLink::Unknown)?;
    let game = game(&fields, variant, remote).ok_or(BadLink::Impossible)?;
    Ok(Link::Game(Box::new(game)))
}

fn game(fields: &Fields<&str>, variant: Variant, remote: Remote) -> Option<Record> {
    let start = Position::new(variant, fields.get("f")?.parse().ok()?);
    let mut game = Record::new(start, Seats::by_link(fields.get("s")?.parse().ok()?));
    for code in URL_SAFE_NO_PAD.decode(fields.get("m")?).ok()? {
        let cell = Cell::new(usize::from(code / 9), usize::from(code % 9))?;
        game.play_in_turn(cell).ok()?;
    }
    game.key.id = u64::from_str_radix(fields.get("id")?, 16).ok()?;
    game.remote = remote;
    let is_possible = |side| match game.remote.word(side) {
        Some(Word::Draw(ply)) => ply <= game.ply(),
        Some(Word::Resign(ply)) => (ply..=game.next_turn(side, ply)).contains(&game.ply()),
        None => true,
    };
    Player::ALL.into_iter().all(is_possible).then_some(game)
}
