//! The 128×64 display. Its three possible controllers differ in little but their start-up.
//!
//! Each link has a `Display` of its own, with the same methods.

mod commands;
mod module;
mod page;

cfg_select! {
    feature = "uno" => {
        mod changes;
        mod i2c;
        pub use i2c::Display;
    }
    feature = "atmega324" => {
        mod spi;
        pub use spi::Display;
    }
}
