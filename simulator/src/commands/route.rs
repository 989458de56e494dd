//! Opening the window on a view, as the gallery's commands do.

use std::time::Duration;

use anyhow::Result;
use backtrail_app::{App, Input, LESSON_SIZE, Surface};
use clap::Args;

use crate::arguments::WrongCall;

/// Long enough for a tap on one of the handheld's buttons to act.
const PAUSE: Duration = Duration::from_millis(160);

#[derive(Args, Default)]
pub struct Route {
    /// Open what the page shows for this address, such as 'queens?n=6&step=31'
    #[arg(long, value_name = "ADDRESS", hide = true)]
    #[arg(conflicts_with_all = ["terminal", "record", "script", "save", "firmware"])]
    open: Option<String>,

    /// Then tap the control of this name. Repeat it for several
    #[arg(long, value_name = "NAME", hide = true, requires = "open")]
    tap: Vec<String>,
}

impl Route {
    pub fn is_given(&self) -> bool {
        self.open.is_some()
    }

    pub fn follow(&self, app: &mut App) -> Result<()> {
        let Some(address) = &self.open else {
            return Ok(());
        };
        app.handle(Input::Resize(Surface {
            size: LESSON_SIZE,
            density: 1.0,
        }))?;
        app.handle(Input::Address(address.clone()))?;
        app.advance(PAUSE)?;
        for name in &self.tap {
            let names = Vec::from_iter(app.controls().map(|control| control.name.as_str()));
            let exact = names.iter().position(|own| own == name);
            let index = exact
                .or_else(|| names.iter().position(|own| own.starts_with(name)))
                .ok_or_else(|| WrongCall(format!("--tap: no {name:?} among {names:?}")))?;
            // Each tap is a gesture of its own.
            app.handle(Input::FocusLost)?;
            app.handle(Input::Activate(index))?;
            app.advance(PAUSE)?;
        }
        Ok(())
    }
}
