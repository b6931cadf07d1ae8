// The page's side of worker.entry.js.

const PROGRESS = 0;
const DONE = 1;
const FAILED = 2;
/** Wasm memory never shrinks, so a worker that has held more than this is not kept. */
const LARGEST_KEPT = 1 << 20;

/** @type {Map<string, Worker>} */
const idle = new Map();

/**
 * @param {string} script
 * @param {string} name the wasm binary
 * @param {string} job
 * @param {Uint8Array} request a view of the caller's memory
 * @param {(kind: number, bytes: Uint8Array) => void} listen
 * @returns {() => void} cancels the job
 */
export function work(script, name, job, request, listen) {
  const worker = idle.get(name) ?? new Worker(script, { type: 'module', name });
  idle.delete(name);
  const bytes = request.slice();
  const isSmall = bytes.length <= LARGEST_KEPT;
  let isBusy = true;

  /** @param {boolean} keep */
  function release(keep) {
    if (!isBusy) return;
    isBusy = false;
    worker.onmessage = worker.onerror = null;
    if (keep && !idle.has(name)) idle.set(name, worker);
    else worker.terminate();
  }

  /** @param {{ data: [number, Uint8Array?] }} message */
  function receive({ data: [kind, reply = new Uint8Array()] }) {
    if (kind !== PROGRESS) release(kind === DONE && isSmall);
    listen(kind, reply);
  }

  worker.onmessage = receive;
  worker.onerror = () => receive({ data: [FAILED] });
  worker.postMessage([job, bytes], [bytes.buffer]);
  return () => release(false);
}
