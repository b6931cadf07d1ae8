// Loads the wasm download that the address needs, and lends it what only JavaScript can do.

import { downloadFor } from './shell/downloads.js';
import { copy } from './shell/clipboard.js';
import { download } from './shell/save-file.js';
import { fit, glide } from './shell/motion.js';
import { showNotice } from './shell/notice.js';
import { keepOffline } from './shell/offline.js';
import { applySettings } from './shell/settings.js';
import { work } from './shell/workers.js';

/** @typedef {{ mount: (root: Element) => void, unmount: () => void }} App */

const release = new URL('.', /** @type {HTMLScriptElement} */ (document.currentScript).src);
const root = /** @type {HTMLElement} */ (document.getElementById('app'));
/** @type {Map<string, App>} */
const apps = new Map();
/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();
/** @type {string | undefined} */
let shown;

/** @param {string} name */
const assetUrl = (name) => new URL(name, release).href;

/** @param {string} name */
async function load(name) {
  const wasm = fetch(assetUrl(`${name}_bg.wasm`));
  const [glue] = await Promise.all([import(assetUrl(`${name}.js`)), wasm]);
  await glue.default({ module_or_path: wasm });
}

async function show() {
  // Every download can draw the catalogue and a bad link.
  const wanted = () => downloadFor(location.hash) ?? shown ?? 'site';
  const name = wanted();
  try {
    if (!loads.has(name)) loads.set(name, load(name));
    await loads.get(name);
  } catch (error) {
    loads.delete(name);
    return showNotice(error instanceof WebAssembly.CompileError ? 'too-old' : 'not-fetched');
  }
  if (name === shown || name !== wanted()) return;
  if (shown) apps.get(shown)?.unmount();
  else keepOffline(release);
  shown = name;
  // Yew removes the old pages a moment later, so the new ones get an element of their own.
  const host = document.createElement('div');
  root.replaceChildren(host);
  apps.get(name)?.mount(host);
}

Object.assign(globalThis, {
  xiti: {
    assetUrl,
    copy,
    download,
    fit,
    glide,
    work: work.bind(null, assetUrl('worker.js')),
    /** @type {(name: string, mount: App['mount'], unmount: App['unmount']) => void} */
    register: (name, mount, unmount) => void apps.set(name, { mount, unmount }),
    /** @param {string} message */
    crashed(message) {
      console.error(message);
      showNotice('crashed');
      addEventListener('hashchange', () => location.reload());
    },
  },
});

applySettings();
// Chromium's last `input` of a composition comes before the composition has ended.
addEventListener('compositionend', ({ target }) => {
  target?.dispatchEvent(new InputEvent('input', { bubbles: true }));
});
if (
  typeof WebAssembly === 'object' &&
  'HTMLDialogElement' in window &&
  CSS.supports('container-type', 'size')
) {
  addEventListener('hashchange', show);
  show();
} else {
  showNotice('too-old');
}
