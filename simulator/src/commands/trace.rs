//! `--trace`

use std::io::{self, Write};

use backtrail_problems::{Plan, Run, TRACE_HEADER, trace_line};

/// Writes a line for each step, until the search ends or the pipe is closed.
pub fn write(out: &mut impl Write, plan: &Plan) -> io::Result<()> {
    writeln!(out, "{TRACE_HEADER}")?;
    let mut run = Run::new(plan);
    while run.forward() {
        writeln!(out, "{}", trace_line(&run))?;
    }
    Ok(())
}
