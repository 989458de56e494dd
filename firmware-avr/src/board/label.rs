//! Names the board in the ELF, for the emulator. Absolute symbols take no flash.

use crate::config::{CLOCK_HZ, IS_ROTATED};

core::arch::global_asm!(
    concat!(".set \"backtrail_display_", env!("BACKTRAIL_DISPLAY"), "\", 1"),
    ".set backtrail_is_uno, {is_uno}",
    ".set backtrail_is_rotated, {is_rotated}",
    ".set backtrail_clock_hz, {clock_hz}",
    is_uno = const cfg!(feature = "uno") as u8,
    is_rotated = const IS_ROTATED as u8,
    clock_hz = const CLOCK_HZ,
);
