//! Port bits as `embedded-hal` pins.

/// Makes a type for each line such as `RedLed: PORTD.portd.pd7,`.
macro_rules! output_pins {
    ($($name:ident: $port:ident.$register:ident.$bit:ident,)*) => {$(
        pub struct $name(());

        impl embedded_hal::digital::ErrorType for $name {
            type Error = core::convert::Infallible;
        }

        impl embedded_hal::digital::OutputPin for $name {
            fn set_low(&mut self) -> Result<(), Self::Error> {
                shared!($port).$register().modify(|_, w| w.$bit().clear_bit());
                Ok(())
            }

            fn set_high(&mut self) -> Result<(), Self::Error> {
                shared!($port).$register().modify(|_, w| w.$bit().set_bit());
                Ok(())
            }
        }
    )*};
}
pub(super) use output_pins;
