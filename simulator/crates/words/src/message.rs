//! Something to say, before it is known in which language.

/// The [`Message`] that the language files have under `id`, with a value for each of its `$names`.
/// As in a struct, `row` alone stands for `row = row`.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::Entry($id, vec![$((stringify!($name), $crate::msg!(@ $name $($value)?).into())),*])
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// [`Language::say`](crate::Language::say) puts it into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// An entry of the language files, with its arguments. [`msg!`] makes one.
    Entry(&'static str, Vec<(&'static str, Message)>),
    /// The same in every language.
    Text(String),
    /// An entry can choose its plural by it.
    Number(u64),
    /// Parts, with this between each two.
    Joined(Vec<Message>, &'static str),
}

impl Message {
    /// Leaves out the parts that have no words.
    pub fn join(parts: impl IntoIterator<Item: Into<Self>>, between: &'static str) -> Self {
        Self::Joined(parts.into_iter().map(Into::into).collect(), between)
    }

    /// This sentence, and then the `next`.
    #[must_use]
    pub fn then(self, next: impl Into<Self>) -> Self {
        Self::join([self, next.into()], " ")
    }

    /// As in "1, 2 and 3".
    pub fn all_of(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list(items, |most, last| msg!("list-and", most, last))
    }

    /// As in "1, 2 or 3".
    pub fn one_of(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list(items, |most, last| msg!("list-or", most, last))
    }

    /// A number with its digits in threes.
    pub fn grouped(number: u64) -> Self {
        match (number / 1000, number % 1000) {
            (0, _) => number.into(),
            (high, low) => msg!(
                "thousands",
                high = Self::grouped(high),
                low = format!("{low:03}")
            ),
        }
    }

    /// What it is about, whatever values are put into it: its first entry's id, or else its text.
    pub fn topic(&self) -> String {
        match self {
            Self::Entry(id, _) => (*id).into(),
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
            Self::Joined(parts, _) => parts.first().map(Self::topic).unwrap_or_default(),
        }
    }

    fn list(items: impl IntoIterator<Item: Into<Self>>, end: fn(Self, Self) -> Self) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => end(Self::join(items, ", "), last),
            only => only.into(),
        }
    }
}

macro_rules! from {
    ($($source:ty),* => |$value:ident| $message:expr) => {
        $(impl From<$source> for Message {
            fn from($value: $source) -> Self {
                $message
            }
        })*
    };
}
from!(u8, u16, u32 => |number| Self::Number(number.into()));
from!(u64 => |number| Self::Number(number));
from!(usize => |number| Self::Number(number as u64));
from!(&str => |text| Self::Text(text.into()));
from!(String => |text| Self::Text(text));
from!(&Message => |message| message.clone());
from!(Option<Message> => |message| Self::join(message, ""));
