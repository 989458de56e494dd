//! Lays the panels and the controls out, wide, upright and sideways.

mod checking;
mod controls;
pub mod data;
mod layout;
mod more;
mod render;
mod set_up;
