//! A step as a picture's position and as a sentence. Both follow from the search alone, so a step
//! looks the same however it was reached.

use backtrail_core::search::Event;

use super::look::Look;
use super::search::{Plan, Refusal, Run, Strategy};
use super::subject::{Clash, Mark, Position, Subject, safe_choices};
use super::vector::{Vector, joined};
use crate::language::{Language, phrases};

/// Above this a number is given as a power of ten.
const MOST_WRITTEN_OUT: f64 = 1e8;
/// A longer vector is cut short in a sentence.
const MOST_SPELT: usize = 12;

phrases! {
    GIVEN_KEPT: "Your choices stay, and the search fills in the rest.", "Alegerile tale rămân, iar căutarea completează restul.";
    SAFE: "{}: no conflict, so it stays.", "{}: niciun conflict, deci rămâne.";
    UNTESTED: "{}: brute force keeps it without a test.", "{}: forța brută o păstrează fără să o testeze.";
    WHOLE: "The whole vector is tested. {}", "Testăm vectorul întreg. {}";
    STARVES: "{}: safe itself, but {} would have no choice left.", "{}: fără conflict, dar {} ar rămâne fără variante.";
    RULES_OUT: "That rules out {} vectors.", "Vectori eliminați: {}.";
    RULES_OUT_ONE: "That rules out 1 vector.", "Vectori eliminați: 1.";
    SPENT: "{} has no choice left, so this is undone: {}.", "{} nu mai are variante, deci se anulează: {}.";
    SOLVED: "Solution {} is x = {}.", "Soluția {} este x = {}.";
    EXHAUSTED: "Nothing is left to try. Solutions: {}. Tries: {}.", "Nu mai este nimic de încercat. Soluții: {}. Încercări: {}.";
    NONE: "There is no solution, and the search has proved it. Tries: {}.", "Nu există soluție, iar căutarea a dovedit-o. Încercări: {}.";
    NONE_WITH_GIVEN: "No solution keeps your choices, and the search has proved it. Tries: {}.",
        "Nicio soluție nu îți păstrează alegerile, iar căutarea a dovedit-o. Încercări: {}.";
    STOPPED: "Stopped at solution {}, as set. There may be more. Tries so far: {}.",
        "Oprită la soluția {}, cum s-a cerut. Mai pot fi și altele. Încercări până acum: {}.";
    DECIMAL_POINT: ".", ",";
}

/// With `hides_knowledge`, nothing in it gives the next step away.
pub fn position(plan: &Plan, run: &Run, language: Language, hides_knowledge: bool) -> Position {
    let mut position = Position {
        given: plan.given,
        is_solved: run.event() == Event::Solution || run.is_stopped(),
        stuck: run.spent_level(),
        ..Position::of(*run.x(), language)
    };
    let mut known = *run.x();
    if let Some((level, choice)) = run.moved() {
        position.x[level] = choice;
        let mut mark = Mark {
            level,
            event: run.event(),
            clash: None,
        };
        match run.refusal() {
            Some(Refusal::Clash(level, clash)) => (mark.level, mark.clash) = (level, Some(clash)),
            Some(Refusal::Starves(starved)) => {
                (position.stuck, known) = (Some(starved), position.x)
            }
            None => known = position.x,
        }
        position.mark = Some(mark);
    }
    if plan.strategy.looks_ahead() && !hides_knowledge {
        position.choices_left = choices_left(&*plan.subject, &known);
    }
    position
}

pub fn choices_left(subject: &dyn Subject, x: &Vector) -> Vec<(u8, Vec<u8>)> {
    x.unfilled()
        .map(|level| (level, safe_choices(subject, x, level).collect()))
        .collect()
}

pub fn look(run: &Run) -> Look {
    if run.is_stopped() {
        Look::STOPPED
    } else {
        Look::of(run.event())
    }
}

pub fn sentence(plan: &Plan, run: &Run, language: Language) -> String {
    let (subject, counts) = (&*plan.subject, run.counts());
    let (tries, solutions) = (
        language.number(counts.tries),
        language.number(counts.solutions),
    );
    let Some((level, choice)) = run.moved() else {
        return match run.event() {
            Event::Start if plan.given.is_empty() => subject.task(language),
            Event::Start => language.say(GIVEN_KEPT).into(),
            Event::Solution => language.fill(SOLVED, &[&solutions, &spelt(run.x())]),
            _ if run.is_stopped() => language.fill(STOPPED, &[&solutions, &tries]),
            _ if counts.solutions > 0 => language.fill(EXHAUSTED, &[&solutions, &tries]),
            _ if plan.given.is_empty() => language.fill(NONE, &[&tries]),
            _ => language.fill(NONE_WITH_GIVEN, &[&tries]),
        };
    };
    let (tried, is_brute) = (
        try_name(subject, level, choice, language),
        plan.strategy == Strategy::BruteForce,
    );
    let refusal = match (run.refusal(), run.spent_level()) {
        (_, Some(spent)) => {
            return language.fill(
                SPENT,
                &[&subject.level_name(spent, language), &in_passing(&tried)],
            );
        }
        (None, _) if is_brute && run.depth() < run.depths() => {
            return language.fill(UNTESTED, &[&tried]);
        }
        (None, _) => return language.fill(SAFE, &[&tried]),
        (Some(Refusal::Starves(starved)), _) => language.fill(
            STARVES,
            &[&tried, &in_passing(&subject.level_name(starved, language))],
        ),
        (Some(Refusal::Clash(culprit, clash)), _) => {
            let words = clash_in_words(
                subject,
                &run.x().with(level, choice),
                culprit,
                clash,
                language,
            );
            if is_brute {
                language.fill(WHOLE, &[&words])
            } else {
                words
            }
        }
    };
    match run.vectors_under(run.depth()) {
        ..=1.0 => format!("{refusal} {}", language.say(RULES_OUT_ONE)),
        vectors => format!(
            "{refusal} {}",
            language.fill(RULES_OUT, &[&amount(vectors, language)])
        ),
    }
}

/// Such as "Row 2, column 3".
pub fn try_name(subject: &dyn Subject, level: u8, choice: u8, language: Language) -> String {
    format!(
        "{}, {}",
        subject.level_name(level, language),
        subject.choice_name(choice, language)
    )
}

/// A whole sentence on why `x[level]` fails.
pub fn clash_in_words(
    subject: &dyn Subject,
    x: &Vector,
    level: u8,
    clash: Clash,
    language: Language,
) -> String {
    format!(
        "{}: {}.",
        try_name(subject, level, x[level], language),
        subject.why(x, level, clash, language)
    )
}

/// A name that begins with a capital, for the middle of a sentence.
fn in_passing(name: &str) -> String {
    let mut letters = name.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_lowercase)
        .chain(letters)
        .collect()
}

/// Such as "(2, 4, 1, 3)". Spaces that do not break keep it on one line.
pub fn spelt(x: &Vector) -> String {
    let cut = if x.as_slice().len() > MOST_SPELT {
        ",\u{A0}…"
    } else {
        ""
    };
    format!(
        "({}{cut})",
        joined(x.as_slice().iter().take(MOST_SPELT), ",\u{A0}")
    )
}

/// A number of vectors, of which a Sudoku has more than any integer holds.
pub fn amount(vectors: f64, language: Language) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let scientific = format!("{vectors:.1e}").replace('.', language.say(DECIMAL_POINT));
    match scientific.split_once('e') {
        Some((digits, exponent)) if vectors >= MOST_WRITTEN_OUT => {
            let exponent: String = exponent
                .bytes()
                .map(|digit| RAISED[usize::from(digit - b'0')])
                .collect();
            format!("{digits}×10{exponent}")
        }
        _ => language.number(vectors as u64),
    }
}
