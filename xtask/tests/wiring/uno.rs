//! The Uno's table, its wiring picture, its Wokwi diagram and its firmware must describe one circuit.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::firmware::{KEYS, bare_code, between, key_bit, output_port};
use crate::read;

/// The Arduino pin of each part, in the words that are printed on them.
type Pins = BTreeMap<String, String>;

/// The chip fixes the first two, and the board the others.
const DISPLAY: [(&str, &str); 4] = [("SDA", "A4"), ("SCL", "A5"), ("VCC", "5V"), ("GND", "GND")];

fn arduino_pin(port: &str) -> String {
    let bit = port.as_bytes()[2] - b'0';
    match &port[..2] {
        "PD" => bit.to_string(),
        "PB" => (8 + bit).to_string(),
        "PC" => format!("A{bit}"),
        _ => panic!("an Uno has no {port}"),
    }
}

fn firmware() -> Pins {
    let board = bare_code("firmware-avr/src/board/uno.rs");
    let buttons = bare_code("core/src/input/buttons.rs");
    let body = between(&board, "fnbuttons()", "}");
    assert!(
        body.ends_with("Buttons::from_bits(!u16::from_le_bytes(levels))"),
        "buttons() may order the keys differently now"
    );
    // Each byte of `Buttons` is made of reads such as `pinc().read().bits() & KEYS_ON_C`.
    let key_port = |bit: usize| {
        let byte = between(body, "[", "]").split(',').nth(bit / 8).unwrap();
        let mut reads = byte.split('|').filter(|read| {
            let mask = read.split_once('&').unwrap().1;
            let mask = between(&board, &format!("const{mask}:u8=0b"), ";").replace('_', "");
            u8::from_str_radix(&mask, 2).unwrap() >> (bit % 8) & 1 != 0
        });
        let port = between(reads.next().unwrap(), ".pin", "(");
        assert_eq!(reads.next(), None, "two pins make bit {bit}");
        format!("P{}{}", port.to_uppercase(), bit % 8)
    };
    let keys = KEYS.map(|(name, constant)| {
        (
            name.replace('_', " "),
            key_port(key_bit(&buttons, constant)),
        )
    });
    let leds = [("RED LED", "RedLed"), ("GREEN LED", "GreenLed")];
    let leds = leds.map(|(name, pin_type)| (name.to_owned(), output_port(&board, pin_type)));
    let ports = keys.into_iter().chain(leds);
    (ports.map(|(name, port)| (name, arduino_pin(&port))))
        .chain(DISPLAY.map(|(name, pin)| (name.into(), pin.into())))
        .collect()
}

#[test]
fn the_table_has_the_firmwares_pins() {
    let page = read("docs/hardware.md");
    let rows = page
        .lines()
        .skip_while(|line| !line.starts_with("| Part | Arduino pin |"));
    let rows = rows.skip(2).take_while(|line| line.starts_with('|'));
    let table = Pins::from_iter(rows.map(|row| {
        let cells = Vec::from_iter(row.split('|').map(str::trim));
        (
            cells[1].trim_start_matches("Display ").into(),
            cells[2].into(),
        )
    }));
    assert_eq!(table, firmware());
}

/// Follows each wire of the picture, from the pin where it starts to the part where it ends.
#[test]
fn the_picture_has_the_firmwares_pins() {
    let svg = read("docs/images/uno-wiring.svg");
    let of_class = |class: &str| {
        let mark = format!(r#" class="{class}""#);
        svg.lines().filter(move |line| line.contains(&mark))
    };
    let label_at = |class, point: &str| {
        let place = format!("translate({point})");
        let element = of_class(class).find(|line| line.contains(&place));
        let text = between(element.expect(point), "<text", "</text>");
        text.split_once('>').unwrap().1.to_owned()
    };
    let picture = Pins::from_iter(of_class("wire").map(|wire| {
        let points = Vec::from_iter(between(wire, r#"points=""#, "\"").split(' '));
        (
            label_at("part", points[points.len() - 1]),
            label_at("pin", points[0]),
        )
    }));
    assert_eq!(picture, firmware());
}

#[test]
fn the_wokwi_diagram_has_the_firmwares_pins_and_every_part_reaches_ground() {
    let diagram: Value = serde_json::from_str(&read("docs/wokwi/diagram.json")).unwrap();
    let wires = diagram["connections"].as_array().unwrap();
    // The far end of the one wire that starts at this pin of a part.
    let follow = |pin: String| {
        let mut wires = wires.iter().filter(|wire| wire[0] == pin);
        let end = wires.next().expect(&pin)[1].as_str().unwrap();
        assert_eq!(wires.next(), None, "{pin} has two wires");
        end
    };
    let on_board = |pin: String| {
        let end = follow(pin).strip_prefix("uno:").unwrap();
        // Its three ground pins are GND.1 to GND.3.
        end.split('.').next().unwrap().to_owned()
    };
    let mut pins = Pins::new();
    for part in diagram["parts"].as_array().unwrap() {
        let id = part["id"].as_str().unwrap();
        let label = || part["attrs"]["label"].as_str().unwrap().to_owned();
        match part["type"].as_str().unwrap() {
            "wokwi-pushbutton" => {
                pins.insert(label(), on_board(format!("{id}:1.l")));
                assert_eq!(on_board(format!("{id}:2.l")), "GND");
            }
            "wokwi-led" => {
                let resistor = follow(format!("{id}:A")).strip_suffix(":2").unwrap();
                pins.insert(label(), on_board(format!("{resistor}:1")));
                assert_eq!(on_board(format!("{id}:C")), "GND");
            }
            "board-ssd1306" => {
                pins.extend(
                    DISPLAY.map(|(name, _)| (name.into(), on_board(format!("{id}:{name}")))),
                );
            }
            _ => {}
        }
    }
    assert_eq!(pins, firmware());
}
