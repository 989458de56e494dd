//! Where an image's flash and RAM go.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use object::{Object, ObjectSection, ObjectSymbol};

const LARGEST_SHOWN: usize = 15;
const LIBRARIES: &str = "(libraries)";
/// The vectors, the start-up code and constants that have no name.
const UNNAMED: &str = "(unnamed)";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Bytes {
    flash: i64,
    ram: i64,
}

/// Bytes by name.
type Table = BTreeMap<String, Bytes>;

/// A function that was inlined counts as its caller.
#[derive(Default)]
pub struct Sizes {
    total: Bytes,
    modules: Table,
    functions: Table,
}

impl Bytes {
    fn in_section(name: &str, size: u64) -> Self {
        let size = size.cast_signed();
        let (flash, ram) = match name {
            ".text" => (size, 0),
            // The start-up code copies it from flash.
            ".data" => (size, size),
            ".bss" | ".noinit" => (0, size),
            _ => (0, 0),
        };
        Self { flash, ram }
    }

    fn add(&mut self, other: Self, sign: i64) {
        self.flash += sign * other.flash;
        self.ram += sign * other.ram;
    }
}

impl Sizes {
    pub fn read(elf: &Path) -> Result<Self> {
        let read = || Self::parse(&fs::read(elf)?);
        read().with_context(|| format!("cannot read {}", elf.display()))
    }

    fn parse(elf: &[u8]) -> Result<Self> {
        let elf = object::read::elf::ElfFile32::<object::LittleEndian>::parse(elf)?;
        let mut sizes = Self::default();
        for section in elf.sections() {
            let mut unnamed = Bytes::in_section(section.name()?, section.size());
            sizes.total.add(unnamed, 1);
            // By address, since functions that were merged keep all their names.
            let symbols = elf.symbols().filter(|symbol| {
                symbol.section_index() == Some(section.index()) && symbol.size() > 0
            });
            for symbol in BTreeMap::from_iter(symbols.map(|one| (one.address(), one))).values() {
                let bytes = Bytes::in_section(section.name()?, symbol.size());
                let name = symbol.name()?.trim_start_matches("switch.table.");
                let name = format!("{:#}", rustc_demangle::demangle(name));
                unnamed.add(bytes, -1);
                count(&mut sizes.modules, module_of(&name), bytes);
                if symbol.kind() == object::SymbolKind::Text {
                    count(&mut sizes.functions, shortened(&name), bytes);
                }
            }
            count(&mut sizes.modules, UNNAMED.into(), unnamed);
        }
        Ok(sizes)
    }

    /// Every module and the largest functions, each with its change since `before`.
    pub fn report(&self, before: &Self) -> String {
        let mut lines = vec![format!("{:>6}{:>14}{:9}Module", "Flash", "RAM", "")];
        lines.extend(rows(&self.modules, &before.modules).map(Row::line));
        lines.push(self.total_row(before).line());
        lines.push(format!("\n{:>6}{:9}Largest functions", "Flash", ""));
        let functions = rows(&self.functions, &before.functions).take(LARGEST_SHOWN);
        lines.extend(functions.map(|Row { name, now, before }| {
            format!("{}  {name}", with_change(now.flash, before.flash))
        }));
        lines.join("\n")
    }

    /// Only the modules that changed since `before`, and the total.
    pub fn changes(&self, before: &Self) -> String {
        let changed = rows(&self.modules, &before.modules).filter(|row| row.now != row.before);
        let heading = format!("{:>6}{:>14}", "Flash", "RAM");
        let lines = changed.chain([self.total_row(before)]).map(Row::line);
        Vec::from_iter([heading].into_iter().chain(lines)).join("\n")
    }

    fn total_row(&self, before: &Self) -> Row<'static> {
        Row {
            name: "total",
            now: self.total,
            before: before.total,
        }
    }
}

struct Row<'a> {
    name: &'a str,
    now: Bytes,
    before: Bytes,
}

impl Row<'_> {
    fn line(self) -> String {
        let flash = with_change(self.now.flash, self.before.flash);
        let ram = with_change(self.now.ram, self.before.ram);
        format!("{flash} {ram}  {}", self.name)
    }
}

/// What is in either table, the largest first.
fn rows<'a>(now: &'a Table, before: &'a Table) -> impl Iterator<Item = Row<'a>> {
    let gone = before.keys().filter(|name| !now.contains_key(*name));
    let mut rows = Vec::from_iter(now.keys().chain(gone).map(|name| {
        let [now, before] = [now, before].map(|table| table.get(name).copied().unwrap_or_default());
        Row { name, now, before }
    }));
    rows.sort_by_key(|row| -row.now.flash);
    rows.into_iter()
}

fn with_change(now: i64, before: i64) -> String {
    match now - before {
        0 => format!("{now:>6}{:7}", ""),
        change => format!("{now:>6} {change:<+6}"),
    }
}

fn count(table: &mut Table, name: String, bytes: Bytes) {
    table.entry(name).or_default().add(bytes, 1);
}

/// The top module of the first of our own paths in a name, which for a method is its type's.
fn module_of(name: &str) -> String {
    let Some((_, path)) = name.split_once("backtrail_") else {
        return LIBRARIES.into();
    };
    let end = path.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
    let parts = path[..end.unwrap_or(path.len())].split("::");
    Vec::from_iter(parts.take(2)).join("::")
}

fn shortened(name: &str) -> String {
    let without_arguments = name.split("::<").next().unwrap_or(name);
    without_arguments.replace("backtrail_", "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_symbol_counts_in_the_module_of_its_type() {
        for (name, module) in [
            (
                "backtrail_core::screens::play::draw::ARRAY",
                "core::screens",
            ),
            (
                "<backtrail_core::save::Save>::tick::<backtrail_firmware::board::Eeprom>",
                "core::save",
            ),
            (
                "<backtrail_firmware::board::Eeprom as backtrail_core::save::Storage>::read",
                "firmware::board",
            ),
            ("__udivmodqi4", LIBRARIES),
        ] {
            assert_eq!(module_of(name), module);
        }
    }

    #[test]
    fn what_grew_shrank_came_or_went_is_shown_with_its_change() {
        let sizes = |modules: &[(&str, i64, i64)]| {
            let mut sizes = Sizes::default();
            for &(name, flash, ram) in modules {
                sizes.total.add(Bytes { flash, ram }, 1);
                count(&mut sizes.modules, name.into(), Bytes { flash, ram });
            }
            sizes
        };
        let before = sizes(&[("same", 90, 0), ("grew", 10, 4), ("went", 5, 0)]);
        let changes = sizes(&[("same", 90, 0), ("grew", 30, 3), ("came", 8, 0)]).changes(&before);
        let words = Vec::from_iter(changes.split_whitespace()).join(" ");
        assert_eq!(
            words,
            "Flash RAM 30 +20 3 -1 grew 8 +8 0 came 0 -5 0 went 128 +23 3 -1 total"
        );
    }
}
