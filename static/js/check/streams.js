// The standard streams of a WebAssembly program: Clang, or a student's.

import { Fd, wasi } from '@bjorn3/browser_wasi_shim';

/** Up to this many bytes, a loop is quicker than making a view of them. */
const SHORT = 64;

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
    this.append(data, 0, data.length);
    return { ret: 0, nwritten: data.length };
  }

  /** @param {Uint8Array} memory @param {number} start @param {number} length */
  append(memory, start, length) {
    const size = Math.min(length, this.limit - this.length);
    if (this.length + size > this.bytes.length) {
      const wider = new Uint8Array(2 * (this.length + size));
      wider.set(this.bytes);
      this.bytes = wider;
    }
    if (size > SHORT) this.bytes.set(memory.subarray(start, start + size), this.length);
    else for (let at = 0; at < size; at++) this.bytes[this.length + at] = memory[start + at];
    this.length += size;
    if (size < length) this.onFull();
  }

  get printed() {
    return this.bytes.subarray(0, this.length);
  }

  get text() {
    return new TextDecoder().decode(this.printed);
  }
}

/** Like a pipe it cannot be rewound, but `ftell` works. */
export class Keyboard extends Stream {
  position = 0;

  /** @param {Uint8Array} input */
  constructor(input) {
    super();
    this.input = input;
  }

  /** @param {number} size */
  fd_read(size) {
    const data = this.input.subarray(this.position, this.position + size);
    this.position += data.length;
    return { ret: 0, data };
  }

  /** @param {bigint} offset @param {number} whence */
  fd_seek(offset, whence) {
    const isAsking = offset === 0n && whence === wasi.WHENCE_CUR;
    return { ret: isAsking ? 0 : wasi.ERRNO_SPIPE, offset: BigInt(this.position) };
  }
}
