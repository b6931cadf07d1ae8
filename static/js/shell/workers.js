// The page's side of serving.js. Calls, updates and replies are packed by src/jobs.rs.

import { untilFetched } from '../packs/fetching.js';
import { watchingNetwork } from './notice.js';

/** @typedef {{ call: string, request: Uint8Array }} Request */

/**
 * @typedef {object} Message
 * @property {'ready' | 'update' | 'reply' | 'failed'} kind all but the first are a `Kind` of src/web/worker.rs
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

/** A worker whose call is cancelled while it loads goes on loading for this long. */
const PATIENCE_MILLISECONDS = 15_000;

/** One worker of a name is kept for good. Others wait this long, for calls that are made side by side. */
const SPARE_MILLISECONDS = 2000;

/** These have a compiler and a sandbox beside their binary. */
const MACHINES = ['clang', 'runner'];

const MOST_HIRINGS = 4;

/** @typedef {{ worker: Worker, isReady: boolean, timer?: ReturnType<typeof setTimeout> }} Hired */

/** @type {Map<string, Hired[]>} */
const idle = new Map();

/** @param {string} name */
const idleOf = (name) => idle.get(name) ?? [];

/**
 * Ending a worker does not end its compiling of wasm at once, so starting and ending them in quick
 * succession can take all the tab's memory. One that is still loading therefore waits for the next call.
 * @param {string} name
 * @param {Hired} hired
 */
function keep(name, hired) {
  const dismiss = () => {
    clearTimeout(hired.timer);
    idle.set(
      name,
      idleOf(name).filter((other) => other !== hired),
    );
    hired.worker.terminate();
  };
  const isSpare = idleOf(name).length > 0;
  idle.set(name, [...idleOf(name), hired]);
  hired.worker.onerror = dismiss;
  hired.worker.onmessage = ({ data: { kind } }) => {
    hired.isReady ||= kind === 'ready';
    if (kind === 'failed') dismiss();
  };
  hired.timer = isSpare
    ? setTimeout(() => idleOf(name).length > 1 && dismiss(), SPARE_MILLISECONDS)
    : setTimeout(() => hired.isReady || dismiss(), PATIENCE_MILLISECONDS);
}

/**
 * @param {URL} release
 * @param {string} name the wasm binary
 * @param {string} call
 * @param {Uint8Array} view the request, in the caller's memory
 * @param {(kind: Message['kind'], bytes: Uint8Array) => void} listen
 * @returns {() => void} cancels the call
 */
export function work(release, name, call, view, listen) {
  const script = new URL(MACHINES.includes(name) ? 'machine.js' : 'worker.js', release);
  const hire = () => new Worker(script, { type: 'module', name });
  const hired = idleOf(name).pop() ?? { worker: hire(), isReady: false };
  let hirings = 1;
  clearTimeout(hired.timer);
  const request = view.slice();
  const isSmall = request.length <= LARGEST_KEPT;
  let isBusy = true;
  let isLost = false;

  function send() {
    hired.isReady = true;
    hired.worker.postMessage(/** @satisfies {Request} */ ({ call, request }), [request.buffer]);
  }

  /** @param {boolean} isKept */
  function letGo(isKept) {
    if (!isBusy) return;
    isBusy = false;
    hired.worker.onmessage = hired.worker.onerror = null;
    if (isKept && (hired.isReady || idleOf(name).length === 0)) keep(name, hired);
    else hired.worker.terminate();
  }

  /** @param {{ data: Message }} message */
  function receive({ data: { kind, bytes = new Uint8Array(), isSpent } }) {
    if (kind === 'ready') return send();
    if (kind !== 'update') letGo(kind === 'reply' && isSmall && !isSpent);
    listen(kind, bytes);
  }

  const fail = () => isBusy && receive({ data: { kind: 'failed' } });

  /** A script that could not be fetched gives a bare event. */
  function listenToWorker() {
    hired.worker.onmessage = receive;
    hired.worker.onerror = (event) => {
      if (hired.isReady || event instanceof ErrorEvent || hirings++ === MOST_HIRINGS) return fail();
      isLost = true;
      untilFetched(script, watchingNetwork()).then(hireAgain, fail);
    };
  }

  function hireAgain() {
    if (!isBusy) return;
    [hired.worker, isLost] = [hire(), false];
    listenToWorker();
  }

  listenToWorker();
  if (hired.isReady) send();
  return () => letGo(!hired.isReady && !isLost);
}
