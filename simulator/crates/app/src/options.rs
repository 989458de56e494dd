//! Named values, as an address and a command line both give them.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::language::{Language, Phrase, phrases};

/// Of a wrong value, no more than this is quoted.
const MOST_QUOTED: usize = 40;

phrases! {
    NOT_A_NUMBER: "{} must be a number from {} to {}, not {}", "{} trebuie să fie un număr de la {} la {}, nu {}";
    NOT_A_CHOICE: "{} must be one of {}, not {}", "{} trebuie să fie unul dintre {}, nu {}";
    EMPTY: "{} is empty", "{} este gol";
    TWICE: "{} is given twice", "{} apare de două ori";
    UNKNOWN: "{} has no option {}", "{} nu are opțiunea {}";
}

/// What is wrong with something that a person gave, in either language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    phrase: Phrase,
    values: Vec<String>,
}

impl Fault {
    pub(crate) fn new(phrase: Phrase, values: &[&dyn Display]) -> Self {
        let values = values.iter().map(ToString::to_string).collect();
        Self { phrase, values }
    }

    /// One line, with no capital and no full stop.
    pub fn in_words(&self, language: Language) -> String {
        let values: Vec<_> = self
            .values
            .iter()
            .map(|value| value as &dyn Display)
            .collect();
        language.fill(self.phrase, &values)
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(Language::English))
    }
}

impl std::error::Error for Fault {}

/// A person's text, fit to stand in a message of one line.
pub fn quoted(text: &str) -> String {
    let shown = text.chars().take(MOST_QUOTED);
    let shown: String = shown
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
    let cut = if text.chars().nth(MOST_QUOTED).is_some() {
        "…"
    } else {
        ""
    };
    format!("“{shown}{cut}”")
}

/// Each value is taken once, so that whatever is left over can be reported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// What they are options of.
    pub subject: String,
    values: Vec<(String, String)>,
}

impl Options {
    /// A subject with no options yet.
    pub fn of(subject: impl Into<String>) -> Self {
        Self {
            subject: subject.into(),
            values: Vec::new(),
        }
    }

    /// Adds a value, if there is one.
    #[must_use]
    pub fn with(mut self, name: &str, value: Option<impl Display>) -> Self {
        self.values
            .extend(value.map(|value| (name.into(), value.to_string())));
        self
    }

    /// Reads `subject?name=value&…`, which follows the `#` of an address.
    pub(crate) fn from_address(address: &str) -> Self {
        let (subject, query) = address.split_once('?').unwrap_or((address, ""));
        Self {
            subject: subject.into(),
            values: form_urlencoded::parse(query.as_bytes())
                .into_owned()
                .collect(),
        }
    }

    /// What follows the `#` of the page's address.
    pub fn to_address(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        // A comma needs no escape here, and a list is easier to read without.
        match query
            .extend_pairs(&self.values)
            .finish()
            .replace("%2C", ",")
        {
            query if query.is_empty() => self.subject.clone(),
            query => format!("{}?{query}", self.subject),
        }
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.values.iter().any(|(given, _)| given == name)
    }

    pub(crate) fn text(&mut self, name: &str) -> Result<Option<String>, Fault> {
        let mut found = self.values.extract_if(.., |(given, _)| given == name);
        match (found.next(), found.next()) {
            (_, Some(_)) => Err(Fault::new(TWICE, &[&name])),
            (first, None) => Ok(first.map(|(_, value)| value)),
        }
    }

    /// Items with commas, semicolons or spaces between them. There is at least one.
    pub(crate) fn list(&mut self, name: &str) -> Result<Option<Vec<String>>, Fault> {
        let items = |text: String| {
            let items = text.split([',', ';', ' ']).filter(|item| !item.is_empty());
            let items: Vec<_> = items.map(String::from).collect();
            if items.is_empty() {
                Err(Fault::new(EMPTY, &[&name]))
            } else {
                Ok(items)
            }
        };
        self.text(name)?.map(items).transpose()
    }

    pub(crate) fn number<T>(
        &mut self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, Fault>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.text(name)?
            .map(|text| number_in(name, &text, &range))
            .transpose()
    }

    /// The one of `all` that the value spells, in either case.
    pub(crate) fn choice<T: Copy>(
        &mut self,
        name: &str,
        all: &[T],
        spelling: fn(T) -> &'static str,
    ) -> Result<Option<T>, Fault> {
        self.text(name)?
            .map(|text| choice_of(name, &text, all, spelling))
            .transpose()
    }

    /// Fails if a value was not taken.
    pub(crate) fn finish(&self) -> Result<(), Fault> {
        self.values.first().map_or(Ok(()), |(name, _)| {
            Err(Fault::new(
                UNKNOWN,
                &[&quoted(&self.subject), &quoted(name)],
            ))
        })
    }
}

pub fn number_in<T>(name: &str, text: &str, range: &RangeInclusive<T>) -> Result<T, Fault>
where
    T: FromStr + PartialOrd + Display,
{
    let number = text
        .trim()
        .parse()
        .ok()
        .filter(|number| range.contains(number));
    number.ok_or_else(|| {
        Fault::new(
            NOT_A_NUMBER,
            &[&name, range.start(), range.end(), &quoted(text)],
        )
    })
}

pub fn choice_of<T: Copy>(
    name: &str,
    text: &str,
    all: &[T],
    spelling: fn(T) -> &'static str,
) -> Result<T, Fault> {
    let mut choices = all.iter().copied();
    let known = choices.clone().map(spelling).collect::<Vec<_>>().join(", ");
    let choice = choices.find(|&choice| spelling(choice).eq_ignore_ascii_case(text.trim()));
    choice.ok_or_else(|| Fault::new(NOT_A_CHOICE, &[&name, &known, &quoted(text)]))
}
