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

/// What the two seats come to for the person at this board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Another person at this board.
    Person,
    Computer {
        level: Level,
        you: Player,
    },
    /// The person only watches.
    Computers {
        x: Level,
        o: Level,
    },
    /// A person elsewhere.
    Friend {
        you: Player,
    },
    /// Two people elsewhere, whom the person watches.
    Friends,
}

impl Seats {
    pub const FRIENDS: Self = Self {
        x: Seat::Friend,
        o: Seat::Friend,
    };

    pub fn opponent(self) -> Opponent {
        let computer = |level, you| Opponent::Computer { level, you };
        match (self.x, self.o) {
            (Seat::Friend, Seat::Friend) => Opponent::Friends,
            (_, Seat::Friend) => Opponent::Friend { you: Player::X },
            (Seat::Friend, _) => Opponent::Friend { you: Player::O },
            (Seat::Person, Seat::Person) => Opponent::Person,
            (Seat::Person, Seat::Computer(level)) => computer(level, Player::X),
            (Seat::Computer(level), Seat::Person) => computer(level, Player::O),
            (Seat::Computer(x), Seat::Computer(o)) => Opponent::Computers { x, o },
        }
    }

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
        match self.opponent() {
            Opponent::Computer { level, you } => Some((you, level)),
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
        matches!(self.opponent(), Opponent::Computers { .. })
    }
}
