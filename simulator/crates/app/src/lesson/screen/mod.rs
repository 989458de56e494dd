//! Lays the panels and the controls out, wide, upright and sideways.

mod checking;
mod controls;
pub mod data;
mod finding;
mod layout;
mod more;
mod pages;
mod render;
mod rules;
mod set_up;
mod tree_tools;
