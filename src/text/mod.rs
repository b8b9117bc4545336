//! Every sentence that a person reads or hears, from the Fluent files in `locales/`.

mod language;
mod values;

pub use fluent::{FluentArgs, FluentValue};
use fluent::{FluentBundle, FluentResource};
pub use language::Language;
use std::cell::{Cell, RefCell};
pub use values::who;

/// The terminal program speaks only as the coach.
const COACH: &[&str] = &[
    include_str!("../../locales/en/coach.ftl"),
    include_str!("../../locales/en/places.ftl"),
];

const PAGE: &[&str] = &[
    include_str!("../../locales/en/analyse.ftl"),
    include_str!("../../locales/en/board.ftl"),
    include_str!("../../locales/en/common.ftl"),
    include_str!("../../locales/en/game.ftl"),
    include_str!("../../locales/en/games.ftl"),
    include_str!("../../locales/en/learn.ftl"),
    include_str!("../../locales/en/lessons.ftl"),
    include_str!("../../locales/en/notation.ftl"),
    include_str!("../../locales/en/play.ftl"),
    include_str!("../../locales/en/puzzles.ftl"),
    include_str!("../../locales/en/settings.ftl"),
    include_str!("../../locales/en/shell.ftl"),
];

/// Whole numbers below this, such as ratings and years, are written alike in every language.
const GROUPED_FROM: f64 = 10_000.0;

thread_local! {
    static LANGUAGE: Cell<Language> = Cell::default();
    static BUNDLE: RefCell<FluentBundle<FluentResource>> =
        RefCell::new(bundle(Language::English, String::new()));
    static WRITE_NUMBER: Cell<fn(f64) -> String> = Cell::new(|number| number.to_string());
}

/// The language of all that `t!` gives on this thread. It is English until [`speak`] is called.
pub fn language() -> Language {
    LANGUAGE.get()
}

/// Changes to `language`, given the text of its Fluent files and its way of writing a number.
pub fn speak(language: Language, translation: String, write_number: fn(f64) -> String) {
    LANGUAGE.set(language);
    BUNDLE.set(bundle(language, translation));
    WRITE_NUMBER.set(write_number);
}

/// English stands in for whatever cannot be read of the `translation`.
fn bundle(language: Language, translation: String) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![language.tag().parse().unwrap_or_default()]);
    // Isolation marks serve right-to-left text, and would only get into what others copy.
    bundle.set_use_isolating(language.is_right_to_left());
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if !is_plain(number.value) => {
            Some(WRITE_NUMBER.get()(number.value))
        }
        _ => None,
    }));
    let page = if cfg!(feature = "app") { PAGE } else { &[] };
    let english = COACH.iter().chain(page).map(|&source| source.to_owned());
    for source in english.chain([translation]) {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

fn is_plain(number: f64) -> bool {
    number.fract() == 0.0 && number.abs() < GROUPED_FROM
}

/// The message `id` with its variables filled in. Call it through `t!`, which a test checks
/// against the Fluent files. An attribute's id is `message.attribute`.
pub fn format(id: &str, arguments: &FluentArgs) -> String {
    BUNDLE.with_borrow(|bundle| {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => bundle
                .get_message(id)
                .and_then(|message| Some(message.get_attribute(attribute)?.value())),
            None => bundle.get_message(id).and_then(|message| message.value()),
        };
        debug_assert!(pattern.is_some(), "there is no message {id}");
        let mut errors = Vec::new();
        let text = pattern.map_or(id.into(), |pattern| {
            bundle.format_pattern(pattern, Some(arguments), &mut errors)
        });
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    })
}

/// Whole sentences, one after another.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    let sentences = sentences.into_iter().filter(|it| !it.is_empty());
    sentences
        .reduce(|first, second| t!("two-sentences", first, second))
        .unwrap_or_default()
}

/// A message as a `String`: `t!("status-turn", player = Player::X)`. As in a struct, a bare
/// `player` is short for `player = player`.
macro_rules! t {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::format(
            $id,
            &$crate::text::FluentArgs::from_iter::<[(&str, $crate::text::FluentValue); _]>([
                $((stringify!($name), $crate::text::t!(@value $name $(= $value)?).into())),*
            ]),
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
}

pub(crate) use t;
