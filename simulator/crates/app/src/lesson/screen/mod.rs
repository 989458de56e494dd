//! Lays the panels and the controls out, wide, upright and sideways.

mod checking;
mod controls;
pub mod data;
mod finding;
mod layout;
mod marking;
mod more;
mod program;
mod render;
mod rules;
mod set_up;
mod tree_tools;
