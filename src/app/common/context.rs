//! The surroundings that every place works in.

use super::{
    hint_cache::HintCache,
    ratings::Ratings,
    request::{Request, Toast},
};
use crate::app::store::{Flag, GameKey, Preference, Save, Store, Study};
use crate::rules::{Board, Cell, Position};
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// To be carried out, and answered with what came of it.
    Save(Save),
    /// Keeps a place's state for this tab's reload, and for the next new tab to start from.
    SaveView {
        screen: &'static str,
        text: String,
    },
    Sound(Sound),
    /// Asks the browser not to erase the site's data when it is short of room.
    Persist,
    /// Offers this text as the backup file.
    Download(String),
    /// Loads one of the site's data files.
    Fetch(&'static str),
    /// Gives up the offline copy, and follows the host's redirect.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Grid,
    Win,
    End,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EngineHealth {
    #[default]
    Fine,
    /// Its download is taking long.
    Slow,
    KeepsFailing,
    NoSimd,
}

/// A panel over the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Settings,
    /// What the hints mean.
    Legend,
    Players,
    Invitation,
    Friend,
    Themes,
    Open,
    Share,
    Move,
    /// A study's name.
    Study,
    /// Asks before many things are deleted.
    Deletion,
}

#[derive(Clone, Debug)]
pub struct Context {
    pub store: Store,
    pub hints: HintCache,
    pub ratings: Ratings,
    pub engine: EngineHealth,
    /// Whoever hosts the site has named a relay, so games with a friend can be live.
    pub has_relay: bool,
    pub sheet: Option<Sheet>,
    pub toast: Option<Toast>,
    /// Milliseconds since 1970 at the action in hand.
    pub now: u64,
    /// How far the local time is ahead of that.
    pub zone_minutes: i32,
    pub effects: Vec<Effect>,
    rng: Pcg32,
}

impl Context {
    pub fn new(seed: u64, now: u64) -> Self {
        Self {
            store: Store::default(),
            hints: HintCache::default(),
            ratings: Ratings::default(),
            engine: EngineHealth::default(),
            has_relay: false,
            sheet: None,
            toast: None,
            now,
            zone_minutes: 0,
            effects: Vec::new(),
            rng: Pcg32::seed_from_u64(seed),
        }
    }

    pub fn engine_works(&self) -> bool {
        matches!(self.engine, EngineHealth::Fine | EngineHealth::Slow)
    }

    /// The next of a sequence that the tab's seed fixes.
    pub fn random(&mut self) -> u32 {
        self.rng.next_u32()
    }

    /// The key of a game that nobody has stored yet. Its id begins with the time, so keys sort by age.
    pub fn new_game_key(&mut self) -> GameKey {
        GameKey {
            id: ((self.now / 1000) << 32) | u64::from(self.random()),
            revision: self.random(),
        }
    }

    /// Stores a new or changed study. Pass the same copy again for the next change.
    pub fn put_study(&mut self, study: &mut Study) {
        let random = self.random();
        self.store.put_study(study, self.now, random);
    }

    pub fn tell(&mut self, text: impl Into<String>, undo: Option<(String, Request)>) {
        let text = text.into();
        self.toast = Some(Toast { text, undo });
    }

    /// Whether hints are on, given a game's `own` setting, if it came with one.
    pub fn hints_are_on(&self, own: Option<bool>) -> bool {
        own.unwrap_or_else(|| self.store.is_on(Flag::Hints))
    }

    /// The person's own press of the switch is a preference, and ends the game's `own` setting.
    pub fn toggle_hints(&mut self, own: &mut Option<bool>) {
        let on = !self.hints_are_on(own.take());
        self.store.prefer(Preference::Flag(Flag::Hints, on));
    }

    pub fn sound(&mut self, sound: Sound) {
        if self.store.is_on(Flag::Sounds) {
            self.effects.push(Effect::Sound(sound));
        }
    }

    /// The sound of the move at `cell`, which led to `after`. `is_cheered` if a person won by it.
    pub fn sound_move(&mut self, after: Position, cell: Cell, is_cheered: bool) {
        let closed = after.as_big().and_then(|it| it.grid_outcome(cell.grid()));
        self.sound(match (after.outcome(), closed) {
            (Some(_), _) if is_cheered => Sound::Win,
            (Some(_), _) => Sound::End,
            (None, Some(_)) => Sound::Grid,
            (None, None) => Sound::Move,
        });
    }
}
