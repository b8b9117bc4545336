//! The languages that the page speaks.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Spanish,
    Portuguese,
    French,
    German,
    Russian,
    Chinese,
    Arabic,
}

impl Language {
    pub const ALL: [Self; 8] = [
        Self::English,
        Self::Spanish,
        Self::Portuguese,
        Self::French,
        Self::German,
        Self::Russian,
        Self::Chinese,
        Self::Arabic,
    ];

    /// Its tag in `lang` attributes and in saved data, and its folder in `locales/`.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
            Self::Portuguese => "pt",
            Self::French => "fr",
            Self::German => "de",
            Self::Russian => "ru",
            Self::Chinese => "zh-Hans",
            Self::Arabic => "ar",
        }
    }

    /// What its own speakers call it, whichever language is on show.
    pub const fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Español",
            Self::Portuguese => "Português",
            Self::French => "Français",
            Self::German => "Deutsch",
            Self::Russian => "Русский",
            Self::Chinese => "简体中文",
            Self::Arabic => "العربية",
        }
    }

    pub const fn is_right_to_left(self) -> bool {
        matches!(self, Self::Arabic)
    }

    /// The language of a tag such as `pt-BR`, whatever its region or script.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let primary = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
        let mut all = Self::ALL.into_iter();
        all.find(|language| primary(language.tag()) == primary(tag))
    }

    /// The first of a browser's `tags` that the page speaks, or else English.
    pub fn negotiate(tags: &[String]) -> Self {
        let spoken = tags.iter().find_map(|tag| Self::of_tag(tag));
        spoken.unwrap_or_default()
    }
}
