//! The reader's one rule, on seeded mixtures of layouts, titles and damage.

use fastrand::Rng;

use super::layouts::DECORATED;
use super::*;

const TITLES: [&str; 6] = [
    "",
    "Week 12\n",
    "# by Ann, 2026\n",
    "25.12.1999\n",
    "=====\n",
    "Rätsel Nr. 7 (leicht)\n",
];

/// Loses, doubles or replaces a digit, or writes them all in Persian.
fn damage(text: &mut String, random: &mut Rng) {
    let digits = Vec::from_iter(text.match_indices(|c| matches!(c, '1'..='9')));
    let at = random.choice(digits).unwrap().0;
    match random.choice(["", "77", "o", "§", "Persian"]).unwrap() {
        "Persian" => {
            let persian = |c: char| c.to_digit(10).and_then(|d| char::from_u32(0x6F0 + d));
            *text = String::from_iter(text.chars().map(|c| persian(c).unwrap_or(c)));
        }
        slip => text.replace_range(at..=at, slip),
    }
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_damage_shows_in_its_own_place_and_spares_the_other_puzzles() {
    let (stock, layouts) = (puzzles(12), [ON_A_LINE, IN_ROWS, DECORATED].concat());
    for seed in 0..3000 {
        let mut random = Rng::with_seed(seed);
        let puzzles = random.choose_multiple(stock.iter().cloned(), 4);
        let victim = random.usize(..2 * puzzles.len());
        let (mut text, mut hides_blanks) = (String::new(), false);
        for (at, cells) in puzzles.iter().enumerate() {
            let mut part = random.choice(&layouts).unwrap()(at + 1, cells);
            if at == victim {
                hides_blanks = part.contains("   |") || part.contains([',', ';']);
                damage(&mut part, &mut random);
            }
            text += &format!("{}{part}\n\n", random.choice(TITLES).unwrap());
        }
        let entries = read_all(&text);
        let context = format!("seed {seed}: {entries:#?}\n{text}");
        if victim >= puzzles.len() {
            assert_eq!(entries, puzzles, "{context}");
            continue;
        }
        let (before, after) = (&puzzles[..victim], &puzzles[victim + 1..]);
        let rest = entries.strip_prefix(before);
        let in_its_place = rest.and_then(|rest| rest.strip_suffix(after));
        match in_its_place.unwrap_or_else(|| panic!("a neighbour is lost, {context}")) {
            [] => panic!("the damaged puzzle is lost, {context}"),
            // The slip hit a title or a solution, or moved cells in a box whose blanks are gaps.
            [read] if !read.contains(": ") => {
                let cells = read.chars().zip(puzzles[victim].chars());
                let changes = cells.filter(|(new, old)| new != old).count();
                assert!(changes == 0 || (hides_blanks && changes <= 3), "{context}");
            }
            pieces => assert!(pieces.iter().any(|it| it.contains(": ")), "{context}"),
        }
    }
}
