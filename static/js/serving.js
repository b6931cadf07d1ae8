// A worker's side of shell/workers.js.

/** @import { Binary, Message, Request } from './shell/workers.js' */

/** @type {(message: Message, transfer?: Transferable[]) => void} */
const send = (message, transfer = []) => postMessage(message, { transfer });

/** @param {unknown} cause */
function fail(cause) {
  console.error(cause);
  send({ kind: 'failed' });
}

/** @param {Promise<Binary>} binary */
export function serve(binary) {
  // Rust's futures are polled outside any `try`, so a panic arrives here.
  self.addEventListener('error', (event) => {
    event.preventDefault();
    fail(event.error);
  });
  self.addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    fail(event.reason);
  });
  binary.then(() => send({ kind: 'ready' }));

  /** @param {MessageEvent<Request>} message */
  self.onmessage = async ({ data: { call, request } }) => {
    const { work, isSpent } = await binary;
    const bytes = await work(call, request, (bytes) => send({ kind: 'update', bytes }));
    if (bytes) send({ kind: 'reply', bytes, isSpent: isSpent?.() }, [bytes.buffer]);
    else fail(`${self.name} cannot read the call ${call}`);
  };
}
