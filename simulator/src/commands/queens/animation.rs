//! `queens --gif`: the lesson view, a frame for each step.

use std::cmp;
use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use backtrail_app::{Language, SLIDE_SIZE, Slides};
use backtrail_core::Search;
use backtrail_core::queens::Queens;
use backtrail_core::search::Event;
use backtrail_machine::timeline::Timeline;
use clap::Args;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::arguments::{WrongCall, language, one_of};
use crate::files::Files;

/// Enough for the first solution of eight queens, which plays for over ten minutes.
const MOST_STEPS: u64 = 1000;
const STEP_CENTISECONDS: u16 = 70;
const PAUSE_CENTISECONDS: u16 = 250;
/// More colours make the file larger and the picture no better.
const COLORS: u8 = 63;
/// So many equal pixels in a row are a flat area, and not a smoothed edge.
const FLAT_RUN: usize = 8;
/// The index of a pixel that the frame before shows through.
const UNCHANGED: u8 = 0;

type Color = [u8; 3];

#[derive(Args)]
#[group(id = "animation")]
pub struct Options {
    /// Also animate the search, up to the solutions asked for, in this GIF
    #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "trace", "distinct"])]
    gif: Option<PathBuf>,

    /// The language of the GIF [default: the locale's]
    #[arg(long, requires = "gif", value_parser = one_of(&Language::ALL, Language::tag))]
    lang: Option<Language>,
}

impl Options {
    /// If a GIF was asked for, writes the search for the `first` solutions, or else for all.
    pub fn write(&self, size: u8, first: Option<usize>) -> Result<()> {
        let Some(path) = &self.gif else {
            return Ok(());
        };
        ensure!(
            first != Some(0),
            WrongCall("--first 0 leaves nothing to animate; try --first 1".into())
        );
        // No search that is short enough finds 255 solutions.
        let goal = first.map_or(0, |first| first.try_into().unwrap_or(u8::MAX));
        let queens = Queens::new(size).context("no board has that size")?;
        ensure!(
            is_short(&queens, goal),
            WrongCall(format!(
                "this search has more than the {MOST_STEPS} steps that a GIF may have; try {}",
                if is_short(&queens, 1) {
                    "--first 1"
                } else {
                    "8 queens or fewer, with --first 1"
                }
            ))
        );
        let output = Files::new().output("--gif", path)?;
        output.write(&animate(
            Search::of_queens(queens, goal),
            language(self.lang),
        )?)
    }
}

fn is_short(queens: &Queens, goal: u8) -> bool {
    let search = Search::of_queens(queens.clone(), goal);
    Timeline::of(&search, &mut None).at(MOST_STEPS).event() == Event::Done
}

fn animate(mut search: Search, language: Language) -> Result<Vec<u8>> {
    let (width, height) = (SLIDE_SIZE.width as u16, SLIDE_SIZE.height as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut lesson = Slides::new(language);
    let mut before = Vec::new();
    loop {
        let pixels = lesson.slide(&search);
        let (palette, indices) = index_changes(&before, &pixels);
        encoder.write_frame(&Frame {
            delay: match search.event() {
                Event::Start | Event::Solution | Event::Done => PAUSE_CENTISECONDS,
                _ => STEP_CENTISECONDS,
            },
            dispose: DisposalMethod::Keep,
            ..Frame::from_palette_pixels(width, height, indices, palette.concat(), Some(UNCHANGED))
        })?;
        before = pixels;
        if !search.forward() {
            return Ok(encoder.into_inner()?);
        }
    }
}

/// A palette for the pixels that differ from `before`, and each pixel's index in it.
///
/// It takes the commonest colours. Unlike a quantiser's averages, that keeps flat areas exact, so
/// that a repainted patch does not show against its surroundings.
fn index_changes(before: &[Color], pixels: &[Color]) -> (Vec<Color>, Vec<u8>) {
    let changes: Vec<(usize, Color)> = (pixels.iter().copied().enumerate())
        .filter(|(place, color)| before.get(*place) != Some(color))
        .collect();
    let mut counts = HashMap::<Color, u32>::new();
    for &(_, color) in &changes {
        *counts.entry(color).or_default() += 1;
    }
    // A few pixels of a flat colour must still match the many around them.
    for run in pixels.chunk_by(|one, other| one == other) {
        if let Some(count) = counts.get_mut(&run[0]).filter(|_| run.len() >= FLAT_RUN) {
            *count += run.len() as u32;
        }
    }
    let mut colors: Vec<Color> = counts.keys().copied().collect();
    colors.sort_by_key(|color| (cmp::Reverse(counts[color]), *color));

    // The first entry only holds the place of `UNCHANGED`.
    let mut palette = vec![Color::default()];
    let mut index_of = HashMap::new();
    for color in colors {
        let entries = (0..=COLORS).zip(&palette).skip(1);
        let nearest = entries
            .map(|(index, &entry)| (distance(entry, color), index))
            .min();
        let is_full = palette.len() > COLORS.into();
        let index = match nearest {
            Some((distance, index)) if is_full || is_mere_shade(distance, counts[&color]) => index,
            _ => {
                palette.push(color);
                palette.len() as u8 - 1
            }
        };
        index_of.insert(color, index);
    }
    let mut indices = vec![UNCHANGED; pixels.len()];
    for (place, color) in changes {
        indices[place] = index_of[&color];
    }
    (palette, indices)
}

/// Whether a colour is too rare, and too like one already taken, to deserve an entry.
fn is_mere_shade(distance: u32, pixels: u32) -> bool {
    distance < 60 && pixels < 400
}

fn distance(one: Color, other: Color) -> u32 {
    (one.iter().zip(other))
        .map(|(one, other)| u32::from(one.abs_diff(other)))
        .sum()
}
