// The standard streams of a WebAssembly program: Clang, or a student's.

import { Fd, wasi } from '@bjorn3/browser_wasi_shim';

const NEWLINE = 10;

class Stream extends Fd {
  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }

  fd_filestat_get() {
    return { ret: 0, filestat: new wasi.Filestat(0n, wasi.FILETYPE_UNKNOWN, 0n) };
  }
}

export class Screen extends Stream {
  bytes = new Uint8Array(1024);
  length = 0;

  /** @param {number} limit bytes past it are dropped @param {() => void} onFull */
  constructor(limit, onFull = () => {}) {
    super();
    this.limit = limit;
    this.onFull = onFull;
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
    if (size < data.length) this.onFull();
    return { ret: 0, nwritten: data.length };
  }

  get printed() {
    return this.bytes.subarray(0, this.length);
  }

  get text() {
    return new TextDecoder().decode(this.printed);
  }
}

/** Gives one line at each read, as a terminal does. Like a pipe it cannot be rewound, but `ftell` works. */
export class Keyboard extends Stream {
  position = 0;

  /** @param {Uint8Array} input */
  constructor(input) {
    super();
    this.input = input;
  }

  /** @param {number} size */
  fd_read(size) {
    const lineEnd = this.input.indexOf(NEWLINE, this.position) + 1 || this.input.length;
    const data = this.input.subarray(this.position, Math.min(this.position + size, lineEnd));
    this.position += data.length;
    return { ret: 0, data };
  }

  /** @param {bigint} offset @param {number} whence */
  fd_seek(offset, whence) {
    const isAsking = offset === 0n && whence === wasi.WHENCE_CUR;
    return { ret: isAsking ? 0 : wasi.ERRNO_SPIPE, offset: BigInt(this.position) };
  }
}
