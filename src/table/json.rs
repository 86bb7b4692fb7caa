//! A lean JSON reader for saved games and the server's answers. serde_json puts a parser and its
//! messages in the wasm for every type, which comes to 25 KB more than this.
//!
//! It reads what serde_json writes for our types: no floats, negative numbers, maps or aliases. It
//! says nothing of why it failed and is lax about commas, so [`check`] comes first for files.

use std::fmt;

use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Expected, IgnoredAny, IntoDeserializer, Unexpected,
    Visitor,
};

/// Whether `text` is JSON at all, and if not, where it goes wrong.
pub fn check(text: &str) -> serde_json::Result<()> {
    serde_json::from_slice(text.as_bytes()).map(|IgnoredAny| ())
}

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    let mut reader = Reader(text);
    let value = T::deserialize(&mut reader).ok()?;
    reader.0.trim_ascii().is_empty().then_some(value)
}

/// The text of one of an object's values.
pub fn field<'a>(object: &'a str, name: &str) -> Option<&'a str> {
    let mut reader = Reader(object);
    reader.expect("{").ok()?;
    while reader.has_more() {
        let (key, value) = (reader.key(&[name]).ok()?, reader.skip().ok()?);
        if key == 0 {
            return Some(value);
        }
    }
    None
}

#[derive(Debug)]
struct Unfit;

type Result<T> = std::result::Result<T, Unfit>;

/// What is left to read.
struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn eat(&mut self, token: &str) -> bool {
        self.0 = self.0.trim_ascii_start();
        let rest = self.0.strip_prefix(token);
        rest.map(|rest| self.0 = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        self.eat(token).then_some(()).ok_or(Unfit)
    }

    /// Whether the present array or object goes on.
    fn has_more(&mut self) -> bool {
        self.eat(",") || !self.0.starts_with([']', '}'])
    }

    /// Passes over a value, and returns its text.
    fn skip(&mut self) -> Result<&'a str> {
        let text = self.0.trim_ascii_start();
        let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
        let end = text.bytes().position(|byte| {
            in_string ^= byte == b'"' && !escaped;
            escaped = byte == b'\\' && !escaped;
            match byte {
                _ if in_string => {}
                b',' | b':' | b']' | b'}' if depth == 0 => return true,
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth -= 1,
                _ => {}
            }
            false
        });
        let value;
        (value, self.0) = text.split_at(end.unwrap_or(text.len()));
        let value = value.trim_ascii_end();
        (!value.is_empty()).then_some(value).ok_or(Unfit)
    }

    fn number(&mut self) -> Result<u64> {
        self.skip()?.parse().or(Err(Unfit))
    }

    fn string(&mut self) -> Result<String> {
        let inside = self.skip()?.strip_prefix('"');
        let inside = inside.and_then(|inside| inside.strip_suffix('"'));
        inside.and_then(unescape).ok_or(Unfit)
    }

    /// Reads a name and gives its place among `names`, so that no type has to compare strings.
    fn name(&mut self, names: &[&str]) -> Result<u64> {
        let name = self.string()?;
        Ok(names.iter().take_while(|known| **known != name).count() as u64)
    }

    fn key(&mut self, names: &[&str]) -> Result<u64> {
        let place = self.name(names)?;
        self.expect(":").map(|()| place)
    }
}

fn unescape(mut rest: &str) -> Option<String> {
    let mut text = String::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        text += plain;
        rest = escape.get(1..)?;
        text.push(match escape.as_bytes()[0] {
            b'b' => '\u{8}',
            b'f' => '\u{c}',
            b'n' => '\n',
            b'r' => '\r',
            b't' => '\t',
            b'u' => {
                // A second unit is taken only if the first is half of a pair.
                let units = ["", "\\u"].into_iter().map_while(|before| {
                    let digits;
                    (digits, rest) = rest.strip_prefix(before)?.split_at_checked(4)?;
                    u16::from_str_radix(digits, 16).ok()
                });
                char::decode_utf16(units).next()?.ok()?
            }
            other => other.into(),
        });
    }
    Some(text + rest)
}

macro_rules! numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            visitor.visit_u64(self.number()?)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for &mut Reader<'_> {
    type Error = Unfit;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value> {
        const { panic!("a type that this reader cannot read") }
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 f32 f64 char bytes byte_buf unit unit_struct tuple_struct map identifier
    }

    numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.skip()?.parse().or(Err(Unfit))?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_string(visitor)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_string(self.string()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.eat("null") {
            true => visitor.visit_none(),
            false => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.expect("[")?;
        let value = visitor.visit_seq(&mut *self)?;
        self.expect("]").map(|()| value)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        self.expect("{")?;
        visitor.visit_map(Named(self, fields))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        let has_content = self.eat("{");
        let value = visitor.visit_enum(Named(self, variants))?;
        (!has_content || self.eat("}"))
            .then_some(value)
            .ok_or(Unfit)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.skip()?;
        visitor.visit_unit()
    }
}

impl<'de> de::SeqAccess<'de> for Reader<'_> {
    type Error = Unfit;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        self.has_more().then(|| seed.deserialize(self)).transpose()
    }
}

/// A reader at a struct's fields or an enum's variant, with the names that may come.
struct Named<'r, 'a>(&'r mut Reader<'a>, &'r [&'r str]);

impl<'de> de::MapAccess<'de> for Named<'_, '_> {
    type Error = Unfit;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        if !self.0.has_more() {
            return self.0.expect("}").map(|()| None);
        }
        seed.deserialize(self.0.key(self.1)?.into_deserializer())
            .map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value> {
        seed.deserialize(&mut *self.0)
    }
}

impl<'de, 'r, 'a> de::EnumAccess<'de> for Named<'r, 'a> {
    type Error = Unfit;
    type Variant = &'r mut Reader<'a>;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self::Variant)> {
        let variant = seed.deserialize(self.0.name(self.1)?.into_deserializer())?;
        self.0.eat(":");
        Ok((variant, self.0))
    }
}

impl<'de> de::VariantAccess<'de> for &mut Reader<'_> {
    type Error = Unfit;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_seq(self, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        de::Deserializer::deserialize_struct(self, "", fields, visitor)
    }
}

/// Inlined, so that the messages which they are given never reach the wasm.
macro_rules! unsaid {
    ($($method:ident($($given:ty),*))*) => {$(
        #[inline(always)]
        fn $method($(_: $given),*) -> Self {
            Self
        }
    )*};
}

impl de::Error for Unfit {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }

    unsaid! {
        invalid_type(Unexpected, &dyn Expected)
        invalid_value(Unexpected, &dyn Expected)
        invalid_length(usize, &dyn Expected)
        missing_field(&str)
        duplicate_field(&str)
    }
}

impl std::error::Error for Unfit {}

impl fmt::Display for Unfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("it does not fit")
    }
}
