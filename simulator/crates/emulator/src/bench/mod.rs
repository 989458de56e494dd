//! The time budgets, in emulated cycles. These tests fail on them, and `cargo xtask bench` shows
//! their figures.

mod atmega324;
mod harness;
mod measures;
mod uno;
