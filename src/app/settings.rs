//! What a person can choose.

use crate::game::NextGame;
use crate::protocol::Level;
use crate::rules::{Player, Variant};

/// Who plays one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Person,
    Computer(Level),
}

impl Seat {
    pub fn all() -> impl Iterator<Item = Self> {
        let levels = Level::ALL.iter().map(|&level| Self::Computer(level));
        [Self::Person].into_iter().chain(levels)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|seat| seat.name() == name)
    }

    /// The name in saved data and form values.
    pub fn name(self) -> &'static str {
        self.level().map_or("person", Level::name)
    }

    pub fn label(self, variant: Variant) -> &'static str {
        match self.level() {
            None => "Person",
            Some(Level::Easy) => "Easy",
            Some(Level::Medium) => "Medium",
            Some(Level::Hard) => "Hard",
            Some(Level::Best) if variant == Variant::Classic => "Perfect",
            Some(Level::Best) => "Best",
            Some(level) => level.name(),
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Person => None,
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

    pub fn computers(self) -> usize {
        self.x.level().iter().chain(&self.o.level()).count()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    /// The name in saved data and in the `data-theme` attribute.
    pub fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub seats: Seats,
    pub hints: bool,
    /// The only player who sees hints, if not both.
    pub hints_for: Option<Player>,
    /// The first press previews a move and the second plays it.
    pub confirm: bool,
    /// Choosing Ultimate starts `ultimate-count`.
    pub count_grids: bool,
    pub next_game: NextGame,
    pub theme: Theme,
    /// Single keys act as shortcuts. Speech input can set them off by accident.
    pub shortcuts: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            seats: Seats::default(),
            hints: false,
            hints_for: None,
            confirm: false,
            count_grids: false,
            next_game: NextGame::default(),
            theme: Theme::System,
            shortcuts: true,
        }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Hints,
    Confirm,
    WinnerStarts,
    SwapAfterDraw,
    Shortcuts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Seat(Player, Seat),
    Toggle(Flag),
    HintsFor(Option<Player>),
    Theme(Theme),
}

impl Settings {
    pub fn is_on(mut self, flag: Flag) -> bool {
        *self.flag(flag)
    }

    fn flag(&mut self, flag: Flag) -> &mut bool {
        match flag {
            Flag::Hints => &mut self.hints,
            Flag::Confirm => &mut self.confirm,
            Flag::WinnerStarts => &mut self.next_game.winner_starts,
            Flag::SwapAfterDraw => &mut self.next_game.swap_after_draw,
            Flag::Shortcuts => &mut self.shortcuts,
        }
    }

    pub(super) fn apply(&mut self, change: Change) {
        match change {
            Change::Seat(player, seat) => self.seats = self.seats.with(player, seat),
            Change::Toggle(flag) => *self.flag(flag) ^= true,
            Change::HintsFor(only) => self.hints_for = only,
            Change::Theme(theme) => self.theme = theme,
        }
    }

    /// The variant that choosing Ultimate starts.
    pub(super) fn ultimate(self) -> Variant {
        if self.count_grids {
            Variant::UltimateCount
        } else {
            Variant::Ultimate
        }
    }
}
