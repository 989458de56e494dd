//! `cargo xtask pairs`

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, anyhow};
use glob::Pattern;
use litrs::StringLit;
use proc_macro2::{TokenStream, TokenTree};

use crate::output;
use crate::workspace::Workspace;

const TABLE: &str = "core/src/gfx/pairs.rs";
const HEADER: &str = "\
//! Written by `cargo xtask pairs`. Any text can be packed with it; a stale table only packs less.

/// The halves of each pair. A half is a character or an earlier pair.
#[rustfmt::skip]
pub(super) const PAIRS: &[[&str; 2]] = &[
";

// These three mirror core/src/gfx/packing.rs, which does not compile with a table that breaks them.
const MOST_PAIRS: usize = 128;
const MOST_WAITING: u8 = 4;
const MARKS: [char; 3] = ['\n', '$', '%'];

const TEXT_MACROS: [&str; 3] = ["text", "text_for", "menu"];

/// A pair takes two bytes of the table, and saves one wherever it stands.
const FEWEST_USES: usize = 3;

/// Remake the table that packs the LCD's text, to win flash back after rewording
#[derive(clap::Args)]
pub struct Pairs {}

impl Pairs {
    pub fn run(self, workspace: &Workspace) -> Result<()> {
        let root = Pattern::escape(&workspace.root().to_string_lossy());
        let mut texts = Vec::new();
        for path in glob::glob(&format!("{root}/core/src/**/*.rs"))? {
            let path = path?;
            let tokens = fs::read_to_string(&path)
                .map_err(anyhow::Error::from)
                .and_then(|source| source.parse().map_err(|error| anyhow!("{error}")))
                .with_context(|| format!("cannot read {}", path.display()))?;
            collect_texts(tokens, false, &mut texts);
        }
        let pairs = choose_pairs(&texts);
        let rows: String = pairs
            .iter()
            .map(|pair| format!("    {pair:?},\n"))
            .collect();
        output::file(&workspace.root().join(TABLE), format!("{HEADER}{rows}];\n"))?;
        let (pairs, texts) = (pairs.len(), texts.len());
        output::result(format_args!("{TABLE}: {pairs} pairs from {texts} texts"))
    }
}

/// Adds the string literals inside each of the [`TEXT_MACROS`].
fn collect_texts(tokens: TokenStream, is_text: bool, texts: &mut Vec<String>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) => {
                let opens_text = matches!(&tokens[..at],
                    [.., TokenTree::Ident(name), TokenTree::Punct(mark)]
                        if TEXT_MACROS.iter().any(|each| name == each) && mark.as_char() == '!');
                collect_texts(group.stream(), is_text || opens_text, texts);
            }
            TokenTree::Literal(literal) if is_text => {
                if let Ok(text) = StringLit::parse(literal.to_string()) {
                    texts.push(text.into_value());
                }
            }
            _ => {}
        }
    }
}

/// What one code stands for.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Piece {
    text: String,
    /// How many second halves wait at once while it is unpacked.
    waiting: u8,
}

/// Joins the two neighbours that occur most often, again and again.
fn choose_pairs(texts: &[String]) -> Vec<[String; 2]> {
    let piece = |character: char| Piece {
        text: character.into(),
        waiting: 0,
    };
    let runs = texts.iter().flat_map(|text| text.split(MARKS));
    let mut runs: Vec<Vec<_>> = runs.map(|run| run.chars().map(piece).collect()).collect();
    let mut pairs = Vec::new();
    while pairs.len() < MOST_PAIRS
        && let Some(pair) = commonest_pair(&runs)
    {
        let [first, second] = &pair;
        let joined = Piece {
            text: format!("{}{}", first.text, second.text),
            waiting: second.waiting.max(first.waiting + 1),
        };
        for run in &mut runs {
            while let Some(at) = run.array_windows().position(|two| *two == pair) {
                run.splice(at..at + 2, [joined.clone()]);
            }
        }
        pairs.push(pair.map(|half| half.text));
    }
    pairs
}

fn commonest_pair(runs: &[Vec<Piece>]) -> Option<[Piece; 2]> {
    let mut uses = BTreeMap::<&[Piece; 2], usize>::new();
    for pair in runs.iter().flat_map(|run| run.array_windows()) {
        *uses.entry(pair).or_default() += 1;
    }
    uses.into_iter()
        .filter(|([first, _], uses)| first.waiting < MOST_WAITING && *uses >= FEWEST_USES)
        .min_by_key(|&(_, uses)| Reverse(uses))
        .map(|(pair, _)| pair.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs_of_three(text: &str) -> Vec<String> {
        let pairs = choose_pairs(&vec![text.to_owned(); 3]);
        pairs.iter().map(|pair| pair.join("|")).collect()
    }

    #[test]
    fn only_the_literals_of_text_count() {
        let source = r#"fn f() { // text!("NO")
            g(text!("A\nB", "C\
                D").nth(1), text("NO"), panic!("NO")); }"#;
        let mut texts = Vec::new();
        collect_texts(source.parse().unwrap(), false, &mut texts);
        assert_eq!(texts, ["A\nB", "CD"]);
    }

    #[test]
    fn no_pair_holds_a_mark_or_costs_more_than_it_saves() {
        assert_eq!(pairs_of_three("AB%C$D\nE"), ["A|B"]);
        assert!(choose_pairs(&["AB AB".to_owned()]).is_empty());
    }

    #[test]
    fn pairs_nest_no_deeper_than_the_chip_unpacks() {
        let pairs = ["A|B", "AB|C", "ABC|D", "ABCD|E", "F|G"];
        assert_eq!(pairs_of_three("ABCDEFG"), pairs);
    }
}
