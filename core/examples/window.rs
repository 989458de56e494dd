//! The console in embedded-graphics-simulator's stock window. It needs SDL2.
//!
//! `cargo run -p backtrail-core --example window --features sdl-example`

use backtrail_core::{Buttons, Console, SCREEN_SIZE, STORAGE_BYTES, TICK_MS};
use embedded_graphics_simulator::sdl2::Keycode;
use embedded_graphics_simulator::{
    BinaryColorTheme, OutputSettingsBuilder, SimulatorDisplay, SimulatorEvent, Window,
};

fn button(key: Keycode) -> Buttons {
    match key {
        Keycode::Up => Buttons::UP,
        Keycode::Down => Buttons::DOWN,
        Keycode::Left => Buttons::LEFT,
        Keycode::Right => Buttons::RIGHT,
        Keycode::Return => Buttons::SELECT,
        Keycode::Backspace => Buttons::BACK, // This window closes on Escape.
        Keycode::A => Buttons::ONE,
        Keycode::S => Buttons::TWO,
        Keycode::D => Buttons::FOUR,
        Keycode::F => Buttons::EIGHT,
        _ => Buttons::NONE,
    }
}

fn main() {
    let look = OutputSettingsBuilder::new().theme(BinaryColorTheme::OledBlue);
    let mut window = Window::new("Backtrail", &look.build());
    window.set_max_fps(1000 / u32::from(TICK_MS));
    let mut display = SimulatorDisplay::new(SCREEN_SIZE);
    let mut eeprom = [0xFF; STORAGE_BYTES];
    let mut held = Buttons::NONE;
    let mut console = Console::new(&mut eeprom, held);
    loop {
        console.tick(held, &mut eeprom);
        let Ok(()) = console.draw(&mut display);
        window.update(&display);
        for event in window.events() {
            match event {
                SimulatorEvent::KeyDown { keycode, .. } => held |= button(keycode),
                SimulatorEvent::KeyUp { keycode, .. } => held = held & !button(keycode),
                SimulatorEvent::Quit => return,
                _ => {}
            }
        }
    }
}
