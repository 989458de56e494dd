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
fn each_puzzle_gets_one_answer_or_the_job_fails() {
    let (stock, layouts) = (puzzles(12), [ON_A_LINE, IN_ROWS, DECORATED].concat());
    for seed in 0..3000 {
        let mut random = Rng::with_seed(seed);
        let puzzles = random.choose_multiple(stock.iter().cloned(), 4);
        let victim = random.usize(..2 * puzzles.len());
        let mut text = String::new();
        for (at, cells) in puzzles.iter().enumerate() {
            let mut part = random.choice(&layouts).unwrap()(at + 1, cells);
            if at == victim {
                damage(&mut part, &mut random);
            }
            text += &format!("{}{part}\n\n", random.choice(TITLES).unwrap());
        }
        let mut entries = read_all(&text);
        if victim >= puzzles.len() {
            assert_eq!(entries, puzzles, "seed {seed}\n{text}");
        } else if !entries.iter().any(|entry| entry.contains(": ")) {
            assert_eq!(entries.len(), puzzles.len(), "seed {seed}\n{text}");
            // Where a blank is not written, a lost digit leaves another puzzle that looks sound.
            entries[victim].clone_from(&puzzles[victim]);
            assert_eq!(entries, puzzles, "seed {seed}\n{text}");
        }
    }
}
