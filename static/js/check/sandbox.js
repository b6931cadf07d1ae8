// Runs a compiled program on one input. It is given three streams and a clock: no files and no network.

import { Fd, WASI, wasi } from '@bjorn3/browser_wasi_shim';

/** Steps between looks at the budget and the clock. */
const FUEL = 2000;
/** The clock matters only where the time goes in the C library, whose steps are not counted. */
const MILLISECONDS_AT_LEAST = 3000;
const STEPS_PER_MILLISECOND = 20_000;
const MOST_FAULTS = 5;
const MOST_ERRORS = 2000;
const NEWLINE = 10;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** @typedef {{ module: WebAssembly.Module, stack: number }} Loaded */

/** Thrown through the program to end it. The message is an `End` of src/check/run.rs. */
class Stop extends Error {}

class Stream extends Fd {
  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_CHARACTER_DEVICE, 0) };
  }
}

class Screen extends Stream {
  bytes = new Uint8Array(1024);
  length = 0;

  /** @param {number} limit @param {boolean} stopsAtLimit */
  constructor(limit, stopsAtLimit) {
    super();
    this.limit = limit;
    this.stopsAtLimit = stopsAtLimit;
  }

  /** @param {Uint8Array} data */
  fd_write(data) {
    const size = Math.min(data.length, this.limit - this.length);
    if (this.length + size > this.bytes.length) {
      const wider = new Uint8Array(2 * (this.length + size));
      wider.set(this.bytes);
      this.bytes = wider;
    }
    this.bytes.set(size < data.length ? data.subarray(0, size) : data, this.length);
    this.length += size;
    if (size < data.length && this.stopsAtLimit) throw new Stop('too-much-output');
    return { ret: 0, nwritten: data.length };
  }

  get printed() {
    return this.bytes.subarray(0, this.length);
  }
}

/** Gives one line at each read, as a terminal does, and notes how much had been printed by then. */
class Keyboard extends Stream {
  /** @type {number[]} */
  reads = [];

  /** @param {string} input @param {Screen} screen */
  constructor(input, screen) {
    super();
    this.rest = encoder.encode(input);
    this.screen = screen;
  }

  /** @param {number} size */
  fd_read(size) {
    if (this.reads.at(-1) !== this.screen.length) this.reads.push(this.screen.length);
    const data = this.rest.subarray(0, Math.min(size, this.rest.indexOf(NEWLINE) + 1 || this.rest.length));
    this.rest = this.rest.subarray(data.length);
    return { ret: 0, data };
  }
}

/**
 * @param {unknown} error
 * @param {WebAssembly.Instance | undefined} instance
 * @param {number} stack
 */
function ending(error, instance, stack) {
  if (error instanceof Stop) return error.message;
  // These are faults of the sandbox, so they are not made into a verdict.
  if ([WebAssembly.LinkError, TypeError, ReferenceError].some((kind) => error instanceof kind)) throw error;
  if (!instance) return 'out-of-memory';
  // The stack grows down to address 0, so a full one wraps round to a huge address.
  if (/** @type {WebAssembly.Global} */ (instance.exports.__stack_pointer).value >>> 0 > stack)
    return 'stack-full';
  return error instanceof Error && /call stack|recursion/i.test(error.message) ? 'too-deep' : 'trapped';
}

/**
 * @param {Loaded} program
 * @param {string} input
 * @param {{ steps: number, output: number }} limits
 * @param {(now: number) => void} beat called often while the program runs
 * @returns {{ output: Uint8Array, rest: string }} `rest` is the rest of a `Run`, as JSON
 */
export function execute({ module, stack }, input, limits, beat) {
  const [screen, errors] = [new Screen(limits.output, true), new Screen(MOST_ERRORS, false)];
  const keyboard = new Keyboard(input, screen);
  const system = new WASI(['program'], [], [keyboard, screen, errors], { debug: false });
  // The shim would sleep by spinning.
  system.wasiImport.poll_oneoff = () => wasi.ERRNO_NOTSUP;
  const deadline = performance.now() + MILLISECONDS_AT_LEAST + limits.steps / STEPS_PER_MILLISECOND;
  let steps = 0;
  /** @type {{ kind: string, file: string, line: number }[]} */
  const faults = [];

  /** @param {number} address */
  function text(address) {
    const bytes = new Uint8Array(system.inst.exports.memory.buffer).subarray(address, address + 256);
    return decoder.decode(bytes.subarray(0, Math.max(0, bytes.indexOf(0))));
  }

  const xiti = {
    refuel() {
      const now = performance.now();
      steps += FUEL;
      if (steps > limits.steps || now > deadline) throw new Stop('too-slow');
      beat(now);
      return FUEL;
    },
    pause: () => void keyboard.fd_read(0),
    /** @type {(kind: number, file: number, line: number) => void} */
    fault(kind, file, line) {
      // The last is the one that may have ended the program, so it always has a place.
      faults[Math.min(faults.length, MOST_FAULTS - 1)] = {
        kind: text(kind),
        file: text(file),
        line: line >>> 0,
      };
    },
  };

  let instance, end;
  try {
    instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system.wasiImport, xiti });
    end = { exited: system.start(/** @type {any} */ (instance)) };
  } catch (error) {
    end = ending(error, instance, stack);
  }
  const rest = { reads: keyboard.reads, errors: decoder.decode(errors.printed), end, faults };
  return { output: screen.printed, rest: JSON.stringify(rest) };
}
