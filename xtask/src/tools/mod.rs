//! Finding and installing the programs and libraries that Cargo does not bring.

pub mod catalog;
mod consent;
mod installer;
mod node;
mod package_manager;
mod plan;
mod probe;
mod python;
mod scope;

pub use installer::Installer;
pub use node::NodePackages;
pub use python::PythonEnvironment;
pub use scope::Scope;
