// node serve.mjs FIRMWARE.hex EEPROM
//
// Plays an Uno whose EEPROM starts with those bytes, in hexadecimal. Each line of input is a request:
//
//   tick KEYS, power-cycle KEYS      KEYS are the bits of the core's Buttons. No answer.
//   picture, leds, status, eeprom    The answer is a line of bytes, in decimal.

import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { argv, stdin, stdout } from "node:process";
import { createInterface } from "node:readline";

import { EEPROMMemoryBackend } from "avr8js";

import { Uno } from "./uno.mjs";

/**
 * The flash that an Intel HEX file describes.
 * @param {string} text
 */
function readHex(text) {
  const DATA = 0;
  const flash = new Uint8Array(32768).fill(0xff);
  for (const line of text.trim().split(/\s+/)) {
    const record = Buffer.from(line.slice(1), "hex");
    if (record[3] === DATA) flash.set(record.subarray(4, 4 + record[0]), record.readUInt16BE(1));
  }
  return new Uint16Array(flash.buffer);
}

const flash = readHex(readFileSync(argv[2], "ascii"));
const eeprom = new EEPROMMemoryBackend(1024);
eeprom.memory.set(Buffer.from(argv[3], "hex"));
let uno = new Uno(flash, eeprom, 0);

/** @type {Record<string, () => Uint8Array | number[]>} */
const ANSWERS = {
  picture: () => uno.oled.picture(),
  leds: () => uno.leds(),
  status: () => [uno.status()],
  eeprom: () => eeprom.memory,
};

for await (const line of createInterface({ input: stdin })) {
  const [request, keys] = line.split(" ");
  if (request === "tick") {
    uno.tick(Number(keys));
    continue;
  }
  uno.catchUp();
  if (request === "power-cycle") uno = new Uno(flash, eeprom, Number(keys));
  else stdout.write(`${ANSWERS[request]().join(" ")}\n`);
}
