//! The pin table, the schematic and the firmware must describe one circuit.

mod firmware;
mod manual;
mod schematic;
mod uno;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// The port of each signal, such as `PD7` for `RED`.
type Ports = BTreeMap<String, String>;

/// Where one signal goes.
#[derive(Debug, PartialEq)]
struct Route {
    port: String,
    /// The package pins on its way: the chip's, then any of the level shifter and the display.
    pins: Vec<u8>,
}

fn read(path: &str) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    fs::read_to_string(root.join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The ATmega324's DIP-40 pinout. `None` if `port` is no port's name.
fn dip_pin(port: &str) -> Option<u8> {
    let &[b'P', letter, digit @ b'0'..=b'7'] = port.as_bytes() else {
        return None;
    };
    let bit = digit - b'0';
    match letter {
        b'A' => Some(40 - bit),
        b'B' => Some(1 + bit),
        b'C' => Some(22 + bit),
        b'D' => Some(14 + bit),
        _ => None,
    }
}

#[test]
fn the_table_has_the_firmwares_ports() {
    let routes = manual::routes().into_iter();
    let documented: Ports = routes.map(|(name, route)| (name, route.port)).collect();
    assert_eq!(documented, firmware::ports());
}

#[test]
fn the_schematic_has_the_tables_routes() {
    assert_eq!(schematic::routes(), manual::routes());
}

#[test]
fn each_port_has_its_own_dip_number() {
    let routes = manual::routes();
    assert!(!routes.is_empty());
    for (name, route) in routes {
        assert_eq!(route.pins.first().copied(), dip_pin(&route.port), "{name}");
    }
}
