//! A JSON value, and looking into one.

use std::ops::Index;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Json {
    Null,
    Bool(bool),
    /// `None` if it is negative, too large, or has a fraction or an exponent.
    Number(Option<u64>),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadJson {
    #[error("the JSON is cut off")]
    CutOff,
    #[error("the text is not JSON of the expected shape")]
    Malformed,
}

#[cfg(any(feature = "page", test))]
impl Json {
    pub fn as_bool(&self) -> Option<bool> {
        match *self {
            Self::Bool(value) => Some(value),
            _ => None,
        }
    }

    pub fn as_u64(&self) -> Option<u64> {
        match *self {
            Self::Number(number) => number,
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }
}

/// Null if there is no such field. Of two with one name the later counts, as in browsers.
impl Index<&str> for Json {
    type Output = Self;

    fn index(&self, name: &str) -> &Self {
        let Self::Object(fields) = self else {
            return &Self::Null;
        };
        (fields.iter().rfind(|it| it.0 == name)).map_or(&Self::Null, |it| &it.1)
    }
}
