use anyhow::{Context, Result, bail, ensure};
use backtrail_core::{Buttons, STORAGE_BYTES, TICK_MS};

use super::command::{Command, KEYS, PRESS_TICKS};

pub(super) enum Line {
    Empty,
    /// Part of the EEPROM's image at power-on.
    Eeprom {
        address: usize,
        bytes: Vec<u8>,
    },
    Command(Command),
}

pub(super) fn line(line: &str) -> Result<Line> {
    let code = line.split('#').next().unwrap_or_default();
    let words: Vec<&str> = code.split_whitespace().collect();
    let Some((&verb, arguments)) = words.split_first() else {
        return Ok(Line::Empty);
    };
    let verb = verb.to_lowercase();
    Ok(Line::Command(match (verb.as_str(), arguments) {
        ("press", [keys]) => Command::Hold {
            buttons: buttons(keys)?,
            ticks: PRESS_TICKS,
        },
        ("hold", [keys, time]) => Command::Hold {
            buttons: buttons(keys)?,
            ticks: ticks(time)?,
        },
        ("keep", [keys, time]) => Command::Keep {
            buttons: buttons(keys)?,
            ticks: ticks(time)?,
        },
        ("wait", [time]) => Command::Keep {
            buttons: Buttons::NONE,
            ticks: ticks(time)?,
        },
        ("eeprom", [address, bytes]) => return eeprom(address, bytes),
        ("shot", [name]) => Command::Shot {
            name: shot_name(name)?,
        },
        ("seek", [step]) => Command::Seek {
            step: step
                .parse()
                .ok()
                .with_context(|| format!("{step:?} is not the number of a step"))?,
        },
        ("settle", []) => Command::Settle,
        ("grid", []) => Command::Grid,
        ("power-cycle", []) => Command::PowerCycle {
            held: Buttons::NONE,
        },
        ("power-cycle", [keys]) => Command::PowerCycle {
            held: buttons(keys)?,
        },
        ("press", _) => bail!("press takes keys joined by + with no spaces, as in: press 1+4"),
        ("hold", _) => bail!("hold takes keys and milliseconds, as in: hold select 500"),
        ("keep", _) => bail!("keep takes keys and milliseconds, as in: keep 1+4 30"),
        ("eeprom", _) => bail!("eeprom takes an address and bytes, as in: eeprom 004 2a00"),
        ("wait", _) => bail!("wait takes milliseconds, as in: wait 500"),
        ("seek", _) => bail!("seek takes the number of a step, as in: seek 31"),
        ("shot", _) => bail!("shot takes one name, as in: shot menu"),
        ("power-cycle", _) => {
            bail!("power-cycle takes only the keys to hold, as in: power-cycle select")
        }
        ("settle" | "grid", _) => bail!("{verb} takes nothing after it"),
        _ => bail!(
            "unknown command {verb:?}; use press, hold, keep, wait, settle, shot, grid, seek, power-cycle or eeprom"
        ),
    }))
}

fn eeprom(address: &str, bytes: &str) -> Result<Line> {
    let address = usize::from_str_radix(address, 16)
        .ok()
        .with_context(|| format!("{address:?} is not a hexadecimal address"))?;
    let bytes = hex::decode(bytes)
        .ok()
        .context("each byte takes two hexadecimal digits")?;
    ensure!(
        address.saturating_add(bytes.len()) <= STORAGE_BYTES,
        "the EEPROM ends at address {:x}",
        STORAGE_BYTES - 1
    );
    Ok(Line::Eeprom { address, bytes })
}

fn buttons(keys: &str) -> Result<Buttons> {
    keys.split('+').try_fold(Buttons::NONE, |buttons, key| {
        let known = KEYS.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
        let (_, button) = known.with_context(|| {
            let names = KEYS.map(|(name, _)| name).join(" ");
            format!("unknown key {key:?}; the keys are {names}, joined by +, as in 1+4")
        })?;
        Ok(buttons | *button)
    })
}

/// Rounds up, so that a short press is not lost.
fn ticks(time: &str) -> Result<u32> {
    let milliseconds: u32 = time.parse().ok().with_context(|| {
        format!(
            "{time:?} is not a whole number of milliseconds from 0 to {}",
            u32::MAX
        )
    })?;
    Ok(milliseconds.div_ceil(TICK_MS.into()))
}

/// The name becomes a file's, and must not lead out of the folder.
fn shot_name(name: &str) -> Result<String> {
    ensure!(
        name.chars()
            .all(|c| c.is_alphanumeric() || "-_.".contains(c)),
        "a shot's name may have only letters, digits, dots, - and _, unlike {name:?}"
    );
    Ok(name.into())
}
