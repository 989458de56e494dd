//! English and Romanian. Each view keeps its own words; the Romanian is machine-translated.

use std::fmt::Display;

/// The language of all but the LCD, which is always in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// `en`
    English,
    /// `ro`
    Romanian,
}

/// The English, then the Romanian. Each `{}` takes a value, in the same order in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(&'static str, &'static str);

impl Phrase {
    /// In a constant, it stops the build unless both languages take as many values.
    pub const fn new(english: &'static str, romanian: &'static str) -> Self {
        assert!(
            values_in(english) == values_in(romanian),
            "both languages must take the same values"
        );
        Self(english, romanian)
    }
}

const fn values_in(pattern: &str) -> usize {
    let (mut rest, mut count) = (pattern.as_bytes(), 0);
    while let [_, after @ ..] = rest {
        count += matches!(rest, [b'{', b'}', ..]) as usize;
        rest = after;
    }
    count
}

/// Defines a [`Phrase`] for each `NAME: "English", "Romanian";`, and a test that they can be drawn.
macro_rules! phrases {
    ($($name:ident: $english:literal, $romanian:literal;)*) => {
        $(pub const $name: $crate::language::Phrase =
            $crate::language::Phrase::new($english, $romanian);)*

        #[test]
        fn the_font_has_every_letter_of_the_phrases() {
            $($crate::paint::Text::assert_drawable(concat!($english, " ", $romanian));)*
        }
    };
}
pub(crate) use phrases;

impl Language {
    /// Every language that there are words for.
    pub const ALL: [Self; 2] = [Self::English, Self::Romanian];

    /// Its tag in BCP 47, as `--lang` takes it.
    pub fn tag(self) -> &'static str {
        self.say(Phrase("en", "ro"))
    }

    /// The language of a locale such as `ro-RO`, or English if there are no words for it.
    pub fn of_locale(locale: &str) -> Self {
        let tag = locale.split('-').next();
        let known = Self::ALL.into_iter().find(|known| Some(known.tag()) == tag);
        known.unwrap_or(Self::English)
    }

    pub(crate) fn say(self, phrase: Phrase) -> &'static str {
        match self {
            Self::English => phrase.0,
            Self::Romanian => phrase.1,
        }
    }

    /// Puts each value in the place of a `{}`. What a value holds stays as it is.
    pub(crate) fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> String {
        let pattern = self.say(phrase);
        debug_assert_eq!(values_in(pattern), values.len(), "{pattern}");
        let mut values = values.iter().map(ToString::to_string);
        let parts = pattern.split("{}");
        parts.fold(String::new(), |text, part| {
            text + part + &values.next().unwrap_or_default()
        })
    }

    /// A number with its digits in threes.
    pub(crate) fn number(self, value: impl Into<u64>) -> String {
        match value.into() {
            value @ ..1000 => value.to_string(),
            value => format!(
                "{}{}{:03}",
                self.number(value / 1000),
                self.say(Phrase(",", ".")),
                value % 1000
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_as_the_language_does() {
        assert_eq!(Language::English.number(999_u32), "999");
        assert_eq!(Language::English.number(1_002_030_u32), "1,002,030");
        assert_eq!(Language::Romanian.number(1000_u32), "1.000");
    }

    #[test]
    fn braces_in_a_value_are_no_place_for_the_next() {
        let phrase = Phrase::new("{} and {}.", "{} și {}.");
        assert_eq!(Language::English.fill(phrase, &[&"{}", &2]), "{} and 2.");
    }
}
