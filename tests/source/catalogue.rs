//! Every `t!` agrees with the catalogue, in every language.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use crate::files;

type Arguments = BTreeSet<String>;

/// What one message needs: its own arguments, and the messages that it quotes.
#[derive(Default)]
struct Needs {
    arguments: Arguments,
    quotes: Vec<String>,
}

impl Needs {
    fn of(pattern: &Pattern<&str>) -> Self {
        let mut needs = Self::default();
        needs.add_pattern(pattern);
        needs
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants
                    .iter()
                    .for_each(|variant| self.add_pattern(&variant.value));
                selector
            }
        };
        self.add_inline(inline);
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name.into()),
            InlineExpression::MessageReference { id, attribute } => {
                self.quotes
                    .push(key(id.name, attribute.as_ref().map(|id| id.name)));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::FunctionReference { arguments, .. } => {
                (arguments.positional.iter()).for_each(|given| self.add_inline(given));
            }
            _ => {}
        }
    }
}

fn key(id: &str, attribute: Option<&str>) -> String {
    attribute.map_or(id.to_owned(), |attribute| format!("{id}.{attribute}"))
}

fn catalogue(language: &str) -> BTreeMap<String, Needs> {
    let mut catalogue = BTreeMap::new();
    for (path, text) in files::under(format!("locales/{language}"), "ftl") {
        assert!(
            text.ends_with('\n'),
            "{path:?} would run into the next file"
        );
        let parsed = fluent_syntax::parser::parse(&*text);
        let parsed = parsed.unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in parsed.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let attributes = message
                .attributes
                .iter()
                .map(|part| (Some(part.id.name), &part.value));
            for (attribute, pattern) in message
                .value
                .iter()
                .map(|value| (None, value))
                .chain(attributes)
            {
                let key = key(message.id.name, attribute);
                let earlier = catalogue.insert(key.clone(), Needs::of(pattern));
                assert!(earlier.is_none(), "{key} is in the catalogue twice");
            }
        }
    }
    catalogue
}

fn arguments_of(key: &str, catalogue: &BTreeMap<String, Needs>) -> Option<Arguments> {
    let needs = catalogue.get(key)?;
    let mut arguments = needs.arguments.clone();
    for quoted in &needs.quotes {
        arguments.extend(arguments_of(quoted, catalogue)?);
    }
    Some(arguments)
}

/// The key and argument names of each `t!`, however deep in other macros it is.
fn uses(tokens: TokenStream) -> Vec<(String, Arguments)> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        found.extend(uses(group.stream()));
        let inside: Vec<TokenTree> = group.stream().into_iter().collect();
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..at]
            && (name == "t" && bang.as_char() == '!')
            && let Some(TokenTree::Literal(key)) = inside.first()
        {
            let is_comma = |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',');
            let names = inside.split(is_comma).skip(1).filter_map(<[_]>::first);
            let key = key.to_string().trim_matches('"').to_owned();
            found.push((key, names.map(TokenTree::to_string).collect()));
        }
    }
    found
}

fn all_uses() -> Vec<(String, Arguments)> {
    let sources = files::under("src", "rs").into_iter();
    sources
        .flat_map(|(_, text)| uses(text.parse().unwrap()))
        .collect()
}

#[test]
fn every_use_has_its_message_and_gives_exactly_its_arguments() {
    let catalogue = catalogue("en");
    let mismatch = |(key, given): (String, Arguments)| {
        let wanted = arguments_of(&key, &catalogue);
        (wanted.as_ref() != Some(&given))
            .then(|| format!("{key}: given {given:?}, wants {wanted:?}"))
    };
    let mismatches: Vec<String> = all_uses().into_iter().filter_map(mismatch).collect();
    assert!(mismatches.is_empty(), "{mismatches:#?}");
}

#[test]
fn every_message_is_used() {
    let catalogue = catalogue("en");
    let quoted = catalogue.values().flat_map(|needs| needs.quotes.clone());
    let used: BTreeSet<String> = all_uses()
        .into_iter()
        .map(|(key, _)| key)
        .chain(quoted)
        .collect();
    let unused: Vec<&String> = catalogue
        .keys()
        .filter(|key| !used.contains(*key))
        .collect();
    assert!(unused.is_empty(), "{unused:#?}");
}

#[test]
fn every_language_has_the_same_messages_with_the_same_arguments() {
    let shape = |language: &str| -> BTreeSet<(String, Option<Arguments>)> {
        let catalogue = catalogue(language);
        let keys = catalogue.keys();
        keys.map(|key| (key.clone(), arguments_of(key, &catalogue)))
            .collect()
    };
    let english = shape("en");
    for folder in std::fs::read_dir("locales").unwrap() {
        let language = folder.unwrap().file_name().into_string().unwrap();
        let theirs = shape(&language);
        let differences: Vec<_> = english.symmetric_difference(&theirs).collect();
        assert!(differences.is_empty(), "{language}: {differences:#?}");
    }
}

#[test]
fn uses_are_found_inside_other_macros() {
    let source = r#"view! { <p title=t!("a.b", n = f(1, 2), name)>{t!("c")}</p> }"#;
    let both = ["n", "name"].map(String::from).into();
    assert_eq!(
        uses(source.parse().unwrap()),
        [("a.b".into(), both), ("c".into(), [].into())]
    );
}
