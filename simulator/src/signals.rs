//! Turns the signals that would kill the program into a flag, so that it can tidy up and save.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::signal;

/// From now on, a request to end only sets `flag`.
pub fn catch(flag: &Arc<AtomicBool>) -> io::Result<()> {
    for signal in [
        signal::SIGINT,
        signal::SIGTERM,
        #[cfg(unix)]
        signal::SIGHUP,
        #[cfg(unix)]
        signal::SIGQUIT,
    ] {
        // A window that was started with `nohup` must outlive its terminal.
        if !is_ignored(signal) {
            signal_hook::flag::register(signal, Arc::clone(flag))?;
        }
    }
    Ok(())
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "`signal-hook` cannot ask this")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}
