//! [`Json`] to any type that serde can read, provided that its numbers are whole and not negative.

use super::{
    parse::parse,
    value::{BadJson, Json},
};
use serde::de::{
    DeserializeOwned, Deserializer, Error, IntoDeserializer, Visitor,
    value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer},
};
use std::fmt::Display;

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, BadJson> {
    T::deserialize(&parse(text)?)
}

/// With the message dropped, the code that would write it is dropped too.
impl Error for BadJson {
    fn custom<T: Display>(_: T) -> Self {
        Self::Malformed
    }
}

impl Json {
    fn fields(
        &self,
    ) -> Result<MapDeserializer<'_, impl Iterator<Item = (&str, &Self)>, BadJson>, BadJson> {
        let Self::Object(fields) = self else {
            return Err(BadJson::Malformed);
        };
        Ok(MapDeserializer::new(
            fields.iter().map(|it| (&*it.0, &it.1)),
        ))
    }
}

impl<'de> IntoDeserializer<'de, BadJson> for &'de Json {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

type Visited<'de, V> = Result<<V as Visitor<'de>>::Value, BadJson>;

impl<'de> Deserializer<'de> for &'de Json {
    type Error = BadJson;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        match self {
            Json::Null => visitor.visit_unit(),
            Json::Bool(value) => visitor.visit_bool(*value),
            Json::Number(number) => visitor.visit_u64(number.ok_or(BadJson::Malformed)?),
            Json::Text(text) => visitor.visit_str(text),
            Json::List(items) => SeqDeserializer::new(items.iter()).deserialize_any(visitor),
            Json::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        match self {
            Json::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Visited<'de, V> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_map(self.fields()?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Visited<'de, V> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Visited<'de, V> {
        match self {
            Json::Text(name) => visitor.visit_enum(name.as_str().into_deserializer()),
            _ => visitor.visit_enum(MapAccessDeserializer::new(self.fields()?)),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct identifier
    }
}
