//! Reads the firmware's pins from its source, which only the AVR compiler can build.

use crate::{Ports, read};

const PINS: &str = "firmware-avr/src/board/atmega324.rs";

/// Each signal's name in the manual, and how its type's name ends in `output_pins!`.
const OUTPUTS: [(&str, &str); 5] = [
    ("A0", "DataCommand"),
    ("CS", "ChipSelect"),
    ("GREEN", "GreenLed"),
    ("LCD_RST", "Reset"),
    ("RED", "RedLed"),
];

/// Each key's name in the manual, and its constant in `Buttons`.
pub const KEYS: [(&str, &str); 10] = [
    ("KEY_1", "ONE"),
    ("KEY_2", "TWO"),
    ("KEY_4", "FOUR"),
    ("KEY_8", "EIGHT"),
    ("UP", "UP"),
    ("DOWN", "DOWN"),
    ("LEFT", "LEFT"),
    ("RIGHT", "RIGHT"),
    ("SELECT", "SELECT"),
    ("BACK", "BACK"),
];

/// The chip fixes these; the firmware has no choice.
const SPI: [(&str, &str); 4] = [
    ("SS", "PB4"),
    ("MOSI", "PB5"),
    ("MISO", "PB6"),
    ("SCK", "PB7"),
];

pub fn ports() -> Ports {
    let pins = bare_code(PINS);
    let buttons = bare_code("core/src/input/buttons.rs");
    let outputs = OUTPUTS.map(|(name, pin_type)| (name, output_port(&pins, pin_type)));
    let keys = KEYS.map(|(name, constant)| (name, key_port(&pins, &buttons, constant)));
    let spi = SPI.map(|(name, port)| (name, port.to_owned()));
    let all = outputs.into_iter().chain(keys).chain(spi);
    all.map(|(name, port)| (name.to_owned(), port)).collect()
}

/// From a line such as `RedLed: PORTD.portd.pd7,`.
pub fn output_port(pins: &str, pin_type: &str) -> String {
    let path = between(pins, &format!("{pin_type}:PORT"), ",");
    path.rsplit('.').next().unwrap().to_uppercase()
}

/// `buttons()` reads one input register for each byte of `Buttons`, the low byte first.
fn key_port(pins: &str, buttons: &str, constant: &str) -> String {
    let bit = key_bit(buttons, constant);
    let body = between(pins, "fnbuttons()", "}");
    assert!(
        body.ends_with("Buttons::from_bits(!u16::from_le_bytes(levels))"),
        "buttons() in {PINS} may order the keys differently now"
    );
    let register = body.split(".pin").skip(1).nth(bit / 8).expect(constant);
    format!("P{}{}", register[..1].to_uppercase(), bit % 8)
}

/// A key's bit in `Buttons`.
pub fn key_bit(buttons: &str, constant: &str) -> usize {
    let bit = between(buttons, &format!("const{constant}:Self=Self(1<<"), ")");
    bit.parse().unwrap()
}

/// A source file without comments or white space, so that its layout does not matter.
pub fn bare_code(path: &str) -> String {
    let source = read(path);
    let code = source.lines().filter_map(|line| line.split("//").next());
    code.flat_map(str::split_whitespace).collect()
}

pub fn between<'a>(code: &'a str, start: &str, end: &str) -> &'a str {
    let found = code
        .split_once(start)
        .and_then(|(_, rest)| rest.split_once(end));
    found
        .unwrap_or_else(|| panic!("no `{start}` in the source"))
        .0
}
