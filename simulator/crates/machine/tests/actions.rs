//! An action leaves the same console, whether the core takes it at once or is given its keys.

use std::collections::HashSet;
use std::mem::discriminant;

use anyhow::Result;
use backtrail_core::sudoku::{Cell, Digit, Grid, Level, Solver, generate};
use backtrail_core::{Action, Buttons, Console, GameCopy, MenuItem, Refusal, Screen, set_seed};
use backtrail_machine::{BLANK, Frame, Image, Machine, Native, Outputs, open_queens};
use fastrand::Rng;

/// Hides the core's own `apply`, as a recorder does.
struct ByKeys(Native);

impl Machine for ByKeys {
    fn apply(&mut self, action: Action) -> Result<Result<(), Refusal>> {
        backtrail_machine::apply_by_keys(self, action)
    }

    fn tick(&mut self, buttons: Buttons) -> Result<()> {
        self.0.tick(buttons)
    }

    fn view(&mut self) -> Result<Outputs> {
        self.0.view()
    }

    fn is_settled(&mut self) -> Result<bool> {
        self.0.is_settled()
    }

    fn is_in_sudoku(&self) -> bool {
        self.0.is_in_sudoku()
    }

    fn image(&mut self) -> Result<Image> {
        self.0.image()
    }

    fn sudoku(&self) -> Result<Grid> {
        self.0.sudoku()
    }

    fn core(&self) -> Option<&Console> {
        self.0.core()
    }

    fn power_cycle(&mut self, held: Buttons) -> Result<()> {
        self.0.power_cycle(held)
    }
}

fn seeded(seed: u32) -> Native {
    let mut image = BLANK;
    set_seed(&mut image, Some(seed));
    Native::new(image, Buttons::NONE)
}

/// Keys take time and actions none, so the clock is left out.
fn untimed(console: &Console) -> Option<GameCopy> {
    let mut game = console.game()?;
    (game.seconds, game.best_times) = (0, game.best_times.map(|time| time.map(|_| 0)));
    Some(game)
}

/// The game and the LCD's words, but for the clock on its top line and in the message at the end.
fn state(machine: &mut dyn Machine) -> impl PartialEq + std::fmt::Debug + use<> {
    let console = machine.core().unwrap();
    let mut text = String::new();
    console.read_text(|at, letter| text.extend((at.y > 6).then_some(letter)));
    if console.screen() == Screen::Solved {
        text.retain(|letter| !letter.is_ascii_digit());
    }
    let place = (console.screen(), console.cursor(), console.menu_entry());
    (place, text, untimed(console), console.contrast())
}

/// The game that would be there after a power cut, once all is stored.
fn saved(machine: &mut dyn Machine) -> Option<GameCopy> {
    untimed(&Console::new(&mut machine.image().unwrap(), Buttons::NONE))
}

fn random_action(random: &mut Rng, console: &Console) -> Action {
    let level = [Level::Easy, Level::Medium, Level::Hard, Level::Expert][random.usize(..4)];
    let fitting = || {
        let candidates = Solver::new(&console.game()?.grid).candidates(console.cursor()?);
        candidates.iter().next()
    };
    match random.u8(..40) {
        0 => Action::NewGame { level, luck: 0 },
        1 => Action::OwnGame(generate(level, 7).unwrap_or(Grid::EMPTY)),
        2 => Action::Restart,
        3 => Action::AdmitHelp,
        4 => Action::Pause,
        5..10 => Action::Resume,
        10..13 => Action::Undo,
        13..16 => Action::Redo,
        16..19 => Action::TakeNotes(random.bool()),
        19..27 => Action::Point(Cell::new(random.u8(..81)).unwrap()),
        27..34 => Action::Enter(fitting()),
        _ => Action::Enter(Digit::new(random.u8(..10))),
    }
}

/// Strays among the handheld's screens.
fn wander(machine: &mut dyn Machine, mut random: Rng) {
    if random.u8(..10) == 0 {
        machine.power_cycle(Buttons::SELECT).unwrap();
        return machine.tick(Buttons::NONE).unwrap();
    }
    let (back, select, up) = (Buttons::BACK, Buttons::SELECT, Buttons::UP);
    let mut keys = Vec::new();
    // Chance alone seldom finds the screens behind the main menu's last entries.
    if random.bool() {
        machine.power_cycle(Buttons::NONE).unwrap();
        keys.extend(vec![up; random.choice([1, 1, 1, 2]).unwrap()]);
        keys.push(select);
    }
    let choices = [
        back,
        back,
        back | up,
        select,
        select,
        select,
        up,
        up,
        Buttons::DOWN,
    ];
    keys.extend((0..random.u8(1..12)).filter_map(|_| random.choice(choices)));
    for key in keys {
        for buttons in [key, Buttons::NONE] {
            (0..3).for_each(|_| machine.tick(buttons).unwrap());
        }
        assert!(machine.settle(u32::MAX).unwrap());
    }
}

#[test]
fn keys_and_actions_end_in_the_same_game_from_any_screen() {
    let (mut screens, mut refusals) = (HashSet::new(), HashSet::new());
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed.into());
        let (mut direct, mut keys) = (seeded(seed), ByKeys(seeded(seed)));
        for step in 0..200 {
            if random.u8(..8) == 0 {
                let stray = random.fork();
                wander(&mut direct, stray.clone());
                wander(&mut keys, stray);
            }
            let action = random_action(&mut random, direct.core().unwrap());
            let (screen, before) = (direct.core().unwrap().screen(), state(&mut direct));
            let case = format!("seed {seed}, step {step}: {action:?} on {screen:?}");
            let answer = direct.apply(action.clone()).unwrap();
            assert_eq!(answer, keys.apply(action).unwrap(), "{case}");
            assert_eq!(state(&mut direct), state(&mut keys), "{case}");
            if let Err(refusal) = answer {
                assert_eq!(state(&mut direct), before, "{case}");
                refusals.insert(discriminant(&refusal));
                continue;
            }
            screens.insert(screen);
            assert!(direct.is_settled().unwrap() && keys.settle(u32::MAX).unwrap());
            assert_eq!(saved(&mut direct), saved(&mut keys), "{case}");
        }
    }
    assert_eq!(refusals.len(), 8, "every kind of refusal");
    // Making is never left waiting here, and Solved has a test of its own.
    assert_eq!(screens.len(), 16, "{screens:?}");
}

#[test]
fn a_game_solved_either_way_sets_a_best_time_unless_help_was_admitted() {
    for is_helped in [false, true] {
        let (mut direct, mut keys) = (seeded(7), ByKeys(seeded(7)));
        for machine in [&mut direct as &mut dyn Machine, &mut keys] {
            let (level, luck) = (Level::Easy, 0);
            machine
                .apply(Action::NewGame { level, luck })
                .unwrap()
                .unwrap();
            (0..100).for_each(|_| machine.tick(Buttons::NONE).unwrap());
            if is_helped {
                machine.apply(Action::AdmitHelp).unwrap().unwrap();
            }
            while let Some(grid) = machine.sudoku().ok().filter(|grid| grid.filled() < 81) {
                let solver = Solver::new(&grid);
                let is_single = |&cell: &Cell| solver.candidates(cell).iter().count() == 1;
                let cell = Cell::all()
                    .filter(|&cell| grid[cell].is_none())
                    .find(is_single)
                    .unwrap();
                for action in [
                    Action::Point(cell),
                    Action::Enter(solver.candidates(cell).iter().next()),
                ] {
                    machine.apply(action).unwrap().unwrap();
                }
            }
            assert_eq!(machine.core().unwrap().screen(), Screen::Solved);
            assert_eq!(machine.apply(Action::Undo).unwrap(), Err(Refusal::NoGame));
            machine
                .apply(Action::NewGame { level, luck })
                .unwrap()
                .unwrap();
            machine.settle(u32::MAX).unwrap();
            assert_eq!(saved(machine).unwrap().best_times[0].is_none(), is_helped);
        }
        assert_eq!(state(&mut direct), state(&mut keys));
    }
}

#[test]
fn actions_take_no_time_and_luck_picks_the_puzzle() {
    let puzzles = [1, 2].map(|luck| {
        let (mut machine, level) = (Native::new(BLANK, Buttons::NONE), Level::Easy);
        machine
            .apply(Action::NewGame { level, luck })
            .unwrap()
            .unwrap();
        for cell in Cell::all().chain(Cell::all()) {
            for action in [Action::Point(cell), Action::Pause, Action::Resume] {
                machine.apply(action).unwrap().unwrap();
            }
        }
        (0..99).for_each(|_| machine.tick(Buttons::NONE).unwrap());
        assert_eq!(machine.core().unwrap().game().unwrap().seconds, 0);
        machine.sudoku().unwrap()
    });
    assert_ne!(puzzles[0], puzzles[1]);
}

#[test]
fn an_action_wakes_a_console_that_sleeps() {
    for machine in [&mut seeded(7) as &mut dyn Machine, &mut ByKeys(seeded(7))] {
        let (level, luck) = (Level::Easy, 0);
        machine
            .apply(Action::NewGame { level, luck })
            .unwrap()
            .unwrap();
        while !machine.core().unwrap().is_asleep() {
            machine.tick(Buttons::NONE).unwrap();
        }
        machine.apply(Action::TakeNotes(true)).unwrap().unwrap();
        assert!(machine.core().unwrap().game().unwrap().takes_notes);
        assert!(machine.view().unwrap().frame != Frame::blank());
    }
}

#[test]
fn queens_is_found_with_and_without_a_game_to_continue() {
    let (mut playing, level) = (seeded(7), Level::Easy);
    playing
        .apply(Action::NewGame { level, luck: 0 })
        .unwrap()
        .unwrap();
    for (image, first) in [(BLANK, None), (playing.image().unwrap(), Some(0))] {
        let mut machine = Native::new(image, Buttons::NONE);
        assert_eq!(
            machine.core().unwrap().menu_position(MenuItem::Continue),
            first
        );
        open_queens(&mut machine, image).unwrap();
        assert_eq!(machine.core().unwrap().screen(), Screen::Queens);
    }
}
