//! The bytes of STK500v1, from Atmel's note AVR061.

pub const OK: u8 = 0x10;
pub const IN_SYNC: u8 = 0x14;
pub const NOT_IN_SYNC: u8 = 0x15;
pub const END_OF_COMMAND: u8 = 0x20;

pub const GET_SYNC: u8 = 0x30;
pub const SET_PARAMETER: u8 = 0x40;
pub const GET_PARAMETER: u8 = 0x41;
pub const SET_DEVICE: u8 = 0x42;
pub const SET_DEVICE_EXTENDED: u8 = 0x45;
pub const ENTER_PROGRAMMING: u8 = 0x50;
pub const LEAVE_PROGRAMMING: u8 = 0x51;
pub const LOAD_ADDRESS: u8 = 0x55;
pub const UNIVERSAL: u8 = 0x56;
pub const PROGRAM_PAGE: u8 = 0x64;
pub const READ_PAGE: u8 = 0x74;
pub const READ_SIGNATURE: u8 = 0x75;
