//! Jumps about in a search on a console that has only keys.

use anyhow::{Context, Result, bail};
use backtrail_core::search::Event;
use backtrail_core::sudoku::Grid;
use backtrail_core::{Buttons, MenuItem, Search};

use crate::image::Image;
use crate::keys::{TAP_TICKS, keys_to_choose};
use crate::machine::{Machine, Outputs, Playing};
use crate::native::Native;
use crate::timeline::step_of;

/// More steps than a search at full speed takes during one tap.
const RUN_STEPS: u64 = 1200;
/// Up to so many steps back are quicker than opening the search again and homing in.
const FEW_STEPS: u64 = 300;
/// A step back takes a whole tap, in which time a run from the start gets about this far.
const STEPS_PER_TAP: u64 = 300;
/// Ten minutes, twice what an idle console takes.
const MOST_TICKS_TO_SLEEP: u32 = 60_000;

/// The firmware, with native cores beside it that tell which keys reach a step.
pub struct SeekByKeys<'a> {
    chip: &'a mut dyn Machine,
    /// Gets every key that the chip gets, and so shows what the chip does not tell.
    shadow: Native,
    /// Jumps without keys, as the console did on which the script was made.
    model: Native,
}

impl<'a> SeekByKeys<'a> {
    /// `chip` must have just been switched on with `image`.
    pub fn new(chip: &'a mut dyn Machine, image: Image) -> Self {
        Self {
            chip,
            shadow: Native::new(image, Buttons::NONE),
            model: Native::new(image, Buttons::NONE),
        }
    }

    fn hold(&mut self, buttons: Buttons, ticks: u32) -> Result<()> {
        (0..ticks).try_for_each(|_| self.shadow.tick(buttons).and(self.chip.tick(buttons)))
    }

    fn tap(&mut self, key: Buttons) -> Result<()> {
        self.hold(key, TAP_TICKS)?;
        self.hold(Buttons::NONE, TAP_TICKS)
    }

    /// Leaves the search, and opens it again at its start.
    fn reopen(&mut self, search: &Search) -> Result<()> {
        self.tap(Buttons::BACK)?;
        if search.queens().is_some() {
            return self.tap(Buttons::SELECT);
        }
        self.tap(Buttons::BACK)?;
        let keys = keys_to_choose(&self.shadow.console, MenuItem::Watch)?;
        keys.into_iter().try_for_each(|key| self.tap(key))
    }

    fn shown(&self) -> Result<Playing> {
        let playing = self.shadow.playing();
        playing.context("the firmware left the search when the keys were let go for seek")
    }
}

/// The key that gets furthest towards `goal`, or `None` once the search is paused there.
fn key_towards(goal: u64, playing: Playing) -> Option<Buttons> {
    let mut search = playing.search;
    let Some(distance) = goal.checked_sub(step_of(&search)) else {
        return Some(Buttons::LEFT);
    };
    if distance > RUN_STEPS {
        return Some(Buttons::TWO);
    }
    // An arrow also pauses.
    if playing.is_running {
        return Some(Buttons::RIGHT);
    }
    // Running past a solution would light the green LED.
    let next_stop = (0..distance)
        .map_while(|_| search.forward().then(|| search.event()))
        .find(|event| matches!(event, Event::Backtrack | Event::Solution));
    (distance > 0).then_some(match next_stop {
        Some(Event::Backtrack) => Buttons::ONE,
        Some(_) => Buttons::TWO,
        None => Buttons::RIGHT,
    })
}

impl Machine for SeekByKeys<'_> {
    fn tick(&mut self, buttons: Buttons) -> Result<()> {
        self.model.tick(buttons)?;
        self.hold(buttons, 1)?;
        // The keys of a jump put off the chip's sleep, and the script's next key is only to wake it.
        for _ in 0..MOST_TICKS_TO_SLEEP {
            if !self.model.console.is_asleep() || self.shadow.console.is_asleep() {
                return Ok(());
            }
            self.hold(buttons, 1)?;
        }
        bail!("the firmware is out of step with the script, since a key was held through a seek")
    }

    fn restore(&mut self, copy: &Search) -> Result<()> {
        self.model.restore(copy)?;
        self.hold(Buttons::NONE, TAP_TICKS)?;
        if self.shadow.console.is_asleep() {
            self.tap(Buttons::RIGHT)?;
        }
        let goal = step_of(copy);
        if step_of(&self.shown()?.search) > goal + FEW_STEPS + goal / STEPS_PER_TAP {
            self.reopen(copy)?;
        }
        while let Some(key) = key_towards(goal, self.shown()?) {
            self.tap(key)?;
        }
        Ok(())
    }

    fn playing(&self) -> Option<Playing> {
        self.model.playing()
    }

    fn power_cycle(&mut self, held: Buttons) -> Result<()> {
        self.model.power_cycle(held)?;
        self.shadow.power_cycle(held)?;
        self.chip.power_cycle(held)
    }

    fn view(&mut self) -> Result<Outputs> {
        self.chip.view()
    }

    fn is_settled(&mut self) -> Result<bool> {
        self.chip.is_settled()
    }

    fn is_in_sudoku(&self) -> bool {
        self.chip.is_in_sudoku()
    }

    fn image(&mut self) -> Result<Image> {
        self.chip.image()
    }

    fn sudoku(&self) -> Result<Grid> {
        self.chip.sudoku()
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;
    use crate::image::BLANK;
    use crate::script::Script;

    const SETUP: &str = "press up\npress up\npress select\n";
    const WATCH: &str = "press select\nsettle\npress back\npress up\npress up\npress select\n";

    /// Gives a native core only keys, as if it were the chip.
    fn assert_keys_do_as_jumps(script: &str) {
        let script = Script::parse("test", script).unwrap();
        let (mut by_jumps, mut by_keys) = (Vec::new(), Vec::new());
        let console = || Native::new(BLANK, Buttons::NONE);
        script.play(&mut console(), &mut by_jumps).unwrap();
        let mut chip = console();
        let mut seeker = SeekByKeys::new(&mut chip, BLANK);
        script.play(&mut seeker, &mut by_keys).unwrap();
        assert!(!by_jumps.is_empty());
        assert_eq!(String::from_utf8(by_keys), String::from_utf8(by_jumps));
    }

    #[test]
    fn keys_reach_any_step_from_any_other_paused_or_running() {
        let steps = [0, 1, 31, 30, 982, 1400, 3, 99_999, 17_000, 16_990, 0, 0, 5];
        let by_timer = "press down\npress down\npress left\n";
        let turbo = format!("press down\n{}", "press left\n".repeat(3));
        for opening in [
            format!("{SETUP}press select\n"),
            format!("{SETUP}{by_timer}press select\n"),
            format!("{SETUP}{by_timer}{turbo}press select\n"),
            WATCH.into(),
        ] {
            for between in ["", "press select\n"] {
                // The wait outlasts the light that a running search gives a solution.
                let seeks = steps.map(|step| format!("{between}seek {step}\nwait 990\nshot s\n"));
                assert_keys_do_as_jumps(&(opening.clone() + &seeks.concat()));
            }
        }
    }

    #[test]
    fn a_jump_does_not_put_off_sleep() {
        assert_keys_do_as_jumps(&format!(
            "{SETUP}press select\nwait 200000\nseek 900\nwait 101000\nshot asleep
             seek 4\nshot still\npress back\nshot woken"
        ));
    }

    #[test]
    fn a_key_that_leaves_the_search_is_an_error() {
        let script = format!("{SETUP}press select\nkeep back 60\nseek 9");
        let mut chip = Native::new(BLANK, Buttons::NONE);
        let script = Script::parse("test", &script).unwrap();
        let played = script.play(&mut SeekByKeys::new(&mut chip, BLANK), &mut io::sink());
        assert!(format!("{:#}", played.unwrap_err()).contains("left the search"));
    }
}
