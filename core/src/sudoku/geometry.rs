//! Cells, and the rows, columns and boxes that they form.

use crate::flash::{Bytes, flash};
use crate::order::assert_order;

/// One of the 81 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    pub(crate) const FIRST: Self = Self(0);

    /// The cell at `index` in reading order. Returns `None` from 81 on.
    pub fn new(index: u8) -> Option<Self> {
        (index < 81).then_some(Self(index))
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..81).map(Self)
    }

    /// Its place in reading order, 0 to 80.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its row, 0 to 8.
    pub fn row(self) -> u8 {
        self.0 / 9
    }

    /// Its column, 0 to 8.
    pub fn column(self) -> u8 {
        self.0 - self.row() * 9
    }

    /// The next cell in reading order, wrapping round.
    pub(crate) fn next(self) -> Self {
        Self::new(self.0 + 1).unwrap_or(Self::FIRST)
    }

    /// The cell before it in reading order, wrapping round.
    pub(crate) fn previous(self) -> Self {
        Self::new(self.0.wrapping_sub(1)).unwrap_or(Self(80))
    }

    /// The cell across the centre of the grid.
    pub(crate) fn opposite(self) -> Self {
        Self(80 - self.0)
    }

    /// The cell so many rows down and columns right, wrapping round. Each is 0 to 8.
    pub(crate) fn moved(self, rows: u8, columns: u8) -> Self {
        let wrap = |line: u8| if line >= 9 { line - 9 } else { line };
        Self(wrap(self.row() + rows) * 9 + wrap(self.column() + columns))
    }

    /// The row, column or box that holds it.
    #[inline(never)]
    pub fn unit(self, kind: UnitKind) -> Unit {
        let (row, column) = (self.row(), self.column());
        Unit(match kind {
            UnitKind::Box => row / 3 * 3 + column / 3,
            UnitKind::Row => 9 + row,
            UnitKind::Column => 18 + column,
        })
    }

    /// Its row, column and box.
    pub(crate) fn units(self) -> impl Iterator<Item = Unit> {
        let mut next = Some(UnitKind::Row);
        core::iter::from_fn(move || {
            let kind = next?;
            next = match kind {
                UnitKind::Row => Some(UnitKind::Column),
                UnitKind::Column => Some(UnitKind::Box),
                UnitKind::Box => None,
            };
            Some(self.unit(kind))
        })
    }
}

/// The three shapes of nine cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    /// Three by three cells.
    Box,
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
}

/// A box, row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit(u8);

// Units are numbered by kind, nine of each.
assert_order!(UnitKind::Box, UnitKind::Row, UnitKind::Column);

impl Unit {
    /// Boxes are 0 to 8, rows 9 to 17 and columns 18 to 26.
    pub(crate) const fn at(index: u8) -> Self {
        debug_assert!(index < 27);
        Self(index)
    }

    /// Whether it is a box, a row or a column.
    pub fn kind(self) -> UnitKind {
        match self.0 {
            0..9 => UnitKind::Box,
            9..18 => UnitKind::Row,
            _ => UnitKind::Column,
        }
    }

    /// Its number among those of its kind, 0 to 8. Boxes are numbered in reading order.
    pub fn number(self) -> u8 {
        self.0 - self.kind() as u8 * 9
    }

    /// Its cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        // One comparison both ends the loop and proves the index, which halves its overhead.
        #[cfg(target_arch = "avr")]
        {
            let mut table = self.table();
            core::iter::from_fn(move || Cell::new(table.at(0)).inspect(|_| table = table.skip(1)))
        }
        // A larger processor does better with a loop that it can unroll.
        #[cfg(not(target_arch = "avr"))]
        {
            static TABLE: [u8; 27 * 10] = cells_of_every_unit();
            let cells = &TABLE.as_chunks::<10>().0[usize::from(self.0)];
            cells[..9].iter().map(|&index| Cell(index))
        }
    }

    pub(crate) fn cell(self, place: u8) -> Cell {
        Cell(self.table().at(place))
    }

    pub(crate) fn area(self, places: u16) -> Area {
        Area { unit: self, places }
    }

    fn table(self) -> Bytes {
        flash!(cells_of_every_unit()).skip(usize::from(self.0) * 10)
    }
}

/// Nine cells for each unit, and then a byte that is no cell.
const fn cells_of_every_unit() -> [u8; 27 * 10] {
    let mut table = [u8::MAX; _];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        table[(row / 3 * 3 + column / 3) * 10 + row % 3 * 3 + column % 3] = cell as u8;
        table[(9 + row) * 10 + column] = cell as u8;
        table[(18 + column) * 10 + row] = cell as u8;
        cell += 1;
    }
    table
}

/// Some cells of one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) unit: Unit,
    /// Bit 0 is the unit's first cell.
    places: u16,
}

impl Area {
    const WHOLE: u16 = 0x1FF;

    /// The other cells of the unit.
    pub(crate) fn rest(self) -> Self {
        self.unit.area(self.places ^ Self::WHOLE)
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let mut places = self.places;
        self.unit.cells().filter(move |_| {
            let is_included = places as u8 & 1 != 0;
            places >>= 1;
            is_included
        })
    }

    /// The three cells where a line meets the first, second or third box on its way: as part
    /// of the line, and as part of the box.
    pub(crate) fn crossing(line: Unit, third: u8) -> (Self, Self) {
        let offset = line.0 % 3;
        let in_box = match line.kind() {
            UnitKind::Row => 0b111 << (3 * offset),
            _ => 0b001_001_001 << offset,
        };
        let crossed = line.cell(3 * third).unit(UnitKind::Box);
        (line.area(0b111 << (3 * third)), crossed.area(in_box))
    }
}
