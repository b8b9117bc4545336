use super::{BadJson, Json, parse, read};
use crate::protocol::wire::{Answer, Reply, Request, Task};
use crate::protocol::{Hint, Limits, Verdict};
use crate::rules::{Cell, Player, Position, Variant};
use proptest::{collection::vec, prelude::*};
use serde_json::Value;

fn values() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        vec(any::<char>(), 0..8).prop_map(|it| String::from_iter(it).into()),
    ];
    leaf.prop_recursive(4, 30, 5, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..5).prop_map(Value::from),
            vec((any::<String>(), inner), 0..5).prop_map(Value::from_iter),
        ]
    })
}

fn expected(value: &Value) -> Json {
    match value {
        Value::Null => Json::Null,
        Value::Bool(value) => Json::Bool(*value),
        Value::Number(number) => Json::Number(number.as_u64()),
        Value::String(text) => Json::Text(text.clone()),
        Value::Array(items) => Json::List(items.iter().map(expected).collect()),
        Value::Object(fields) => Json::Object(
            fields
                .iter()
                .map(|(name, it)| (name.clone(), expected(it)))
                .collect(),
        ),
    }
}

proptest! {
    #[test]
    fn reads_what_serde_json_writes(value in values()) {
        for text in [format!("{value}"), format!(" {value:#}\r\n")] {
            prop_assert_eq!(parse(&text), Ok(expected(&value)));
        }
    }

    #[test]
    fn every_beginning_of_a_list_is_cut_off(value in values()) {
        let text = format!("[{value}]");
        for (end, _) in text.char_indices() {
            prop_assert_eq!(parse(&text[..end]), Err(BadJson::CutOff));
        }
    }

    #[test]
    fn agrees_with_serde_json_on_jumbled_text(text in r#"([\[\]{},:" \\n]|7 |null|"a"|\\ud83d|\\ude00){0,9}"#) {
        let theirs = serde_json::from_str(&text).ok();
        prop_assert_eq!(parse(&text).ok(), theirs.as_ref().map(expected));
    }
}

#[test]
fn fields_are_found_by_name() {
    let json = parse(r#"{"a": 1, "a": 2, "b": [true], "c": "\u00e9\ud83d\ude00\/"}"#).unwrap();
    assert_eq!(json["a"].as_u64(), Some(2));
    assert_eq!(json["b"].as_list().unwrap()[0].as_bool(), Some(true));
    assert_eq!(json["c"].as_str(), Some("é😀/"));
    assert_eq!(json["d"]["e"], Json::Null);
}

#[test]
fn deep_nesting_is_refused() {
    assert_eq!(parse(&"[".repeat(100_000)), Err(BadJson::Malformed));
}

#[test]
fn messages_come_back_as_they_were_sent() {
    let (position, limits) = (Position::new(Variant::Nested, Player::O), Limits::nodes(7));
    for task in [Task::Stop, Task::Analyze { position, limits }] {
        let request = Request { id: u32::MAX, task };
        assert_eq!(read(&serde_json::to_string(&request).unwrap()), Ok(request));
    }
    let (cell, verdict) = (Cell::new(8, 0).unwrap(), Verdict::Draw { plies: None });
    let (hints, done) = (vec![Hint { cell, verdict }], true);
    for answer in [
        Answer::Working,
        Answer::Move(cell),
        Answer::Hints { hints, done },
    ] {
        let reply = Reply::To { id: 0, answer };
        assert_eq!(read(&serde_json::to_string(&reply).unwrap()), Ok(reply));
    }
    for text in [
        r#""Steady""#,
        r#"{"To": {"id": -1, "answer": "Working"}}"#,
        "{}",
    ] {
        assert_eq!(read::<Reply>(text), Err(BadJson::Malformed));
    }
}
