//! Makes a definition of the lines, which may come in any order.

use backtrail_words::{msg, quoted};

use super::error::{Mistake, Span, TextError, line_at};
use super::expression::Parser;
use super::layout::Layout;
use super::limits::{MOST_POSITIONS, MOST_WORK};
use super::lines::{Keyword, Line, lines, plain};
use super::sorts::Sort;
use super::syntax::{Condition, Constant, Definition, Expr, List, Node};
use super::tokens::Token;
use super::values::{fixed, range, read_values};
use crate::vector::MOST_LEVELS;

/// Reads a whole text, or finds a mistake in it.
pub fn read(text: &str) -> Result<Definition, TextError> {
    define(text, &[], MOST_POSITIONS).map_err(|mistake| mistake.within(text))
}

/// Reads the text of a built-in problem. It may be as long as a Sudoku, and the lists with these
/// names are no plain rows.
pub fn read_built_in(text: &str, layouts: &[(&str, Layout)]) -> Result<Definition, TextError> {
    define(text, layouts, MOST_LEVELS as u8).map_err(|mistake| mistake.within(text))
}

fn define(text: &str, layouts: &[(&str, Layout)], longest: u8) -> Result<Definition, Mistake> {
    let lines = lines(text)?;
    refuse_repeats(text, &lines)?;
    let all = |keyword| lines.iter().filter(move |line| line.keyword == keyword);
    let comment = |line: &Line| Some((line_at(text, line.head.start), line.comment.clone()?));
    let mut definition = Definition {
        source: text.into(),
        comments: lines.iter().filter_map(comment).collect(),
        ..Definition::default()
    };
    for line in all(Keyword::Let) {
        declare(&mut definition, line.body.clone(), layouts)?;
    }
    let values = Vec::from_iter(all(Keyword::Values).map(|line| line.body.clone()));
    if let Some(extra) = values.get(usize::from(MOST_POSITIONS)) {
        let cause = msg!("text-too-many-positions", most = MOST_POSITIONS);
        return Err(Mistake(extra.clone(), cause));
    }
    let end = text.trim_end().len()..text.trim_end().len();
    if values.is_empty() {
        return Err(Mistake(end, msg!("text-no-values")));
    }
    read_values(&mut definition, &values)?;
    match all(Keyword::Length).next() {
        Some(line) => set_length(&mut definition, line.body.clone(), longest)?,
        None if values.len() > 1 => definition.shortest = values.len() as u8,
        None => return Err(Mistake(end, msg!("text-no-length"))),
    }
    let mut work = 0;
    for line in &lines {
        let mut condition = |sort| condition(&definition, line, sort, &mut work);
        match line.keyword {
            Keyword::Title => definition.title = plain(&text[line.body.clone()]),
            Keyword::Rule => {
                let rule = condition(Sort::Truth)?;
                definition.rules.push(rule);
            }
            Keyword::Goal => {
                let goal = condition(Sort::Truth)?;
                definition.goals.push(goal);
            }
            Keyword::Score(aim) => definition.score = Some((aim, condition(Sort::Number)?)),
            Keyword::Picture => definition.is_board = is_board(&definition, &line.body)?,
            Keyword::Let | Keyword::Values | Keyword::Length => {}
        }
    }
    Ok(definition)
}

fn refuse_repeats(text: &str, lines: &[Line]) -> Result<(), Mistake> {
    use Keyword::*;
    let mut seen = Vec::new();
    for line in lines {
        let kind = std::mem::discriminant(&line.keyword);
        let Some(&(_, earlier)) = seen.iter().find(|&&(other, _)| other == kind) else {
            seen.push((kind, line.head.start));
            continue;
        };
        if matches!(line.keyword, Title | Length | Score(_) | Picture) {
            let cause = msg!("text-line-twice", line = line_at(text, earlier));
            return Err(Mistake(line.head.clone(), cause));
        }
    }
    Ok(())
}

/// Reads `NAME = 6` or `NAME = [5, 4, 6]`.
fn declare(
    definition: &mut Definition,
    body: Span,
    layouts: &[(&str, Layout)],
) -> Result<(), Mistake> {
    let line = line_at(&definition.source, body.start);
    let mut parser = Parser::new(definition, body)?;
    let (Token::Name(name), span) = parser.peek() else {
        return Err(parser.expected(msg!("text-a-name")));
    };
    if definition.is_taken(name) {
        return Err(Mistake(span, msg!("text-name-taken", found = quoted(name))));
    }
    let name = name.to_owned();
    parser.skip();
    if !parser.take("==") {
        return Err(parser.expected(quoted("=")));
    }
    if matches!(parser.peek().0, Token::Sign("[" | "{")) {
        let mut items = parser.list()?;
        parser.finish()?;
        let items = items.iter_mut().map(|item| fixed(definition, item));
        let items = items.collect::<Result<_, _>>()?;
        let layout = layouts.iter().find(|(named, _)| *named == name);
        let layout = layout.map_or(Layout::Row, |&(_, layout)| layout);
        definition.lists.push(List {
            name,
            items,
            layout,
            line,
        });
    } else {
        let mut expr = parser.expression()?;
        parser.finish()?;
        let value = fixed(definition, &mut expr)?;
        definition.constants.push(Constant {
            name,
            value,
            expr,
            line,
        });
    }
    Ok(())
}

fn set_length(definition: &mut Definition, body: Span, most: u8) -> Result<(), Mistake> {
    let ends = range(definition, body.clone())?;
    let is_possible = |length: &i64| (1..=most.into()).contains(length);
    if let Some((length, end)) = ends.iter().find(|(length, _)| !is_possible(length)) {
        let found = length.to_string();
        let cause = msg!("text-bad-length", most, found);
        return Err(Mistake(end.span.clone(), cause));
    }
    let (shortest, longest) = (ends[0].0 as u8, ends[ends.len() - 1].0 as u8);
    if shortest > longest {
        return Err(Mistake(body, msg!("text-length-down", shortest, longest)));
    }
    match definition.values.len() {
        1 => definition.values = vec![definition.values[0].clone(); longest.into()],
        count if count == longest.into() => {}
        count => return Err(Mistake(body, msg!("text-length-differs", count))),
    }
    definition.shortest = shortest;
    definition.length = ends.into_iter().map(|(_, end)| end).collect();
    Ok(())
}

/// Adds what it takes at each try to `work`.
fn condition(
    definition: &Definition,
    line: &Line,
    sort: Sort,
    work: &mut u64,
) -> Result<Condition, Mistake> {
    let mut parser = Parser::new(definition, line.body.clone())?;
    let mut expr = parser.expression()?;
    parser.finish()?;
    definition.require(sort, &mut expr)?;
    let i = expr.walk().find(|part| matches!(part.node, Node::I));
    if let (Some(i), Sort::Number) = (i, sort) {
        return Err(Mistake(i.span.clone(), msg!("text-i-in-score")));
    }
    let position = |part: &Expr| match &part.node {
        Node::X(index) if !matches!(index.node, Node::K | Node::I | Node::Each) => {
            Some((**index).clone())
        }
        _ => None,
    };
    let condition = Condition {
        line: line_at(&definition.source, line.head.start),
        has_i: i.is_some(),
        positions: expr.walk().filter_map(position).collect(),
        expr,
    };
    *work += condition.work(definition.values.len() as u64);
    if *work > MOST_WORK {
        return Err(Mistake(line.body.clone(), msg!("text-too-much-work")));
    }
    Ok(condition)
}

fn is_board(definition: &Definition, body: &Span) -> Result<bool, Mistake> {
    let is_column = |value: &i64| (1..=MOST_POSITIONS.into()).contains(value);
    let fits = definition.words.is_empty() && definition.values.iter().flatten().all(is_column);
    let cause = match &*definition.at(body).to_ascii_lowercase() {
        "tiles" => return Ok(false),
        "board" if fits => return Ok(true),
        "board" => msg!("text-bad-board", most = MOST_POSITIONS),
        _ => msg!("text-unknown-picture"),
    };
    Err(Mistake(body.clone(), cause))
}
