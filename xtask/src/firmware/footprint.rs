//! How much of the chip an image takes, and how much it may.

use std::fmt;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::board::Board;
use crate::process::CommandExt;

/// The reference board's image stays within this, so that the next feature finds room.
const FLASH_TARGET_BYTES: u32 = 27_900;

/// The memory that an image takes before it runs.
#[derive(Debug, PartialEq, Eq)]
pub struct Footprint {
    board: Board,
    flash_bytes: u32,
    static_ram_bytes: u32,
}

impl Footprint {
    pub fn measure(elf: &Path, board: Board) -> Result<Self> {
        let mut size = Command::new("avr-size");
        let table = size.arg("--format=berkeley").arg(elf).read()?;
        Self::parse(&table, board)
            .with_context(|| format!("cannot read avr-size's answer {table:?}"))
    }

    fn parse(table: &str, board: Board) -> Option<Self> {
        let mut columns = table.lines().nth(1)?.split_whitespace();
        let mut next = || columns.next()?.parse::<u32>().ok();
        let (text, data, bss) = (next()?, next()?, next()?);
        // Initialised data counts twice: the start-up code copies it from flash to RAM.
        Some(Self {
            board,
            flash_bytes: text + data,
            static_ram_bytes: data + bss,
        })
    }

    pub fn check_budgets(&self) -> Result<()> {
        let excesses: Vec<_> = self
            .accounts()
            .into_iter()
            .filter(|(_, used, budget)| used > budget)
            .map(|(memory, used, budget)| format!("{memory} by {}", used - budget))
            .collect();
        ensure!(
            excesses.is_empty(),
            "the firmware is over budget, in bytes: {}",
            excesses.join(", ")
        );
        Ok(())
    }

    /// Stricter than the budget, for the tests: an image that fails this can still be flashed.
    pub fn check_flash_target(&self) -> Result<()> {
        ensure!(
            self.flash_bytes <= FLASH_TARGET_BYTES,
            "the firmware fits the chip, but is over its target of {FLASH_TARGET_BYTES} bytes \
             of flash by {}",
            self.flash_bytes - FLASH_TARGET_BYTES
        );
        Ok(())
    }

    /// Each memory's name, bytes used and budget.
    fn accounts(&self) -> [(&'static str, u32, u32); 2] {
        // The rest of the flash is a bootloader's: 4 KB on the course board, and 2 KB on a Nano.
        // The rest of the RAM is the stack's, whose true depth the emulator tests measure.
        let (flash, static_ram) = match self.board {
            Board::Atmega324 => (28_672, 1_400),
            // The page that is being sent is static here, and not on the stack.
            Board::Uno | Board::Nano => (30_720, 1_536),
        };
        [
            ("flash", self.flash_bytes, flash),
            ("static RAM", self.static_ram_bytes, static_ram),
        ]
    }
}

impl fmt::Display for Footprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.accounts().map(|(memory, used, budget)| {
            let percent = 100.0 * f64::from(used) / f64::from(budget);
            format!("{memory:<10} {used:>5} of {budget:>5} bytes ({percent:.1}%)")
        });
        f.write_str(&lines.join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn footprint(flash_bytes: u32, static_ram_bytes: u32) -> Footprint {
        Footprint {
            board: Board::Atmega324,
            flash_bytes,
            static_ram_bytes,
        }
    }

    #[test]
    fn initialised_data_counts_in_both_memories() {
        let table = "   text\t   data\t    bss\t    dec\t    hex\tfilename\n\
                     \x20 12000\t     30\t    400\t  12430\t   308e\tmy games/backtrail.elf\n";
        assert_eq!(
            Footprint::parse(table, Board::Atmega324),
            Some(footprint(12_030, 430))
        );
    }

    #[test]
    fn a_garbled_table_is_not_taken_for_an_empty_image() {
        for table in ["", "text data bss\n", "text data bss\n1 2\n", "\n1 x 3\n"] {
            assert_eq!(Footprint::parse(table, Board::Uno), None, "{table:?}");
        }
    }

    #[test]
    fn an_image_over_the_target_fails_the_tests_but_may_be_flashed() {
        assert!(footprint(27_900, 0).check_flash_target().is_ok());
        let over = footprint(27_901, 0);
        let error = over.check_flash_target().unwrap_err().to_string();
        assert!(error.ends_with("by 1"), "{error}");
        assert!(over.check_budgets().is_ok());
    }

    #[test]
    fn budgets_hold_to_the_byte() {
        let excess = |flash, ram| {
            let error = footprint(flash, ram).check_budgets().err()?.to_string();
            Some(error.split_once(": ")?.1.to_owned())
        };
        assert_eq!(excess(28_672, 1_400), None);
        assert_eq!(excess(28_673, 1_400).unwrap(), "flash by 1");
        assert_eq!(excess(28_672, 1_401).unwrap(), "static RAM by 1");
        assert_eq!(
            excess(28_680, 1_500).unwrap(),
            "flash by 8, static RAM by 100"
        );
    }
}
