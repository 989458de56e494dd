//! `cargo xtask flash`. No test can reach hardware: the real avrdude is only ever given a port
//! that the test made, no test lets xtask look for a board, and whatever would use USB is a fake.

mod arduino;
mod bench;
mod mock_chip;
mod mock_optiboot;
mod mock_programmer;
mod pty;
mod slow_with_avrdude;
mod stk500;
mod with_fakes;
