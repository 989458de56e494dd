//! Finds the first answer after a prompt, which has no line end of its own where input is piped.

use super::context::Context;
use super::layout::{Layout, Place, Shape};
use super::tokens::{Tokens, is_unspaced, texts};

/// No prompt is longer.
const LONGEST_PROMPT: usize = 200;

/// The end of `line` that has the layout and opens as `next` does. Of several, the best reading.
pub fn tail<'a>(
    context: &Context,
    layout: &Layout,
    place: Place,
    line: &'a str,
    next: &Tokens,
) -> Option<Tokens<'a>> {
    let opening = |it: &Tokens| Some(String::from_iter(it.values.first()?.before.signs()));
    let readings = tails(line).filter_map(|tail| {
        let tail = context.vocabulary.tokens(tail);
        let records = layout.records(context, &tail, place)?;
        let answer = context.read(layout.form, 0, records.first().map_or(&[], |it| it));
        let is_of_values = matches!(layout.shape, Shape::Values(_)) && !records.is_empty();
        (!is_of_values || opening(&tail) == opening(next)).then_some((tail, answer))
    });
    let best = readings.min_by_key(|(tail, it)| {
        (
            context.is_size(&texts(&tail.values)),
            !context.solves(it),
            !context.is_whole(it),
        )
    });
    Some(best?.0)
}

/// The ends of `line` that follow a word, or a sign such as a prompt ends in. From the longest.
fn tails(line: &str) -> impl Iterator<Item = &str> {
    let is_spaced = |sign: char| sign.is_alphabetic() && !is_unspaced(sign);
    let ends_prompt = |sign: char| sign.is_alphabetic() || ":=?>：？".contains(sign);
    let ends = line[..line.floor_char_boundary(LONGEST_PROMPT)].match_indices(ends_prompt);
    let cuts = ends.map(|(at, sign)| line.split_at(at + sign.len()));
    // Neither a word is cut, nor a heading such as "Solution 1".
    let is_cut = move |&(prompt, tail): &(&str, &str)| {
        let is_digit = tail
            .trim_matches(|sign: char| !sign.is_alphanumeric())
            .len()
            == 1;
        let ends_in_word = prompt
            .chars()
            .rev()
            .take_while(|it| it.is_alphabetic())
            .count()
            > 1;
        !(prompt.ends_with(is_spaced) && tail.starts_with(is_spaced) || ends_in_word && is_digit)
    };
    cuts.filter(is_cut).map(|(_, tail)| tail)
}
