//! A module per subcommand. Each holds its flags, the tools it needs and its steps.

mod bench;
mod firmware;
mod flash;
mod gallery;
mod lint;
mod pairs;
mod setup;
mod sim;
mod test;
mod web;

pub use bench::Bench;
pub use firmware::Firmware;
pub use flash::Flash;
pub use gallery::Gallery;
pub use lint::Lint;
pub use pairs::Pairs;
pub use setup::Setup;
pub use sim::Sim;
pub use test::Test;
pub use web::Web;
