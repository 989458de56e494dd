// An Arduino Uno on avr8js, with the console's keys, LEDs and display.

import * as avr from "avr8js";

import { Oled } from "./oled.mjs";

const CLOCK_HZ = 16e6;
const RAM_BYTES = 2048;
const PATIENCE_CYCLES = 10 * CLOCK_HZ;
/** The Arduino's pins in the order of the core's Buttons, where A0 is 14, and then the LEDs'. */
const KEY_PINS = [14, 15, 16, 17, 4, 5, 6, 7, 8, 9];
const LED_PINS = [10, 11];

const [GPIOR0, SMCR, TIMSK1] = [0x3e, 0x53, 0x6f];
const POWER_DOWN = 0b0101;
const [SEI, SLEEP] = [0x9478, 0x9588];
/** How far a sleeping chip's clock moves at a time. */
const NAP_CYCLES = 1000;

export class Uno {
  #cpu;
  #ports;
  #isSleeping = false;

  /**
   * Powers it, and runs it until it waits for its first tick.
   * @param {Uint16Array} flash
   * @param {avr.EEPROMBackend} eeprom
   * @param {number} keys
   */
  constructor(flash, eeprom, keys) {
    const cpu = new avr.CPU(flash, RAM_BYTES);
    this.#cpu = cpu;
    this.#ports = [avr.portDConfig, avr.portBConfig, avr.portCConfig].map((port) => new avr.AVRIOPort(cpu, port));
    new avr.AVRTimer(cpu, avr.timer1Config);
    new avr.AVREEPROM(cpu, eeprom);
    new avr.AVRWatchdog(cpu, avr.watchdogConfig, new avr.AVRClock(cpu, CLOCK_HZ, avr.clockConfig));
    const twi = new avr.AVRTWI(cpu, avr.twiConfig, CLOCK_HZ);
    this.oled = new Oled(cpu, twi);
    twi.eventHandler = this.oled;
    this.#hold(keys);
    this.#runUntil(() => this.#isSleeping);
  }

  /**
   * Runs until the timer has sampled these keys, or the chip has powered down.
   * @param {number} keys
   */
  tick(keys) {
    const cpu = this.#cpu;
    this.#hold(keys);
    if (this.#isSleeping) this.#takeInterrupt();
    this.#runUntil(() => cpu.pc === avr.timer1Config.compAInterrupt || this.#isPoweredDown());
    this.#runUntil(() => cpu.interruptsEnabled);
  }

  /** Lets the firmware finish its ticks and their frame, with its timer held back. */
  catchUp() {
    const cpu = this.#cpu;
    const timer = cpu.data[TIMSK1];
    cpu.writeData(TIMSK1, 0);
    this.#runUntil(() => this.#isSleeping);
    cpu.writeData(TIMSK1, timer);
  }

  /** Red and green: 1 if lit. */
  leds() {
    return LED_PINS.map((pin) => {
      const { port, bit } = this.#locate(pin);
      return Number(port.pinState(bit) === avr.PinState.High);
    });
  }

  /** What the firmware tells of itself. */
  status() {
    return this.#cpu.data[GPIOR0];
  }

  /** @param {number} pin */
  #locate(pin) {
    const [port, first] = pin < 8 ? [0, 0] : pin < 14 ? [1, 8] : [2, 14];
    return { port: this.#ports[port], bit: pin - first };
  }

  /**
   * avr8js has no pull-ups, so a free key is driven high.
   * @param {number} keys
   */
  #hold(keys) {
    KEY_PINS.forEach((pin, key) => {
      const { port, bit } = this.#locate(pin);
      port.setPin(bit, ((keys >> key) & 1) === 0);
    });
  }

  #isPoweredDown() {
    return this.#isSleeping && this.#cpu.data[SMCR] === POWER_DOWN;
  }

  /**
   * avr8js runs straight through SLEEP, and lets an interrupt come directly after SEI.
   * @param {() => boolean} isReached
   */
  #runUntil(isReached) {
    const cpu = this.#cpu;
    const deadline = cpu.cycles + PATIENCE_CYCLES;
    while (!isReached()) {
      if (this.#isSleeping) {
        cpu.cycles += NAP_CYCLES;
      } else {
        const instruction = cpu.progMem[cpu.pc];
        avr.avrInstruction(cpu);
        if (instruction === SEI) continue;
        this.#isSleeping = instruction === SLEEP;
      }
      this.#takeInterrupt();
      if (cpu.pc === 0) throw new Error("the firmware restarted");
      if (cpu.cycles > deadline) throw new Error("the firmware hangs");
    }
  }

  #takeInterrupt() {
    const before = this.#cpu.pc;
    this.#cpu.tick();
    if (this.#cpu.pc !== before) this.#isSleeping = false;
  }
}
