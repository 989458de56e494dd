//! What the views are built from. A view paints itself and offers its controls in one pass, so
//! that what can be pressed is always what is drawn.

mod bar;
mod button;
mod control;
mod dialog;
pub mod figures;
mod sheet;
pub mod theme;

pub use bar::bar;
pub use button::{Button, row};
pub use control::{Control, Role, Target, Trigger};
pub use dialog::{dialog, toast};
pub use sheet::{Context, Form, Host, Ui};
