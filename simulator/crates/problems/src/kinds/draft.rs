//! Writes a problem's text, with its title and reasons in every language.

use backtrail_words::Message;

/// Lines, each with its comment if it has one.
pub struct Draft {
    title: Message,
    lines: Vec<(String, Option<Message>)>,
}

impl Draft {
    pub fn titled(title: Message) -> Self {
        let lines = Vec::new();
        Self { title, lines }
    }

    pub fn line(mut self, code: impl Into<String>) -> Self {
        self.lines.push((code.into(), None));
        self
    }

    pub fn commented(mut self, code: impl Into<String>, comment: Message) -> Self {
        self.lines.push((code.into(), Some(comment)));
        self
    }

    /// The lines without their words, which mean the same search.
    pub fn code(&self) -> String {
        let lines = self.lines.iter();
        lines.flat_map(|(code, _)| [code, "\n"]).collect()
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
