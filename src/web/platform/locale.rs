//! The person's language, and how it writes numbers and dates.

use super::site;
use crate::text::{self, Language, t};
use gloo::utils::{document, document_element, window};
use js_sys::{Date, Number, Object, Reflect};
use wasm_bindgen::JsValue;

/// The browser's list of languages, the favourite first.
pub fn requested() -> Vec<String> {
    let tags = window().navigator().languages();
    tags.iter().filter_map(|tag| tag.as_string()).collect()
}

/// The sentences of `language`, or `None` if they could not be had. English is built in.
pub async fn download(language: Language) -> Option<String> {
    match language {
        Language::English => Some(String::new()),
        _ => site::fetch(&format!("languages/{}.ftl", language.tag()), None).await,
    }
}

/// From here on, the page speaks `language`.
pub fn switch_to(language: Language, sentences: String) {
    text::speak(language, sentences, number);
    let direction = if language.is_right_to_left() {
        "rtl"
    } else {
        "ltr"
    };
    let _ = document_element().set_attribute("lang", language.tag());
    let _ = document_element().set_attribute("dir", direction);
    document().set_title(&t!("page-title"));
}

/// The language on show, in the person's own region. Digits stay Western, as on the board.
fn locale() -> String {
    let language = text::language();
    // Some systems give a tag such as `en-US@posix`, which would make the browser throw.
    let is_regional = |tag: &String| {
        Language::of_tag(tag) == Some(language)
            && matches!(tag.as_bytes(), [_, _, b'-', b'A'..=b'Z', b'A'..=b'Z'])
    };
    let regional = requested().into_iter().find(is_regional);
    format!(
        "{}-u-nu-latn",
        regional.as_deref().unwrap_or(language.tag())
    )
}

fn number(value: f64) -> String {
    Number::from(value).to_locale_string(&locale()).into()
}

/// The day of `time`, which is in milliseconds since 1970.
pub fn date(time: u64) -> String {
    let date = Date::new(&JsValue::from_f64(time as f64));
    date.to_locale_date_string(&locale(), &JsValue::UNDEFINED)
        .into()
}

/// A calendar day, counted from 1970, without its year.
pub fn day_and_month(day: i64) -> String {
    let date = Date::new_with_year_month_day(1970, 0, 1 + day as i32);
    let options = Object::new();
    for (part, form) in [("day", "numeric"), ("month", "short")] {
        let _ = Reflect::set(&options, &part.into(), &form.into());
    }
    date.to_locale_date_string(&locale(), &options).into()
}
