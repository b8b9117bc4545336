//! Who plays each side.

use crate::protocol::Level;
use crate::rules::Player;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Person,
    Computer(Level),
    /// A person elsewhere, whose moves come by link.
    Friend,
}

impl Seat {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "person" => Some(Self::Person),
            "friend" => Some(Self::Friend),
            level => level.parse().ok().map(Self::Computer),
        }
    }

    /// The name in saved data and form values.
    pub fn name(self) -> &'static str {
        match self {
            Self::Person => "person",
            Self::Computer(level) => level.name(),
            Self::Friend => "friend",
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Person | Self::Friend => None,
            Self::Computer(level) => Some(level),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats {
    pub x: Seat,
    pub o: Seat,
}

impl Seats {
    /// A person on `side` against the computer.
    pub fn against(level: Level, side: Player) -> Self {
        Self::default().with(side.other(), Seat::Computer(level))
    }

    /// A person on `side` against a friend by link.
    pub fn by_link(side: Player) -> Self {
        Self::default().with(side.other(), Seat::Friend)
    }

    /// Reads what [`Seats::name`] writes.
    pub fn named(name: &str) -> Option<Self> {
        let (x, o) = name.split_once(' ')?;
        let (x, o) = (Seat::named(x)?, Seat::named(o)?);
        Some(Self { x, o })
    }

    /// X's seat, then O's: "person hard".
    pub fn name(self) -> String {
        format!("{} {}", self.x.name(), self.o.name())
    }

    pub fn of(self, player: Player) -> Seat {
        match player {
            Player::X => self.x,
            Player::O => self.o,
        }
    }

    #[must_use]
    pub fn with(self, player: Player, seat: Seat) -> Self {
        match player {
            Player::X => Self { x: seat, ..self },
            Player::O => Self { o: seat, ..self },
        }
    }

    /// The person's side and the computer's level, if there is one of each.
    pub fn challenge(self) -> Option<(Player, Level)> {
        match (self.x, self.o) {
            (Seat::Person, Seat::Computer(level)) => Some((Player::X, level)),
            (Seat::Computer(level), Seat::Person) => Some((Player::O, level)),
            _ => None,
        }
    }

    /// The side that the page calls "You".
    pub fn you(self) -> Option<Player> {
        match (self.x == Seat::Person, self.o == Seat::Person) {
            (true, false) => Some(Player::X),
            (false, true) => Some(Player::O),
            _ => None,
        }
    }

    pub fn are_two_computers(self) -> bool {
        self.x != Seat::Person && self.o != Seat::Person
    }
}
