//! Whether a program has printed all the solutions, once each and in order, and if not, why not.

mod diagnosis;
mod drawing;
mod marker;
mod marks;
mod mistakes;
#[cfg(test)]
mod tests;

pub use drawing::drawn;
pub use marker::Marker;
pub use marks::Marks;
