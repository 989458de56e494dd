//! `--trace`

use std::io::{self, Write};

use backtrail_problems::{Plan, Run, TRACE_HEADER, trace_line};

use super::forecast::{Forecast, Progress};

/// Writes a line for each step, until the search ends or the pipe is closed.
pub fn write(out: &mut impl Write, plan: &Plan) -> io::Result<()> {
    writeln!(out, "{TRACE_HEADER}")?;
    let mut run = Run::new(plan);
    let mut forecast = Forecast::start();
    while run.forward() {
        writeln!(out, "{}", trace_line(&run))?;
        forecast.tell_once(|| Progress::at(plan, &run.path(), run.counts().solutions));
    }
    Ok(())
}
