// Serves calls with the wasm binary that this worker is named after. See shell/workers.js.

/** @import { Binary, Message, Request } from './shell/workers.js' */

/** @type {Promise<Binary>} */
const binary = import(new URL(`${self.name}.js`, import.meta.url).href).then(async (glue) => {
  await glue.default();
  send({ kind: 'ready' });
  return glue;
});

/** @type {(message: Message, transfer?: Transferable[]) => void} */
const send = (message, transfer = []) => postMessage(message, { transfer });

/** @param {unknown} cause */
function fail(cause) {
  console.error(cause);
  send({ kind: 'failed' });
}

// Rust's futures are polled outside any `try`, so a panic arrives here.
self.addEventListener('error', (event) => {
  event.preventDefault();
  fail(event.error);
});
self.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  fail(event.reason);
});

/** @param {MessageEvent<Request>} message */
self.onmessage = async ({ data: { call, request } }) => {
  const { work, isSpent } = await binary;
  const bytes = await work(call, request, (bytes) => send({ kind: 'update', bytes }));
  if (bytes) send({ kind: 'reply', bytes, isSpent: isSpent?.() }, [bytes.buffer]);
  else fail(`${self.name} cannot read the call ${call}`);
};
