//! What a text says beside its answers: totals, scores, the best solution, and lines passed over.

use backtrail_words::{Message, msg, quoted};

use super::claims::Claim;
use super::context::{Answer, Context, Role};
use super::tokens::{Tokens, as_number, texts};

/// Of different statements. More lines than this are a trace, and no summary.
const MOST_CLAIMS: usize = 16;

#[derive(Default)]
pub struct Summary {
    /// Each with whether its statement is about every answer.
    claims: Vec<(Claim, bool)>,
    /// How many lines were passed over, and the words for the first.
    skipped: (usize, Option<(usize, Message)>),
    /// Asks about a line that may show the best solution, and cannot be read.
    pub question: Option<Message>,
}

impl Summary {
    /// The totals and scores that are stated once.
    pub fn claims(&self) -> impl Iterator<Item = &Claim> {
        self.claims.iter().filter(|it| !it.1).map(|it| &it.0)
    }

    pub fn remark(&self) -> Option<Message> {
        let (count, first) = &self.skipped;
        Some(msg!(
            "answer-skipped",
            count = *count,
            first = &first.as_ref()?.1
        ))
    }

    /// A statement that repeats is about one answer, or announces each better solution.
    pub fn add(&mut self, claim: Claim) {
        match self
            .claims
            .iter()
            .position(|it| it.0.source == claim.source)
        {
            Some(known) => self.claims[known] = (claim.clone(), !claim.is_of_best),
            None if self.claims.len() < MOST_CLAIMS => self.claims.push((claim, false)),
            None => {}
        }
    }

    /// As in `Items: 2 4, value: 90` and `(90, [2, 4])`. A first answer's number is no score.
    pub fn take_score_beside(&mut self, context: &Context, line: usize, tokens: &Tokens) {
        let numbers = Vec::from_iter(tokens.runs().filter_map(as_number).filter(|&it| it > 1));
        if numbers.is_empty() || tokens.runs().count() < 2 {
            return;
        }
        let is_of_score = context
            .claim_words
            .claim(line, tokens)
            .map_or(tokens.words.is_empty(), |it| !it.may_be_total);
        if is_of_score {
            self.add(Claim {
                may_be_total: false,
                source: tokens.pattern(),
                ..Claim::of_numbers(line, numbers, true)
            });
        }
    }

    /// The solution in a line such as `best 90: 0 1 0 1`, if it has one.
    pub fn take_best(&mut self, context: &Context, line: usize, tokens: &Tokens) -> Option<Answer> {
        let lists = Vec::from_iter(
            tokens
                .runs()
                .filter(|it| as_number(it).is_none())
                .map(texts),
        );
        // The lists together are such as the squares of a way.
        let together = lists.first().map(|_| lists.concat());
        let answers = together
            .into_iter()
            .chain(lists)
            .map(|it| context.read_in_any_form(line, &it));
        let best = answers.max_by_key(|it| (context.merit(it), it.x.is_ok()));
        let best = best.filter(|it| it.x.is_ok() || context.has_list(tokens));
        match best {
            Some(_) => context
                .claim_words
                .claim(line, tokens)
                .into_iter()
                .for_each(|it| self.add(it)),
            None => self.pass_over(context, line, tokens),
        }
        best.map(|it| Answer {
            role: Role::Best,
            ..it
        })
    }

    /// A line that has no answer.
    pub fn pass_over(&mut self, context: &Context, line: usize, tokens: &Tokens) {
        let text = tokens.text.trim();
        let claim = context.claim_words.claim(line, tokens);
        let is_understood = claim.as_ref().is_some_and(Claim::is_certain);
        claim.into_iter().for_each(|it| self.add(it));
        if is_understood {
            return;
        }
        let (count, first) = &mut self.skipped;
        *count += 1;
        // A possible prompt is held back, so it may come after later lines.
        if first.as_ref().is_none_or(|(known, _)| line < *known) {
            *first = Some((line, msg!("answer-line", line, text = quoted(text))));
        }
        // The score alone is a whole answer, so a solution that a mistake has spoilt must not pass.
        let is_under_score = self.claims().any(|it| it.may_be_score && it.line < line);
        let is_heading = is_under_score && text.ends_with([':', '：']);
        if context.has_score()
            && (is_heading || context.has_list(tokens))
            && !context.claim_words.is_prompt(text)
        {
            self.question = Some(msg!("mark-unread-best", line, text = quoted(text)));
        }
    }
}
