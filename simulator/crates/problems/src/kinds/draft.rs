//! Writes a problem's text, with its title and reasons in every language.

use backtrail_words::Message;

use crate::text::Layout;
use crate::vector::joined;

/// Lines, each with its comment if it has one.
pub struct Draft {
    title: Message,
    lines: Vec<(String, Option<Message>)>,
    pub(super) layouts: Vec<(&'static str, Layout)>,
}

impl Draft {
    pub fn titled(title: Message) -> Self {
        let (lines, layouts) = Default::default();
        Self {
            title,
            lines,
            layouts,
        }
    }

    pub fn line(mut self, code: impl Into<String>) -> Self {
        self.lines.push((code.into(), None));
        self
    }

    pub fn commented(mut self, code: impl Into<String>, comment: Message) -> Self {
        self.lines.push((code.into(), Some(comment)));
        self
    }

    /// Adds the `let` of a list. With any layout but a row, the text is no longer one for a person.
    pub fn list<T: ToString>(
        mut self,
        (name, layout): (&'static str, Layout),
        items: impl IntoIterator<Item = T>,
        comment: Message,
    ) -> Self {
        self.layouts.push((name, layout));
        self.commented(format!("let {name} = [{}]", joined(items, ",")), comment)
    }

    /// The lines without their words, which mean the same search.
    pub fn code(&self) -> String {
        joined(self.lines.iter().map(|(code, _)| code), "\n")
    }

    /// Each with the number of its line in [`code`](Self::code).
    pub fn comments(&self) -> Vec<(usize, Message)> {
        let comment = |(line, (_, comment)): (_, &(_, Option<_>))| Some((line, comment.clone()?));
        (1..).zip(&self.lines).filter_map(comment).collect()
    }

    pub fn text(&self) -> Message {
        let line = |(code, comment): &(String, Option<Message>)| {
            Message::join([Message::from(&**code), comment.clone().into()], "  # ")
        };
        let title = Message::from("title").then(&self.title);
        Message::join([title].into_iter().chain(self.lines.iter().map(line)), "\n")
    }
}
