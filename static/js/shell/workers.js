// The page's side of worker.entry.js. Calls, updates and replies are packed by src/jobs.rs.

/** @typedef {{ call: string, request: Uint8Array }} Request */

/**
 * @typedef {object} Message
 * @property {'update' | 'reply' | 'failed'} kind a `Kind` of src/web/worker.rs
 * @property {Uint8Array} [bytes]
 * @property {boolean} [isSpent] the worker should serve no further call
 */

/**
 * @typedef {object} Binary what a worker's module exports
 * @property {(call: string, request: Uint8Array, report: Report) => Promise<Uint8Array | undefined>} work
 * @property {() => boolean} [isSpent]
 */

/** @typedef {(update: Uint8Array) => void} Report */

/** Wasm memory never shrinks, so a worker that has held more than this is not kept. */
const LARGEST_KEPT = 1 << 20;

/** @type {Map<string, Worker>} */
const idle = new Map();

/**
 * @param {string} script
 * @param {string} name the wasm binary
 * @param {string} call
 * @param {Uint8Array} view the request, in the caller's memory
 * @param {(kind: Message['kind'], bytes: Uint8Array) => void} listen
 * @returns {() => void} cancels the call
 */
export function work(script, name, call, view, listen) {
  const worker = idle.get(name) ?? new Worker(script, { type: 'module', name });
  idle.delete(name);
  const request = view.slice();
  const isSmall = request.length <= LARGEST_KEPT;
  let isBusy = true;

  /** @param {boolean} keep */
  function release(keep) {
    if (!isBusy) return;
    isBusy = false;
    worker.onmessage = worker.onerror = null;
    if (keep && !idle.has(name)) idle.set(name, worker);
    else worker.terminate();
  }

  /** @param {{ data: Message }} message */
  function receive({ data: { kind, bytes = new Uint8Array(), isSpent } }) {
    if (kind !== 'update') release(kind === 'reply' && isSmall && !isSpent);
    listen(kind, bytes);
  }

  worker.onmessage = receive;
  worker.onerror = () => receive({ data: { kind: 'failed' } });
  worker.postMessage(/** @satisfies {Request} */ ({ call, request }), [request.buffer]);
  return () => release(false);
}
