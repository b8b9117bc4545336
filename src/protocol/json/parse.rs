//! Text to [`Json`], by recursive descent.

use super::value::{BadJson, Json};
use std::str::Chars;

/// Far beyond any text of ours, and far short of the stack's end.
const DEEPEST: usize = 64;

pub fn parse(text: &str) -> Result<Json, BadJson> {
    let mut parser = Parser(text.chars());
    let value = parser.value(0)?;
    match parser.peek() {
        Ok(_) => Err(BadJson::Malformed),
        Err(_) => Ok(value),
    }
}

struct Parser<'a>(Chars<'a>);

impl Parser<'_> {
    fn next(&mut self) -> Result<char, BadJson> {
        self.0.next().ok_or(BadJson::CutOff)
    }

    /// Passes white space, and gives the character after it.
    fn peek(&mut self) -> Result<char, BadJson> {
        self.0 = self.0.as_str().trim_ascii_start().chars();
        self.0.clone().next().ok_or(BadJson::CutOff)
    }

    fn expect(&mut self, word: &str) -> Result<(), BadJson> {
        for letter in word.chars() {
            if self.next()? != letter {
                return Err(BadJson::Malformed);
            }
        }
        Ok(())
    }

    fn value(&mut self, depth: usize) -> Result<Json, BadJson> {
        Ok(match self.peek()? {
            _ if depth > DEEPEST => return Err(BadJson::Malformed),
            'n' => self.expect("null").map(|()| Json::Null)?,
            't' => self.expect("true").map(|()| Json::Bool(true))?,
            'f' => self.expect("false").map(|()| Json::Bool(false))?,
            '-' | '0'..='9' => self.number(),
            '[' => {
                let mut items = Vec::new();
                while self.has_more(items.is_empty(), ']')? {
                    items.push(self.value(depth + 1)?);
                }
                Json::List(items)
            }
            '{' => {
                let mut fields = Vec::new();
                while self.has_more(fields.is_empty(), '}')? {
                    let name = self.text()?;
                    self.peek()?;
                    self.expect(":")?;
                    fields.push((name, self.value(depth + 1)?));
                }
                Json::Object(fields)
            }
            _ => Json::Text(self.text()?),
        })
    }

    /// Passes the opening bracket or a comma, or else the `end`.
    fn has_more(&mut self, is_first: bool, end: char) -> Result<bool, BadJson> {
        if is_first {
            self.next()?;
        }
        if self.peek()? == end {
            return self.next().map(|_| false);
        }
        self.expect(if is_first { "" } else { "," }).map(|()| true)
    }

    /// Only whole numbers are of use, so the others' grammar is not checked.
    fn number(&mut self) -> Json {
        let text = self.0.as_str();
        let length = (text
            .bytes()
            .take_while(|it| b"0123456789+-.eE".contains(it)))
        .count();
        let (number, rest) = text.split_at(length);
        self.0 = rest.chars();
        Json::Number(number.parse().ok())
    }

    fn text(&mut self) -> Result<String, BadJson> {
        self.peek()?;
        self.expect("\"")?;
        let mut text = String::new();
        loop {
            text.push(match self.next()? {
                '"' => return Ok(text),
                '\\' => self.escaped()?,
                letter => letter,
            });
        }
    }

    fn escaped(&mut self) -> Result<char, BadJson> {
        Ok(match self.next()? {
            'b' => '\u{8}',
            'f' => '\u{c}',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'u' => {
                let mut units = [self.code_unit()?, 0];
                // The first half of a surrogate pair.
                if (0xd800..0xdc00).contains(&units[0]) {
                    self.expect("\\u")?;
                    units[1] = self.code_unit()?;
                }
                let letter = char::decode_utf16(units).next().and_then(Result::ok);
                letter.ok_or(BadJson::Malformed)?
            }
            letter @ ('"' | '\\' | '/') => letter,
            _ => return Err(BadJson::Malformed),
        })
    }

    fn code_unit(&mut self) -> Result<u16, BadJson> {
        (0..4).try_fold(0, |unit, _| {
            let digit = self.next()?.to_digit(16).ok_or(BadJson::Malformed)?;
            Ok(unit * 16 + digit as u16)
        })
    }
}
