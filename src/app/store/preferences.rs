//! What a person has chosen. Each choice has its own key, written only when it is made.

use super::{cache::Store, seats::Seats};
use crate::game::NextGame;
use crate::rules::{Player, Variant};
use crate::text::Language;

/// A preference that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Hints,
    /// The first press previews a move and the second plays it.
    Confirm,
    /// A new game of Ultimate is `ultimate-count`.
    CountGrids,
    WinnerStarts,
    SwapAfterDraw,
    /// Single keys act as shortcuts. Speech input can set them off by accident.
    Shortcuts,
    Sounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    Flag(Flag, bool),
    /// The only player who sees hints in a game, if not both.
    HintsFor(Option<Player>),
    /// Who plays the next game of this variant. The two Ultimates share theirs.
    Players(Variant, Seats),
    Theme(Theme),
    Language(Language),
}

impl Flag {
    pub const ALL: [Self; 7] = [
        Self::Hints,
        Self::Confirm,
        Self::CountGrids,
        Self::WinnerStarts,
        Self::SwapAfterDraw,
        Self::Shortcuts,
        Self::Sounds,
    ];

    /// The name in both saved formats.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Hints => "hints",
            Self::Confirm => "confirm",
            Self::CountGrids => "count_grids",
            Self::WinnerStarts => "winner_starts",
            Self::SwapAfterDraw => "swap_after_draw",
            Self::Shortcuts => "shortcuts",
            Self::Sounds => "sounds",
        }
    }

    fn is_on_by_default(self) -> bool {
        !matches!(self, Self::Hints | Self::Confirm | Self::CountGrids)
    }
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

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }
}

fn players_name(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "seats.classic",
        Variant::Nested => "seats.nested",
        Variant::Ultimate | Variant::UltimateCount => "seats.ultimate",
    }
}

impl Preference {
    /// Its key, and its value as JSON.
    pub(super) fn item(self) -> (String, String) {
        let quoted = |word: &str| format!("\"{word}\"");
        let (name, value) = match self {
            Self::Flag(flag, on) => (flag.name(), on.to_string()),
            Self::HintsFor(only) => ("hints_for", quoted(only.map_or("both", Player::name))),
            Self::Players(variant, seats) => (players_name(variant), quoted(&seats.name())),
            Self::Theme(theme) => ("theme", quoted(theme.name())),
            Self::Language(language) => ("language", quoted(language.tag())),
        };
        (format!("pref.{name}"), value)
    }
}

/// Whether `text` is a value of the preference under `key`. One that a later release added is
/// any JSON.
pub(super) fn is_readable(key: &str, text: &str) -> bool {
    let Ok(value) = serde_json::from_str::<serde_json::Value>(text) else {
        return false;
    };
    let word = value.as_str().unwrap_or_default();
    match key.split('.').nth(1).unwrap_or_default() {
        "hints_for" => word == "both" || word.parse::<Player>().is_ok(),
        "seats" => Seats::named(word).is_some(),
        "theme" => Theme::named(word).is_some(),
        // A later release may speak more of them.
        "language" => value.is_string(),
        name => value.is_boolean() || Flag::ALL.iter().all(|flag| flag.name() != name),
    }
}

/// A preference that is missing or cannot be read has its default.
impl Store {
    pub fn prefer(&mut self, preference: Preference) {
        let (key, value) = preference.item();
        self.put(&key, value);
    }

    fn word(&self, name: &str) -> &str {
        (self.get(&format!("pref.{name}")).unwrap_or("")).trim_matches('"')
    }

    pub fn is_on(&self, flag: Flag) -> bool {
        (self.word(flag.name()).parse()).unwrap_or(flag.is_on_by_default())
    }

    pub fn hints_for(&self) -> Option<Player> {
        self.word("hints_for").parse().ok()
    }

    /// Earlier releases kept one choice for all variants, which holds until another is made.
    pub fn players(&self, variant: Variant) -> Seats {
        let chosen = |name| Seats::named(self.word(name));
        let own = chosen(players_name(variant));
        own.or_else(|| chosen("seats")).unwrap_or_default()
    }

    pub fn theme(&self) -> Theme {
        Theme::named(self.word("theme")).unwrap_or(Theme::System)
    }

    /// With none chosen, the browser's list decides.
    pub fn language(&self) -> Option<Language> {
        Language::of_tag(self.word("language"))
    }

    pub fn next_game(&self) -> NextGame {
        NextGame {
            winner_starts: self.is_on(Flag::WinnerStarts),
            swap_after_draw: self.is_on(Flag::SwapAfterDraw),
        }
    }

    /// What a new game of `variant` is: either Ultimate stands for the preferred one.
    pub fn preferred(&self, variant: Variant) -> Variant {
        match (variant, self.is_on(Flag::CountGrids)) {
            (Variant::Ultimate, true) => Variant::UltimateCount,
            (Variant::UltimateCount, false) => Variant::Ultimate,
            _ => variant,
        }
    }
}
