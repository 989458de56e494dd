//! What a screen is, and the one dispatch that joins them all.

use super::{Model, Screen};
use crate::gfx::Canvas;
use crate::input::Key;
use crate::leds::Leds;
use crate::sudoku::Grid;

/// A screen. It keeps its state in the [`Model`], since the chip has no room to move any about.
pub(super) trait Behaviour {
    /// Whether it is part of a game. Between two such screens, held keys go on counting.
    const IS_PLAY: bool = false;
    /// Whether it shows [`Model::search`].
    const SHOWS_SEARCH: bool = false;

    /// Handles a key. Returns the screen to show next, which may be this one.
    fn press(model: &mut Model, key: Key) -> Screen;

    /// It is called once for each band of the picture.
    fn paint(model: &Model, canvas: &mut Canvas);

    /// Runs whenever this screen is named as the next, and may name another in its place.
    fn arrive(_model: &mut Model) -> Option<Screen> {
        None
    }

    /// Lets a tick pass. If the picture changed, returns the screen to show next.
    fn tick(_model: &mut Model) -> Option<Screen> {
        None
    }

    /// The LEDs that it lights, besides those of the last yes or no.
    fn leds(_model: &Model) -> Leds {
        Leds::default()
    }

    /// Whether it is busy with work that will end by itself.
    fn is_working(_model: &Model) -> bool {
        false
    }

    /// The Sudoku that it is about.
    fn grid(_model: &Model) -> Option<&Grid> {
        None
    }
}

/// Makes [`Screen`] from a list of variants and their [`Behaviour`]s, and passes each call on.
/// Programs may depend on a variant's number, so new ones go last.
macro_rules! screens {
    ($($(#[$doc:meta])+ $name:ident => $screen:ty,)+) => {
        /// What the console is showing.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Screen {
            $($(#[$doc])+ $name,)+
        }

        impl Screen {
            fn is_play(self) -> bool {
                match self { $(Self::$name => <$screen>::IS_PLAY,)+ }
            }

            pub(crate) fn shows_search(self) -> bool {
                match self { $(Self::$name => <$screen>::SHOWS_SEARCH,)+ }
            }

            fn arrive(self, model: &mut Model) -> Option<Self> {
                match self { $(Self::$name => <$screen>::arrive(model),)+ }
            }
        }

        impl Model {
            #[inline(never)]
            pub(crate) fn press(&mut self, key: $crate::input::Key) -> Screen {
                match self.screen { $(Screen::$name => <$screen>::press(self, key),)+ }
            }

            #[inline(never)]
            pub(crate) fn paint(&self, canvas: &mut $crate::gfx::Canvas) {
                match self.screen { $(Screen::$name => <$screen>::paint(self, canvas),)+ }
            }

            #[inline(never)]
            pub(crate) fn tick(&mut self) -> Option<Screen> {
                match self.screen { $(Screen::$name => <$screen>::tick(self),)+ }
            }

            pub(crate) fn leds(&self) -> $crate::Leds {
                match self.screen { $(Screen::$name => <$screen>::leds(self),)+ }
            }

            pub(crate) fn is_working(&self) -> bool {
                match self.screen { $(Screen::$name => <$screen>::is_working(self),)+ }
            }

            pub(crate) fn grid(&self) -> Option<&$crate::sudoku::Grid> {
                match self.screen { $(Screen::$name => <$screen>::grid(self),)+ }
            }
        }
    };
}
pub(super) use screens;
