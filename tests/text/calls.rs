//! Finding `t!` among a file's tokens, so that calls inside other macros are seen too.

use super::File;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use syn::parse::{ParseStream, Parser};
use syn::{Expr, Ident, LitStr, Token, ext::IdentExt};

pub struct Call {
    /// The file and line.
    pub place: String,
    pub id: String,
    pub variables: BTreeSet<String>,
}

pub fn read(code: &[File], faults: &mut Vec<String>) -> Vec<Call> {
    let mut calls = Vec::new();
    for (path, text) in code {
        find(path, text.parse().expect(path), &mut calls, faults);
    }
    calls
}

fn find(path: &str, tokens: TokenStream, calls: &mut Vec<Call>, faults: &mut Vec<String>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..index]
            && name == "t"
            && bang.as_char() == '!'
            && !is_the_macros_own(group.stream())
        {
            let place = format!("{path}:{}", name.span().start().line);
            match arguments.parse2(group.stream()) {
                Ok((id, variables)) => calls.push(Call {
                    place,
                    id,
                    variables,
                }),
                Err(error) => faults.push(format!("{place}: {error}")),
            }
        }
        find(path, group.stream(), calls, faults);
    }
}

/// `t!` calls itself with `@value`.
fn is_the_macros_own(arguments: TokenStream) -> bool {
    matches!(arguments.into_iter().next(), Some(TokenTree::Punct(it)) if it.as_char() == '@')
}

fn arguments(input: ParseStream<'_>) -> syn::Result<(String, BTreeSet<String>)> {
    if !input.peek(LitStr) {
        return Err(input.error("the id of a message must be a literal"));
    }
    let id = input.parse::<LitStr>()?.value();
    let mut variables = BTreeSet::new();
    while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
        variables.insert(Ident::parse_any(input)?.to_string());
        if input.parse::<Option<Token![=]>>()?.is_some() {
            input.parse::<Expr>()?;
        }
    }
    Ok((id, variables))
}
