// Runs a compiled program on one input. It is given three streams: no files and no network.
// Its other side is src/compiler/runtime, and what it returns is read by src/check/service/sandbox.rs.

import { WASI, wasi } from '@bjorn3/browser_wasi_shim';

import { Keyboard, Screen } from './streams.js';

/** Steps decide a verdict. A device far slower than this gives none. */
const MILLISECONDS_AT_LEAST = 10_000;
const STEPS_PER_MILLISECOND = 2000;
const MOST_ERRORS = 2000;
/** Putting the data back is quicker than a new instance, up to these sizes in bytes. */
const LARGEST_RESTORED = 8 << 20;
const LARGEST_KEPT = 64 << 20;
const SPACE = 32;
/** Room at the bottom of an overflowed stack, for the calls that look at the program. */
const SPARE_STACK = 1 << 16;
/** Moves the fixed clock by years and changes its pace, to show whether output depends on it. */
const ANOTHER_DAY = 'XITI_DAY=another';

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {WebAssembly.Global} __stack_pointer
 * @property {WebAssembly.Global} __global_base the top of the stack, and the start of the data
 * @property {WebAssembly.Global} __heap_base
 * @property {() => unknown} _start
 * @property {() => void} flush
 * @property {(time: number) => number} read_clock
 * @property {(hasTrapped: boolean) => void} locate
 * @property {() => void} end_steps
 */

/**
 * @typedef {object} Watch for a run that is stepped through
 * @property {Uint32Array} orders
 * @property {() => boolean} onPause says whether to go on
 */

/** Thrown through the program to end it. The message is an `Ending`. */
class Stop extends Error {}

/** What one run has done so far. */
class Run {
  steps = 0;
  errors = new Screen(MOST_ERRORS);
  /** @type {{ printed: number, takes_input: boolean }[]} */
  reads = [];
  /** @type {unknown[]} */
  findings = [];

  /** @param {string} input @param {{ steps: number, output: number }} limits @param {Watch} [watch] */
  constructor(input, limits, watch) {
    this.limits = limits;
    this.watch = watch;
    this.deadline = performance.now() + MILLISECONDS_AT_LEAST + limits.steps / STEPS_PER_MILLISECOND;
    this.keyboard = new Keyboard(encoder.encode(input));
    this.lastFilled = this.keyboard.input.findLastIndex((byte) => byte > SPACE);
    this.screen = new Screen(limits.output, () => {
      throw new Stop('too-much-output');
    });
  }

  get hasPrinted() {
    return this.screen.length > (this.reads.at(-1)?.printed ?? 0);
  }

  /** @param {number} consumed bytes of input, or -1 for a pause */
  read(consumed) {
    const takes_input = consumed >= 0 && consumed <= this.lastFilled;
    if (this.hasPrinted) this.reads.push({ printed: this.screen.length, takes_input });
  }
}

export class Program {
  system = new WASI(['program'], [], [], { debug: false });
  run = new Run('', { steps: 0, output: 0 });
  /** @type {{ exports: Exports, data?: Uint8Array } | undefined} with its data as it was before any run */
  kept;

  /**
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {{ stack: number, total: number }} memory
   * @param {(now: number) => void} beat called often while the program runs
   */
  constructor(bytes, memory, beat) {
    this.module = new WebAssembly.Module(bytes);
    // The shim would sleep by spinning.
    this.system.wasiImport.poll_oneoff = () => wasi.ERRNO_NOTSUP;
    this.system.wasiImport.clock_time_get = (_clock, _precision, time) => this.readClock(time);
    const xiti = {
      stack: () => memory.stack,
      memory: () => memory.total,
      /** @param {number} steps */
      spend: (steps) => {
        const now = performance.now();
        this.run.steps += steps >>> 0;
        if (this.run.steps > this.run.limits.steps) throw new Stop('too-slow');
        if (now > this.run.deadline) throw new Stop('no-time');
        beat(now);
      },
      has_printed: () => this.run.hasPrinted,
      read: (/** @type {number} */ consumed) => this.run.read(consumed),
      report: (/** @type {number} */ finding) => this.run.findings.push(JSON.parse(this.text(finding))),
      stop: (/** @type {number} */ end) => {
        throw new Stop(this.text(end));
      },
      /** @param {number} address */
      orders: (address) => {
        if (this.run.watch) new Uint32Array(this.buffer, address).set(this.run.watch.orders);
      },
      pause: () => {
        try {
          return this.run.watch?.onPause();
        } catch (cause) {
          // Left as it is, a trap in the watcher would be taken for the program's.
          throw new TypeError(String(cause), { cause });
        }
      },
      printed: () => this.run.screen.length,
      errors: () => this.run.errors.length,
    };
    this.imports = { wasi_snapshot_preview1: this.system.wasiImport, xiti };
  }

  /** @param {number} address where the time goes */
  readClock(address) {
    const status = this.kept?.exports.read_clock(address);
    if (this.system.env.includes(ANOTHER_DAY)) {
      const memory = new DataView(this.buffer);
      memory.setBigUint64(address, (memory.getBigUint64(address, true) * 107n) / 97n, true);
    }
    return status;
  }

  get buffer() {
    return this.system.inst.exports.memory.buffer;
  }

  /** @type {(address: number, length: number) => Uint8Array} fewer bytes where memory ends */
  peek(address, length) {
    return new Uint8Array(this.buffer).subarray(address >>> 0, (address >>> 0) + length);
  }

  /** @type {(name: string, argument: number) => number} calls a function that runtime/steps.c exports */
  ask(name, argument) {
    try {
      return /** @type {any} */ (this.system.inst.exports)[name](argument);
    } catch {
      // A library has spoilt its memory, so there is nothing to show.
      return 0;
    }
  }

  /** @param {number} address of a C string */
  text(address) {
    const bytes = new Uint8Array(this.buffer, address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** An instance as it is before a run. The runtime sets its heap up afresh, whatever is in it. */
  fresh() {
    if (this.kept?.data && this.kept.exports.memory.buffer.byteLength <= LARGEST_KEPT) {
      const { memory, __global_base: base, __stack_pointer: pointer } = this.kept.exports;
      new Uint8Array(memory.buffer).set(this.kept.data, base.value);
      pointer.value = base.value;
      return this.kept.exports;
    }
    this.kept = undefined;
    const exports = /** @type {Exports} */ (new WebAssembly.Instance(this.module, this.imports).exports);
    const data = new Uint8Array(exports.memory.buffer).subarray(
      exports.__global_base.value,
      exports.__heap_base.value,
    );
    this.kept = { exports, data: data.length <= LARGEST_RESTORED ? data.slice() : undefined };
    return exports;
  }

  /**
   * @param {string} input
   * @param {string[]} environment
   * @param {{ steps: number, output: number }} limits
   * @param {Watch} [watch]
   * @returns {{ output: Uint8Array, rest: string }}
   */
  execute(input, environment, limits, watch) {
    const run = (this.run = new Run(input, limits, watch));
    Object.assign(this.system, { env: environment, fds: [run.keyboard, run.screen, run.errors] });
    let exports, end;
    try {
      exports = this.fresh();
      end = { exited: this.system.start({ exports }) };
    } catch (error) {
      end = ending(error, exports);
      if (exports && hasOverflowed(exports)) exports.__stack_pointer.value = SPARE_STACK;
    }
    if (watch && exports && end !== 'seen') this.ask('end_steps', 0);
    if (exports && typeof end === 'string' && end !== 'seen') lookBack(exports, end);
    const { reads, findings, steps } = run;
    return {
      output: run.screen.printed,
      rest: JSON.stringify({ reads, errors: run.errors.text, end, steps, findings }),
    };
  }
}

/** @type {(exports: Exports) => boolean} the stack grows down to 0, so a full one wraps round to a huge address */
const hasOverflowed = (exports) => exports.__stack_pointer.value >>> 0 > exports.__global_base.value;

/** @type {(error: unknown, exports: Exports | undefined) => string} */
function ending(error, exports) {
  if (error instanceof Stop) return error.message;
  // These are faults of the sandbox, so they are not made into a verdict.
  if ([WebAssembly.LinkError, TypeError, ReferenceError].some((kind) => error instanceof kind)) throw error;
  if (!exports) return 'no-memory';
  if (hasOverflowed(exports)) return 'stack-full';
  return error instanceof Error && /call stack|recursion/i.test(error.message) ? 'too-deep' : 'trapped';
}

/** @type {(exports: Exports, end: string) => void} asks a stopped program where it was, and what it printed */
function lookBack(exports, end) {
  try {
    if (!['faulted', 'stack-full'].includes(end)) exports.locate(end === 'trapped');
    exports.flush();
  } catch {
    // Its output is past the limit, or a library has spoilt its memory. The verdict stands.
  }
}
