//! What each message of a language's files uses. A term's id starts with `-`, as it is written.

use super::File;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Message {
    /// The file and line.
    pub place: String,
    variables: BTreeSet<String>,
    references: BTreeSet<String>,
    pub attributes: BTreeSet<String>,
    /// The keys that it selects on.
    pub choices: BTreeSet<String>,
}

impl Message {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key {
                        self.choices.insert(name.to_owned());
                    }
                    self.pattern(&variant.value);
                }
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.to_owned());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|it| self.inline(it));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

#[derive(Default)]
pub struct Messages(BTreeMap<String, Message>);

impl Messages {
    pub fn read(locale: &[File], faults: &mut Vec<String>) -> Self {
        let mut messages = Self::default();
        for (path, text) in locale {
            messages.add_file(path, text, faults);
        }
        for Message {
            place, references, ..
        } in messages.0.values()
        {
            let missing = references.iter().filter(|id| messages.get(id).is_none());
            faults.extend(missing.map(|id| format!("{place}: there is no message {id}")));
        }
        messages
    }

    fn add_file(&mut self, path: &str, text: &str, faults: &mut Vec<String>) {
        let place = |offset| format!("{path}:{}", text[..offset].matches('\n').count() + 1);
        let resource = parser::parse(text).unwrap_or_else(|(readable, errors)| {
            for error in errors {
                let entry = error.slice.as_ref().unwrap_or(&error.pos).start;
                faults.push(format!("{}: this does not parse: {error}", place(entry)));
            }
            readable
        });
        for entry in &resource.body {
            let (sign, name, value, attributes) = match entry {
                Entry::Message(it) => ("", it.id.name, it.value.as_ref(), &it.attributes),
                Entry::Term(it) => ("-", it.id.name, Some(&it.value), &it.attributes),
                _ => continue,
            };
            // The parser keeps no positions, but a name is a slice of the text.
            let mut message = Message {
                place: place(name.as_ptr().addr() - text.as_ptr().addr()),
                attributes: attributes.iter().map(|it| it.id.name.to_owned()).collect(),
                ..Message::default()
            };
            let patterns = value
                .into_iter()
                .chain(attributes.iter().map(|it| &it.value));
            patterns.for_each(|it| message.pattern(it));
            let id = format!("{sign}{name}");
            if let Some(first) = self.get(&id) {
                let (here, there) = (&message.place, &first.place);
                faults.push(format!("{here}: {id} is defined twice ({there})"));
            } else {
                self.0.insert(id, message);
            }
        }
    }

    pub fn get(&self, id: &str) -> Option<&Message> {
        self.0.get(id)
    }

    pub fn all(&self) -> impl Iterator<Item = (&String, &Message)> {
        self.0.iter()
    }

    /// `id`, and all that it refers to, however indirectly.
    pub fn reached_from(&self, id: &str) -> BTreeSet<String> {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![id]);
        while let Some(id) = waiting.pop() {
            if let Some(message) = self.get(id)
                && reached.insert(id.to_owned())
            {
                waiting.extend(message.references.iter().map(String::as_str));
            }
        }
        reached
    }

    /// The keys that `id` selects on, itself or through what it refers to.
    pub fn choices(&self, id: &str) -> BTreeSet<String> {
        let reached = self.reached_from(id).into_iter();
        reached.flat_map(|id| self.0[&id].choices.clone()).collect()
    }

    /// What a call must give. A message sees its caller's variables, and a term does not.
    pub fn variables(&self, id: &str) -> BTreeSet<String> {
        let reached = self.reached_from(id).into_iter();
        reached
            .filter(|id| !id.starts_with('-'))
            .flat_map(|id| self.0[&id].variables.clone())
            .collect()
    }
}
