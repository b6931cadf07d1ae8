// Serves jobs with the wasm binary that this worker is named after. See shell/workers.js.

const binary = import(new URL(`${self.name}.js`, import.meta.url).href).then(async (glue) => {
  await glue.default();
  return glue;
});

/** @param {MessageEvent<[string, Uint8Array]>} message */
self.onmessage = async ({ data: [job, request] }) => {
  try {
    const reply = (await binary).work(job, request, (/** @type {Uint8Array} */ progress) =>
      postMessage([0, progress]),
    );
    postMessage([1, reply], { transfer: [reply.buffer] });
  } catch (error) {
    console.error(error);
    postMessage([2]);
  }
};
