//! The core as another embedded-graphics program uses it.

mod support;

use std::convert::Infallible;

use backtrail_core::search::{Event, Stepper};
use backtrail_core::sudoku::{Blanks, Grid, Level, ParseGridError, generate};
use backtrail_core::{Buttons, Console, NewerFormat, SCREEN_SIZE, set_seed, try_set_seed};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics_simulator::SimulatorDisplay;
use support::solutions;

/// Keeps each area that it is asked to fill, and the count of its pixels.
struct Areas(Vec<(Rectangle, usize)>);

impl OriginDimensions for Areas {
    fn size(&self) -> Size {
        SCREEN_SIZE
    }
}

impl DrawTarget for Areas {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator>(&mut self, _: I) -> Result<(), Infallible> {
        panic!("single pixels were sent")
    }

    fn fill_contiguous<I: IntoIterator>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), Infallible> {
        self.0.push((*area, colors.into_iter().count()));
        Ok(())
    }
}

fn console() -> Console {
    Console::new(&mut [0xFF; _], Buttons::NONE)
}

#[test]
fn a_frame_is_eight_whole_bands() {
    let mut areas = Areas(Vec::new());
    let Ok(()) = console().draw(&mut areas);
    let band = |index| {
        (
            Rectangle::new(Point::new(0, 8 * index), Size::new(128, 8)),
            1024,
        )
    };
    assert_eq!(areas.0, Vec::from_iter((0..8).map(band)));
}

#[test]
fn it_is_a_drawable_that_can_stand_anywhere_on_a_larger_display() {
    let (mut plain, mut large) = (
        SimulatorDisplay::new(SCREEN_SIZE),
        SimulatorDisplay::new(SCREEN_SIZE * 2),
    );
    let offset = Point::new(13, 21);
    let Ok(()) = console().draw(&mut plain);
    let Ok(()) = Drawable::draw(&console(), &mut large.translated(offset));
    assert_eq!(plain.get_pixel(Point::zero()), BinaryColor::On);
    for point in plain.bounding_box().points() {
        assert_eq!(large.get_pixel(point + offset), plain.get_pixel(point));
    }
}

#[test]
fn a_grid_is_read_as_it_prints_and_a_bad_one_says_why() {
    let puzzle = generate(Level::Hard, 1).unwrap();
    let text = puzzle.to_string();
    assert_eq!(text.parse(), Ok(puzzle.clone()));
    assert_eq!(
        format!(" {}\r\n", text.replace('.', "0 ")).parse(),
        Ok(puzzle)
    );
    assert_eq!(
        format!("{text}1").parse::<Grid>(),
        Err(ParseGridError::Length(82))
    );
    let error = text.replacen('.', "٣", 1).parse::<Grid>().unwrap_err();
    assert_eq!(error.to_string(), "'٣' is neither a digit nor a `.`");
}

#[test]
fn the_sudokus_problem_leads_to_its_one_solution() {
    let puzzle = generate(Level::Easy, 3).unwrap();
    let (mut search, mut found) = (Stepper::new(Blanks::new(&puzzle).unwrap()), Vec::new());
    while search.event() != Event::Done {
        search.forward();
        if search.event() == Event::Solution {
            found.push(search.problem().grid().clone());
        }
    }
    assert_eq!(found, solutions(&puzzle));

    let clashing = puzzle.to_string().replacen('.', "1", 20).parse().unwrap();
    for unfit in [Grid::EMPTY, found.remove(0), clashing] {
        assert_eq!(Blanks::new(&unfit), None, "{unfit}");
    }
}

#[test]
fn setting_the_seed_reports_a_newer_format_and_leaves_it_alone() {
    let (mut image, mut expected) = ([0xFF; _], [0xFF; _]);
    set_seed(&mut expected, Some(7));
    assert_eq!(
        (try_set_seed(&mut image, Some(7)), image),
        (Ok(()), expected)
    );

    // The next version, with its checksum.
    (image[2], image[3]) = (image[2] + 1, image[3] - 1);
    let newer = image;
    assert_eq!(
        (try_set_seed(&mut image, Some(8)), image),
        (Err(NewerFormat), newer)
    );
}
