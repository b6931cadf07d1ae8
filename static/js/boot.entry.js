// The one script that a host serves as it is, so it only turns old browsers away and fetches shell.entry.js.

import { fetchWhole } from './packs/fetching.js';
import { showNotice, watchingNetwork } from './shell/notice.js';
import { applySettings } from './shell/settings.js';

const release = new URL('.', /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @param {Blob} packed */
const gunzip = (packed) => new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).text();

async function start() {
  const shell = fetchWhole(new URL('shell.bin', release), gunzip, watchingNetwork());
  // The shell will find it there, half fetched.
  const early = fetchWhole(new URL('site.bin', release), async (bytes) => bytes, watchingNetwork());
  Object.assign(globalThis, { xiti: { release, early: early.catch(() => {}) } });
  // The security policy names it by its hash.
  const script = { type: 'module', textContent: await shell };
  document.head.append(Object.assign(document.createElement('script'), script));
}

applySettings();
if (
  typeof WebAssembly === 'object' &&
  'HTMLDialogElement' in window &&
  'DecompressionStream' in window &&
  CSS.supports('container-type', 'size')
) {
  start().catch(() => showNotice('not-fetched'));
} else {
  showNotice('too-old');
}
