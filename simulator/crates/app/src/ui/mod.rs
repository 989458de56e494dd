//! What the views are built from. A view paints itself and offers its controls in one pass, so
//! that what can be pressed is always what is drawn.

mod control;
mod sheet;

pub use control::{Control, Role, Target, Trigger};
pub use sheet::{Context, Ui};
